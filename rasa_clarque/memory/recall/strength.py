"""How near a passage is to a text, and how well it answers a question."""

from dataclasses import dataclass, replace
from math import log

import numpy as np

from rasa_clarque.language.reader.judge import Fit
from rasa_clarque.memory.facts import Fact

# These were set on the files of training/data/answers that the reader was not trained on.
FOR_CLOSENESS = 4.0  # in log odds
SIZES, LEAST_SCORES = (4, 32), (2.5, 4.0)  # The more passages there are, the more of them pass the reader by chance.
LIKELY, SOME = 0.6, 8  # Among more than some passages, this chance will do for one that is near enough.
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

    def judged(self, fit: Fit, size: int) -> "Found":
        """`size` counts the facts among which it was found."""
        found = replace(self, chance=fit.chance)
        passes = fit.sure or (fit.chance >= LIKELY and size > SOME)
        return replace(found, answers=passes and found.score >= float(np.interp(size, SIZES, LEAST_SCORES)))

    def ties(self, other: "Found") -> bool:
        return abs(self.score - other.score) < TIE
