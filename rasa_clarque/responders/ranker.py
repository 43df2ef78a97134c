"""Scores a reply in its context (Curry et al. 2018, section 5.3): ridge regression over sentence vectors."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec
import numpy as np
import numpy.typing as npt

from rasa_clarque.errors import ClarqueError
from rasa_clarque.language.vectors import encoder, model_name
from rasa_clarque.plain import to_plain

CONTEXT_TURNS = 3
FEWEST_REPLIES = 20
RIDGE = 3000.0
UNSUITABLE = 0.02  # the share of real replies that score below the floor
ROWS_AT_ONCE = 2000

Array = npt.NDArray[np.float32]


@dataclass(frozen=True)
class Example:
    context: tuple[str, ...]  # the latest last
    reply: str
    signal: float  # how well the whole conversation went: its length, or its rating


@dataclass(frozen=True)
class Ranker:
    weights: tuple[float, ...]
    floor: float  # a reply that scores less does not belong in its context
    model: str

    def scores(self, context: Sequence[str], replies: Sequence[str]) -> list[float]:
        vectors = _vectors([*context, *replies])
        return [float(_features(context, reply, vectors) @ np.array(self.weights)) for reply in replies]

    def save(self, file: Path) -> None:
        try:
            file.write_text(json.dumps(to_plain(self)), encoding="utf-8")
        except OSError as error:
            raise ClarqueError(f"Cannot write {file}: {error.strerror}.") from error

    @classmethod
    def load(cls, file: Path) -> Ranker:
        try:
            ranker = msgspec.json.decode(file.read_bytes(), type=cls)
        except (OSError, msgspec.DecodeError) as error:
            raise ClarqueError(f"{file} is no ranker ({error}). Make one with `clarque ranker`.") from error
        if len(ranker.weights) != len(_features([""], "", _vectors([""]))):
            raise ClarqueError(f"{file} was trained with the sentence model {ranker.model}. Train it again.")
        return ranker


def train(examples: Sequence[Example]) -> Ranker:
    """A real reply's target runs from 0.5 to 1 with its signal. The same reply in a random context gets 0."""
    if len(examples) < FEWEST_REPLIES:
        raise ClarqueError(f"A ranker needs {FEWEST_REPLIES} replies to learn from, and there are {len(examples)}.")
    vectors = _vectors([text for example in examples for text in (*example.context, example.reply)])
    signals = np.array([example.signal for example in examples])
    ranks = sum(np.searchsorted(np.sort(signals), signals, side) for side in ("left", "right")) / (2 * len(signals))
    strangers = [examples[at] for at in np.random.default_rng(0).permutation(len(examples))]
    pairs = [(it.context, it.reply) for it in examples]
    pairs += [(stranger.context, it.reply) for stranger, it in zip(strangers, examples, strict=True)]
    targets = np.concatenate([0.5 + ranks / 2, np.zeros(len(examples))])
    gram = RIDGE * np.eye(len(_features(*pairs[0], vectors)))
    moments = np.zeros(len(gram))
    for start in range(0, len(pairs), ROWS_AT_ONCE):
        rows = np.array([_features(*pair, vectors) for pair in pairs[start : start + ROWS_AT_ONCE]], np.float64)
        gram += rows.T @ rows
        moments += rows.T @ targets[start : start + ROWS_AT_ONCE]
    weights = np.linalg.solve(gram, moments)
    real = [_features(*pair, vectors) @ weights for pair in pairs[: len(examples)]]
    return Ranker(tuple(weights.round(8).tolist()), float(np.quantile(real, UNSUITABLE)), model_name())


def _vectors(texts: Sequence[str]) -> dict[str, Array]:
    distinct = list(dict.fromkeys(texts))
    return dict(zip(distinct, encoder().encode(distinct), strict=True))


def _features(context: Sequence[str], reply: str, vectors: dict[str, Array]) -> Array:
    """The few features of the whole are scaled up, so that the ridge holds back only the many of single dimensions."""
    turns = [*[context[0]] * CONTEXT_TURNS, *context][-CONTEXT_TURNS:]
    said, last, length = vectors[reply], vectors[turns[-1]], np.log1p(len(reply))
    likeness = [float(vectors[turn] @ said) for turn in turns]
    manner = [abs(np.log1p(len(turn)) - length) for turn in turns] + [
        turn[:1].islower() == reply[:1].islower() for turn in turns
    ]
    asking = ["?" in turns[-1], "?" in reply, "?" in turns[-1] and "?" in reply]
    whole = np.array([1, length, *likeness, max(likeness), *manner, *asking])
    return np.asarray(np.concatenate([100 * whole, 100 * last * said, 10 * said]), np.float32)
