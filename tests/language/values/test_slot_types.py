from datetime import date, datetime, time
from decimal import Decimal

import pytest

from rasa_clarque.dialogue.wording import default_phrases
from rasa_clarque.language.text.words import words_of
from rasa_clarque.language.values.finder import rules
from rasa_clarque.language.values.slot_types import SLOT_TYPES


@pytest.mark.parametrize("kind", SLOT_TYPES.values(), ids=SLOT_TYPES)
def test_what_a_type_names_exists(kind):
    assert not kind.need or kind.need in default_phrases()
    assert all(map(words_of, filter(None, (kind.called, kind.labelled))))
    assert not kind.sense or (kind.sense == kind.name and any(rule.sense is kind.sense for rule in rules()))


@pytest.mark.parametrize(
    ("name", "given", "held"),
    [
        ("date", date(2031, 3, 4), "2031-03-04"),
        ("date", datetime(2031, 3, 4, 9), "2031-03-04"),
        ("time", "9:30", "09:30"),
        ("time", time(17), "17:00"),
        ("number", Decimal("2.0"), 2),
        ("boolean", 0, False),
        ("phone", 5550100, "5550100"),
    ],
)
def test_a_value_from_the_owners_code_is_held_in_one_form(name, given, held):
    checked = SLOT_TYPES[name].checked(given)
    assert (checked, type(checked)) == (held, type(held))


@pytest.mark.parametrize(
    ("name", "given"),
    [("date", "soon"), ("date", 4), ("time", "25:00"), ("number", "2"), ("boolean", "yes"), ("text", [])],
)
def test_a_value_of_another_type_is_refused(name, given):
    with pytest.raises((ValueError, TypeError)):
        SLOT_TYPES[name].checked(given)


@pytest.mark.parametrize(
    ("name", "one", "other", "apart"), [("date", "2031-02-28", "2031-03-02", 2), ("time", "09:45", "11:00", 75)]
)
def test_moments_are_compared_on_their_own_scale(name, one, other, apart):
    position = SLOT_TYPES[name].position
    assert position(other) - position(one) == apart
