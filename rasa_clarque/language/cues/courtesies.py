"""Which of a bot's intents are greetings, farewells, thanks or "are you a bot", whatever they are named."""

from collections.abc import Mapping

from rasa_clarque.language.vectors import Vector, encoder
from rasa_clarque.language.wordlists import word_classes

ALIKE, SHARE = 0.55, 0.45


def courtesies_among(examples: Mapping[str, Vector]) -> frozenset[str]:
    """`examples` are each intent's sentence vectors. Half of them must be nearest to a courtesy."""
    polite, other = (encoder().encode(sorted(word_classes("courtesies")[name])).T for name in ("courtesy", "other"))

    def is_courtesy(vectors: Vector) -> bool:
        likeness = (vectors @ polite).max(axis=1)
        return bool(((likeness >= ALIKE) & (likeness > (vectors @ other).max(axis=1))).mean() > SHARE)

    return frozenset(name for name, vectors in examples.items() if len(vectors) and is_courtesy(vectors))
