"""The way back to a task after a side turn."""

from __future__ import annotations

from dataclasses import replace

from rasa_clarque.dialogue.reply import Kind, Reply
from rasa_clarque.language.message import Act
from rasa_clarque.language.replies import Hitch, ReadingKind
from rasa_clarque.responders.base import Outcome, Turn


def return_to_task(turn: Turn, outcome: Outcome) -> Outcome:
    """Whoever took the turn, a task in progress puts its question again, unless another is pending.

    A user who keeps talking of other things is let go.
    """
    agenda, reply = outcome.state.agenda, outcome.reply
    if outcome.state.question or not agenda.open or not (question := (work := agenda.open[0]).question):
        return outcome
    if not work.patience:
        text = f"{reply.text} {turn.say('task_abandoned', type=work.label)}".strip()
        return Outcome(replace(reply, text=text), replace(outcome.state, agenda=replace(agenda, open=())))
    state = replace(outcome.state, agenda=agenda.working(replace(work, patience=work.patience - 1)))
    if (
        reply.kind is Kind.UNKNOWN
        and turn.parse.reply.kind is ReadingKind.YES
        and turn.parse.reply.hitch is Hitch.QUESTION
    ):
        reply = Reply(turn.say("hitch_question"), Kind.QUESTION)
    elif outcome.miss and not (turn.parse.asks or turn.parse.does(Act.REQUEST, Act.QUESTION)):
        reply = Reply(turn.say("task_need_other"), Kind.QUESTION)
    options = tuple(option.label for option in question.options)
    return Outcome(
        replace(reply, text=f"{reply.text} {question.text}".strip(), options=options), replace(state, question=question)
    )
