"""The learnt odds that a user's sentence answers their question. scripts/build_odds.py fits the weights.

The judge was trained on web searches. Its logit is low for most answers in chat, though its state tells them apart."""

from functools import cache

import numpy as np

from rasa_clarque.language import lexicon
from rasa_clarque.language.queries import Query, bare, without
from rasa_clarque.language.text.search_terms import terms
from rasa_clarque.language.vectors import Vector, encoder

WEIGHTS = lexicon.TABLES / "odds.npz"


def encoded(text: str) -> Vector | None:
    return encoder().encoding(text).vector


def likeness(query: Query, passage: str) -> float:
    """Of the words that the two do not share, since a name in common makes any two sentences alike."""
    shared = set(query.terms).intersection(terms(passage)).union(*query.about)
    one, other = (encoded(without(bare(text), shared)) for text in (query.text, passage))
    return float(one @ other) if one is not None and other is not None else 0.0


def signs(query: Query, passage: str, logit: float, cosine: float) -> list[float]:
    asked, said = set(query.terms), set(terms(passage))
    shared, unshared = len(asked & said), len(asked - said)
    counts = [shared / (len(asked) or 1), shared > 0, not unshared, min(unshared, 3), min(len(said - asked), 6)]
    return [logit, cosine, likeness(query, passage), query.is_of_its_kind(passage), *counts]


def log_odds(signs: list[float], state: Vector) -> float:
    return float(np.concatenate([signs, state, [1]]) @ _weights())


@cache
def _weights() -> Vector:
    with np.load(WEIGHTS) as saved:
        return np.asarray(saved["weights"])
