from datetime import date

import pytest

from rasa_clarque.language.frames import Edge, Frame, Role, Sort, Tense, Value
from rasa_clarque.language.values.fact_dates import anchored


@pytest.mark.parametrize(
    ("preposition", "told", "tense", "day"),
    [
        ("", "tomorrow morning", Tense.FUTURE, "2031-03-13"),
        ("", "the day before yesterday", Tense.PAST, "2031-03-10"),
        ("", "a fortnight ago", Tense.PAST, "2031-02-26"),
        ("", "this Monday", Tense.PAST, "2031-03-10"),
        ("", "this Monday", Tense.FUTURE, "2031-03-17"),
        ("in", "two days", Tense.FUTURE, "2031-03-14"),
        ("in", "two days", Tense.PAST, ""),
        ("on", "Friday", Tense.FUTURE, ""),
        ("on", "21 May", Tense.FUTURE, ""),
        ("", "about two weeks ago", Tense.PAST, ""),
        ("", "three months ago", Tense.PAST, ""),
        ("", "a week and a half ago", Tense.PAST, ""),
    ],
)
def test_a_fact_is_tied_to_a_day_only_by_words_that_point_to_exactly_one(preposition, told, tense, day):
    value = Value(Edge.WHEN, Role.ADJUNCT, told, told.split()[-1].removesuffix("s"), Sort.TIME, preposition)
    assert anchored(Frame("go", values=(value,), tense=tense), date(2031, 3, 12)).values[0].day == day
