"""Finds the messages that must not be read into facts."""

import re
from functools import cache

from rasa_clarque.language.lexicon import closed_words, is_common, readings
from rasa_clarque.language.text.cleaning import Problem
from rasa_clarque.language.wordlists import word_classes

_LETTERS = re.compile(r"[^\W\d_]+(?:'\w+)?")
_DIGITS = re.compile(r"(?<![\d+])\d(?:[ .-]?\d){12,18}(?!\d)")
_SECRET = r"\b(?:pass ?(?:word|code|phrase)|passwd|pwd?|pin|cv[vc]2?|security code|api key|secret key|access token)s?\b"
_SECRET_FIRST = re.compile(
    rf"{_SECRET}(?: number| code)?(?:(?: (?:for|to|on|at|of)(?: \S+){{1,4}}?)?"
    r"(?:\s*[:=]|'s| is| was| are| will be|(?: has)?(?: been)? (?:changed|set|reset) to| to(?= \S+$))|(?= \S*\d))"
    r"\s*(?:now |still )?(\S+)",
    re.IGNORECASE,
)
_SECRET_LAST = re.compile(rf"(\S+) (?:is|was|as) (?:my|the|our|his|her|their)(?: \S+){{0,2}} {_SECRET}", re.IGNORECASE)
_LAST_LATIN = 0x24F


def problem_in(text: str) -> Problem | None:
    """`text` is clean and within the limit."""
    if not text:
        return Problem.EMPTY
    if not any(map(str.isalnum, text)):
        return Problem.NO_WORDS
    if holds_secret(text):
        return Problem.SECRET
    return Problem.FOREIGN if _is_foreign(_LETTERS.findall(text.lower())) else None


def holds_secret(text: str) -> bool:
    if any(_passes_luhn([int(digit) for digit in run if digit.isdigit()]) for run in _DIGITS.findall(text)):
        return True
    told = (match[1].strip(".,!?").lower() for rule in (_SECRET_FIRST, _SECRET_LAST) for match in rule.finditer(text))
    return any(word and not _describes(word) for word in told)


def _describes(word: str) -> bool:
    """ "My password is wrong" and "what is my PIN?" give nothing away."""
    return word in closed_words() or word in word_classes("secrets")["states"]


def _passes_luhn(digits: list[int]) -> bool:
    return (sum(digits[-1::-2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[-2::-2])) % 10 == 0


def _is_foreign(words: list[str]) -> bool:
    other_script = sum(ord(word[0]) > _LAST_LATIN for word in words)
    marked = sum(word in _foreign_words() for word in words)
    english = sum(word not in _foreign_words() and _is_english(word.split("'")[0]) for word in words)
    return other_script > english or (marked > 0 and (marked > english or 3 * english < len(words)))


def _is_english(word: str) -> bool:
    return is_common(word) and (word in closed_words() or bool(readings(word)))


@cache
def _foreign_words() -> frozenset[str]:
    return frozenset().union(*word_classes("foreign").values())
