"""Card numbers, passwords, codes and keys, which must not be kept.

A secret is evident from its shape, or is something that could be one in a message that names one.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import accumulate

from rapidfuzz.distance import OSA

from rasa_clarque.language.lexicon import closed_words, readings, verb_forms
from rasa_clarque.language.text.spelling import corrected, is_known
from rasa_clarque.language.wordlists import composed, patterns, word_classes

Extent = tuple[int, int]

REACH = 90  # characters between a name and its secret
CARD_DIGITS = range(13, 20)
PHRASE_WORDS = 3
_DIGITS = re.compile(r"(?<![\w+])\d+(?:[ .\n-]{1,3}\d+)*")
_LONG_WORD = re.compile(r"[A-Za-z]{6,14}")


def holds_secret(text: str) -> bool:
    return any(secrets(text))


def secrets(text: str) -> list[Extent]:
    """Where each stands, in characters."""
    found = {*_cards(text), *(it.span(1) for it in _all("evident", text)), *_named(text)}
    return sorted(
        it for it in found if not any(it != other and other[0] <= it[0] < it[1] <= other[1] for other in found)
    )


def _named(text: str) -> Iterator[Extent]:
    respelt, slips = _respelt(text)
    names = [it.span() for it in _names().finditer(respelt)]

    def as_typed(start: int, end: int) -> Extent:
        return start - sum(by for at, by in slips if at < start), end - sum(by for at, by in slips if at < end)

    for found in _all("shaped", respelt) if names else ():
        start, end = found.span(1)
        near = [name for name in names if name[0] - REACH < end and start < name[1] + REACH]
        follows = any(0 <= start - name[1] <= len(" is: ") for name in near)
        if near and (follows or not _follows("leading", respelt, start)):
            yield as_typed(start, end)
    for found in _all("told", respelt) if names else ():
        if _gives_away(words := found[1].lower().split()):
            yield as_typed(found.start(1), found.start(1) + len(words[0]))


def _respelt(text: str) -> tuple[str, list[tuple[int, int]]]:
    """With "pasword" mended; and where each mended word ends, with the letters that it gained."""
    slips: list[tuple[int, int]] = []

    def mended(found: re.Match[str]) -> str:
        word = found[0].lower()
        near = (it for it in patterns("values/secrets")["misspelt"] if OSA.distance(word, it, score_cutoff=2) <= 2)
        if (meant := next(near, word)) == word or word[0] != meant[0] or is_known(word):
            return found[0]
        slips.append((found.start() + sum(by for _, by in slips), len(meant) - len(word)))
        return meant

    return _LONG_WORD.sub(mended, text), slips


def _gives_away(words: list[str]) -> bool:
    """ "My password is wrong", "is not working" and "keeps failing" give nothing away."""
    if words and words[0][0] in "\"'" and len(words[0]) > 2:
        return True
    bare = [word.strip(".!?'\"") for word in words[:PHRASE_WORDS]]
    if not bare or not bare[0] or _is_small(bare[0]):
        return False
    if len(bare) == PHRASE_WORDS and not any(_is_small(word) or _is_state(word) for word in bare[1:]):
        return True
    return not _is_state(bare[0])


def _is_small(word: str) -> bool:
    stem = word.removesuffix("n't").removesuffix("nt").partition("'")[0]
    return not closed_words().isdisjoint((word, stem, stem + "n", corrected(word))) or word == "wont"


def _is_state(word: str) -> bool:
    word = corrected(word)
    inflected = not verb_forms(word).isdisjoint(("VBN", "VBG", "VBD")) or readings(word).keys() == {"ADV"}
    return inflected or word in word_classes("secrets")["states"]


def _cards(text: str) -> Iterator[Extent]:
    """An expiry or a code may run on from the number. One with a wrong digit is still most of a card."""
    for run in _DIGITS.finditer(text):
        if len(run[0]) < CARD_DIGITS[0]:
            continue
        groups = re.findall(r"\d+", run[0])
        beside, named = any(_all("beside a card", text)), any(_all("card", text))
        if _follows("labelled", text, run.start()) and not beside:
            continue
        numbers = (it for first in range(min(len(groups), 3)) for it in accumulate(groups[first : first + 19]))
        sized = (number for number in numbers if len(number) in CARD_DIGITS)
        if any(_is_card(it) or ((beside or named) and len(it) in (15, 16) and it[0] in "23456") for it in sized):
            yield run.span()


def _is_card(number: str) -> bool:
    digits = [int(digit) for digit in number]
    checks = (sum(digits[-1::-2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[-2::-2])) % 10 == 0
    return checks and 2 <= digits[0] <= 6


def _follows(name: str, text: str, start: int) -> bool:
    return any(_all(name, text[max(start - 40, 0) : start]))


def _all(name: str, text: str) -> Iterator[re.Match[str]]:
    return (found for pattern in composed("values/secrets", name) for found in pattern.finditer(text))


@cache
def _names() -> re.Pattern[str]:
    lines = (pattern.pattern for name in ("worded", "coded") for pattern in composed("values/secrets", name))
    return re.compile(rf"(?<![a-z])(?:{'|'.join(lines)})(?![a-z])", re.IGNORECASE)
