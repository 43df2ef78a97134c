"""A logged conversation, as examples for the ranker."""

from collections.abc import Iterator, Sequence
from math import isfinite

from rasa_clarque.evaluation.review.transcripts import by_message, conversation_of
from rasa_clarque.host.events import Event
from rasa_clarque.responders.ranker import CONTEXT_TURNS, Example


def examples_in(events: Sequence[Event], rating_slot: str | None = None) -> Iterator[Example]:
    """Every reply gets the signal of its session: its length, or its rating. One without a rating gives none."""
    # A later session may have erased what an earlier one told.
    for session in _sessions([event for turn in by_message(events) for event in turn]):
        turns = conversation_of("", session).turns
        signal = _rating(session, rating_slot) if rating_slot else len(turns)
        said: list[str] = []
        for turn in turns if signal is not None else ():
            said.append(turn.text)
            if reply := " ".join(it.text for it in turn.replies):
                yield Example(tuple(said[-CONTEXT_TURNS:]), reply, signal or 0)
                said.append(reply)


def _sessions(events: Sequence[Event]) -> Iterator[Sequence[Event]]:
    """Each from its first message: the slots that Rasa sets before that are carried over from the last session."""
    session: list[Event] = []
    for event in events:
        if event["event"] == "session_started":
            yield session
            session = []
        elif session or event["event"] == "user":
            session.append(event)
    yield session


def _rating(session: Sequence[Event], slot: str) -> float | None:
    values = [it["value"] for it in session if it["event"] == "slot" and it["name"] == slot and it["value"] is not None]
    try:
        return rating if values and isfinite(rating := float(values[-1])) else None
    except (TypeError, ValueError):
        return None
