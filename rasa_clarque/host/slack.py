"""What is particular to Slack: its markup and its retries."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from rasa_clarque.host.events import KEY, Event

CHANNEL = "slack"

_ENTITIES = {"&amp;": "&", "&lt;": "<", "&gt;": ">"}
_ENTITY = re.compile("|".join(_ENTITIES))
_MARKUP = re.compile(r"<([@#!]?)([^<>|]{1,2000})(?:\|([^<>]{0,2000}))?>")


def is_from_slack(metadata: Mapping[str, Any] | None) -> bool:
    """Rasa shows an NLU component a message's metadata, but not its channel."""
    return "out_channel" in (metadata or {})


def as_typed(text: str) -> str:
    """Slack escapes three characters, and wraps links, addresses and mentions."""
    return _unescaped(_MARKUP.sub(lambda it: it[1].replace("!", "@") + (it[3] or it[2]).lstrip("@"), text))


def escaped(text: str) -> str:
    """Slack would run <!channel> and the like. A host's slot holds Slack's own escapes, which must not double."""
    return _unescaped(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def first_delivery(message: Event, events: Sequence[Event]) -> Event:
    """Rasa gives a retry a new id, and keeps Slack's only as `thread_id`, which a thread's messages share.

    So a retry is a sentence that repeats the last one with that id. A second "yes" may answer another question.
    """
    place = _place(message)
    if not all(place) or not message["parse_data"].get(KEY, {}).get("frames"):
        return message
    first = message
    for earlier in (it for it in reversed(events) if it["event"] == "user" and _place(it) == place):
        if earlier["text"] != message["text"]:
            break
        first = earlier
    return first


def _place(message: Event) -> tuple[Any, Any]:
    metadata = message.get("metadata") or {}
    return metadata.get("out_channel"), metadata.get("thread_id")


def _unescaped(text: str) -> str:
    return _ENTITY.sub(lambda entity: _ENTITIES[entity[0]], text)
