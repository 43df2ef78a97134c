"""spaCy's token-to-vector network, with its own weights, as one ONNX graph.

It is four fifths of a parse. Thinc runs it as some sixty layers, which on a short message takes several times as long.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from rasa_clarque.language.onnx_graph import Graph, session

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

# What this module computes. A model that is built otherwise is left to Thinc.
EMBEDDING = {"@architectures": "spacy.MultiHashEmbed.v2", "include_static_vectors": True}
ENCODING = {"@architectures": "spacy.MaxoutWindowEncoder.v2", "window_size": 1}
EPSILON = 1e-8


def quicken(language: Language) -> Language:
    """The tagger and the parser share one network, and the entity recogniser has its own."""
    pipes, config = dict[str, Any](language.pipeline), language.config["components"]
    if _is_known(config["tok2vec"]["model"]):
        pipes["tok2vec"].model = _compiled(pipes["tok2vec"].model)
    if _is_known(config["ner"]["model"]["tok2vec"]):
        network = pipes["ner"].model.get_ref("tok2vec").layers[0]
        pipes["ner"].model.replace_node(network, _compiled(network))
    return language


def _is_known(config: dict[str, Any]) -> bool:
    return bool(EMBEDDING.items() <= config.get("embed", {}).items() and ENCODING.items() <= config["encode"].items())


def _compiled(network: Any) -> Any:
    from thinc.api import Model

    def layers(name: str) -> list[Any]:
        return [it for it in network.walk(order="dfs_pre") if it.name == name]

    ops, width, columns = network.ops, network.get_dim("nO"), layers("extract_features")[0].attrs["columns"]
    tables = [(it.attrs["column"], it.attrs["seed"], it.get_param("E")) for it in layers("hashembed")]
    run = session(_graph(layers("static_vectors")[0].get_param("W"), layers("maxout"), layers("layernorm"))).run

    def vectors(doc: Doc) -> Any:
        if not len(doc):
            return np.zeros((0, width), np.float32)
        ids, known = np.ascontiguousarray(doc.to_array(columns).T), doc.vocab.vectors
        hashed = [ops.gather_add(table, ops.hash(ids[column], seed) % len(table)) for column, seed, table in tables]
        rows = np.array([known.key2row.get(token.orth, -1) for token in doc])
        return run(None, {"embedded": np.hstack([*hashed, known.data[rows] * (rows >= 0)[:, None]])})[0]

    def forward(_model: Any, docs: Sequence[Doc], is_train: bool) -> tuple[list[Any], None]:
        return [vectors(doc) for doc in docs], None

    return Model("compiled tok2vec", forward, dims={"nO": width})


def _graph(projection: Any, maxouts: Sequence[Any], norms: Sequence[Any]) -> bytes:
    graph, width, depth = Graph(), len(projection), len(maxouts) - 1

    def layer(given: str, weights: Any, at: int) -> str:
        pieces = weights.shape[1]
        matrix, bias = weights.transpose(2, 1, 0).reshape(-1, pieces * width), maxouts[at].get_param("b").T.ravel()
        summed = graph.standard("Gemm", given, matrix, bias)
        best = graph.standard("Max", *(part(summed, it * width, (it + 1) * width, axis=1) for it in range(pieces)))
        return graph.standard("LayerNormalization", best, *map(norms[at].get_param, "Gb"), epsilon=EPSILON)

    def part(given: str, start: int, end: int | None, axis: int = 0) -> str:
        return graph.standard("Slice", given, *np.array([[start], [end or 2**62], [axis]], np.int64))

    hashed, static = np.split(maxouts[0].get_param("W"), [-width], axis=2)
    state = layer("embedded", np.concatenate([hashed, np.einsum("opi,iv->opv", static, projection)], axis=2), 0)
    # Thinc puts a zero row for each layer on both sides of a text. Each layer here uses one up.
    margin = np.zeros((depth, width), np.float32)
    state = graph.standard("Concat", margin, state, margin, axis=0)
    for at in range(1, depth + 1):
        before, middle, after = part(state, 0, -2), part(state, 1, -1), part(state, 2, None)
        window = graph.standard("Concat", before, middle, after, axis=1)
        state = graph.standard("Add", middle, layer(window, maxouts[at].get_param("W"), at))
    return graph.model("embedded", state)
