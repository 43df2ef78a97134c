"""Who can read a reply. A chat is shared unless known to be one-to-one, and a sender a group unless a person."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rasa_clarque.host.events import CARRIED, Event
from rasa_clarque.memory.audiences import OWN_CHANNELS, platform_of, private_on
from rasa_clarque.memory.stored_facts import UNPLACED

PLACE = "clarque_place"  # in a message's metadata: "" for a one-to-one chat, else the id of the group
# Rasa gives this id to every message that has none.
NOBODY = "default"

_ONE_TO_ONE = (*OWN_CHANNELS, "facebook", "twilio", "twilio_voice")


def audience_of(sender: str, channel: str | None, metadata: Any) -> str:
    """It always begins with the connector's name, as a REST client can send any metadata."""
    given, name = metadata if isinstance(metadata, Mapping) else {}, channel or ""
    if place := str(given.get("out_channel") or ""):
        name = name or "slack"  # An NLU component is not shown the channel of a session's first message.
        return private_on(name) if place.startswith("D") else f"{name}:{place}"  # Direct messages have ids with a D.
    if isinstance(given.get(PLACE), str):
        return f"{name}:{given[PLACE]}" if given[PLACE] else private_on(name)
    if name in _ONE_TO_ONE or (name == "telegram" and sender.isdecimal()):
        return private_on(name)
    # An owner can vouch for a connector that says nothing, but not against one that shows a group.
    shows_a_group = name == "telegram" or (name == "hangouts" and given.get("room"))
    return f"{UNPLACED}{name}:group" if shows_a_group else UNPLACED + name


def latest_audience(sender: str, events: Sequence[Event]) -> str:
    """A reminder is sent to where it was set, and `trigger_intent` to wherever the connector sends by default."""
    reminders: dict[str, list[str | None]] = {}
    audience = None
    for event in events:
        if event["event"] == "reminder":
            # The copy in a new session does not show where it was set.
            carried = CARRIED in (event.get("metadata") or {})
            reminders.setdefault(event["intent"], []).append(None if carried else audience)
        elif event["event"] == "user":
            audience = audience_of(sender, event.get("input_channel"), event.get("metadata"))
            intent = event.get("parse_data", {}).get("intent", {}).get("name")
            due = reminders.get(intent, []) if is_external(event.get("metadata")) else []
            if len(set(due) - {None}) > 1:
                audience = UNPLACED  # Nothing says which of them it is.
            elif due and None not in due:
                audience = due.pop()
    return audience or ""


def events_on(platform: str, sender: str, events: Sequence[Event]) -> Iterator[Event]:
    """The turns of one platform's user. Rasa keeps one conversation for a sender id, whoever has it."""
    theirs = False
    for event in events:
        if event["event"] == "user":
            theirs = platform_of(audience_of(sender, event.get("input_channel"), event.get("metadata"))) == platform
        theirs = theirs and event["event"] != "session_started"  # Copies of anybody's slots follow it.
        if theirs:
            yield event


def is_external(metadata: Any) -> bool:
    return isinstance(metadata, Mapping) and bool(metadata.get("is_external"))
