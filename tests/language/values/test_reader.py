from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_clarque.language.text.words import split
from rasa_clarque.language.values.amounts import readings_in
from rasa_clarque.language.values.finder import read_values
from rasa_clarque.language.values.numbers import number_in
from rasa_clarque.language.values.patterns import tables
from rasa_clarque.language.values.secrets import holds_secret
from rasa_clarque.language.values.spans import Measure, Sense, Span
from rasa_clarque.language.values.value_rules import Clock
from rasa_clarque.plain import from_plain, to_plain

WEDNESDAY = date(2031, 3, 12)
seeded = settings(derandomize=True, deadline=None, max_examples=300, database=None)


def read(text, asked="", *, past=False, today=WEDNESDAY):
    return read_values(text, split(text), Clock(today, past), asked)


def meanings(text, asked="", **clock):
    return [(span.sense.value, *span.readings) for span in read(text, asked, **clock)]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *[("1,200.5", 1200.5), ("21st", 21), ("Twenty-first", 21), ("second", 2), ("one hundred and six", 106)],
        *[(text, None) for text in ("", "oh", "two three", "3 cats", "1" * 16, "é")],
    ],
)
def test_number_in_takes_the_whole_text_as_one_number(text, value):
    assert number_in(text) == value


@pytest.mark.parametrize(
    ("text", "found"),
    [
        (
            "2 of AX-20931 on 21 May at 7pm",
            [("number", 2), ("code", "AX-20931"), ("date", "2031-05-21"), ("time", "19:00")],
        ),
        ("at 8", [("time", "08:00", "20:00"), ("number", 8)]),
        ("for 2 11am", [("number", 2), ("time", "11:00")]),
        ("teeth 3-5, 8,9", [("number", 3), ("number", 5), ("number", 8), ("number", 9)]),
        ("3 nights from friday", [("number", 3), ("date", "2031-03-14")]),
        ("I may march on, and that one can wait a second", []),
    ],
)
def test_each_word_goes_to_one_value_unless_it_has_two_fair_senses(text, found):
    assert meanings(text) == found


@pytest.mark.parametrize(
    ("text", "day"),
    [("Monday", "2031-03-10"), ("21 May", "2030-05-21"), ("the 20th", "2031-02-20"), ("1/1/85", "1985-01-01")],
)
def test_in_talk_of_the_past_a_date_is_the_last_one(text, day):
    assert meanings(text, past=True) == [("date", day)]


@pytest.mark.parametrize(("text", "size"), [("me and my wife", [2]), ("my partner and I", [2]), ("me and my kids", [])])
def test_a_party_without_a_numeral_counts_as_a_reply(text, size):
    assert [span.readings[0] for span in read(text, "number")] == size
    assert not read(text)


def test_a_number_knows_its_unit_and_can_be_given_in_another():
    (span,) = read("two weeks")
    assert (span.text, span.unit, span.measure) == ("two", "week", Measure.DURATION)
    assert readings_in(span, {"nights", "stay"}) == (14,)
    assert readings_in(span, {"stay", "kg"}) == (2,)


@pytest.mark.parametrize("text", ["my pin is 4821", "4821 is my pin", "card 4111 1111 1111 1111"])
def test_a_secret_is_a_span_that_holds_nothing_of_it(text):
    assert holds_secret(text)
    assert [(span.sense, span.text, span.readings) for span in read(text)] == [(Sense.SECRET, "", ())]


def test_a_span_that_was_saved_without_a_unit_still_loads():
    saved = {"sense": "number", "start": 0, "end": 1, "text": "4", "readings": [4]}
    assert from_plain(Span, saved) == read("4")[0]


_WORDS = st.one_of(*(st.sampled_from(sorted(table)) for table in tables().values()))
_FIGURES = st.one_of(st.integers(0, 60), st.integers(0, 10**17)).map(str)
_GLUE = st.sampled_from([" ", " ", " ", "", "-", ".", ",", ":", "/", " at ", " and ", " in ", " ago ", " of ", "\n"])
_MESSAGES = st.lists(st.tuples(st.one_of(_WORDS, _FIGURES, st.text(max_size=2)), _GLUE).map("".join), max_size=10)


@seeded
@given(_MESSAGES.map("".join), st.sampled_from(["", "number", "date", "time"]), st.booleans())
def test_any_text_gives_well_formed_spans(text, asked, past):
    for span in read(text, asked, past=past):
        assert 0 <= span.start < span.end <= len(split(text))
        assert span.text in text
        assert len(set(span.readings)) == len(span.readings)
        assert span.readings or span.sense is not Sense.NUMBER
        assert from_plain(Span, to_plain(span)) == span


@seeded
@given(st.integers(0, 10**9), st.integers(0, 99), st.sampled_from(["${:,}.{:02}", "{} dollars and {} cents"]))
def test_a_sum_is_read_as_it_was_written(dollars, cents, form):
    assert [span.readings for span in read(form.format(dollars, cents)) if span.unit] == [
        (float(f"{dollars}.{cents:02}"),)
    ]


@seeded
@given(
    st.dates(date(1950, 1, 1), date(2099, 1, 1)), st.sampled_from(["%Y-%m-%d", "%d %B %Y", "%a, %b %d, %Y", "%d/%m/%Y"])
)
def test_a_date_is_among_the_readings_of_its_written_form(day, form):
    (span,) = read(day.strftime(form))
    assert str(day) in span.readings


@seeded
@given(st.times(), st.sampled_from(["%I:%M %p", "%I.%M%p", "%I%M%p"]))
def test_a_time_with_its_half_of_the_day_has_one_reading(moment, form):
    assert meanings(moment.strftime(form)) == [("time", moment.strftime("%H:%M"))]
