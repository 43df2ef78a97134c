"""Recognisers for numbers, phone numbers and email addresses."""

import re
from collections.abc import Iterator, Sequence

from text_to_num import text2num

from rasa_clarque.language.text.words import Word, covering, is_content
from rasa_clarque.language.values.spans import Sense, Span

MOST_DIGITS = 15

_EMAIL = re.compile(r"(?<![\w.+-])[\w.+'-]+@[\w-]+(?:\.[\w-]+)+")
_PHONE = re.compile(
    r"(?<![\w$€£#.,])(?!\d{4}-\d\d-\d\d\b)\+?(?:\(\d{1,4}\)|\d)(?:[ .-]?(?:\(\d{1,4}\)|\d)){5,16}(?!\w)"
)
_DIGITS = re.compile(r"[\d,]+(?:\.\d+)?")
_SCALES = {"k": 1_000, "grand": 1_000, "hundred": 100, "thousand": 1_000, "million": 1_000_000, "dozen": 12}
_SETS = {"couple": 2, "pair": 2, "dozen": 12}
_POINTING = frozenset({"the", "that", "this", "which", "no", "any", "each", "every", "another", "a", "an"})


def contacts(text: str, words: Sequence[Word]) -> Iterator[Span]:
    """Both are kept as typed. A phone number has 7 to 15 digits, and is not a list of small numbers."""
    for found in _EMAIL.finditer(text):
        yield Span(Sense.EMAIL, *covering(words, *found.span()), found[0], (found[0],))
    for found in _PHONE.finditer(text):
        if 7 <= sum(map(str.isdigit, found[0])) <= MOST_DIGITS and re.search(r"\d{3}|^[0+]", found[0]):
            yield Span(Sense.PHONE, *covering(words, *found.span()), found[0], (found[0],))


def numbers(text: str, words: Sequence[Word]) -> Iterator[Span]:
    said, start = [word.text for word in words], 0
    while start < len(words):
        end, value = _number_at(said, start)
        if value is not None and not _is_pronoun(said, start, end):
            if re.search(r"(?:^|\s)-[$€£]?$|\b(?:minus|negative) $", text[: words[start].start]):
                value = -value
            reading = int(value) if value == int(value) else value
            yield Span(Sense.NUMBER, start, end, text[words[start].start : words[end - 1].end], (reading,))
        start = end


def _number_at(said: Sequence[str], start: int) -> tuple[int, float | None]:
    first, following = said[start], "".join(said[start + 1 : start + 2])
    if first != "," and _DIGITS.fullmatch(first) and len(first) <= MOST_DIGITS:
        return start + 1 + (following in _SCALES), float(first.replace(",", "")) * _SCALES.get(following, 1)
    if first == "a" and following in _SETS:
        return start + 2, _SETS[following]
    head = "one" if first == "a" and following in _SCALES else first
    if _spelt([head]) is None:
        return start + 1, None
    for end in range(min(len(said), start + 12), start, -1):
        if said[end - 1].isalpha() and said[end - 1] != "and" and (value := _spelt([head, *said[start + 1 : end]])):
            return end, value
    return start + 1, _spelt([head])


def _spelt(words: Sequence[str]) -> int | None:
    if words[0] in ("o", "oh", "and") or not all(word.isalpha() for word in words):
        return None
    try:
        return None if words[-1].endswith(("first", "second", "third", "th")) else text2num(" ".join(words), "en")
    except ValueError:
        return None


def _is_pronoun(said: Sequence[str], start: int, end: int) -> bool:
    """As in "that one" and "the dark blue one"."""
    if list(said[start:end]) != ["one"]:
        return False
    for word in reversed(said[max(0, start - 3) : start]):
        if word in _POINTING or not (is_content(word) or word in ("other", "same", "more")):
            return word in _POINTING
    return False
