"""The tasks in progress, and the one just finished."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from rasa_clarque.dialogue.question import Question
from rasa_clarque.ontology.episode import Episode

MOST_OPEN = 3
MOST_ASIDES, MOST_ASIDES_IN_A_SEARCH = 5, 2


@dataclass(frozen=True)
class Work:
    episode: Episode
    question: Question[Any] | None = None  # the last one that it asked, to repeat after a side turn
    label: str = ""
    patience: int = MOST_ASIDES  # the side turns left before the user is let go
    repeat: bool = False  # it amends a finished task, so it must be confirmed
    careful: bool = False  # the user held something back, or something was left over: it must be confirmed too
    declined: tuple[str, ...] = ()  # the slots for which a remembered value was turned down
    operation: str = ""  # on a finished one: amend or cancel
    reference: str = ""  # fixed with the first question, so that every attempt to commit carries the same one
    previous: Episode | None = None
    tried: bool = False  # the owner's code has been given the result, and has not said that it is done
    later: tuple[Episode, ...] = ()  # further things that were asked for, where a result has room for one


@dataclass(frozen=True)
class Agenda:
    open: tuple[Work, ...] = ()  # the current one first
    finished: Episode | None = None  # for "the same" and "what about ...?"
    finished_turn: int = 0
    finished_reference: str = ""

    def without(self, task: str) -> Agenda:
        return replace(self, open=tuple(work for work in self.open if work.episode.task != task))

    def working(self, work: Work) -> Agenda:
        return replace(self, open=(work, *self.without(work.episode.task).open)[:MOST_OPEN])
