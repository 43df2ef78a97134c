"""The phrases of data/requests.yml, in a text whose contractions are written out."""

from collections.abc import Sequence
from functools import cache

from rasa_clarque.language.replies.terms import terms_of
from rasa_clarque.language.text.words import expanded
from rasa_clarque.language.wordlists import phrase_at, word_classes


def spelt_out(text: str) -> list[str]:
    return [word for term in terms_of(text) for word in term.text.split()]


@cache
def listed(name: str) -> frozenset[str]:
    return expanded(word_classes("requests")[name], listed)


def found(said: Sequence[str], name: str) -> list[range]:
    sized = ((at, phrase_at(said, at, listed(name))) for at in range(len(said)))
    return [range(at, at + size) for at, size in sized if size]
