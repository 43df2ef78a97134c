import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_clarque.language.frames import Frame
from rasa_clarque.language.generation.realisation import statement
from rasa_clarque.language.grammar.extraction import frames_in
from rasa_clarque.language.grammar.syntax import annotate
from rasa_clarque.language.text.keywords import keywords
from rasa_clarque.language.text.normal_form import restore
from rasa_clarque.plain import from_plain, to_plain


def frame_of(text):
    return frames_in(annotate(text))[0]


def test_each_phrase_goes_on_its_edge():
    frame = frame_of("Yesterday Ida quickly handed Ben my red pen in the lab because he asked.")
    assert {value.edge.value: value.told for value in frame.values} == {
        "who": "Ida",
        "whom": "Ben",
        "what": "my red pen",
        "when": "yesterday",
        "where": "the lab",
        "why": "he asked",
        "how": "quickly",
    }
    (pen,) = (value for value in frame.values if value.head == "pen")
    assert (pen.which, pen.whose) == (("red",), "@user")


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        ("Ida has been painting.", {"tense": "present", "perfect": True, "progressive": True}),
        ("Ida is going to paint.", {"tense": "future", "progressive": False}),
        ("Ida can't paint.", {"modal": "can", "negated": True}),
        ("The shed was painted.", {"tense": "past", "passive": True}),
        ("Ida hated the shed.", {"head": "hate"}),
    ],
)
def test_the_verb_group_is_read(text, marks):
    assert {name: getattr(frame_of(text), name) for name in marks} == marks


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.sampled_from([("I", "you"), ("You", "I"), ("My aunt", "your aunt"), ("Ida and Ben", "Ida and Ben")]),
    st.sampled_from(["bought", "will buy", "didn't buy", "can't find", "had sold", "wanted to borrow"]),
    st.sampled_from([("a red kettle", "a red kettle"), ("my tickets", "your tickets"), ("two lamps", "two lamps")]),
    st.sampled_from(["", " in Oslo", " on Monday", " at the market"]),
)
def test_a_plain_statement_comes_back_with_only_the_person_switched(subject, verb, thing, rest):
    frame = frame_of(f"{subject[0]} {verb} {thing[0]}{rest}.")
    assert statement(frame) == f"{subject[1]} {verb} {thing[1]}{rest}"
    assert from_plain(Frame, to_plain(frame)) == frame


@pytest.mark.parametrize(
    ("typed", "restored"),
    [
        ("im meeting tom on friday", "I'm meeting Tom on Friday"),
        ("i recieved teh parcel", "I received the parcel"),
        ("I paid Shreya with venmo", "I paid Shreya with venmo"),
        ("my code is ab-1203x and my mail is jo@freind.org", "my code is ab-1203x and my mail is jo@freind.org"),
    ],
)
def test_slips_are_mended_but_names_and_codes_are_spared(typed, restored):
    assert restore(typed) == restored


def test_a_word_in_a_longer_phrase_is_more_important():
    scores = keywords(annotate("I saw the old stone bridge with a friend."))
    assert scores["bridge"] > scores["friend"]
    assert "the" not in scores
