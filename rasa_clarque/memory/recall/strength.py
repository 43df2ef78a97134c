"""How near a passage is to a text, and how likely it is to answer a question. Training fits the weights."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from math import exp, log
from pathlib import Path

import msgspec

from rasa_clarque.language.reader.judge import Fit
from rasa_clarque.memory.stored_facts import Fact

WEIGHTS = Path(__file__).with_name("weights.json")
JUDGED = 5  # passages, each of which costs a pass of the reader
CERTAIN = 0.999
TIE = 1.0  # in log odds
UNJUDGED = Fit(0.0, sure=False)


@dataclass(frozen=True)
class Near:
    fact: Fact
    cosine: float = 0.0
    coverage: float = 0.0  # the share of the text's terms that it has, the rare ones counting for more

    @property
    def closeness(self) -> float:
        return self.cosine + self.coverage / 2

    @property
    def whole(self) -> bool:
        return self.coverage > CERTAIN


@dataclass(frozen=True)
class Found(Near):
    quote: str = ""  # its passage, with as much of what was said around it as there is room for
    fit: Fit = UNJUDGED  # the reader's word, from the two texts alone
    chance: float = 0.0  # that it answers, on all the evidence
    answers: bool = False

    def ties(self, other: "Found") -> bool:
        return abs(_log_odds(self.chance) - _log_odds(other.chance)) < TIE


@dataclass(frozen=True)
class Weighing:
    """A logistic regression on `evidence`, and the chance from which a passage is given as an answer."""

    weights: dict[str, float]
    threshold: float
    least_fit: float  # Below it the reader vetoes: a near miss is very near, and no nearness makes it an answer.

    def chance(self, evidence: dict[str, float]) -> float:
        if evidence["fit"] < _log_odds(self.least_fit):
            return 0.0
        log_odds = sum(self.weights[name] * value for name, value in evidence.items())
        return 1 / (1 + exp(-log_odds))


@dataclass(frozen=True)
class Weighings:
    own: Weighing  # for what a user told
    text: Weighing  # for the business's text
    reader: str  # the digest of the network whose chances they were fitted to


@cache
def weighings() -> Weighings:
    return msgspec.json.decode(WEIGHTS.read_bytes(), type=Weighings)


def evidence(found: Found, rivals: Sequence[Found], size: int) -> dict[str, float]:
    """`size` counts the facts among which it was found: the more there are, the more of them fit by chance."""
    others = [it for it in rivals if it.fact != found.fact]
    return {
        "bias": 1.0,
        "fit": _log_odds(found.fit.chance),
        "cosine": found.cosine,
        "coverage": found.coverage,
        "crowd": sum(it.closeness for it in others) / (JUDGED - 1),
        "size": log(size),
    }


def weighed(found: Found, rivals: Sequence[Found], size: int) -> Found:
    weighing = weighings().text if found.fact.prior else weighings().own
    chance = weighing.chance(evidence(found, rivals, size))
    return replace(found, chance=chance, answers=chance >= weighing.threshold)


def _log_odds(chance: float) -> float:
    bounded = min(max(chance, 1 - CERTAIN), CERTAIN)
    return log(bounded / (1 - bounded))
