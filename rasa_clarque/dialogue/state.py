"""What lasts between turns. Under Rasa it lives in a slot, as a small JSON value, so workers hold nothing."""

from __future__ import annotations

import logging
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

import msgspec

from rasa_clarque.dialogue.agenda import Agenda
from rasa_clarque.dialogue.held import EntityTurn
from rasa_clarque.dialogue.question import Question
from rasa_clarque.language.frames import Frame, Value
from rasa_clarque.memory.user_memory import Undo
from rasa_clarque.plain import from_plain

CONTEXT_TURNS = 6
MOST_MENTIONS = 24


@dataclass(frozen=True)
class Mention:
    """Something that either side spoke of, to which a later "she", "it" or "both" may refer."""

    value: Value
    turn: int
    ref: str = ""  # its id, where the ontology or a host's list knows it
    type: str = ""


@dataclass(frozen=True)
class Matter:
    """The facts that were just told, or the question that was just asked."""

    turn: int
    told: tuple[Undo, ...] = ()
    asked: Frame | None = None
    words: str = ""  # the question, with its pronoun named
    answers: tuple[int, ...] = ()  # the facts that were given for it


@dataclass(frozen=True)
class Picks:
    """What the user picked for each name in one message, for the host's code to find."""

    message: str
    labels: dict[str, str]


@dataclass(frozen=True)
class State:
    # Written even when 0: where it comes back as a float, so have the whole numbers among the host's values.
    turn: int = field(default_factory=int)
    question: Question[Any] | None = None
    mentions: tuple[Mention, ...] = ()  # the latest turn first; within a turn, in the order spoken
    asked: tuple[int, ...] = ()  # the turns of recent questions that the bot could have done without
    notes: dict[str, Any] = field(default_factory=dict)  # plain JSON that any other responder keeps, under its name
    audience: str = ""  # the shared channel in which all this was said; empty in private
    settled: Question[Any] | None = None  # the host's question that was answered last, for "no, the other"
    picks: Picks | None = None
    matter: Matter | None = None
    entities: EntityTurn | None = None
    names: dict[str, str] = field(default_factory=dict)  # which bearer of a name this user means
    agenda: Agenda = Agenda()
    lock: tuple[str, int] = ("", 0)  # a responder, and the last turn in which it is asked first
    waiting: tuple[dict[str, Any], ...] = ()  # the requests still to serve, as the host parsed them
    said: tuple[str, ...] = ()  # the last turn's texts, for the ranker
    refused: int = 0  # the last turn that held a secret

    def heard_in(self, audience: str) -> State:
        """Words that were said somewhere else must stay there."""
        return self if audience == self.audience else State(self.turn, asked=self.asked, audience=audience)

    def mentioning(self, mentions: Iterable[Mention]) -> State:
        recent = (mention for mention in self.mentions if self.turn - mention.turn < CONTEXT_TURNS)
        return replace(self, mentions=(*mentions, *recent)[:MOST_MENTIONS])

    def noting(self, name: str, note: Any) -> State:
        """`None` removes the note."""
        others = {key: kept for key, kept in self.notes.items() if key != name}
        return replace(self, notes=others if note is None else {**others, name: note})


def read_state(plain: Any, audience: str = "") -> State:
    """A value that cannot be read is dropped, or it would block its user for good."""
    state = _decoded(plain) if plain else State(audience=audience)
    if state is None:
        logging.getLogger(__name__).warning("The state slot holds something that Clarque cannot read, and is dropped.")
    return state or State(audience=audience)


def is_readable(plain: Any) -> bool:
    return not plain or _decoded(plain) is not None


def _decoded(plain: Any) -> State | None:
    try:
        return from_plain(State, plain)
    except (msgspec.ValidationError, RecursionError, UnicodeError):
        return None
