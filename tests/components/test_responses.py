"""An owner's responses, against Rasa's own choice among the variants."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rasa.core.nlg.generator import ResponseVariationFilter

from rasa_clarque.dialogue.wording import Wording
from rasa_clarque.engine.responses import check_response, wording_for
from rasa_clarque.engine.settings import Settings
from rasa_clarque.errors import ClarqueError

NAME, KEY = "utter_clarque_slot_still", "slot_still"
SLOTS, VALUES = st.sampled_from(["tier", "member"]), st.sampled_from(["gold", "GOLD", True, 1.0, None])
CONDITION = st.lists(st.fixed_dictionaries({"name": SLOTS, "value": VALUES}), min_size=1, max_size=2)
VARIANT = st.fixed_dictionaries({}, optional={"channel": st.sampled_from(["slack", "rest"]), "condition": CONDITION})


def said(variants, slots, turn=0):
    return wording_for(Settings(), {NAME: variants}, "rest", slots).say(KEY, turn, value="Elm St")


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(VARIANT, max_size=5), st.dictionaries(SLOTS, VALUES))
def test_the_variants_are_those_that_rasa_would_choose_from(variants, slots):
    variants = [{**it, "text": f"Variant {number}"} for number, it in enumerate(variants)]
    chosen = ResponseVariationFilter({NAME: variants}).responses_for_utter_action(NAME, "rest", slots)
    expected = {it["text"] for it in chosen} or {Wording().say(KEY, value="Elm St")}
    assert {said(variants, slots, turn) for turn in range(5)} == expected


def test_slots_are_filled_once_and_the_phrases_own_field_wins():
    slots = {"first-name": "{value} 0[", "value": "a slot"}
    assert (
        said([{"text": "{first-name}, still {value}? {not a field}"}], slots)
        == "{value} 0[, still Elm St? {not a field}"
    )


def test_a_variant_that_names_an_empty_slot_is_passed_over():
    named = {"text": "Still {value}, {name}?"}
    assert said([named, {"text": "{value} again?"}], {"name": None}) == "Elm St again?"
    assert said([named], {"name": None}) == "Still Elm St?"


def test_a_misspelt_slot_is_refused_in_any_variant():
    variants = [{"text": "Hi {name}"}, {"text": "Hi {nmae}", "condition": [{"name": "tier", "value": "gold"}]}]
    check_response(NAME, variants[:1], ["name"])
    with pytest.raises(ClarqueError, match=rf"{NAME}: .* no field \{{nmae\}}.* Did you mean 'name'"):
        check_response(NAME, variants, ["name"])
