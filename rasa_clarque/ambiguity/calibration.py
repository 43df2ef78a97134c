"""From held-out scores to the lead that an intent needs before it is acted on in silence."""

import numpy as np
import numpy.typing as npt

FEWEST_EXAMPLES = 150
# With this many examples an intent, held-out scores proved too hopeful and questions are few, so part of the
# tolerance is kept in reserve.
PLENTY, SPENT_WITH_PLENTY = 60, 0.55
LEAST_LEAD = 0.1  # As in the ambiguity test, scores within a tenth of each other are equal.

Array = npt.NDArray[np.float32]


def leads(scores: Array) -> Array:
    """How far each row's best score is ahead of its second, as a share of the best: 0 is a tie, and 1 is no rival."""
    second, best = np.partition(scores, -2, axis=1)[:, -2:].clip(1e-6).T
    return np.asarray(1 - second / best, np.float32)


def least_lead(held_out: Array, truth: npt.NDArray[np.intp], tolerance: float) -> float | None:
    """Accepting only greater leads keeps silent mistakes within `tolerance` of all messages. None: too little data."""
    examples, intents = held_out.shape
    if examples < FEWEST_EXAMPLES or intents < 2:
        return None
    mistakes = np.sort(leads(held_out)[held_out.argmax(axis=1) != truth])[::-1]
    tolerated = int(tolerance * examples * (SPENT_WITH_PLENTY if examples >= PLENTY * intents else 1))
    return max(float(mistakes[tolerated]) if tolerated < len(mistakes) else 0, LEAST_LEAD)
