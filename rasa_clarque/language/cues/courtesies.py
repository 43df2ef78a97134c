"""Greetings, farewells, thanks and "are you a bot", known by their meaning."""

from collections.abc import Mapping
from functools import cache

from rasa_clarque.language.vectors import Encoder, Vector, encoder
from rasa_clarque.language.wordlists import word_classes

ALIKE, SHARE = 0.55, 0.45
NOTHING_ELSE = 0.8  # A request that opens with a greeting is less like one than this.


def courtesies_among(examples: Mapping[str, Vector]) -> frozenset[str]:
    """The intents that are one, whatever they are named: half of their examples' vectors are nearest to a courtesy."""
    return frozenset(name for name, vectors in examples.items() if len(vectors) and _share(vectors, ALIKE) > SHARE)


def is_courtesy(text: str) -> bool:
    return bool(_share(encoder().encode([text]), NOTHING_ELSE))


def _share(vectors: Vector, least: float) -> float:
    polite, other = ((vectors @ _examples(name, encoder()).T).max(axis=1) for name in ("courtesy", "other"))
    return float(((polite >= least) & (polite > other)).mean())


@cache
def _examples(name: str, model: Encoder) -> Vector:
    return model.encode(sorted(word_classes("courtesies")[name]))
