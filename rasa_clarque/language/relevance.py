"""How well a passage answers a question: a MiniLM cross-encoder, quantised as it loads and run on ONNX."""

import json
import logging
import os
from functools import cache
from pathlib import Path
from threading import Lock
from typing import Any

import numpy as np

from rasa_clarque.errors import ClarqueError
from rasa_clarque.language.onnx_graph import Graph, session
from rasa_clarque.language.vectors import MOST_TOKENS, Model, Vector, model_files

JUDGE = Model(
    "cross-encoder/ms-marco-MiniLM-L6-v2",
    ("model.safetensors", "tokenizer.json"),
    "passage model",
    "CLARQUE_PASSAGE_MODEL",
    revision="233902d25c440f23af6f7d6e94d2946bac0bee0a",
)
LAYERS, HEADS, EPSILON = 6, 12, 1e-12
# Without VNNI, x86 adds two products in 16 bits, which weights of 8 bits would overflow.
LARGEST_WEIGHT = 63

_loading = Lock()


class Judge:
    def __init__(self, weights: Path, vocabulary: Path) -> None:
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(str(vocabulary))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MOST_TOKENS)
        self._session = session(_layers(_tensors(weights)))
        self._weights = _tensors(weights)  # Mapped afresh, so that only the rows in use stay in memory.

    def score(self, question: str, passage: str) -> float:
        """A logit: above 0 for an answer, and near -11 for a passage on something else."""
        return self.read(question, passage)[0]

    def read(self, question: str, passage: str) -> tuple[float, Vector]:
        """The logit, and the state from which it comes."""
        question, passage = (text.encode(errors="replace").decode() for text in (question, passage))
        tokens = self._tokenizer.encode(question, passage)
        rows = {"word": tokens.ids, "position": range(len(tokens.ids)), "token_type": tokens.type_ids}
        summed = sum(self._weights[f"embeddings.{name}_embeddings.weight"][list(ids)] for name, ids in rows.items())
        first = self._session.run(None, {"embedded": np.asarray(summed)[None]})[0][0, 0]
        return float(self._dense("classifier", np.tanh(self._dense("pooler.dense", first)))[0]), first.copy()

    def _dense(self, name: str, given: Any) -> Any:
        return self._weights[f"{name}.weight"] @ given + self._weights[f"{name}.bias"]


def judge() -> Judge | None:
    """`None` where the model is missing."""
    with _loading:
        return _judge(os.environ.get(JUDGE.variable) or JUDGE.name)


@cache
def _judge(name: str) -> Judge | None:
    try:
        return Judge(*model_files(name, kind=JUDGE))
    except ClarqueError as error:
        logging.getLogger(__name__).warning("Passages will be found by their words and vectors alone. %s", error)
        return None


def _tensors(file: Path) -> dict[str, Any]:
    """A safetensors file is the length of a JSON index, the index, and the arrays."""
    try:
        data = np.memmap(file, np.uint8, "r").view(np.ndarray)
        start = 8 + int.from_bytes(data[:8].tobytes(), "little")
        index = {name: it for name, it in json.loads(data[8:start].tobytes()).items() if it.get("dtype") == "F32"}
        arrays = {
            name: data[start:][slice(*it["data_offsets"])].view("<f4").reshape(it["shape"])
            for name, it in index.items()
        }
        arrays["classifier.weight"], arrays[f"bert.encoder.layer.{LAYERS - 1}.output.dense.weight"]
    except (ValueError, KeyError) as error:
        raise ClarqueError(f"{file} does not hold the weights of {JUDGE.name}.") from error
    return {name.removeprefix("bert."): array for name, array in arrays.items()}


def _layers(weights: dict[str, Any]) -> bytes:
    graph = Graph()

    def dense(given: str, name: str) -> str:
        matrix = weights[f"{name}.weight"].T
        scale = (np.abs(matrix).max(axis=0) / LARGEST_WEIGHT).astype(np.float32)
        rounded, zeros = np.round(matrix / scale).astype(np.int8), np.zeros(len(scale), np.int8)
        return graph.node("DynamicQuantizeMatMul", given, rounded, scale, zeros, weights[f"{name}.bias"])

    def normalised(given: str, added: str, name: str) -> str:
        scale, shift = weights[f"{name}.LayerNorm.weight"], weights[f"{name}.LayerNorm.bias"]
        return graph.node("SkipLayerNormalization", given, added, scale, shift, epsilon=EPSILON)

    state = normalised("embedded", "embedded", "embeddings")  # To double a vector changes nothing of its norm.
    for layer in (f"encoder.layer.{number}" for number in range(LAYERS)):
        asked = (dense(state, f"{layer}.attention.self.{part}") for part in ("query", "key", "value"))
        attended = graph.node("MultiHeadAttention", *asked, num_heads=HEADS)
        state = normalised(dense(attended, f"{layer}.attention.output.dense"), state, f"{layer}.attention.output")
        widened = graph.node("Gelu", dense(state, f"{layer}.intermediate.dense"))
        state = normalised(dense(widened, f"{layer}.output.dense"), state, f"{layer}.output")
    return graph.model("embedded", state)
