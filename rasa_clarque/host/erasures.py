"""An erasure leaves a mark on its reply. The turns that held the words are then masked in the tracker store.

What the host said and did in them is its own record, and stays. Readers of the tracker hide those turns whole.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

import msgspec

from rasa_clarque.host.events import CARRIED, ERASED, KEY, MOVE_SLOT, STATE_SLOT, Event, note
from rasa_clarque.host.move import Trace
from rasa_clarque.host.task_forms import erased_results
from rasa_clarque.language.text.search_terms import terms
from rasa_clarque.memory.stored_facts import Erased
from rasa_clarque.plain import from_plain

HIDDEN = "[...]"
_ID_ENDINGS = re.compile(r"\+*(/overheard|/[0-9a-f]{12})?$")  # of a second request, and of what an action stored
_WORDLESS = ("active_loop", "restart", "session_started", "pause")

TurnEvents = Sequence[Event]  # a message, and all that followed it


def without_erased(turns: Sequence[TurnEvents]) -> list[TurnEvents]:
    hidden = {position for position, turn in enumerate(turns) if turn[0].get("text") == HIDDEN}
    for position, turn in enumerate(turns):
        for erased in _marks(turn):
            hidden |= _holding(turns[: position + 1], erased)
    return [_blank(turn) if position in hidden else turn for position, turn in enumerate(turns)]


def is_new_mark(event: Event) -> bool:
    """Masking takes the text of the mark's own reply too, so one that failed is tried again."""
    return ERASED in _metadata(event) and CARRIED not in _metadata(event) and event.get("text") != HIDDEN


def masked(log: Sequence[Event]) -> list[Event]:
    """As many events as before, with each new erasure carried out on those up to the end of its turn."""
    events = list(log)
    starts = [at for at, event in enumerate(log) if event["event"] == "user" and not _notes(event).get("resumed")]
    spans = list(pairwise([*starts, len(log)]))
    for count, (start, end) in enumerate(spans, 1):
        for erased in _marks(list(filter(is_new_mark, log[start:end]))):
            turns = [log[slice(*span)] for span in spans[:count]]
            events[:end] = _without(erased, events[:end], [turns[at] for at in _holding(turns, erased)])
    return events


def _without(erased: Erased, events: Sequence[Event], holding: Sequence[TurnEvents]) -> Iterator[Event]:
    """Only the last state is ever read again, and the erasure has just written that one."""
    replies = {id(reply) for turn in holding for reply in _replies(turn)}
    messages = {_message(turn[0].get("message_id")) for turn in holding if _replies(turn)} - {""}
    slots = [event for event in events if event["event"] == "slot"]
    current = next((event for event in reversed(slots) if event["name"] == STATE_SLOT), None)
    emptied = {STATE_SLOT, MOVE_SLOT, *erased_results(erased, {event["name"]: True for event in slots})}
    for event in events:
        if event["event"] == "user":
            yield _masked_message(event) if _message(event.get("message_id")) in messages else event
        elif event["event"] == "slot":
            yield {**event, "value": None} if event["name"] in emptied and event is not current else event
        else:
            yield _masked_reply(event) if id(event) in replies else _without_options(event, erased)


def _masked_message(message: Event) -> Event:
    parsed = {key: it for key, it in message["parse_data"].items() if key in ("intent", "message_id", "metadata")}
    notes = {"resumed": True} if _notes(message).get("resumed") else {}
    return {**message, "text": HIDDEN, "parse_data": {**parsed, "text": HIDDEN, "entities": [], KEY: notes}}


def _masked_reply(reply: Event) -> Event:
    metadata = _bare(_metadata(reply))
    if mark := metadata.get(ERASED):
        metadata[ERASED] = {**mark, "words": []}
    return {**reply, "text": HIDDEN, "data": {}, "metadata": metadata}


def _without_options(event: Event, erased: Erased) -> Event:
    """A question's options come again in the note of what became of it. Those for an intent are the host's names."""
    trace = _metadata(event).get(KEY)
    if not trace or trace.get("gap") == "intent":
        return event
    repeats = erased.everything or not set(erased.words).isdisjoint(terms(str(trace)))
    return {**event, "metadata": _bare(_metadata(event))} if repeats else event


def _bare(metadata: Event) -> Event:
    return {**metadata, KEY: {key: it for key, it in metadata[KEY].items() if key in ("gap", "outcome", "test")}}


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
    messages, words = set(map(_message, erased.messages)), set(erased.words)
    found = {at for at, turn in enumerate(turns) if _message(turn[0].get("message_id")) in messages}
    found |= {at for at, turn in enumerate(turns) if _replies(turn) and not words.isdisjoint(_words(turn))}
    found.add(len(turns) - 1)
    for later, earlier in pairwise(reversed(range(len(turns)))):
        if later in found and _asks(turns[earlier]):
            found.add(earlier)  # "To Bergen" completes the telling before it, and "yes" the order.
    return found


def _message(identity: str | None) -> str:
    return _ID_ENDINGS.sub("", identity or "")


def _words(turn: TurnEvents) -> set[str]:
    return {word for event in turn if event["event"] in ("user", "bot") for word in terms(event.get("text") or "")}


def _replies(turn: TurnEvents) -> list[Event]:
    """Those of the plugin's responders."""
    return [event for event in turn if event["event"] == "bot" and KEY in _metadata(event)]


def _asks(turn: TurnEvents) -> bool:
    return any(_metadata(reply)[KEY].get("outcome") == "asked" for reply in _replies(turn))


def _metadata(event: Event) -> Event:
    return event.get("metadata") or {}


def _notes(message: Event) -> Event:
    return (message.get("parse_data") or {}).get(KEY) or {}


def _blank(turn: TurnEvents) -> TurnEvents:
    message: Event = {
        "event": "user",
        "text": HIDDEN,
        "timestamp": turn[0].get("timestamp"),
        "parse_data": {"entities": []},
    }
    return [message, note(Trace("fact", "erased")), *(event for event in turn if event["event"] in _WORDLESS)]
