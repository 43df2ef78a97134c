"""Whether a candidate fits a message: an option a reply, a passage a question, an old telling a new one."""

from dataclasses import dataclass
from functools import lru_cache

from rasa_clarque.language.reader.network import Chances, Half, called, chance, holds, likeliest, network, tokeniser
from rasa_clarque.language.reader.outputs import Call, Pick, Revision
from rasa_clarque.language.reader.tokens import Kind


@dataclass(frozen=True)
class Fit:
    chance: float  # calibrated on held-out examples
    sure: bool  # it is over the threshold that training set


@dataclass(frozen=True)
class Revised:
    relation: Revision  # one that outdates the old telling only if the reader is sure of that
    doubtful: bool  # it may be outdated, so it is not to be given alone


def answers(passage: str, question: str) -> Fit:
    chances = _read(Kind.ANSWER, passage, question)["answers"]
    return Fit(chance(Call.ANSWERS, chances), holds(Call.ANSWERS, chances))


def picks(option: str, reply: str) -> tuple[Pick, float]:
    """Also the chance that the option is taken."""
    chances = _read(Kind.PICK, option, reply)["pick"]
    pick = called(Call.TAKES, chances) or likeliest("pick", chances, (Pick.NONE, Pick.REFUSED))
    return Pick(pick), chance(Call.TAKES, chances)


def revises(old: str, new: str) -> Revised:
    chances = _read(Kind.REVISION, old, new)["revision"]
    if relation := called(Call.SUPERSEDES, chances):
        return Revised(Revision(relation), doubtful=False)
    relation = likeliest("revision", chances, (Revision.ADDS, Revision.REPEATS))
    return Revised(Revision(relation), doubtful=holds(Call.MAY_SUPERSEDE, chances))


@lru_cache(maxsize=256)
def _read(kind: Kind, candidate: str, message: str) -> dict[str, Chances]:
    return network(Half.CANDIDATES).run(kind, candidate, tokeniser().tokens(message)).pair
