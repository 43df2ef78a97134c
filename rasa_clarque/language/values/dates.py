"""Dates, read as 2031-03-14. Words with two fair readings (03/04) keep both, so that the bot can ask."""

import calendar
import math
from collections.abc import Iterable, Sequence
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta, weekdays

from rasa_clarque.language.values.numbers import number_in, worth
from rasa_clarque.language.values.patterns import tables, units
from rasa_clarque.language.values.value_rules import Clock, Meaning, Said

SATURDAY = 5

_MONTHS_IN = {"month": 1, "year": 12}


def year_first(said: Said) -> Meaning:
    return _meant(said, _in_year(said, int(said["first"]), int(said["second"])))


def either_order(said: Said) -> Meaning:
    first, second = int(said["first"]), int(said["second"])
    return _meant(said, _on_weekday(said, [*_in_year(said, first, second), *_in_year(said, second, first)]))


def named_month(said: Said) -> Meaning:
    """A range such as "the 28th to the 3rd of April" starts in the month before."""
    day = _day(said)
    month = said.meaning("month") + (day < int(said["earlier"] or 0)) - (day > int(said["later"] or day))
    return _meant(said, _on_weekday(said, _in_year(said, (month - 1) % 12 + 1, day)))


def holiday(said: Said) -> Meaning:
    return _meant(said, _in_year(said, *map(int, tables()["holiday"][said["holiday"]].split("/"))))


def day_of_month(said: Said) -> Meaning:
    clock = said.clock
    if said["shift"]:
        month = clock.today + relativedelta(months=said.meaning("shift"))
        return _meant(said, _valid(month.year, month.month, _day(said)))
    months = ((clock.held or clock.today) + relativedelta(months=step) for step in range(-2, 3))
    days = [day for month in months for day in _valid(month.year, month.month, _day(said))]
    if held := clock.held:
        days = (
            [min((day for day in days if day >= min(held, clock.today)), key=lambda day: abs(day - held))]
            if days
            else []
        )
    return _meant(said, _on_weekday(said, days if held else _nearest(days, clock)))


def end_of_month(said: Said) -> Meaning:
    return _in_month(said, relativedelta(day=31))


def weekday_of_month(said: Said) -> Meaning:
    nth = _day(said) or -1
    return _in_month(said, relativedelta(day=1 if nth > 0 else 31, weekday=weekdays[said.meaning("weekday")](nth)))


def weekday_of_week(said: Said) -> Meaning:
    return _meant(said, [_in_week(said, said.meaning("weekday"))])


def weekday_after_next(said: Said) -> Meaning:
    return _meant(said, [_in_week(said, said.meaning("weekday")) + timedelta(weeks=2)])


def weekend(said: Said) -> Meaning:
    back = timedelta(weeks=said.clock.past and not said.meaning("shift") and said.clock.today.weekday() < SATURDAY)
    return _meant(said, [_in_week(said, day) - back for day in (SATURDAY, SATURDAY + 1)])


def weekday(said: Said) -> Meaning:
    return _meant(said, [_weekday(said)])


def week_beyond(said: Said) -> Meaning:
    return _meant(said, [_weekday(said) + timedelta(weeks=said.meaning("shift") or 1)])


def near_day(said: Said) -> Meaning:
    return _meant(said, [said.clock.today + timedelta(said.meaning("near_day"))])


def today(said: Said) -> Meaning:
    return _meant(said, [said.clock.today])


def _meant(said: Said, days: Iterable[date]) -> Meaning:
    sign = -1 if said["way"] in ("ago", "back") else said.meaning("direction", "way") or 1
    return Meaning(tuple(sorted({str(day + sign * offset) for day in days for offset in _offsets(said)})))


def _offsets(said: Said) -> list[relativedelta]:
    """How far the day that is meant lies from the one that is named."""
    if not (unit := units().get(said["unit"])):
        return [relativedelta(days=bool(said["one_day"]))]
    count = worth(said["count"] + (said["bit"] or said["last_bit"])) or 0
    months, rest = divmod(count * _MONTHS_IN[unit.name], 1) if unit.name in _MONTHS_IN else (0, count)
    days = rest * units()["month" if unit.name in _MONTHS_IN else unit.name].size / units()["day"].size
    days += worth(said["more"]) or 0 if said["more"] else 0
    # People say "a couple of days" for three as well.
    lengths = {math.floor(days), math.ceil(days) + ("couple" in said["count"] and unit.name == "day")}
    # "For a week from Friday" may be a stay that starts on Friday.
    stay = [relativedelta()] if said["way"] == "from" and said.before.endswith("for ") else []
    return [*stay, *(relativedelta(months=int(months), days=length) for length in lengths)]


def _in_month(said: Said, day: relativedelta) -> Meaning:
    if not said["month"]:
        return _meant(said, [said.clock.today + relativedelta(months=said.meaning("shift")) + day])
    months = (date(said.clock.today.year + step, said.meaning("month"), 1) for step in range(-1, 2))
    return _meant(said, _nearest([month + day for month in months], said.clock))


def _weekday(said: Said) -> date:
    shift, ahead = said.meaning("shift"), (said.meaning("weekday") - said.clock.today.weekday()) % 7
    if ahead or said["shift"] != "this":
        backwards = shift < 0 or (said.clock.past and said["shift"] in ("", "this"))
        ahead = ahead - 7 if backwards else ahead or 7
    return said.clock.today + timedelta(ahead)


def _in_week(said: Said, day: int) -> date:
    return said.clock.today + timedelta(day - said.clock.today.weekday(), weeks=said.meaning("shift"))


def _on_weekday(said: Said, days: Sequence[date]) -> Sequence[date]:
    """Where the weekday and the date disagree, either may be the slip."""
    if not said["weekday"]:
        return days
    named = [day + timedelta((said.meaning("weekday") - day.weekday() + 3) % 7 - 3) for day in days]
    return [day for day in days if day in named] or [*days, *named]


def _day(said: Said) -> int:
    return int(number_in(said["day"]) or 0)


def _in_year(said: Said, month: int, day: int) -> list[date]:
    this_year = said.clock.today.year
    if said["year_shift"]:
        return _valid(this_year + said.meaning("shift", "year_shift"), month, day)
    if not (year := said["year"].lstrip("'")):
        return _nearest([found for step in range(-4, 5) for found in _valid(this_year + step, month, day)], said.clock)
    # Two digits name a year at most 20 ahead, so a birthday in '85 is past.
    full = int(year) if len(year) > 2 else this_year + 20 - (this_year + 20 - int(year)) % 100
    return _valid(full, month, day)


def _valid(year: int, month: int, day: int) -> list[date]:
    real = 1000 < year < 3000 and 1 <= month <= 12 and 1 <= day <= calendar.monthrange(year, month)[1]
    return [date(year, month, day)] if real else []


def _nearest(days: Sequence[date], clock: Clock) -> list[date]:
    if clock.past:
        return [day for day in days if day <= clock.today][-1:]
    return [day for day in days if day >= clock.today][:1]


READERS = (
    *(year_first, either_order, named_month, holiday, day_of_month, end_of_month, weekday_of_month),
    *(weekday_of_week, weekday_after_next, weekend, weekday, week_beyond, near_day, today),
)
