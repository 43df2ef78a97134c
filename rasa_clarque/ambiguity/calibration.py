"""From the head's scores to chances, and from the owner's tolerances to the price of a mistake."""

from dataclasses import dataclass

import numpy as np
import numpy.typing as npt
from scipy.special import expit, logit, softmax

from rasa_clarque.ambiguity.costs import QUESTION, STRAY_TOLERANCE, TOLERANCE, Prices

FEWEST_EXAMPLES, FEWEST_TRAFFIC = 150, 30
# Held-out scores are the head's alone, and a host that agrees will make the same risk look so many times smaller.
HOSTS_AGREEMENT = 3.1
BY_EXAMPLES = (0.6, 1.7)  # The owner's examples are no fair sample, so they move the usual price only so far.
# With this many examples an intent, held-out scores proved too hopeful, so part of the tolerance is kept in reserve.
PLENTY, SPENT_WITH_PLENTY = 60, 0.55
LEAST_PRICE, MOST_PRICE = 1.0, 1000.0
LEAST_MIX_UP = 2.5  # Below this, a tie would be guessed.
BY_SCORE, BY_NEAREST = 5.4, 8.0  # in an intent's log odds
LEAST_SCORE = 0.05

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


MISTAKEN = Curve(0.0, (1.0,))  # of the log odds that the head gives its own mistake
IN_SCOPE = Curve(-5.9, (5.6, 1.3, -2.6))  # of the familiarity, the share of known words, and the score for out_of_scope


def shares(scores: Array, nearest: Array) -> Array:
    """Each intent's chance, given that one is right. `nearest` is the likeness to its nearest example."""
    best = np.maximum(scores.max(axis=1, keepdims=True), LEAST_SCORE)
    odds = BY_SCORE * scores / np.sqrt(best) + BY_NEAREST * nearest
    return np.asarray(softmax(odds, axis=1), np.float32)


def estimated_prices(tolerance: float, stray_tolerance: float) -> Prices:
    """Without traffic, half the tolerance makes a mistake twice as dear."""
    mix_up = Prices.mix_up * TOLERANCE / max(tolerance, 1e-9)
    stray = Prices.stray * STRAY_TOLERANCE / max(stray_tolerance, 1e-9)
    return Prices(_bounded(max(mix_up, LEAST_MIX_UP)), _bounded(stray))


def mix_up_price(risks: Array, wrong: Marks, tolerance: float) -> float:
    """The least that keeps silent mistakes within `tolerance`. `risks` are the chances that the likeliest is wrong.

    The mistakes are counted on a curve: the few that decide a quantile differ too much from sample to sample.
    """
    odds = logit(risks.clip(1e-4, 1 - 1e-4))[:, None]
    expected = np.cumsum(MISTAKEN.refitted(odds, wrong, pull=1)(np.sort(odds, axis=0)))
    too_risky = np.sort(risks)[expected > tolerance * len(risks)]
    least = QUESTION / max(float(too_risky[0]), 1e-4) if len(too_risky) else 0
    return _bounded(max(HOSTS_AGREEMENT * least, LEAST_MIX_UP))


def price_by_examples(risks: Array, wrong: Marks, tolerance: float, usual: float, *, plenty: bool) -> float:
    found = mix_up_price(risks, wrong, tolerance * (SPENT_WITH_PLENTY if plenty else 1))
    return _bounded(max(float(np.clip(found / usual, *BY_EXAMPLES)) * usual, LEAST_MIX_UP))


def stray_price(in_scope: Array, tolerance: float) -> float:
    """The least at which no more than `tolerance` of these out-of-scope messages are cheaper to serve than to ask."""
    untolerated = float(np.sort(in_scope)[::-1][int(tolerance * len(in_scope))])
    return _bounded(QUESTION / max(1 - untolerated, 1e-6))


def _bounded(price: float) -> float:
    return round(min(max(price, LEAST_PRICE), MOST_PRICE), 2)
