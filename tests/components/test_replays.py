"""A message that is heard again, against the schema by which Rasa checks an action's events."""

import asyncio

import jsonschema
from hypothesis import given, settings
from hypothesis import strategies as st
from rasa.core.actions.action import ActionDefaultAskAffirmation
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.utils.schemas.events import EVENTS_SCHEMA

from rasa_clarque.host.move import Resume
from rasa_clarque.host.replays import replay

VALIDATOR = jsonschema.validators.validator_for(EVENTS_SCHEMA)(EVENTS_SCHEMA)
JSON = st.recursive(
    st.none() | st.just(2.0),
    lambda it: st.lists(it) | st.dictionaries(st.sampled_from(["name", "start"]), it),
    max_leaves=4,
)


def heard_again(parsed, intent=""):
    message = {"event": "user", "text": "to Oslo", "message_id": "1", "parse_data": {"entities": [], **parsed}}
    VALIDATOR.validate(events := replay(Resume("1", intent), [message], []))
    return events[-1]["parse_data"]


@settings(derandomize=True, deadline=None, max_examples=20)
@given(JSON)
def test_whatever_the_host_put_in_a_message_comes_back(anything):
    entity = {"entity": "city", "value": anything, "role": None, "additional_info": anything}
    parsed = {"entities": [entity], "metadata": {"user": anything}, "sentiment": anything}
    assert repr([heard_again(parsed)[key] for key in parsed]) == repr([*parsed.values()])


def test_only_the_nulls_that_rasa_refuses_are_left_out():
    nameless, entity = {"name": None, "confidence": None}, {"entity": "city", "value": None}
    placeless = {**entity, "start": None, "end": None, "confidence": None}
    parsed = {"intent": nameless, "intent_ranking": [nameless], "entities": [placeless], "response_selector": None}
    assert heard_again(parsed)["entities"] == [entity]


def test_a_retrieval_intent_is_named_whatever_the_selectors_gave():
    idle = {"all_retrieval_intents": [], "default": {"response": {"responses": None, "intent_response_key": None}}}
    for selectors in (idle, None):
        parsed = heard_again({"intent": {"name": "greet"}, "response_selector": selectors}, "faq/hours")
        assert parsed["intent"]["full_retrieval_intent_name"] == "faq/hours"


def test_offsets_that_a_store_made_floats_can_slice_again():
    (entity,) = heard_again({"entities": [{"entity": "city", "value": "Oslo", "start": 3.0, "end": 7.0}]})["entities"]
    assert "to Oslo"[entity["start"] : entity["end"]] == "Oslo"


def test_a_replys_entity_replaces_only_the_one_in_its_own_role():
    def message(name, *cities):
        entities = [{"entity": "city", "role": role, "value": city} for role, city in cities]
        return {"event": "user", "text": "", "message_id": name, "parse_data": {"entities": entities}}

    log = [message("1", ("from", "Paris"), ("to", "Oslo")), message("2", ("to", "Rome"))]
    heard = replay(Resume("1", adding=True), log, [])[-1]["parse_data"]["entities"]
    assert [(it["role"], it["value"]) for it in heard] == [("from", "Paris"), ("to", "Rome")]


def test_the_two_stage_fallback_offers_the_likeliest_intent():
    ranking = [{"name": "book", "confidence": 0.6}, {"name": "cancel", "confidence": 0.0}]
    parsed = heard_again({"intent": ranking[0], "intent_ranking": ranking}, "nlu_fallback")
    tracker = DialogueStateTracker.from_dict("ann", [{"event": "user", "text": "", "parse_data": parsed}])
    (asked,) = asyncio.run(ActionDefaultAskAffirmation().run(None, None, tracker, None))
    assert asked.text == "Did you mean 'book'?"
