"""Runs the shipped weights on a pair of texts, and holds their chances to the thresholds that are stored with them."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from functools import cache
from pathlib import Path
from threading import Lock

import numpy as np
import numpy.typing as npt

from rasa_clarque.errors import ClarqueError
from rasa_clarque.language.onnx import session
from rasa_clarque.language.reader.outputs import CANDIDATE_OUTPUTS, OUTPUTS, PAIR_OUTPUTS, TOKEN_OUTPUTS, Call
from rasa_clarque.language.reader.tokens import Kind, Tokeniser, Tokens

WEIGHTS = Path(__file__).with_name("weights")

Chances = npt.NDArray[np.float32]  # a column for each class of one output

_loading = Lock()


@dataclass(frozen=True)
class Scores:
    pair: dict[str, Chances]
    tokens: dict[str, Chances]  # a row for each token of the message


class Half(str, Enum):
    """Each kind of pair has a network of its own, fine-tuned from the base that suits it."""

    MESSAGES = "messages"
    CANDIDATES = "candidates"

    @classmethod
    def reading(cls, kind: Kind) -> "Half":
        return cls.MESSAGES if kind is Kind.MESSAGE else cls.CANDIDATES

    @classmethod
    def giving(cls, output: str) -> "Half":
        return cls.CANDIDATES if output in CANDIDATE_OUTPUTS else cls.MESSAGES

    @property
    def file(self) -> Path:
        return WEIGHTS / f"{self.value}.onnx"


class Network:
    def __init__(self, file: Path) -> None:
        self._session = session(file)
        stored = self._session.get_modelmeta().custom_metadata_map
        if stored["outputs"] != json.dumps(OUTPUTS):
            raise ClarqueError(f"The reader's weights in {file} do not fit this code. Install the plugin again.")
        self.thresholds: dict[str, float] = json.loads(stored["thresholds"])
        self.temperatures: dict[str, float] = json.loads(stored["temperatures"])

    def run(self, kind: Kind, context: str, message: Tokens) -> Scores:
        """Pairs run singly: in a batch, quantisation lets one change another's scores."""
        pair = tokeniser().pair(kind, context, message)
        inputs = {"ids": np.array([pair.ids], np.int64), "segments": np.array([pair.segments], np.int64)}
        whole, by_token = self._session.run(None, inputs)
        tokens = self._chances(by_token[0, pair.second : -1], TOKEN_OUTPUTS) if kind is Kind.MESSAGE else {}
        return Scores(self._chances(whole[0], PAIR_OUTPUTS), tokens)

    def _chances(self, logits: Chances, outputs: dict[str, tuple[str, ...]]) -> dict[str, Chances]:
        found, start = {}, 0
        for output, classes in outputs.items():
            odds = np.exp(logits[..., start : start + len(classes)] / self.temperatures.get(output, 1))
            found[output], start = odds / odds.sum(axis=-1, keepdims=True), start + len(classes)
        return found


def network(half: Half) -> Network:
    """Loaded once a process, and only when it is first needed."""
    with _loading:
        return _shipped(half)


@cache
def _shipped(half: Half) -> Network:
    return Network(half.file)


@cache
def tokeniser() -> Tokeniser:
    return Tokeniser(WEIGHTS / "tokenizer.json")


def chance(call: Call, chances: Chances) -> float:
    return float(sum(chances[OUTPUTS[call.value.output].index(name)] for name in call.value.classes))


def holds(call: Call, chances: Chances) -> bool:
    return chance(call, chances) >= network(Half.giving(call.value.output)).thresholds[call.name]


def likeliest(output: str, chances: Chances, among: Iterable[str] = ()) -> str:
    classes = OUTPUTS[output]
    return max(among or classes, key=lambda name: chances[classes.index(name)])


def called(call: Call, chances: Chances) -> str | None:
    """The likeliest of its classes, if the call holds."""
    return likeliest(call.value.output, chances, call.value.classes) if holds(call, chances) else None
