from datetime import date

import pytest

from rasa_clarque.language.text.words import split
from rasa_clarque.language.values.contacts import contacts
from rasa_clarque.language.values.dates import Clock, moments
from rasa_clarque.language.values.numbers import numbers

WEDNESDAY = date(2031, 3, 12)


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("next Friday", [("2031-03-14",)]),
        ("last night", [("2031-03-11",)]),
        ("the twenty-first of May", [("2031-05-21",)]),
        ("in two weeks", [("2031-03-26",)]),
        ("04/05/2032", [("2032-04-05", "2032-05-04")]),
        ("February 30", [()]),
        ("quarter to six in the evening", [("17:45",)]),
        ("tomorrow at 8", [("2031-03-13",), ("08:00", "20:00")]),
        ("I may march on", []),
    ],
)
def test_a_date_or_a_time_keeps_every_fair_reading(text, readings):
    assert [span.readings for span in moments(text, split(text), Clock(WEDNESDAY))] == readings


def test_a_weekday_in_talk_of_the_past_is_the_last_one():
    assert moments("Monday", split("Monday"), Clock(WEDNESDAY, past=True))[0].readings == ("2031-03-10",)


@pytest.mark.parametrize(
    ("text", "values"),
    [("two hundred and six", [206]), ("$1,250.50", [1250.5]), ("a dozen", [12]), ("-4", [-4]), ("the red one", [])],
)
def test_a_number_is_read_in_digits_or_in_words(text, values):
    assert [span.readings[0] for span in numbers(text, split(text))] == values


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("ring +44 20 7946 0958.", ["+44 20 7946 0958"]),
        ("a.b@example.org, ok", ["a.b@example.org"]),
        ("2031-03-14", []),
    ],
)
def test_a_phone_number_or_an_address_is_kept_as_typed(text, values):
    assert [span.readings[0] for span in contacts(text, split(text))] == values
