"""Which question tells most (Bockhorst et al. 2019, appendix A.3.1)."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Sequence
from math import log2


def information_gain(weights: Sequence[float], answers: Sequence[Collection[Hashable]]) -> float:
    """The bits that an answer is expected to give about which candidate is meant.

    `answers` holds, for each candidate, the answers that are true of it. A user who means a candidate gives any
    one of them, and every candidate that it is true of remains. One with no answer is not told apart at all.
    """
    total = sum(weights)
    remaining: dict[Hashable, float] = defaultdict(float)
    for weight, true in zip(weights, answers, strict=True):
        for answer in true:
            remaining[answer] += weight
    return sum(
        weight / total / len(true) * log2(total / remaining[answer])
        for weight, true in zip(weights, answers, strict=True)
        for answer in true
    )
