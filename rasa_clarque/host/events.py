"""What the policy and the action server agree on: names, and tracker events as plain JSON."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from rasa_clarque.ambiguity.intent_rules import family
from rasa_clarque.dialogue.state import State
from rasa_clarque.host.move import Move, Resume, Step, Trace
from rasa_clarque.plain import to_plain

KEY = "clarque"  # in a parse result, and in an event's metadata
STATE_SLOT, MOVE_SLOT = "clarque_state", "clarque_move"
ACTION = "action_clarque"
RESPONSE_PREFIX = "utter_clarque_"
APOLOGY = f"{RESPONSE_PREFIX}unavailable"
LISTEN = "action_listen"
QUESTION_KEY = "clarque_question"  # on the message by which a host's code asks
ASKING = "clarque:"  # prefixes the requested slot while that question is put, so that the form asks none of its own

CARRIED = "clarque_carried"  # in the metadata of an event that a roll-over has copied into a new session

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
    return [*(rewind() for _ in range(1 + resume.again)), *before, listen, _revised(events[position], resume, latest)]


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
        added = [_without(entity, "start", "end") for entity in reply["parse_data"]["entities"]]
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
    return {**_without(message, "timestamp"), "text": text, "parse_data": _without_nulls(parsed)}


def _name_retrieval_intent(parsed: Event, picked: str) -> None:
    if "/" in picked:  # Rasa utters the response that the intent's own selector names.
        response = {"intent_response_key": picked, "utter_action": f"utter_{picked}", "confidence": 1.0}
        parsed["response_selector"] = {**parsed.get("response_selector", {}), family(picked): {"response": response}}
    selected = parsed.get("response_selector", {}).get(parsed["intent"]["name"], {})
    if key := selected.get("response", {}).get("intent_response_key"):
        parsed["intent"]["full_retrieval_intent_name"] = key


def _without(mapping: Mapping[str, Any], *keys: str) -> Event:
    return {key: value for key, value in mapping.items() if key not in keys}


def _without_nulls(value: Any) -> Any:
    """Rasa checks an action's events against a schema that forbids most nulls, and drops them all if one fails."""
    if isinstance(value, dict):
        return {key: _without_nulls(item) for key, item in value.items() if item is not None or key == "value"}
    return [_without_nulls(item) for item in value] if isinstance(value, list) else value


def order(move: Move) -> Event:
    """The state has its own slot, and the trace goes on the action's event; a rejection leaves no such event."""
    trace = move.trace if move.step is Step.ASIDE else None
    return set_slots({MOVE_SLOT: to_plain(replace(move, state=State(), trace=trace, closing=None))})[0]
