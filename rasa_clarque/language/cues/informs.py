"""Whether a clause gives a detail worth keeping, whatever its act. scripts/build_informs.py fits the weights.

"The boiler keeps flashing F22" is a complaint, and also the answer to a later question."""

from collections.abc import Sequence
from functools import cache
from math import tanh

import numpy as np

from rasa_clarque.language import lexicon
from rasa_clarque.language.vectors import Vector

WEIGHTS = lexicon.TABLES / "informs.npz"


def chance_of_a_detail(vector: Vector | None, features: Sequence[str]) -> float:
    if vector is None:
        return 0.0
    by_feature, dense, bias = _weights()
    logit = bias + float(vector @ dense) + sum(by_feature.get(it, 0.0) for it in dict.fromkeys(features))
    return 0.5 + tanh(logit / 2) / 2


@cache
def _weights() -> tuple[dict[str, float], Vector, float]:
    with np.load(WEIGHTS) as saved:
        by_feature = dict(zip(saved["features"].tolist(), saved["sparse"].tolist(), strict=True))
        return by_feature, saved["dense"], float(saved["bias"])
