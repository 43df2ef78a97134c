"""Recognisers for dates and times of day. A date is read as 2031-03-14 and a time as 18:30.

Words with two fair readings (03/04, "at 8") keep both, so that the bot can ask.
"""

import calendar
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta
from text_to_num import alpha2digit

from rasa_clarque.language.text.words import Word, covering
from rasa_clarque.language.values.spans import Sense, Span

WAKING_HOURS = range(7, 22)

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_UNITS = "one|two|three|four|five|six|seven|eight|nine"
_NTHS = "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth"
_PARTS = {
    "MONTH": r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?",
    "WEEKDAY": r"(?P<weekday>(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|wed|thurs?|fri)",
    "NTH": rf"\d\d?(?:st|nd|rd|th)|(?:twenty|thirty)[ -](?:{_NTHS})|{_NTHS}|tenth|eleventh|twelfth|\w+teenth|t\w+tieth",
    "YEAR": r"(?:,? (?P<year>(?:19|20)\d\d))?",
    "COUNT": rf"(?P<count>\d{{1,3}}|an?|ten|{_UNITS}) (?P<unit>day|week|month)s?",
    "HOUR": rf"(?P<hour>\d\d?|ten|eleven|twelve|{_UNITS})",
    "MINUTE": r"(?:[:. ](?P<minute>(?<! )[0-5]\d|fifteen|thirty|forty[ -]five))?",
    "CLOCK": r"(?: ?o\W?clock)",
    "HALF": r"(?: ?(?P<half>[ap])\.?m\b\.?|,? (?:in the |at |this )?(?P<part>morning|afternoon|evening|night|tonight))",
}
_SHIFTS = {"last": -1, "this": 0, "coming": 0, "next": 1}
_NEAR_DAYS = {"day before yesterday": -2, "yesterday": -1, "last night": -1, "day after tomorrow": 2, "tomorrow": 1}

_Groups = dict[str, str]


@dataclass(frozen=True)
class Clock:
    today: date
    past: bool = False  # the talk is of what has happened, so "Monday" is the last one


@dataclass(frozen=True)
class Rule:
    name: str
    pattern: str
    read: Callable[[_Groups, Clock], Sequence[object]]
    only_if_asked: bool = False

    def matches(self, text: str) -> Iterator[re.Match[str]]:
        pattern = re.sub("|".join(_PARTS), lambda part: _PARTS[part[0]], self.pattern)
        return re.finditer(rf"(?<![\w$€£#:/]){pattern}(?![\w/]|:\d)", text, re.IGNORECASE)


def _count(said: str) -> int:
    return 1 if said in ("a", "an") else int("0" + re.sub(r"\D", "", alpha2digit(said, "en", threshold=0)))


def _valid(year: int, month: int, day: int) -> list[date]:
    real = year > 0 and 1 <= month <= 12 and 1 <= day <= calendar.monthrange(year, month)[1]
    return [date(year, month, day)] if real else []


def _nearest(days: Sequence[date], clock: Clock) -> list[date]:
    if clock.past:
        return [day for day in days if day <= clock.today][-1:]
    return [day for day in days if day >= clock.today][:1]


def _in_year(year: str, month: int, day: int, clock: Clock) -> list[date]:
    if year:
        return _valid(int(year) + 2000 * (len(year) == 2), month, day)
    return _nearest([found for step in range(-4, 5) for found in _valid(clock.today.year + step, month, day)], clock)


def _named_month(said: _Groups, clock: Clock) -> list[date]:
    return _in_year(said["year"], _MONTHS.index(said["month"][:3]) + 1, _count(said["day"]), clock)


def _either_order(said: _Groups, clock: Clock) -> list[date]:
    first, second = int(said["first"]), int(said["second"])
    return sorted({*_in_year(said["year"], first, second, clock), *_in_year(said["year"], second, first, clock)})


def _day_of_month(said: _Groups, clock: Clock) -> list[date]:
    steps = [_SHIFTS[said["shift"]]] if said.get("shift") else range(-2, 3)
    months = (clock.today + relativedelta(months=step) for step in steps)
    days = [day for month in months for day in _valid(month.year, month.month, _count(said["day"]))]
    return days if said.get("shift") else _nearest(days, clock)


def _weekday_of_week(said: _Groups, clock: Clock) -> list[date]:
    days = _DAYS.index(said["weekday"][:3]) - clock.today.weekday()
    return [clock.today + timedelta(days=days, weeks=_SHIFTS[said["shift"]])]


def _weekday(said: _Groups, clock: Clock) -> list[date]:
    ahead = (_DAYS.index(said["weekday"][:3]) - clock.today.weekday()) % 7
    if said["shift"] == "last" or (clock.past and said["shift"] != "next"):
        return [clock.today + timedelta(days=ahead - 7)]
    return [clock.today + timedelta(days=ahead or (0 if said["shift"] == "this" else 7))]


def _counted(sign: int) -> Callable[[_Groups, Clock], list[date]]:
    def read(said: _Groups, clock: Clock) -> list[date]:
        count, days = sign * _count(said["count"]), {"day": 1, "week": 7}.get(said["unit"])
        return [clock.today + (relativedelta(days=count * days) if days else relativedelta(months=count))]

    return read


def _near_day(said: _Groups, clock: Clock) -> list[date]:
    return [clock.today + timedelta(days=_NEAR_DAYS.get(said["near"], 0))]


def _time(said: _Groups, _: Clock) -> list[str]:
    hour, minute = _count(said["hour"]), _count(said.get("minute") or "0")
    part = said.get("part") or said["daypart"]
    if hour > 23:
        return []
    if hour > 12 or said["hour"].startswith("0"):
        hours = [hour]
    elif said.get("half"):
        hours = [hour % 12 + 12 * (said["half"] == "p")]
    elif part:
        small_hours = part.endswith("night") and hour % 12 < 5
        hours = [hour % 12 + 12 * (part not in ("morning", "breakfast") and not small_hours)]
    else:
        hours = [each for each in (hour % 12, hour % 12 + 12) if each in WAKING_HOURS]
    if said.get("by"):
        minute = {"half": 30, "quarter": 15}.get(said["by"]) or _count(said["by"])
        minute *= -1 if said["way"] in ("to", "before") else 1
    return ["{:02}:{:02}".format(*divmod((each * 60 + minute) % 1440, 60)) for each in hours]


# An earlier rule wins where two overlap.
DATE_RULES = (
    Rule("iso", r"(?P<y>\d{4})[-/](?P<m>\d\d?)[-/](?P<d>\d\d?)", lambda s, _: _valid(*(int(s[k]) for k in "ymd"))),
    Rule("day and month", r"(?:WEEKDAY,? )?(?:the )?(?P<day>NTH|\d\d?) (?:of )?MONTHYEAR", _named_month),
    Rule("month and day", r"(?:WEEKDAY,? )?MONTH (?:the )?(?P<day>NTH|\d\d?)YEAR", _named_month),
    Rule("dotted", r"(?P<first>\d\d?)[.-](?P<second>\d\d?)[.-](?P<year>\d{4})", _either_order),
    Rule("slashed", r"(?P<first>\d\d?)/(?P<second>\d\d?)(?:/(?P<year>\d{4}|\d\d))?", _either_order),
    Rule("day of a month", r"(?:the )?(?P<day>NTH) (?:of )?(?P<shift>this|next|last) month", _day_of_month),
    Rule("day", r"(?:WEEKDAY,? )?the (?=\d)(?P<day>NTH)(?! (?:one|floor|time)\b)", _day_of_month),
    Rule("weekday of a week", r"WEEKDAY,? (?:of )?(?P<shift>this|next|last) week", _weekday_of_week),
    Rule("week and weekday", r"(?P<shift>this|next|last) week,? (?:on )?WEEKDAY", _weekday_of_week),
    Rule("weekday", r"(?:(?P<shift>this|next|last|coming) )?WEEKDAY", _weekday),
    Rule("days ahead", r"in COUNT", _counted(1)),
    Rule("days from now", r"COUNT from (?:now|today)", _counted(1)),
    Rule("days ago", r"COUNT ago", _counted(-1)),
    Rule("near day", rf"(?P<near>{'|'.join(_NEAR_DAYS)}|today|tonight|this (?:morning|afternoon|evening))", _near_day),
    Rule("bare day", r"(?P<day>NTH)", _day_of_month, only_if_asked=True),
)
TIME_RULES = (
    Rule(
        "past or to",
        r"(?P<by>half|quarter|five|ten|twenty) (?P<way>past|after|to|before) HOURCLOCK?HALF?",
        _time,
    ),
    Rule("with its half of the day", r"HOURMINUTECLOCK?HALF", _time),
    Rule("after its part of the day", r"(?P<part>morning|afternoon|evening|night),? (?:at )?HOURMINUTECLOCK?", _time),
    Rule("with minutes", r"(?P<hour>\d\d?):(?P<minute>[0-5]\d)", _time),
    Rule("o'clock", r"HOURCLOCK", _time),
    Rule("noon", r"(?P<word>noon|midday|midnight)", lambda said, _: ["00:00" if "night" in said["word"] else "12:00"]),
    Rule("at an hour", r"(?<=\bat )HOURMINUTE(?! (?-i:[A-Z][a-z]))", _time),
    Rule("bare hour", r"HOURMINUTE", _time, only_if_asked=True),
)


def moments(text: str, words: Sequence[Word], clock: Clock, asked: str = "") -> list[Span]:
    """`asked` is the type of value that the bot has asked for. A date that does not exist has no readings."""
    spans: list[Span] = []
    daypart = re.search(r"\b(morning|breakfast|afternoon|evening|tonight|night|dinner)\b|$", text.lower())
    for sense, rules in ((Sense.DATE, DATE_RULES), (Sense.TIME, TIME_RULES)):
        for rule in rules:
            wanted = asked == sense.value and not any(span.sense is sense for span in spans)
            for found in rule.matches(text) if wanted or not rule.only_if_asked else ():
                said = {name: part.lower() for name, part in found.groupdict("").items()}
                readings = rule.read(said | {"daypart": daypart[0] if daypart else ""}, clock)
                span = Span(sense, *covering(words, *found.span()), found[0], tuple(map(str, readings)))
                rivals = (other for other in spans if other.sense is sense or rule.only_if_asked)
                if not any(span.overlaps(other) for other in rivals):
                    spans.append(span)
    return spans
