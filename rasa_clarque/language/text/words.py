"""The one tokeniser: text to words, words to their classes, and to the keys under which every inflection meets."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise

from rasa_clarque.language.lexicon import nouns, readings
from rasa_clarque.language.wordlists import word_classes

_WORD = re.compile(
    r"\d+(?:st|nd|rd|th)\b|\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?"
    r"|[^\W_]+(?:'t\b)?|(?<=\w)'(?:s|d|m|ll|re|ve)\b|[^\w\s-]|(?<= )-+(?= )|(?<=\d)-(?=\d)|\n",
    re.IGNORECASE,
)
_ENDINGS = (("ies", "y"), ("ches", "ch"), ("shes", "sh"), ("xes", "x"), ("ss", "ss"), ("s", ""))
_FILES = ("task_words", "property_words", "negation", "search_words", "neighbours", "function_words")


@dataclass(frozen=True)
class Word:
    text: str  # in lower case, without accents
    start: int
    end: int


@cache
def words_of(*classes: str) -> frozenset[str]:
    known = {name: members for file in _FILES for name, members in word_classes(file).items()}
    return frozenset().union(*(expanded(known[name]) for name in classes))


def expanded(members: Iterable[str], classes: Callable[[str], frozenset[str]] = words_of) -> frozenset[str]:
    """In a word list, <name> stands for another class, and <comma> for the mark that separates the members."""
    listed = ("," if member == "<comma>" else member for member in members)
    return frozenset().union(*(classes(each[1:-1]) if each.startswith("<") else {each} for each in listed))


def any_of(words: Iterable[str], *classes: str) -> bool:
    return not words_of(*classes).isdisjoint(words)


def any_at(words: Sequence[str], index: int, *classes: str) -> bool:
    """A place outside the text holds no word."""
    return 0 <= index < len(words) and words[index] in words_of(*classes)


@lru_cache(maxsize=64)
def split(text: str) -> tuple[Word, ...]:
    """A turn's readers all ask for the same text, which is split once."""
    return tuple(Word(_folded(found[0]), *found.span()) for found in _WORD.finditer(text.replace("’", "'")))


def texts(text: str) -> list[str]:
    return [word.text for word in split(text)]


def covering(words: Sequence[Word], start: int, end: int) -> tuple[int, int]:
    """Offsets in characters to offsets in words."""
    return bisect_right(words, start, key=lambda word: word.end), bisect_left(words, end, key=lambda word: word.start)


def is_content(word: str) -> bool:
    small = words_of("function_words", "prepositions", "light_verbs", "negators", "failures")
    return word[0].isalnum() and word not in small


def _folded(word: str) -> str:
    if word.isascii():
        return word.lower()
    return "".join(c for c in unicodedata.normalize("NFKD", word.casefold()) if not unicodedata.combining(c)) or word


@lru_cache(maxsize=50_000)
def key(word: str) -> str:
    """For the owner's words. An -ing form stays: a checking account is not found by "check"."""
    known = readings(word)
    for part in ("NOUN",) if word.endswith(("ing", "ings")) else ("VERB", "NOUN"):
        if part in known:
            return known[part][0]
    if known or len(word) < 4:
        return word
    return next((word.removesuffix(ending) + stem for ending, stem in _ENDINGS if word.endswith(ending)), word)


def keys(word: str) -> set[str]:
    """For the user's words: all that they may be a form of."""
    known = readings(word)
    guessed = () if known else (re.sub(r"(ed|ing|es)$", ending, word) for ending in ("", "e"))
    return {word, key(word), *known.get("NOUN", ()), *known.get("VERB", ()), *(g for g in guessed if len(g) > 3)}


def sentence_starts(words: Sequence[Word]) -> list[int]:
    """The places of the words that open a sentence. Marks stay with the sentence that they end."""
    spoken = [at for at, word in enumerate(words) if word.text[0].isalnum()]
    return [0, *(at for before, at in pairwise(spoken) if any(_ends(words, it) for it in range(before + 1, at)))]


def _ends(words: Sequence[Word], at: int) -> bool:
    mark, before, after = words[at], words[at - 1], words[at + 1]
    if mark.text != ".":
        return mark.text in "!?;\n"
    abbreviated = before.text in nouns("title") or (len(before.text) == 1 and before.text.isalpha())  # "J. Smith"
    return mark.end < after.start and not abbreviated and not after.text[0].isdigit()
