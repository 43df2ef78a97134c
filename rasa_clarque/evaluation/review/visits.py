"""A sender's events as separate visits, and what the customer got from each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum
from itertools import pairwise

from rasa_clarque.ambiguity.intent_rules import is_out_of_scope
from rasa_clarque.ambiguity.verdict import ALWAYS_CONFIRMED
from rasa_clarque.dialogue.held import INTENT
from rasa_clarque.evaluation.review.form_runs import Run, runs_in
from rasa_clarque.evaluation.review.transcripts import Conversation, Turn, by_message, conversation_of
from rasa_clarque.host.erasures import TurnEvents
from rasa_clarque.host.events import Event
from rasa_clarque.host.hand_off import HANDED_OFF
from rasa_clarque.language.values.secrets import holds_secret

NO_ANSWER = ("fallback", "declined", "unknown")  # outcomes of a decision, or of a reply
PATIENCE = timedelta(minutes=15)  # Until then, the reply to a question may still come.
SHORTEST_EXPIRY = 60  # seconds. A session that starts sooner after the last event was asked for, or rolled over.


class Ending(str, Enum):
    SERVED = "served"
    HANDED_OFF = "handed off"
    ABANDONED = "abandoned"
    GOING_ON = "going on"


@dataclass(frozen=True, eq=False)
class Visit:
    conversation: Conversation
    ending: Ending
    runs: tuple[Run, ...]
    unanswered: tuple[str, ...]
    troubles: int

    @property
    def last(self) -> Turn:
        return self.conversation.turns[-1]

    @property
    def unfinished(self) -> list[Run]:
        return [run for run in self.runs if not run.finished and not (run.open and self.ending is Ending.GOING_ON)]

    @property
    def badness(self) -> tuple[int, bool, datetime]:
        return self.troubles + len(self.unfinished), self.ending is Ending.ABANDONED, self.last.time


def visits_of(sender: str, events: Sequence[Event], now: datetime) -> Iterator[Visit]:
    """A visit ends when Rasa's session expires."""
    turns: list[TurnEvents] = []
    for turn in by_message(events):
        until_expiry = _before_expiry(turn)
        turns.append(until_expiry)
        if len(until_expiry) < len(turn):
            yield _visit(sender, turns, now)
            turns = []
    if turns:
        yield _visit(sender, turns, now)


def _before_expiry(turn: TurnEvents) -> TurnEvents:
    for at, (before, event) in enumerate(pairwise(turn), 1):
        pause = (event.get("timestamp") or 0) - (before.get("timestamp") or turn[0]["timestamp"])
        if pause >= SHORTEST_EXPIRY and any(it["event"] == "session_started" for it in turn[at:]):
            return turn[:at]
    return turn


def _visit(sender: str, events: Sequence[TurnEvents], now: datetime) -> Visit:
    conversation = conversation_of(sender, [event for turn in events for event in turn])
    turns = list(zip(conversation.turns, events, strict=True))
    runs, missed = runs_in(turns), [_unanswered(*each) for each in turns]
    last = conversation.turns[-1]
    waits = last.asked is not None or any(run.open for run in runs)
    if any(_hands_off(*each) for each in turns):
        ending = Ending.HANDED_OFF
    elif (waits or missed[-1]) and now - last.time < PATIENCE:
        ending = Ending.GOING_ON
    else:
        ending = Ending.ABANDONED if waits or missed[-1] else Ending.SERVED
    unsettled = _unsettled(conversation.turns, missed, over=ending is not Ending.GOING_ON)
    unanswered = [*filter(None, missed), *unsettled]
    repeats = sum(
        one.text.casefold() == other.text.casefold() and one.replies == other.replies
        for one, other in pairwise(conversation.turns)
    )
    failed_questions = sum(it.outcome in ("refused", "unclear") for it in conversation.questions)
    troubles = len(unanswered) + repeats + failed_questions
    return Visit(conversation, ending, tuple(runs), tuple(it for it in unanswered if not holds_secret(it)), troubles)


def _hands_off(turn: Turn, events: TurnEvents) -> bool:
    """Rasa's own way to hand off is to pause the conversation."""
    return any(it.outcome == HANDED_OFF for it in turn.decisions) or any(it["event"] == "pause" for it in events)


def _unanswered(turn: Turn, events: TurnEvents) -> str:
    """The message that got no answer, if there is one. After a question, it is the one that was heard again."""
    heard = next(event for event in reversed(events) if event["event"] == "user")
    intent = ((heard.get("parse_data") or {}).get("intent") or {}).get("name") or ""
    declined = any(it.outcome in NO_ANSWER for it in turn.decisions)
    refused_by_host = is_out_of_scope(intent) and not turn.decisions and not _in_a_form(events)
    return heard.get("text") or "" if turn.fell_back or declined or refused_by_host else ""


def _unsettled(turns: Sequence[Turn], missed: Sequence[str], *, over: bool) -> Iterator[str]:
    """The messages that got only "Which do you mean?", and no pick. One that then fell back is among `missed`."""
    pending = ""
    for turn, fell_back in zip(turns, missed, strict=True):
        outcomes = {it.outcome for it in turn.decisions if it.gap == INTENT}
        asks = turn.asked is not None and turn.asked.gap == INTENT and turn.asked.test != ALWAYS_CONFIRMED
        if "picked" in outcomes or (fell_back and "ignored" not in outcomes):
            pending = ""
        elif pending and (not asks or "ignored" in outcomes):
            yield pending
            pending = ""
        if asks and outcomes <= {"asked", "ignored"}:  # It is a request, and no reply.
            pending = pending or turn.text
    if pending and over:
        yield pending


def _in_a_form(events: TurnEvents) -> bool:
    return any(event["event"] == "slot" and event["name"] == "requested_slot" for event in events)
