"""What the policy and the action server agree on: names, and tracker events as plain JSON."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from rasa_clarque.dialogue.state import State
from rasa_clarque.host.move import Move, Step, Trace
from rasa_clarque.plain import to_plain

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
LATE = "late"  # in the notes on a reply to a question that is no longer open
CARRIED = "clarque_carried"  # in the metadata of a copy of an earlier event, such as a roll-over makes
INTERLUDE = "clarque_interlude"  # in the metadata of the event that marks a turn as no part of the host's dialogue
ERASED = "clarque_erased"  # in the metadata of the reply to an erasure
ELSEWHERE = "elsewhere"  # the outcome for a message that was kept from a form which began in another chat
SCREENED = "screened"  # the outcome for a message in which a secret was masked

Event = dict[str, Any]


def rewind() -> Event:
    return {"event": "rewind"}


def set_slots(values: Mapping[str, Any]) -> list[Event]:
    return [{"event": "slot", "name": name, "value": value} for name, value in values.items()]


def set_state(state: State) -> Event:
    return set_slots({STATE_SLOT: to_plain(state)})[0]


def marker(key: str, value: object) -> Event:
    """A standard event that changes nothing. On a slot event, Rasa would copy the value into every later session."""
    return {"event": "entities", "entities": [], "metadata": {key: to_plain(value)}}


def note(trace: Trace) -> Event:
    return marker(KEY, trace)


def interlude() -> Event:
    return marker(INTERLUDE, True)


def carried(event: Event) -> Event:
    return {**event, "metadata": {**(event.get("metadata") or {}), CARRIED: True}}


def end_form(slots: Sequence[str]) -> list[Event]:
    return [{"event": "active_loop", "name": None}, *set_slots(dict.fromkeys((*slots, "requested_slot")))]


def order(move: Move) -> Event:
    """The state has its own slot, and the trace goes on the action's event, unless the action has to log it."""
    trace = move.trace if move.step is Step.ASIDE or move.contest else None
    return set_slots({MOVE_SLOT: to_plain(replace(move, state=State(), trace=trace, closing=None))})[0]
