import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_clarque.language.text.mending import Mender

EXAMPLES = ["password reset please", "what is my balance", "how many points do I have", "open a Zorbex ticket"]
mend = Mender(EXAMPLES)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("pasword rest plz", "password reset plz"), ("my blance?", "my balance?"), ("Zorbx tiket", "zorbex ticket")],
)
def test_slips_of_the_bots_own_words_are_mended(typed, meant):
    assert mend(typed) == meant


@pytest.mark.parametrize("text", ["I need a rest", "two pints of milk", "Ticket AB12c for Zoë", "", *EXAMPLES])
def test_real_words_and_codes_stay(text):
    assert mend(text) == text


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.text(max_size=40))
def test_no_word_is_lost_or_added(text):
    assert len(mend(text).split()) == len(text.split())
