"""Numbers, sums of money, measures and durations."""

import re
from collections.abc import Iterable

from rasa_clarque.language.text.words import is_content
from rasa_clarque.language.values.numbers import MOST_DIGITS, tidy, worth
from rasa_clarque.language.values.patterns import Unit, tables, units
from rasa_clarque.language.values.spans import Measure, Scalar, Span
from rasa_clarque.language.values.value_rules import Meaning, Said

_WHOLE_COIN = {"cent": "dollar", "penny": "pound"}
_NEXT_UNIT = {"hour": "minute", "foot": "inch", "stone": "lb", "lb": "ounce"}  # which "5 foot 6" leaves unsaid
_POINT_OR_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_CURRENCY = re.compile(r"[A-Z]{3}")
_TOKEN = re.compile(r"[\w']+|\S")


def readings_in(span: Span, names: Iterable[str]) -> tuple[Scalar, ...]:
    """In the unit that one of `names` spells, if there is one such: two weeks are 14 `nights`."""
    wanted = {unit.size for name in names if (unit := units().get(name)) and unit.measure is span.measure}
    if len(wanted) != 1:
        return span.readings
    ratio = units()[span.unit].size / wanted.pop()
    return tuple(tidy(float(reading) * ratio) for reading in span.readings)


def unit_named(written: str, measure: str = "") -> str:
    """For the owner's file. A currency keeps its code, since several are called dollars; a pound may be a weight."""
    unit = units().get(f"{written} of" if measure == Measure.WEIGHT and f"{written} of" in units() else written.lower())
    is_code = _CURRENCY.fullmatch(written) and (unit.measure is Measure.MONEY if unit else measure == Measure.MONEY)
    return written if is_code else unit.name if unit else ""


def measure_of(unit: str) -> str:
    return units()[unit.lower()].measure.value if unit.lower() in units() else Measure.MONEY.value if unit else ""


def converted(number: float, unit: str, wanted: str) -> int | float | None:
    """`None` between currencies, and between measures."""
    unit = "lb" if unit == "pound" and measure_of(wanted) == Measure.WEIGHT else unit
    given, target = units().get(unit.lower()), units().get(wanted.lower())
    if unit == wanted or (given and given == target):
        return tidy(number)
    if not (given and target) or given.measure is not target.measure or given.measure is Measure.MONEY:
        return None
    return tidy(round(number * given.size / target.size, 3))


def with_unit(number: float, unit: str) -> str:
    """ "£24.50", "2.5 kg", "3 nights"."""
    known = units().get(unit.lower())
    spellings = [word for word, other in units().items() if other == known]
    if measure_of(unit) == Measure.MONEY:
        figure = f"{abs(number):,.2f}".removesuffix(".00")
        return f"{'-' * (number < 0)}{spellings[0] if known and not spellings[0].isalpha() else f'{unit} '}{figure}"
    plural = number != 1 and spellings[0] == unit and len(unit) > 2 and spellings[1:]
    word = spellings[1] if plural else spellings[0]
    return f"{tidy(number)}{' ' * word[0].isalpha()}{word}"


def measures_in(names: Iterable[str]) -> set[Measure]:
    return {units()[name].measure for name in names if name in units() and len(name) > 1}


def amount(said: Said) -> Meaning | None:
    number, unit = said["number"], units().get(said["unit"])
    value = worth((number or "a") + said["bit"])
    if value is None or (not unit and _is_no_count(said)):
        return None
    values = [value]
    if said["million"]:
        values = [value * 1e6] if unit else [value, value * 1e6]
    elif unit and unit.measure is Measure.MONEY and _POINT_OR_THOUSANDS.fullmatch(number):
        values.append(value * 1000)
    if unit and unit.name in _WHOLE_COIN:
        values, unit = [value * unit.size], units()[_WHOLE_COIN[unit.name]]
    return _signed(said, values, unit)


def with_cents(said: Said) -> Meaning | None:
    whole, cents = worth(said["number"]), worth(said["lesser"] or said["bare"])
    if whole is None or cents is None or whole % 1:
        return None
    return _signed(said, [whole + cents / 100], units()[said["symbol"] or said["unit"]])


def two_units(said: Said) -> Meaning | None:
    unit = units()[said["unit"]]
    lesser = units().get(said["lesser_unit"] or _NEXT_UNIT.get(unit.name, ""))
    whole, rest = worth(said["number"] or said["article"]), worth(said["lesser"])
    if not (whole and rest and lesser) or lesser.measure is not unit.measure or rest * lesser.size >= unit.size:
        return None
    return _signed(said, [whole + rest * lesser.size / unit.size], unit)


def in_days(said: Said) -> Meaning:
    """Nobody says "a week" for a count of weeks as often as for one of days or nights."""
    return _signed(said, [units()[said["unit"]].size / units()["day"].size], units()["day"])


def _signed(said: Said, values: Iterable[float], unit: Unit | None) -> Meaning:
    sign = -1 if said["minus"] or said["inner_minus"] else 1
    # With a larger number in its notes, a turn could not be stored in MongoDB or DynamoDB.
    return Meaning(tuple(tidy(sign * value) for value in values if value < 10**MOST_DIGITS), unit)


def _is_no_count(said: Said) -> bool:
    """As in "a few hundred", "that one" and "the dark blue one"."""
    if said["number"] == "hundred":
        return not tables()["vague"].keys().isdisjoint(said.before.split()[-1:])
    for word in reversed(_TOKEN.findall(said.before)[-3:]) if said["number"] == "one" else ():
        if word in tables()["pointing"] or not (is_content(word) or word in tables()["between_pointing"]):
            return word in tables()["pointing"]
    return False


READERS = (amount, with_cents, two_units, in_days)
