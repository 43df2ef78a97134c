"""How near a passage is to a text, and how well it answers a question."""

from dataclasses import dataclass
from math import log

from rasa_clarque.memory.facts import Fact

FOR_CLOSENESS = 4.0  # in log odds
TIE = 1.0
CERTAIN = 0.999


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
    chance: float = 0.0  # that it answers
    answers: bool = False

    @property
    def score(self) -> float:
        chance = min(max(self.chance, 1 - CERTAIN), CERTAIN)
        return log(chance / (1 - chance)) + FOR_CLOSENESS * self.closeness

    def ties(self, other: "Found") -> bool:
        return abs(self.score - other.score) < TIE
