"""Numbers in digits or in words."""

import re
from collections.abc import Iterator, Sequence

from text_to_num import alpha2digit, text2num

from rasa_clarque.language.text.words import Word, is_content
from rasa_clarque.language.values.spans import Sense, Span

MOST_DIGITS = 15
LONGEST_NUMBER = 150  # characters

_FIGURE = re.compile(r"(-?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?)(?:st|nd|rd|th)?")
_DIGITS = re.compile(r"[\d,]+(?:\.\d+)?")
_SCALES = {"k": 1_000, "grand": 1_000, "hundred": 100, "thousand": 1_000, "million": 1_000_000, "dozen": 12}
_SETS = {"couple": 2, "pair": 2, "dozen": 12}
_POINTING = frozenset({"the", "that", "this", "which", "no", "any", "each", "every", "another", "a", "an"})


def number_in(text: str) -> int | float | None:
    """The whole text as one cardinal or ordinal, in digits or in words: "1,200.5", "21st", "twenty-first"."""
    said = text.strip().lower()
    if len(said) > LONGEST_NUMBER:
        return None
    if not (found := _FIGURE.fullmatch(said)) and said.isascii():
        # text2num takes a lone "second" for the unit of time.
        found = _FIGURE.fullmatch("2" if said == "second" else alpha2digit(said.replace("-", " "), "en", 0))
    if not found or said in ("o", "oh") or sum(map(str.isdigit, found[1])) > MOST_DIGITS:
        return None
    value = float(found[1].replace(",", ""))
    return int(value) if value.is_integer() else value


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
