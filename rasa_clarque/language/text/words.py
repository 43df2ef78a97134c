"""Text to words, and words to the keys under which every inflection meets."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from rasa_clarque.language.wordlists import word_classes

_WORD = re.compile(
    r"\d+(?:st|nd|rd|th)\b|\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?"
    r"|[^\W_]+(?:'t\b)?|(?<=\w)'(?:s|d|m|ll|re|ve)\b|[^\w\s-]|(?<= )-(?= )|(?<=\d)-(?=\d)|\n",
    re.IGNORECASE,
)
_ENDINGS = (("ies", "y"), ("ches", "ch"), ("shes", "sh"), ("xes", "x"), ("ss", "ss"), ("s", ""))


@dataclass(frozen=True)
class Word:
    text: str  # in lower case, without accents
    start: int
    end: int


def words_of(name: str) -> frozenset[str]:
    return word_classes("domain_talk")[name]


def split(text: str) -> list[Word]:
    return [Word(_folded(found[0]), *found.span()) for found in _WORD.finditer(text.replace("’", "'"))]


def covering(words: Sequence[Word], start: int, end: int) -> tuple[int, int]:
    """Offsets in characters to offsets in words."""
    return sum(word.end <= start for word in words), sum(word.start < end for word in words)


def is_content(word: str) -> bool:
    classes = ("function_words", "prepositions", "light_verbs", "negators", "failures")
    return word[0].isalnum() and not any(word in words_of(name) for name in classes)


def _folded(word: str) -> str:
    if word.isascii():
        return word.lower()
    return "".join(c for c in unicodedata.normalize("NFKD", word.casefold()) if not unicodedata.combining(c)) or word


@lru_cache(maxsize=50_000)
def lemmas(word: str) -> dict[str, tuple[str, ...]]:
    """By part of speech; empty for a word that is not English."""
    # lemminflect imports spaCy, which the action server does without.
    from lemminflect import getAllLemmas

    return dict(getAllLemmas(word))


def key(word: str) -> str:
    """For the owner's words. An -ing form stays: a checking account is not found by "check"."""
    known = lemmas(word)
    for part in ("NOUN",) if word.endswith(("ing", "ings")) else ("VERB", "NOUN"):
        if part in known:
            return known[part][0]
    if known or len(word) < 4:
        return word
    return next((word.removesuffix(ending) + stem for ending, stem in _ENDINGS if word.endswith(ending)), word)


def keys(word: str) -> set[str]:
    """For the user's words: all that they may be a form of."""
    known = lemmas(word)
    guessed = () if known else (re.sub(r"(ed|ing|es)$", ending, word) for ending in ("", "e"))
    return {word, key(word), *known.get("NOUN", ()), *known.get("VERB", ()), *(g for g in guessed if len(g) > 3)}
