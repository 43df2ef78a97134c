"""What the detector learns from the training examples, and its opinion of a message."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec
import numpy as np

from rasa_clarque.ambiguity.calibration import least_lead
from rasa_clarque.ambiguity.head import Array, Likeness, fit, kernel


def words(text: str) -> tuple[str, ...]:
    """Case, punctuation and spacing do not make a message a different one."""
    return tuple(re.findall(r"\w+", text.casefold().replace("'", "").replace("’", ""))) or tuple(text.split())


@dataclass(frozen=True)
class Example:
    text: str
    intent: str


@dataclass(frozen=True)
class Opinion:
    scores: Mapping[str, float]
    """Best first. About 1 for an intent's own examples, and about 0 for other messages."""
    likeness: float
    """To the nearest example."""
    taught: frozenset[str] = frozenset()
    """The intents that have this very message as an example."""
    least_lead: float | None = None


@dataclass(frozen=True)
class _Saved:
    examples: tuple[Example, ...]
    least_lead: float | None


class IntentModel:
    def __init__(self, examples: Sequence[Example], vectors: Array, weights: Array, lead: float | None) -> None:
        self.intents = sorted({example.intent for example in examples})
        self._saved, self._vectors, self._weights = _Saved(tuple(examples), lead), vectors, weights
        self._likeness = Likeness([example.text for example in examples], vectors)
        self._taught: dict[tuple[str, ...], set[str]] = defaultdict(set)
        for example in examples:
            self._taught[words(example.text)].add(example.intent)

    @classmethod
    def train(cls, examples: Sequence[Example], vectors: Array, tolerance: float) -> "IntentModel":
        intents, truth = np.unique([example.intent for example in examples], return_inverse=True)
        targets = np.eye(len(intents), dtype=np.float32)[truth]
        weights, held_out = fit([example.text for example in examples], vectors, targets)
        return cls(examples, vectors, weights, least_lead(held_out, truth, tolerance))

    def opinion(self, text: str, vector: Array) -> Opinion:
        likeness = self._likeness([text], vector[None])[0]
        scores = kernel(likeness) @ self._weights
        return Opinion(
            scores={self.intents[index]: float(scores[index]) for index in np.argsort(-scores)},
            likeness=float(likeness.max()),
            taught=frozenset(self._taught.get(words(text), ())),
            least_lead=self._saved.least_lead,
        )

    def save(self, folder: Path) -> None:
        (folder / "examples.json").write_bytes(msgspec.json.encode(self._saved))
        np.savez(folder / "head.npz", vectors=self._vectors, weights=self._weights)

    @classmethod
    def load(cls, folder: Path) -> "IntentModel":
        saved = msgspec.json.decode((folder / "examples.json").read_bytes(), type=_Saved)
        with np.load(folder / "head.npz") as arrays:
            return cls(saved.examples, arrays["vectors"], arrays["weights"], saved.least_lead)
