"""A tracker's events, as logged, read into turns and the questions among them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timezone
from itertools import pairwise

import msgspec

from rasa_clarque.engine.screen import MOST_SCREENED, screened
from rasa_clarque.host.erasures import without_erased
from rasa_clarque.host.events import ACTION, CARRIED, KEY, Event
from rasa_clarque.host.move import Trace
from rasa_clarque.host.payloads import is_payload
from rasa_clarque.host.shadow import SHADOW_KEY, Shadow
from rasa_clarque.host.view import Fallback
from rasa_clarque.plain import from_plain

ASKED, LEFT = "asked", "left"  # a question is left when no message that the plugin reads follows it
CLOSING = ("picked", "answered", "refused", "unclear", "ignored", "fallback")


@dataclass(frozen=True)
class Said:
    text: str
    asks: bool  # it is one of the plugin's questions


@dataclass(frozen=True)
class Turn:
    text: str
    time: datetime
    intent: Trace | None  # the detector's verdict, where it accepted an intent
    replies: tuple[Said, ...]
    decisions: tuple[Trace, ...]
    shadow: Shadow | None = None  # what the policy would have done
    fell_back: bool = False

    @property
    def asked(self) -> Trace | None:
        return next((it for it in reversed(self.decisions) if it.outcome == ASKED), None)


@dataclass(frozen=True)
class Asked:
    text: str
    trace: Trace
    outcome: str
    choice: str = ""


@dataclass(frozen=True)
class Conversation:
    sender: str
    turns: tuple[Turn, ...]

    @property
    def questions(self) -> Iterator[Asked]:
        for turn, following in zip(self.turns, [*self.turns[1:], None], strict=True):
            if trace := turn.asked:
                later = following.decisions if following else ()
                closings = (it for it in later if it.outcome in CLOSING and it.gap == trace.gap)
                closing = next(closings, Trace(trace.gap, LEFT))
                text = next((it.text for it in reversed(turn.replies) if it.asks), "")
                yield Asked(text, trace, closing.outcome, closing.choice)


def conversation_of(sender: str, events: Sequence[Event]) -> Conversation:
    return Conversation(sender, tuple(map(_turn, by_message(events))))


def by_message(events: Sequence[Event]) -> Iterator[Sequence[Event]]:
    """Each message that the user sent, with all that followed it. A replay is part of the turn that caused it."""
    events = [_screened(event) for event in events if CARRIED not in (event.get("metadata") or {})]
    starts = [at for at, event in enumerate(events) if event["event"] == "user" and not notes_of(event).get("resumed")]
    return iter(without_erased([events[start:end] for start, end in pairwise([*starts, len(events)])]))


def _screened(event: Event) -> Event:
    """Rasa may have logged it in shadow, or before the plugin came."""
    text = (event.get("text") or "")[:MOST_SCREENED]
    return event if not text or is_payload(text) or (hidden := screened(text)) == text else {**event, "text": hidden}


def notes_of(message: Event) -> Event:
    return (message.get("parse_data") or {}).get(KEY) or {}


def decisions_in(events: Sequence[Event]) -> Iterator[Trace]:
    """A client can put any metadata on its own message, so that is never a decision."""
    for event in events:
        if event["event"] != "user" and (trace := _trace((event.get("metadata") or {}).get(KEY))):
            yield trace


def _trace(plain: object) -> Trace | None:
    try:
        return from_plain(Trace, plain)
    except msgspec.ValidationError:
        return None


def _turn(events: Sequence[Event]) -> Turn:
    message, notes = events[0], notes_of(events[0])
    text, verdict = message.get("text") or "", notes.get("intent", {})
    accepted = verdict.get("decision") == "accept" and verdict.get("options")
    return Turn(
        notes.get("text") or text if is_payload(text) else text,
        datetime.fromtimestamp(message["timestamp"], timezone.utc),
        _trace({**verdict, "gap": "intent", "outcome": "accepted", "choice": accepted[0]}) if accepted else None,
        tuple(_replies(events)),
        tuple(decisions_in(events)),
        next(filter(None, (_shadow(event) for event in events if event["event"] == "entities")), None),
        _fell_back(events),
    )


def _shadow(event: Event) -> Shadow | None:
    plain = (event.get("metadata") or {}).get(SHADOW_KEY)
    return from_plain(Shadow, plain) if plain else None


def _fell_back(events: Sequence[Event]) -> bool:
    """The host's fallback spoke. It did not if the plugin or a form took a message that the classifier gave up on."""
    last = max(at for at, event in enumerate(events) if event["event"] == "user")
    actions = [event.get("name") for event in events[last:] if event["event"] == "action"]
    in_form = any(event["event"] == "slot" and event["name"] == "requested_slot" for event in events[last:])
    intent = ((events[last].get("parse_data") or {}).get("intent") or {}).get("name")
    return Fallback.ACTION in actions or (intent == Fallback.INTENT and ACTION not in actions and not in_form)


def _replies(events: Sequence[Event]) -> Iterator[Said]:
    """A question's trace is on its message, or on the action that sent it."""
    asking = False
    for event in events:
        asks = any(trace.outcome == ASKED for trace in decisions_in([event]))
        if event["event"] == "action":
            asking = asks
        elif event["event"] == "bot" and event.get("text"):
            yield Said(event["text"], asks or asking)
