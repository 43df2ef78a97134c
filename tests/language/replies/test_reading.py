import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_clarque import read_reply
from rasa_clarque.language.replies import Reading, ReadingKind
from rasa_clarque.language.text.cleaning import MOST_CHARACTERS

seeded = settings(derandomize=True, deadline=None, max_examples=300)
PHRASES = [
    "yes",
    "no",
    "ok",
    "never mind",
    "both",
    "all",
    "either",
    "the other",
    "last",
    "no idea",
    "wait",
    "none of them",
    "but",
    "please",
    "cheaper",
]
LABELS = ["Tea", "Green tea", "3 tickets", "the first floor", "Yes", "Cancel", "Pay my bill", "Émile", "", "🙂"]
pieces = st.sampled_from(PHRASES) | st.sampled_from([*LABELS, ",", "?", "one", "2", "third", "0", "not", "and"])
replies = st.lists(pieces, max_size=8).map(" ".join) | st.text(st.characters(), max_size=30)


def test_a_kind_prints_as_its_value():
    assert f"{ReadingKind.PICK} {ReadingKind.NONE!s}" == "pick none"


def test_a_place_past_the_end_is_told_apart_from_other_doubt():
    assert read_reply("the third one", ["Tea", "Coffee"]) == Reading(ReadingKind.UNSURE, out_of_range=True)
    assert read_reply("no idea", ["Tea", "Coffee"]) == Reading(ReadingKind.UNSURE)


@pytest.mark.parametrize(
    ("text", "options", "kind", "rest"),
    [
        ("No, the Blue Lagoon.", [], "no", "the Blue Lagoon."),
        ("yes and what does it cost?", [], "yes", "and what does it cost?"),
        ("nope, lemonade", ["Small", "Large"], "none", "lemonade"),
        ("no thanks", [], "no", ""),
    ],
)
def test_what_follows_the_answer_is_kept_as_typed(text, options, kind, rest):
    assert read_reply(text, options) == Reading(ReadingKind(kind), rest=rest)


def test_a_counter_proposal_is_a_no_that_is_marked_as_implied():
    assert read_reply("make it four") == Reading(ReadingKind.NO, rest="make it four", implied=True)


def test_options_with_the_same_label_are_told_apart_only_by_place():
    assert read_reply("Sam", ["Sam", "Sam"]).kind == "unsure"
    assert read_reply("the second Sam", ["Sam", "Jo", "Sam"]).picks == (2,)


@pytest.mark.parametrize("text", ["", " \n", "\x00", "\ud800", "🦆", "9" * 900, "yes " * 500_000], ids=range(7))
@pytest.mark.parametrize("options", [[], ["Tea", "Coffee"]])
def test_text_that_says_nothing_or_is_past_the_limit_is_no_answer(text, options):
    assert read_reply(text, options) == Reading(ReadingKind.OTHER)


def test_invisible_characters_and_curly_quotes_change_nothing():
    assert read_reply("\ufeffI don’t know\x00\r\n").kind == "unsure"
    assert read_reply("yes".ljust(MOST_CHARACTERS)).kind == "yes"


@seeded
@given(replies, st.lists(st.sampled_from(LABELS), max_size=4), st.none() | st.integers(-1, 5))
def test_any_reply_gets_a_reading_that_fits_the_options(text, options, last):
    reading = read_reply(text, options, last=last)
    assert bool(reading.picks) == (reading.kind == "pick")
    assert list(reading.picks) == sorted(set(reading.picks) & set(range(len(options))))
    assert not options or reading.kind not in ("yes", "no")


@seeded
@given(st.lists(st.sampled_from(PHRASES + LABELS[:-2]), min_size=1, max_size=5, unique_by=str.lower), st.data())
def test_a_label_typed_out_picks_its_option_whatever_it_says(options, data):
    index = data.draw(st.integers(0, len(options) - 1))
    assert read_reply(options[index].upper(), options).picks == (index,)
