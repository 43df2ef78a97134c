"""From held-out scores to what a message needs before it is acted on in silence."""

from dataclasses import dataclass

import numpy as np
import numpy.typing as npt
from scipy.special import expit

FEWEST_EXAMPLES, FEWEST_TRAFFIC = 150, 30
# With this many examples an intent, held-out scores proved too hopeful and questions are few, so part of the
# tolerance is kept in reserve.
PLENTY, SPENT_WITH_PLENTY = 60, 0.55
LEAST_LEAD, USUAL_LEAD = 0.1, 0.25  # The second is for a bot with too few examples to calibrate.

Array = npt.NDArray[np.float32]
Marks = npt.NDArray[np.bool_]


@dataclass(frozen=True)
class Curve:
    """A logistic curve. A bot's own is drawn towards one that fits most bots, as its mistakes are few."""

    base: float
    slopes: tuple[float, ...]

    def __call__(self, signs: Array) -> Array:
        return np.asarray(expit(self.base + signs @ np.array(self.slopes)), np.float32)

    def refitted(self, signs: Array, marks: Marks, pull: float) -> "Curve":
        """Newton's method, with a normal prior around this curve."""
        rows, usual = np.c_[np.ones(len(signs)), signs], np.array([self.base, *self.slopes])
        found, stiffness = usual.copy(), pull * np.eye(len(usual))
        for _ in range(30):
            chances = expit(rows @ found)
            slope = rows.T @ (chances - marks) + stiffness @ (found - usual)
            found -= np.linalg.solve((rows.T * chances * (1 - chances)) @ rows + stiffness, slope).clip(-1, 1)
        return Curve(float(found[0]), tuple(found[1:].tolist()))


MISTAKEN = Curve(0.8, (-7.7,))  # of the lead
IN_SCOPE = Curve(-6.6, (6.5, 1.5, -3.0))  # of the familiarity, the share of known words, and the score for out_of_scope


def leads(scores: Array, power: float = 0.5) -> Array:
    """How far each row's best score is ahead of its second: 0 is a tie, and about 1 is no rival."""
    padded = np.concatenate([scores, np.zeros((len(scores), 1))], axis=1)
    second, best = np.maximum(np.partition(padded, -2, axis=1)[:, -2:], 1e-6).T
    return np.asarray((best - second) / best**power, np.float32)


def least_lead(lead: Array, wrong: Marks, tolerance: float) -> float:
    """Accepting only greater leads keeps silent mistakes within `tolerance` of these messages.

    The mistakes are counted on a curve: the few that decide a quantile differ too much from sample to sample.
    """
    descending = np.sort(lead)[::-1]
    expected = np.cumsum(MISTAKEN.refitted(lead[:, None], wrong, pull=1)(descending[:, None]))
    too_many = descending[expected > tolerance * len(lead)]
    return max(float(too_many[0]) if len(too_many) else 0, LEAST_LEAD)


def estimated_lead(lead: Array, wrong: Marks, intents: int, tolerance: float) -> float | None:
    """The same from examples that the owner wrote. None: they are too few."""
    if len(lead) < FEWEST_EXAMPLES or intents < 2:
        return None
    return least_lead(lead, wrong, tolerance * (SPENT_WITH_PLENTY if len(lead) >= PLENTY * intents else 1))


def least_scope(chances: Array, clear: Marks, tolerance: float) -> float:
    """Of out-of-scope messages, no more than `tolerance` have both the lead and a greater chance of being in scope."""
    passing, tolerated = np.sort(chances[clear])[::-1], int(tolerance * len(chances))
    return float(passing[tolerated]) if tolerated < len(passing) else 0.0
