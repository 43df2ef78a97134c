"""Hearing a message again. It keeps its id and its classifier's figures, so a reader sees the same message."""

from collections.abc import Mapping, Sequence
from typing import Any

from rasa_clarque.ambiguity.intent_rules import family
from rasa_clarque.host.events import KEY, LISTEN, STATE_SLOT, Event
from rasa_clarque.host.move import Resume
from rasa_clarque.host.rewinds import take_back
from rasa_clarque.host.view import Fallback
from rasa_clarque.plain import with_integers

_OFFSETS = ("start", "end")


def replay(resume: Resume, log: Sequence[Event], before: Sequence[Event]) -> list[Event]:
    """The one way to resume: take the latest message back, apply `before`, and hear the resumed message again."""
    position = _position_of(resume.message, log)
    taken = take_back(log, interludes=True, more=resume.again)
    message, undoing = log[position], taken.events
    if any(map(_shows_floats, log[position:])):
        message, undoing = with_integers([message, undoing])
    return [*undoing, *before, _listen(hidden=taken.hidden), _revised(message, resume, _latest(log, "user"))]


def hear(parsed: Event, log: Sequence[Event], before: Sequence[Event]) -> list[Event]:
    """A request that has waited becomes a message of its own, and the action that brings it leaves no trace."""
    latest = _latest(log, "user")
    name = f"{latest.get('message_id')}+"
    sent = {**latest, "message_id": name, "parse_data": {**latest["parse_data"], "message_id": name}}
    listen = _listen(hidden=bool(_latest(log, "action").get("hide_rule_turn")))
    return [{"event": "undo"}, *before, listen, _revised(sent, Resume(name, settled=False, parsed=parsed), latest)]


def once_more(message: Event, *, hidden: bool) -> list[Event]:
    """The message again, after a listen of its own."""
    return [_listen(hidden=hidden), _revised(message, Resume(message["message_id"], settled=False), message)]


def _listen(*, hidden: bool) -> Event:
    return {"event": "action", "name": LISTEN, "hide_rule_turn": hidden}


def _latest(log: Sequence[Event], kind: str) -> Event:
    return next(event for event in reversed(log) if event["event"] == kind)


def _position_of(message: str, log: Sequence[Event]) -> int:
    """A replay repeats the id, and the latest version counts."""
    return max(at for at, event in enumerate(log) if event["event"] == "user" and event.get("message_id") == message)


def _shows_floats(event: Event) -> bool:
    """Whether the tracker store has made floats of its whole numbers."""
    state = event.get("value") if event.get("name") == STATE_SLOT else None
    return isinstance(state, dict) and isinstance(state.get("turn"), float)


def _revised(message: Event, resume: Resume, reply: Event) -> Event:
    parsed = dict(message["parse_data"])
    if resume.parsed:
        parsed = {**resume.parsed, **{key: parsed.get(key) for key in ("message_id", "metadata")}}
    entities = [entity for at, entity in enumerate(parsed["entities"]) if at not in resume.without]
    if resume.adding:
        # Their offsets are into another text.
        added = [_without(entity, *_OFFSETS) for entity in reply["parse_data"]["entities"]]
        entities = [it for it in entities if _place(it) not in map(_place, added)] + added
    parsed["entities"] = entities if resume.entities is None else list(resume.entities)
    parsed["text"] = text = resume.text or (resume.parsed or message)["text"]

    own = _without(parsed.get(KEY, {}), "reading", "answers")
    if resume.intent:
        unchanged = parsed["intent"].get("name") == family(resume.intent)
        _name_intent(parsed, family(resume.intent), pressed=bool(resume.text))
        _name_retrieval_intent(parsed, resume.intent)
        memory = bool(unchanged and own.get("intent", {}).get("memory"))
        own["intent"] = {"decision": "accept", "options": [resume.intent], "test": "picked", "memory": memory}
    parsed[KEY] = {**own, "resumed": True, "settled": resume.settled}
    return {**_without(message, "timestamp"), "text": text, "parse_data": _acceptable(parsed)}


def _place(entity: Event) -> tuple[object, ...]:
    """A reply's "to Rome" replaces the first message's destination, and leaves its origin."""
    return tuple(entity.get(key) for key in ("entity", "role", "group"))


def _name_intent(parsed: Event, name: str, *, pressed: bool) -> None:
    """It has the confidence that the classifier gave it. Only a button's payload is certain, as it is in Rasa."""
    first, ranking = parsed["intent"], parsed.get("intent_ranking") or []
    if name == Fallback.INTENT.value and all(it.get("name") != name for it in ranking):
        # As FallbackClassifier leaves it: the two-stage fallback offers the second of the ranking.
        fallback = {"name": name, "confidence": first.get("confidence")}
        parsed["intent_ranking"] = ranking = [fallback, *(ranking or [first])]
    rated = next((it for it in (first, *ranking) if it.get("name") == name), {"name": name, "confidence": 0.0})
    parsed["intent"] = {**rated, "confidence": 1.0} if pressed else dict(rated)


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
