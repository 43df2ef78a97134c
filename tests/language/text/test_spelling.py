import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_clarque import read_reply
from rasa_clarque.language.attachment import has_only
from rasa_clarque.language.message import Message
from rasa_clarque.language.owners_words.vocabulary import Entry, Vocabulary
from rasa_clarque.language.text.spelling import corrected, is_known, is_slip
from rasa_clarque.language.values.spans import Sense


@pytest.mark.parametrize(
    ("typed", "meant", "slip"),
    [
        ("chekcing", "checking", True),
        ("savngs", "savings", True),
        ("smalll", "small", True),
        ("mario", "maria", False),
        ("venmo", "venom", False),
        ("mail", "mall", False),
    ],
)
def test_every_reader_agrees_on_a_slip(typed, meant, slip):
    assert is_slip(typed, meant) == has_only(Message(typed), meant) == slip
    assert (read_reply(typed, [meant, "other things"]).picks == (0,)) == slip
    assert bool(Vocabulary([Entry(Sense.NODE, "it", (meant,))]).named_by(typed)) == slip
    assert (corrected(typed) == meant) == slip


def test_more_is_forgiven_in_a_word_that_was_offered():
    assert is_slip("lerge", "large", offered=True)
    assert not is_slip("lerge", "large")


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.text("aelmost", min_size=1, max_size=6), st.text("aelmost", min_size=1, max_size=6))
def test_a_known_word_is_no_slip_and_an_offer_only_widens(typed, meant):
    assert is_slip(typed, meant) <= is_slip(typed, meant, offered=True) <= (not is_known(typed))
