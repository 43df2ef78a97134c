"""What the detector learns from the training examples, and its opinion of a message."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest
from pathlib import Path

import msgspec
import numpy as np
import numpy.typing as npt

from rasa_clarque.ambiguity.calibration import Array, leads, least_lead
from rasa_clarque.ambiguity.head import Likeness, fit, kernel
from rasa_clarque.ambiguity.intent_rules import words
from rasa_clarque.errors import ClarqueError

MOST_FITTED = 15_000  # The fit holds a square matrix of this many rows: 900 MB.
OVERSIZE = 3  # times the median number of examples
SAME_VECTOR = 0.95  # Processors round a quantised model differently.

Encode = Callable[[Sequence[str]], Array]


@dataclass(frozen=True)
class Example:
    text: str
    intent: str


@dataclass(frozen=True)
class Opinion:
    scores: Mapping[str, float]
    """Best first. About 1 for an intent's own examples, and about 0 for other messages."""
    familiarity: float
    """The likeness to the nearest example, plus how far the best score stands above the mean."""
    clear: bool | None
    """Whether the best score has the calibrated lead. None: there were too few examples to calibrate."""
    taught: frozenset[str] = frozenset()
    """The intents that have this very message as an example."""


@dataclass(frozen=True)
class _Saved:
    examples: tuple[Example, ...]
    labels: dict[str, str]  # in the order of the weights' columns
    fitted: tuple[str, ...]  # in the order of their rows
    least_lead: float | None


class IntentModel:
    def __init__(self, saved: _Saved, vectors: Array, weights: Array, encode: Encode) -> None:
        self.labels = saved.labels
        self._saved, self._vectors, self._weights, self._encode = saved, vectors, weights, encode
        self._likeness = Likeness(saved.fitted, vectors)
        self._taught: dict[tuple[str, ...], set[str]] = defaultdict(set)
        for example in saved.examples:
            self._taught[words(example.text)].add(example.intent)

    @classmethod
    def train(
        cls, examples: Sequence[Example], labels: Mapping[str, str], tolerance: float, encode: Encode
    ) -> "IntentModel":
        """Each intent's label is learnt as one more example, but no user typed it, so it does not calibrate."""
        real = _distinct(examples)[:MOST_FITTED]
        fitted = [*real, *(Example(label, intent) for intent, label in labels.items())]
        columns = {intent: column for column, intent in enumerate(labels)}
        texts, truth = tuple(it.text for it in fitted), np.array([columns[it.intent] for it in fitted])
        vectors = encode(texts)
        weights, held_out = fit(texts, vectors, np.diag(_heights(np.bincount(truth)))[truth])
        lead = least_lead(held_out[: len(real)], truth[: len(real)], tolerance)
        return cls(_Saved(tuple(examples), dict(labels), texts, lead), vectors, weights, encode)

    def opinion(self, text: str) -> Opinion:
        likeness = self._likeness([text], self._encode([text]))[0]
        scores, intents, needed = kernel(likeness) @ self._weights, list(self.labels), self._saved.least_lead
        return Opinion(
            scores={intents[index]: float(scores[index]) for index in np.argsort(-scores)},
            familiarity=float(likeness.max() + scores.max() - scores.mean()),
            clear=None if needed is None else bool(leads(scores[None])[0] > needed),
            taught=frozenset(self._taught.get(words(text), ())),
        )

    def save(self, folder: Path) -> None:
        (folder / "examples.json").write_bytes(msgspec.json.encode(self._saved))
        np.savez(folder / "head.npz", vectors=self._vectors, weights=self._weights)

    @classmethod
    def load(cls, folder: Path, encode: Encode) -> "IntentModel":
        saved = msgspec.json.decode((folder / "examples.json").read_bytes(), type=_Saved)
        with np.load(folder / "head.npz") as arrays:
            vectors, weights = arrays["vectors"], arrays["weights"]
        now, then = encode(saved.fitted[:1])[0], vectors[0]
        if now.shape != then.shape or now @ then < SAME_VECTOR:
            raise ClarqueError(
                "This bot was trained with another sentence model. Set CLARQUE_SENTENCE_MODEL to that one, "
                "or run `rasa train --force`."
            )
        return cls(saved, vectors, weights, encode)


def _distinct(examples: Sequence[Example]) -> list[Example]:
    """A copy would vouch for an example that is held out. The intents take turns, so a cut thins the largest."""
    by_intent: dict[str, dict[tuple[str, ...], Example]] = defaultdict(dict)
    for example in examples:
        by_intent[example.intent].setdefault(words(example.text), example)
    return list(filter(None, chain.from_iterable(zip_longest(*(each.values() for each in by_intent.values())))))


def _heights(sizes: npt.NDArray[np.intp]) -> Array:
    """The score that each intent aims for. It is lower for a catch-all, which would draw every stray message."""
    return np.asarray(np.minimum(1, OVERSIZE * np.median(sizes) / sizes) ** 0.25, np.float32)
