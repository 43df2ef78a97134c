"""How near a passage is to a text, and how well it answers a question."""

from collections.abc import Sequence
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

# In the business's text the reader counts for less: it takes a visitor's "you" for someone other than a named firm.
IN_THE_TEXT = 0.2  # of its log odds
UNRIVALLED = 0.12  # the lead of a passage that has no rival
TEXT_SIZES, CLEAR = (6, 12), (0.42, 0.7)  # what its cosine and its lead must add up to, among so many facts
LEAST_FOR_A_DETAIL, LEAST_FOR_YES_OR_NO = 0.5, 0.1  # the reader's chance, below which it vetoes
WHEN_CLEAR = 0.85  # the chance that a passage which stands out answers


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
        return log(chance / (1 - chance)) * (IN_THE_TEXT if self.fact.prior else 1) + FOR_CLOSENESS * self.closeness

    def judged(self, fit: Fit, size: int) -> "Found":
        """`size` counts the facts among which it was found."""
        found = replace(self, chance=fit.chance)
        passes = fit.sure or (fit.chance >= LIKELY and size > SOME)
        return replace(found, answers=passes and found.score >= float(np.interp(size, SIZES, LEAST_SCORES)))

    def ties(self, other: "Found") -> bool:
        is_another_place = self.fact.passage.heading != other.fact.passage.heading and self.whole and other.whole
        return abs(self.score - other.score) < TIE * (IN_THE_TEXT if self.fact.prior and not is_another_place else 1)


def standing_out(found: Sequence[Found], size: int, *, wants_a_detail: bool) -> list[Found]:
    """Of the business's passages, the best first. All are in one voice, so all are a little like any question."""
    best, least = found[0], LEAST_FOR_A_DETAIL if wants_a_detail else LEAST_FOR_YES_OR_NO
    lead = min((best.cosine - it.cosine for it in found if not it.ties(best)), default=UNRIVALLED)
    is_clear = best.whole or best.chance > CERTAIN or best.cosine + lead >= np.interp(size, TEXT_SIZES, CLEAR)

    def answers(it: Found) -> bool:
        return bool(is_clear) and it.ties(best) and (it.whole or it.chance >= least)

    return [replace(it, answers=True, chance=max(it.chance, WHEN_CLEAR)) if answers(it) else it for it in found]
