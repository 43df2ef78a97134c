"""Finds the messages that must not be read into facts."""

import re
from functools import cache

from rasa_clarque.language.lexicon import closed_words, is_common, is_first_name, place_scale, readings
from rasa_clarque.language.text.cleaning import Problem
from rasa_clarque.language.text.spelling import is_known
from rasa_clarque.language.values.secrets import secrets
from rasa_clarque.language.wordlists import word_classes

_LETTERS = re.compile(r"[^\W\d_]+(?:'\w+)?")
_LAST_LATIN = 0x24F
_LONGEST_NAME = 3  # words


def problem_in(text: str) -> Problem | None:
    """`text` is clean and within the limit."""
    if not text:
        return Problem.EMPTY
    if not any(map(str.isalnum, text)):
        return Problem.NO_WORDS
    if secrets(text):
        return Problem.SECRET
    return Problem.FOREIGN if _is_foreign(_LETTERS.findall(text.lower())) and not _is_a_name(text) else None


def _is_a_name(text: str) -> bool:
    """As "Los Angeles", "Ana de Souza" and "dan reid" are, in reply to a question."""
    words = _LETTERS.findall(text)
    has_capitals = 1 < len(words) <= _LONGEST_NAME and words[0].istitle() and words[-1].istitle()
    lower = [word.lower() for word in words]
    is_a_person = len(words) <= _LONGEST_NAME + 1 and is_first_name(lower[0]) and lower[-1] not in _foreign_words()
    return has_capitals or is_a_person or bool(place_scale(" ".join(lower)))


def _is_foreign(words: list[str]) -> bool:
    if len(words) == 1 and is_known(words[0]):  # One word that English has too, such as "yo", tells nothing.
        return False
    other_script = sum(ord(word[0]) > _LAST_LATIN for word in words)
    marked = sum(word in _foreign_words() for word in words)
    english = sum(word not in _foreign_words() and _is_english(word.split("'")[0]) for word in words)
    return other_script > english or (marked > 0 and (marked > english or 3 * english < len(words)))


def _is_english(word: str) -> bool:
    return is_common(word) and (word in closed_words() or bool(readings(word)))


@cache
def _foreign_words() -> frozenset[str]:
    return frozenset().union(*word_classes("foreign").values())
