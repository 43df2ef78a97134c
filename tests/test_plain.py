import json
from decimal import Decimal

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_clarque.actions import listed
from rasa_clarque.ambiguity.verdict import Decision, Verdict
from rasa_clarque.dialogue.held import CHANGE, FormChoice
from rasa_clarque.dialogue.question import Question
from rasa_clarque.dialogue.state import State
from rasa_clarque.host.printed_lists import LIST_KEY, Listing
from rasa_clarque.language.values.spans import Sense, Span
from rasa_clarque.plain import from_plain, to_plain

READINGS = st.booleans() | st.integers(-(10**15), 10**15) | st.sampled_from([40.75, -0.5, "3", "3.0"])


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(READINGS), st.sampled_from([float, Decimal]))
def test_whole_numbers_come_back_whole_from_a_store_with_one_type_of_number(readings, number):
    span = Span(Sense.NUMBER, 0, 2, "some", tuple(readings))
    stored = json.loads(json.dumps(to_plain(span)), parse_int=number, parse_float=number)
    assert repr(from_plain(Span, stored)) == repr(span)


def test_a_float_stays_one_where_the_store_keeps_them_apart():
    assert repr(from_plain(State, {"turn": 1, "notes": {"mine": [2, 2.0]}}).notes) == "{'mine': [2, 2.0]}"


@pytest.mark.parametrize("turn", [1.5, "1", float("inf"), float("nan")])
def test_what_is_no_whole_number_is_still_refused(turn):
    with pytest.raises(msgspec.ValidationError):
        from_plain(State, {"turn": turn})


def test_a_hosts_whole_numbers_come_back_whole_from_a_new_state_and_from_a_list():
    asked = Question(CHANGE, "amount", "40?", Verdict(Decision.CONFIRM), held=FormChoice("1", {"amount": 40}))
    orders = listed("order", {"Lamp": 1042}, intents=["track"])["metadata"][LIST_KEY]
    state, listing = json.loads(json.dumps([to_plain(State(question=asked)), orders]), parse_int=float)
    assert repr(from_plain(State, state).question.held.values["amount"]) == "40"
    assert repr(from_plain(Listing, listing).values) == "(1042,)"
