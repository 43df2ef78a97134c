"""A value that is given by its distance from one in hand: "an hour later", "another 10", "the 16th"."""

import re
from datetime import date, datetime, timedelta

from dateutil.relativedelta import relativedelta

from rasa_clarque.language.text.words import texts
from rasa_clarque.language.values.finder import values_in
from rasa_clarque.language.values.numbers import number_in, tidy, worth
from rasa_clarque.language.values.patterns import Unit, units
from rasa_clarque.language.values.spans import Measure, Scalar, Sense
from rasa_clarque.language.wordlists import word_classes

_DAY, _CLOCK = re.compile(r"\d{4}-\d\d-\d\d"), re.compile(r"\d\d:\d\d")
_MONTHS = {"month": 1, "year": 12}
_FACTORS = {"double": 2, "twice": 2, "triple": 3, "treble": 3, "half": 0.5, "halve": 0.5}
_LONGEST = 400 * 86400 * 20  # seconds


def shifted(said: str, held: Scalar) -> Scalar | None:
    """`held` is a number, or an ISO date, time or moment. `None`: the words give no distance that suits it."""
    words = texts(said)
    ways = [sign for sign, way in ((1, "up"), (-1, "down")) if word_classes("directions")[way].intersection(words)]
    number = None if isinstance(held, bool) else number_in(str(held))
    size, unit = _distance(said)
    if number is not None and not ways and not size:
        return next((tidy(number * _FACTORS[word]) for word in words if word in _FACTORS), None)
    if _DAY.fullmatch(str(held)) and not unit and size <= 1 and word_classes("directions")["in order"] & {*words}:
        size, unit = 1, units()["week"]  # "the one after", "the following Monday"
    size = size or ("another" in words)
    if len(ways) != 1 or not size:
        return None
    if number is None:
        return _moved(str(held), ways[0] * size, unit) if unit and unit.measure is Measure.DURATION else None
    if unit and unit.measure is Measure.SHARE:
        return tidy(round(number * (1 + ways[0] * size / 100), 2))
    is_about_a_time = word_classes("directions")["of time"].intersection(words)
    return None if is_about_a_time else tidy(number + ways[0] * size)


def in_same_month(said: str, held: str) -> str | None:
    """A bare day of the month, in the month of the ISO date or moment in hand."""
    words = [word for word in texts(said) if word not in ("on", "the")]
    day = number_in(" ".join(words)) if words and _DAY.match(held) else None
    try:
        return date.fromisoformat(held[:10]).replace(day=day).isoformat() + held[10:] if isinstance(day, int) else None
    except (ValueError, OverflowError):
        return None


def _distance(said: str) -> tuple[float, Unit | None]:
    """A unit without a number is one of it, or what the words before it are worth: "half an hour"."""
    words = texts(said)
    numbers = [it for it in values_in(said) if it.sense is Sense.NUMBER]
    if len(numbers) == 1 and len(numbers[0].readings) == 1:
        named = (unit for unit in units().values() if unit.name == numbers[0].unit)
        return abs(float(numbers[0].readings[0])), next(named, None)
    at = next((at for at, word in enumerate(words) if word in units()), None)
    if numbers or at is None:
        return 0, None
    counts = (worth(" ".join(words[start:at])) for start in range(at))
    return next(filter(None, counts), 1), units()[words[at]]


def _moved(held: str, size: float, unit: Unit) -> str | None:
    if abs(size * unit.size) > _LONGEST:
        return None
    whole_months = unit.name in _MONTHS and size == int(size)
    step = relativedelta(months=int(size) * _MONTHS[unit.name]) if whole_months else timedelta(seconds=size * unit.size)
    try:
        if _CLOCK.fullmatch(held):
            start = datetime.fromisoformat(f"2001-01-01T{held}")
            return f"{start + step:%H:%M}" if (start + step).date() == start.date() else None
        moment = datetime.fromisoformat(held[:16]) + step
    except (ValueError, OverflowError):
        return None
    if _DAY.fullmatch(held):
        return None if moment.hour or moment.minute else moment.date().isoformat()
    return f"{moment:%Y-%m-%dT%H:%M}{held[16:]}"
