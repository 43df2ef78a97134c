"""What a number in digits or in words is worth."""

import re
from fractions import Fraction
from functools import lru_cache

from text_to_num import alpha2digit

from rasa_clarque.language.values.patterns import compiled, tables

MOST_DIGITS = 15
LONGEST_NUMBER = 150  # characters

_FIGURE = re.compile(r"(-?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?)(?:st|nd|rd|th)?")
_COMMA_FOR_POINT = re.compile(r"[\d.]+,\d\d?|\d+(?:\.\d{3}){2,}")
_COMPOUND = r"(?P<whole>.*?) ?(?:{early:scale} )?(?:(?:and |& )?{:fraction})? ?{:scale}?"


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
    return tidy(float(found[1].replace(",", "")))


@lru_cache(maxsize=1024)
def worth(said: str) -> float | None:
    """What the patterns take for a number, with its fraction and its scale: "two and a half grand"."""
    if not (parts := compiled(_COMPOUND).fullmatch(said)):
        return None
    plain = _whole(said) if said else None
    whole = _whole(parts["whole"]) if parts["whole"] else float(not parts["fraction"])
    if plain is not None or whole is None:
        return plain
    fraction = float(Fraction(tables()["fraction"].get(parts["fraction"], 0)))
    return (whole + fraction) * int(tables()["scale"].get(parts["scale"] or parts["early"], 1))


def tidy(value: float) -> int | float:
    return int(value) if value == int(value) else round(value, 9)


def _whole(said: str) -> float | None:
    if known := tables()["article"].get(said) or tables()["set"].get(said):
        return int(known)
    if _COMMA_FOR_POINT.fullmatch(said):
        return number_in(said.replace(".", "").replace(",", "."))
    if re.fullmatch(r"[\d,. ]+", said):
        return number_in(re.sub(r"^(?=\.)", "0", re.sub("[, ]", "", said)))
    return number_in(re.sub("^a ", "one ", said).replace(",", ""))
