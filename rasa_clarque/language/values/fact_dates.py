"""Ties "tomorrow" to the day on which it was said, and says that day again from another."""

import re
from dataclasses import replace
from datetime import date, timedelta

from rasa_clarque.language.frames import Frame, Sort, Tense, Value
from rasa_clarque.language.lexicon import times
from rasa_clarque.language.values.finder import fired
from rasa_clarque.language.values.value_rules import Clock

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
NOW = frozenset({"now", "nowadays", "currently"})
_INEXACT = re.compile("month|mth|year|yr", re.IGNORECASE)  # "three months ago" is no exact day
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_PARTS = ("morning", "afternoon", "evening", "night")


def is_now(value: Value) -> bool:
    return value.head in NOW or value.told.lower() == "these days"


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
    values = (_dated(value, frame, told, today) or _reworded(value, told, today) for value in frame.values)
    return replace(frame, values=tuple(values))


def _dated(value: Value, frame: Frame, told: date, today: date) -> Value | None:
    """A bare "Friday" gets its date once it would be taken for another. A habit has none."""
    single = frame.verb in ("be", "have") and not any(it.plural for it in frame.values)
    once = frame.tense is not Tense.PRESENT or frame.progressive or single
    if value.day or value.told.lower() not in WEEKDAYS or not once:
        return None
    ahead = (WEEKDAYS.index(value.told.lower()) - told.weekday()) % 7
    past = frame.tense is Tense.PAST or value.preposition == "since"
    day = told + timedelta(ahead - 7 if past else ahead or 7)
    stale = (today - day).days >= 7 if past else today > day
    return _saying(value, value.preposition, f"{value.told} {written(day)}") if stale else None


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


def year_told(frame: Frame) -> int | None:
    """The year in which it is said to have happened."""
    times_told = (value.told for value in frame.values if value.sort is Sort.TIME and frame.tense is Tense.PAST)
    return next((int(year) for told in times_told for year in _YEAR.findall(told)), None)


def written(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def day_pointed_at(text: str, told: date) -> tuple[str, date] | None:
    """The words and their day, where a sentence has just one such as "yesterday". "In two days" may be a length."""
    found = {
        (text[slice(*extent)], str(meaning.readings[0]))
        for rule, extent, meaning in fired(text, Clock(told))
        if rule.anchors == "anywhere" and len(meaning.readings) == 1
    }
    if len(found) != 1:
        return None
    ((words, day),) = found
    return words, date.fromisoformat(day)


def _day(value: Value, tense: Tense, today: date) -> date | None:
    if value.sort is not Sort.TIME:
        return None
    past = tense is Tense.PAST
    # "I built it in two days" names no day.
    phrase = f"in {value.told}" if value.preposition == "in" and not past else value.told
    for rule, extent, meaning in fired(phrase, Clock(today, past)):
        whole = rule.anchors == "whole" and extent == (0, len(phrase)) and not _INEXACT.search(phrase)
        if (whole or rule.anchors == "anywhere") and len(meaning.readings) == 1:
            return date.fromisoformat(str(meaning.readings[0]))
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
