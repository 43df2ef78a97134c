"""What the policy and the action server agree on: names, and tracker events as plain JSON."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from rasa_clarque.ambiguity.intent_rules import family
from rasa_clarque.dialogue.state import State
from rasa_clarque.host.move import Move, Resume, Step, Trace
from rasa_clarque.plain import to_plain, with_integers

KEY = "clarque"  # in a parse result, and in an event's metadata
LEARN, LEARN_SLOT = "action_clarque_learn", "clarque_learnt"
STATE_SLOT, MOVE_SLOT = "clarque_state", "clarque_move"
ACTION = "action_clarque"
RESPONSE_PREFIX = "utter_clarque_"
APOLOGY = f"{RESPONSE_PREFIX}unavailable"
LISTEN = "action_listen"
QUESTION_KEY = "clarque_question"  # on the message by which a host's code asks
ASKING = "clarque:"  # prefixes the requested slot while that question is put, so that the form asks none of its own

APART = "apart"  # in the notes on a message that was parsed without its conversation
CARRIED = "clarque_carried"  # in the metadata of an event that a roll-over has copied into a new session

_OFFSETS = ("start", "end")

Event = dict[str, Any]


def rewind() -> Event:
    return {"event": "rewind"}


def set_slots(values: Mapping[str, Any]) -> list[Event]:
    return [{"event": "slot", "name": name, "value": value} for name, value in values.items()]


def set_state(state: State) -> Event:
    return set_slots({STATE_SLOT: to_plain(state)})[0]


def note(trace: Trace) -> Event:
    """A standard event that changes nothing. On a slot event, Rasa would copy the note into every later session."""
    return {"event": "entities", "entities": [], "metadata": {KEY: to_plain(trace)}}


def position_of(message: str, events: Sequence[Event]) -> int:
    """A replay repeats the id, and the latest version counts."""
    return max(at for at, event in enumerate(events) if event["event"] == "user" and event.get("message_id") == message)


def was_hidden(position: int, events: Sequence[Event]) -> bool:
    """Whether stories ignored the listen before a message. A rewind removes it, and it must come back alike."""
    actions = (event for event in reversed(events[:position]) if event["event"] == "action")
    return bool(next(actions, {}).get("hide_rule_turn"))


def replay(resume: Resume, events: Sequence[Event], before: Sequence[Event]) -> list[Event]:
    """The one way to resume: take the latest message back, apply `before`, and hear the resumed message again."""
    position = position_of(resume.message, events)
    latest = next(event for event in reversed(events) if event["event"] == "user")
    listen = {"event": "action", "name": LISTEN, "hide_rule_turn": was_hidden(position, events)}
    message = with_integers(events[position]) if any(map(_shows_floats, events[position:])) else events[position]
    return [*(rewind() for _ in range(1 + resume.again)), *before, listen, _revised(message, resume, latest)]


def _shows_floats(event: Event) -> bool:
    """Whether the tracker store has made floats of its whole numbers."""
    state = event.get("value") if event.get("name") == STATE_SLOT else None
    return isinstance(state, dict) and isinstance(state.get("turn"), float)


def hear(parsed: Event, events: Sequence[Event], before: Sequence[Event]) -> list[Event]:
    """A request that has waited becomes a message of its own, and the action that brings it leaves no trace."""
    latest = next(event for event in reversed(events) if event["event"] == "user")
    name = f"{latest.get('message_id')}+"
    sent = {**latest, "message_id": name, "parse_data": {**latest["parse_data"], "message_id": name}}
    listen = {"event": "action", "name": LISTEN, "hide_rule_turn": was_hidden(len(events), events)}
    return [{"event": "undo"}, *before, listen, _revised(sent, Resume(name, settled=False, parsed=parsed), latest)]


def end_form(slots: Sequence[str]) -> list[Event]:
    return [{"event": "active_loop", "name": None}, *set_slots(dict.fromkeys((*slots, "requested_slot")))]


def _revised(message: Event, resume: Resume, reply: Event) -> Event:
    parsed = dict(message["parse_data"])
    if resume.parsed:
        parsed = {**resume.parsed, **{key: parsed.get(key) for key in ("message_id", "metadata")}}
    entities = [entity for at, entity in enumerate(parsed["entities"]) if at not in resume.without]
    if resume.adding:
        # Their offsets are into another text.
        added = [_without(entity, *_OFFSETS) for entity in reply["parse_data"]["entities"]]
        entities = [it for it in entities if all(it["entity"] != new["entity"] for new in added)] + added
    parsed["entities"] = entities if resume.entities is None else list(resume.entities)
    parsed["text"] = text = resume.text or (resume.parsed or message)["text"]

    own = _without(parsed.get(KEY, {}), "reading", "answers")
    if resume.intent:
        kept = parsed["intent"] if parsed["intent"].get("name") == family(resume.intent) else {}
        parsed["intent"] = {**kept, "name": family(resume.intent), "confidence": 1.0}
        _name_retrieval_intent(parsed, resume.intent)
        memory = bool(kept and own.get("intent", {}).get("memory"))
        own["intent"] = {"decision": "accept", "options": [resume.intent], "test": "picked", "memory": memory}
    parsed[KEY] = {**own, "resumed": True, "settled": resume.settled}
    return {**_without(message, "timestamp"), "text": text, "parse_data": _acceptable(parsed)}


def _name_retrieval_intent(parsed: Event, picked: str) -> None:
    if "/" in picked:  # Rasa utters the response that the intent's own selector names.
        response = {"intent_response_key": picked, "utter_action": f"utter_{picked}", "confidence": 1.0}
        selectors = parsed.get("response_selector") or {}
        parsed["response_selector"] = {**selectors, family(picked): {"response": response}}
    selected = (parsed.get("response_selector") or {}).get(parsed["intent"]["name"], {})
    if key := selected.get("response", {}).get("intent_response_key"):
        parsed["intent"]["full_retrieval_intent_name"] = key


def _without(mapping: Mapping[str, Any], *keys: str) -> Event:
    return {key: value for key, value in mapping.items() if key not in keys}


def _acceptable(parsed: Event) -> Event:
    """Rasa drops all of an action's events if one fails its schema. Only what the schema would refuse is changed."""
    parsed = _without_null(parsed, "intent", "intent_ranking", "response_selector")
    if "intent" in parsed:
        parsed["intent"] = _without_null(parsed["intent"], "name", "confidence")
    if "intent_ranking" in parsed:
        parsed["intent_ranking"] = [_without_null(it, "name", "confidence") for it in parsed["intent_ranking"]]
    if "response_selector" in parsed:  # Without this list, it fits both branches of a `oneOf`.
        parsed["response_selector"] = {"all_retrieval_intents": [], **parsed["response_selector"]}
    entities = (_without_null(it, *_OFFSETS, "confidence") for it in parsed["entities"])
    return {**parsed, "entities": [it | {at: with_integers(it[at]) for at in _OFFSETS if at in it} for it in entities]}


def _without_null(mapping: Mapping[str, Any], *keys: str) -> Event:
    return _without(mapping, *(key for key in keys if mapping.get(key) is None))


def order(move: Move) -> Event:
    """The state has its own slot, and the trace goes on the action's event; a rejection leaves no such event."""
    trace = move.trace if move.step is Step.ASIDE else None
    return set_slots({MOVE_SLOT: to_plain(replace(move, state=State(), trace=trace, closing=None))})[0]
