"""Who can read a reply. A channel is shared unless it is known to be one-to-one."""

from collections.abc import Mapping, Sequence
from typing import Any

from rasa_clarque.host.events import CARRIED, Event
from rasa_clarque.memory.facts import UNPLACED

PLACE = "clarque_place"  # in a message's metadata: "" for a one-to-one chat, else the id of the group
# Rasa gives this id to every message that has none.
NOBODY = "default"

_ONE_TO_ONE = ("", "rest", "socketio", "callback", "cmdline", "rasa", "facebook", "twilio", "twilio_voice")
_ROOM_IS_SENDER = ("telegram", "rocketchat", "webexteams")


def audience_of(sender: str, channel: str | None, metadata: Any) -> str:
    """Empty in private. Where the connector names no place it is the connector, for which an owner can vouch."""
    given, name = metadata if isinstance(metadata, Mapping) else {}, channel or ""
    if place := str(given.get("out_channel") or ""):
        return "" if place.startswith("D") else place  # Only Slack's direct messages have ids with a D.
    if isinstance(given.get(PLACE), str):
        return f"{name}:{given[PLACE]}" if given[PLACE] else ""
    if name == "hangouts" and given.get("room", "") != "":
        return "" if given["room"] is None else f"{name}:{given['room']}"
    if name in _ONE_TO_ONE or (name == "telegram" and sender.isdecimal()):  # A group's id is negative.
        return ""
    return name if name in _ROOM_IS_SENDER else UNPLACED + name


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


def is_external(metadata: Any) -> bool:
    return isinstance(metadata, Mapping) and bool(metadata.get("is_external"))
