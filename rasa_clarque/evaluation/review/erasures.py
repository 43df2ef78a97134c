"""A tracker store cannot be edited, so an erasure leaves a mark, and its readers hide the turns that held the words."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import msgspec

from rasa_clarque.host.events import ERASED, KEY, Event, note
from rasa_clarque.host.move import Trace
from rasa_clarque.language.text.search_terms import terms
from rasa_clarque.memory.facts import Erased
from rasa_clarque.plain import from_plain

HIDDEN = "[...]"
_WORDLESS = ("active_loop", "restart", "session_started", "pause")

TurnEvents = Sequence[Event]  # a message, and all that followed it


def without_erased(turns: Sequence[TurnEvents]) -> list[TurnEvents]:
    hidden: set[int] = set()
    for position, turn in enumerate(turns):
        for erased in _marks(turn):
            hidden |= _holding(turns[: position + 1], erased)
    return [_blank(turn) if position in hidden else turn for position, turn in enumerate(turns)]


def _marks(turn: TurnEvents) -> Iterator[Erased]:
    for event in turn:
        if event["event"] == "bot" and (plain := _metadata(event).get(ERASED)):
            try:
                yield from_plain(Erased, plain)
            except msgspec.ValidationError:
                yield Erased(everything=True)


def _holding(turns: Sequence[TurnEvents], erased: Erased) -> set[int]:
    """The tellings, the plugin's turns that repeat their words, and the erasure's own, which says what went."""
    if erased.everything:
        return set(range(len(turns)))
    # The id of a message's second request ends in a plus.
    messages = {message.rstrip("+") for message in erased.messages}
    found = {at for at, turn in enumerate(turns) if turn[0].get("message_id") in messages}
    words = {word for at in found for word in _details(turns[at][0])}
    found |= {at for at, turn in enumerate(turns) if _replies(turn) and not words.isdisjoint(_words(turn))}
    found.add(len(turns) - 1)
    for later, earlier in pairwise(reversed(range(len(turns)))):
        if later in found and _asks(turns[earlier]):
            found.add(earlier)  # "To Bergen" completes the telling before it, and "yes" the order.
    return found


def _details(message: Event) -> set[str]:
    """Without its verbs, which many other facts share."""
    frames = ((message.get("parse_data") or {}).get(KEY) or {}).get("frames", [])
    verbs = " ".join(frame.get("head", "") for frame in frames)
    return set(terms(message.get("text") or "")) - set(terms(verbs))


def _words(turn: TurnEvents) -> set[str]:
    return {word for event in turn if event["event"] in ("user", "bot") for word in terms(event.get("text") or "")}


def _replies(turn: TurnEvents) -> list[Event]:
    """Those of the plugin's responders."""
    return [event for event in turn if event["event"] == "bot" and KEY in _metadata(event)]


def _asks(turn: TurnEvents) -> bool:
    return any(_metadata(reply)[KEY].get("outcome") == "asked" for reply in _replies(turn))


def _metadata(event: Event) -> Event:
    return event.get("metadata") or {}


def _blank(turn: TurnEvents) -> TurnEvents:
    message: Event = {
        "event": "user",
        "text": HIDDEN,
        "timestamp": turn[0].get("timestamp"),
        "parse_data": {"entities": []},
    }
    return [message, note(Trace("fact", "erased")), *(event for event in turn if event["event"] in _WORDLESS)]
