"""The words by which a text is looked up."""

from collections.abc import Collection
from functools import cache, lru_cache
from itertools import groupby

from rasa_clarque.language.lexicon import closed_words, readings
from rasa_clarque.language.text.words import key, split, words_of


def terms(text: str) -> list[str]:
    """Rough stems, the same for "closes", "closed" and "closing"."""
    return [term for piece in text.split() for term in _terms(piece)]


def without(text: str, left_out: Collection[str]) -> str:
    """Less the words that have one of these terms."""
    return " ".join(word for word in text.split() if not any(term in left_out for term in terms(word)))


def unnamed(text: str, name: Collection[str]) -> str:
    """With "this place" for a business's name, which otherwise makes two texts seem alike, or about two things."""
    said: list[str] = []
    for is_in_it, run in groupby(text.split(), key=lambda word: any(term in name for term in terms(word))):
        words = list(run)
        is_the_name = is_in_it and (len(words) > 1 or words[0][0].isupper())  # Pizza Hut also sells pizza.
        said += ["this place"] if is_the_name else words
    return " ".join(said)


@lru_cache(maxsize=200_000)
def _terms(piece: str) -> tuple[str, ...]:
    words = (word.text for word in split(piece) if word.text[0].isalnum() and not word.text.endswith("n't"))
    stems = (_stem(word) for word in words if word not in _stop_words())
    return tuple(stem for stem in stems if stem and stem not in words_of("framing"))


def _stem(word: str) -> str:
    known = readings(word)
    return (known.get("VERB") or known.get("NOUN") or (word if known else word.removesuffix("s"),))[0]


@cache
def _stop_words() -> frozenset[str]:
    return closed_words() - words_of("place adverb") | words_of("unsearchable")


def stemmed(text: str) -> str:
    """With every word kept, in the form under which its inflections meet."""
    return " ".join(key(word.text) for word in split(text))
