"""The tasks in progress, as State.notes keeps them, and the way back to one after a side turn."""

from __future__ import annotations

from dataclasses import dataclass, replace

import msgspec

from rasa_clarque.dialogue.findings import TASKS
from rasa_clarque.dialogue.question import Question
from rasa_clarque.dialogue.state import State
from rasa_clarque.ontology.episode import Episode
from rasa_clarque.plain import from_plain, to_plain
from rasa_clarque.responders.base import Outcome, Turn

MOST_OPEN = 3
MOST_ASIDES, MOST_ASIDES_IN_A_SEARCH = 5, 2


@dataclass(frozen=True)
class Work:
    episode: Episode
    question: Question | None = None  # the last one that it asked, to repeat after a side turn
    label: str = ""
    patience: int = MOST_ASIDES  # the side turns left before the user is let go
    repeat: bool = False  # it amends a finished task, so it must be confirmed


@dataclass(frozen=True)
class Agenda:
    open: tuple[Work, ...] = ()  # the current one first
    finished: Episode | None = None  # for "the same" and "what about ...?"
    finished_turn: int = 0

    def without(self, task: str) -> Agenda:
        return replace(self, open=tuple(work for work in self.open if work.episode.task != task))

    def working(self, work: Work) -> Agenda:
        return replace(self, open=(work, *self.without(work.episode.task).open)[:MOST_OPEN])

    def kept_in(self, state: State) -> State:
        return state.noting(TASKS, to_plain(self) or None)


def agenda_of(state: State) -> Agenda:
    try:
        return from_plain(Agenda, state.notes.get(TASKS, {}))
    except msgspec.ValidationError:
        return Agenda()


def return_to_task(turn: Turn, outcome: Outcome) -> Outcome:
    """Whoever took the turn, a task in progress puts its question again, unless another is pending.

    A user who keeps talking of other things is let go.
    """
    agenda, reply = agenda_of(outcome.state), outcome.reply
    if outcome.state.question or not agenda.open or not (question := (work := agenda.open[0]).question):
        return outcome
    if not work.patience:
        text = f"{reply.text} {turn.say('task_abandoned', type=work.label)}".strip()
        return Outcome(replace(reply, text=text), replace(agenda, open=()).kept_in(outcome.state))
    state = agenda.working(replace(work, patience=work.patience - 1)).kept_in(outcome.state)
    options = tuple(option.label for option in question.options)
    return Outcome(
        replace(reply, text=f"{reply.text} {question.text}".strip(), options=options), replace(state, question=question)
    )
