"""What lasts between turns. It is a small JSON value: under Rasa it lives in a slot, so workers hold nothing."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from rasa_clarque.dialogue.question import Question
from rasa_clarque.language.frames import Value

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
class State:
    turn: int = 0
    question: Question | None = None
    mentions: tuple[Mention, ...] = ()  # the latest turn first; within a turn, in the order spoken
    asked: tuple[int, ...] = ()  # the turns of recent questions that the bot could have done without
    notes: dict[str, Any] = field(default_factory=dict)  # plain JSON that a responder keeps, under its name
    audience: str = ""  # the shared channel in which all this was said; empty in private

    def mentioning(self, mentions: Iterable[Mention]) -> State:
        recent = (mention for mention in self.mentions if self.turn - mention.turn < CONTEXT_TURNS)
        return replace(self, mentions=(*mentions, *recent)[:MOST_MENTIONS])

    def noting(self, name: str, note: Any) -> State:
        """`None` removes the note."""
        others = {key: kept for key, kept in self.notes.items() if key != name}
        return replace(self, notes=others if note is None else {**others, name: note})
