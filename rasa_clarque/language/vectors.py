"""Sentence vectors: MiniLM on ONNX, from the model hub or a folder."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import sqrt
from pathlib import Path

import numpy as np
import numpy.typing as npt

from rasa_clarque.errors import ClarqueError
from rasa_clarque.language.onnx import session

MOST_TOKENS = 128

Vector = npt.NDArray[np.float32]


@dataclass(frozen=True)
class Model:
    name: str  # on the hub
    files: tuple[str, ...]
    title: str
    variable: str  # of the environment, which may name a folder instead
    revision: str | None = None
    once_unpinned: bool = False  # so a copy of any revision may be in use, and stored vectors may be its own


SENTENCES = Model(
    "Xenova/all-MiniLM-L6-v2",
    ("onnx/model_quantized.onnx", "tokenizer.json"),
    "sentence model",
    "CLARQUE_SENTENCE_MODEL",
    revision="751bff37182d3f1213fa05d7196b954e230abad9",
    once_unpinned=True,
)


def model_name(kind: Model = SENTENCES) -> str:
    return os.environ.get(kind.variable) or kind.name


def model_files(model: str, *, kind: Model = SENTENCES) -> list[Path]:
    """Only set-up downloads: a running bot never waits on the network."""
    if Path(model).is_dir():
        paths = [Path(model, name) for name in kind.files]
        if missing := [str(path) for path in paths if not path.is_file()]:
            raise ClarqueError(f"The {kind.title} lacks {' and '.join(missing)}. Copy them from {kind.name}.")
        return paths
    from huggingface_hub import try_to_load_from_cache

    # Even with `local_files_only`, a download may contact the hub.
    revision = kind.revision if model == kind.name else None
    if kind.once_unpinned:
        held = (try_to_load_from_cache(model, name, revision=revision) for name in kind.files)
        revision = revision if all(isinstance(it, str) for it in held) else None
    try:
        return [_located(try_to_load_from_cache(model, name, revision=revision)) for name in kind.files]
    except (OSError, ValueError) as error:
        raise ClarqueError(
            f"The {kind.title} {model} is missing. Run `clarque setup` where huggingface.co can be reached, "
            f"or set {kind.variable} to a folder that holds it."
        ) from error


def _located(found: object) -> Path:
    if not isinstance(found, str):
        raise FileNotFoundError
    return Path(found)


@dataclass(frozen=True)
class Encoding:
    states: Vector  # a row for each token
    starts: npt.NDArray[np.int64]  # where each begins in the text; -1 for the model's own marks

    @property
    def vector(self) -> Vector:
        return _unit_mean(self.states)

    def between(self, start: int, end: int) -> Vector | None:
        """A clause's vector, in its context and at no further cost. `None`: it lies past the model's reach."""
        inside = (start <= self.starts) & (self.starts < end)
        return _unit_mean(self.states[inside]) if inside.any() else None


def _unit_mean(states: Vector) -> Vector:
    total = np.add.reduce(states)
    return np.asarray(total / sqrt(total @ total), dtype=np.float32)


class Encoder:
    def __init__(self, model: str) -> None:
        from tokenizers import Tokenizer

        weights, vocabulary = model_files(model)
        self._tokenizer = Tokenizer.from_file(str(vocabulary))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MOST_TOKENS)
        self._session = session(weights)
        self.encoding = lru_cache(maxsize=8)(self._encoding)  # Several steps of a turn want the same message.

    def encode(self, texts: Sequence[str]) -> Vector:
        """One unit vector a text. Texts run singly: in a batch, quantisation lets one change another's vector."""
        return np.array([self.encoding(text).vector for text in texts], dtype=np.float32)

    def _encoding(self, text: str) -> Encoding:
        tokens = self._tokenizer.encode(text.encode(errors="replace").decode())  # It raises on a lone surrogate.
        ids = np.array([tokens.ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        starts = np.where(tokens.special_tokens_mask, -1, [start for start, _ in tokens.offsets])
        return Encoding(self._session.run(None, inputs)[0][0], starts)


_loaded: dict[str, Encoder] = {}


def encoder(model: str | None = None) -> Encoder:
    """Loaded once a process."""
    if (name := model or model_name()) not in _loaded:
        _loaded[name] = Encoder(name)
    return _loaded[name]
