"""Ties "tomorrow" to the day on which it was said, and says that day again from another."""

import re
from dataclasses import replace
from datetime import date, timedelta

from text_to_num import alpha2digit

from rasa_clarque.language.frames import Frame, Sort, Tense, Value
from rasa_clarque.language.lexicon import times

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
NOW = frozenset({"now", "nowadays", "currently"})
_OFFSETS = {
    "the day before yesterday": -2,
    "the day after tomorrow": 2,
    "yesterday": -1,
    "last night": -1,
    "tomorrow": 1,
    "today": 0,
    "tonight": 0,
    **{f"this {part}": 0 for part in ("morning", "afternoon", "evening")},
}
_NAMED_DAY = re.compile(rf"\b(?:{'|'.join(_OFFSETS)})\b", re.IGNORECASE)
_WEEKDAY = re.compile(rf"\b(next|last|this) ({'|'.join(WEEKDAYS)})\b", re.IGNORECASE)
_COUNTED = re.compile(r"^(?:in (a|\d{1,3}) (day|week)s?|(a|\d{1,3}) (day|week)s? ago)$")
_PARTS = ("morning", "afternoon", "evening", "night")


def anchored(frame: Frame, today: date) -> Frame:
    values = (
        replace(value, day=day.isoformat()) if not value.day and (day := _day(value, frame.tense, today)) else value
        for value in frame.values
    )
    return replace(frame, values=tuple(values))


def seen_from(frame: Frame, told: date, today: date) -> Frame:
    """The frame with its times worded for a later day."""
    if told == today:
        return frame
    return replace(frame, values=tuple(_reworded(value, told, today) for value in frame.values))


def time_words(value: Value) -> frozenset[str]:
    """The words that a time is matched by, with its date in place of those that point to it."""
    if not value.day:
        return value.words
    pointing = {"today", "tomorrow", "yesterday", "day", "week", "a", *times("relative")}
    kept = {"night" if word == "tonight" else word for word in value.words - pointing if not word.isdigit()}
    return frozenset({*kept, value.day, WEEKDAYS[date.fromisoformat(value.day).weekday()]})


def grain(time: Value) -> str:
    """Two times of one grain exclude each other; a day and an hour may both be right."""
    on_the_clock = time.words & (times("clock") | {"noon", "midnight"}) or re.search(r"\d[:ap]|^\d\d?$", time.told)
    if on_the_clock or time.preposition == "at":
        return "clock"
    return "part of day" if time.heads & times("part of day") and not time.day else "day"


def written(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def _day(value: Value, tense: Tense, today: date) -> date | None:
    if value.sort is not Sort.TIME:
        return None
    if named := _NAMED_DAY.search(value.told):
        return today + timedelta(_OFFSETS[named[0].lower()])
    if weekday := _WEEKDAY.search(value.told):
        ahead = (WEEKDAYS.index(weekday[2].lower()) - today.weekday()) % 7
        back = weekday[1].lower() == "last" or (weekday[1].lower() == "this" and tense is Tense.PAST and ahead)
        return today + timedelta(ahead - 7 if back else ahead or 7 * (weekday[1].lower() == "next"))
    if counted := _COUNTED.match(alpha2digit(f"{value.preposition} {value.told}".strip().lower(), "en", threshold=0)):
        number, unit = counted[1] or counted[3], counted[2] or counted[4]
        days = (1 if number == "a" else int(number)) * (7 if unit == "week" else 1)
        if counted[3] or tense is not Tense.PAST:  # "I built it in two days" names no day
            return today + timedelta(days if counted[1] else -days)
    return None


def _reworded(value: Value, told: date, today: date) -> Value:
    if not value.day:
        floating = value.sort is Sort.TIME and times("relative").intersection(value.told.lower().split())
        return _saying(value, value.preposition, f"{value.said} (as of {written(told)})") if floating else value
    day = date.fromisoformat(value.day)
    part = next((part for part in _PARTS if part in value.told.lower()), "")
    clock = "".join(f"{found} " for found in re.findall(r"\d[\d:]* ?[ap]m", value.told))
    preposition = value.preposition if clock or value.preposition not in ("on", "in", "at") else ""
    near = {-1: "yesterday", 0: "today", 1: "tomorrow"}.get((day - today).days)
    if near:
        spoken = {"today night": "tonight", "yesterday night": "last night"}.get(f"{near} {part}")
        return _saying(
            value, preposition, clock + (spoken or (f"{near} {part}".replace("today", "this") if part else near))
        )
    return _saying(value, preposition or "on", clock + (f"the {part} of " if part else "") + written(day))


def _saying(value: Value, preposition: str, words: str) -> Value:
    return replace(value, preposition=preposition, told=words, switched="")
