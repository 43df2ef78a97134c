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


def picks(option: str, reply: str, *, named: bool = False) -> Pick:
    """An option whose whole label is `named` in the reply is taken on less, since a rule agrees."""
    chances = _read(Kind.PICK, option, reply)["pick"]
    takes = holds(Call.TAKES_BY_NAME if named else Call.TAKES, chances)
    return Pick(likeliest("pick", chances, (Pick.TAKEN if takes else Pick.NONE, Pick.REFUSED)))


def revises(old: str, new: str) -> Revised:
    chances = _read(Kind.REVISION, old, new)["revision"]
    if relation := called(Call.SUPERSEDES, chances):
        return Revised(Revision(relation), doubtful=False)
    relation = likeliest("revision", chances, (Revision.ADDS, Revision.REPEATS))
    return Revised(Revision(relation), doubtful=holds(Call.MAY_SUPERSEDE, chances))


@lru_cache(maxsize=256)
def _read(kind: Kind, candidate: str, message: str) -> dict[str, Chances]:
    return network(Half.CANDIDATES).run(kind, candidate, tokeniser().tokens(message)).pair
