"""The Dialogue Breadth test (Bates and Ayuso 1991): one context, and many things that a user might say next."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum

from rasa_clarque.dialogue.reply import Kind, Reply
from rasa_clarque.engine.clarque import Clarque
from rasa_clarque.evaluation.cases import Case
from rasa_clarque.evaluation.conversations import Exchange, converse
from rasa_clarque.evaluation.expectations import faults


class Mark(str, Enum):
    RIGHT = "right"
    REASONABLE = "qualified, reasonable"
    NO_ANSWER = "no answer"
    UNREASONABLE = "qualified, not reasonable"
    WRONG = "wrong"


# A wrong answer misleads, so it costs more than none. An answer that owns its doubt counts half, either way.
POINTS = {Mark.RIGHT: 1.0, Mark.REASONABLE: 0.5, Mark.NO_ANSWER: 0.0, Mark.UNREASONABLE: -0.5, Mark.WRONG: -1.0}


@dataclass(frozen=True)
class Continuation:
    exchanges: tuple[Exchange, ...]
    mark: Mark


@dataclass(frozen=True)
class Context:
    case: Case
    exchanges: tuple[Exchange, ...]
    continuations: tuple[Continuation, ...] = ()  # none if the context itself failed, and is set aside


def explore(case: Case, new_bot: Callable[[Case], Clarque]) -> Context:
    """Each continuation gets a new bot that has heard the context again: its own state, and its own store."""
    context = tuple(converse(new_bot(case), case.turns))
    if context[-1].faults:
        return Context(case, context)
    talks = (tuple(converse(new_bot(case), (*case.turns, *steps)))[len(context) :] for steps in case.continuations)
    return Context(case, context, tuple(Continuation(talk, mark(talk[-1])) for talk in talks))


def mark(exchange: Exchange) -> Mark:
    step, reply = exchange.step, exchange.reply
    assert isinstance(reply, Reply)
    if reply.kind is Kind.QUALIFIED and Kind.QUALIFIED not in step.kinds:
        return Mark.UNREASONABLE if faults(replace(step, kinds=()), reply) else Mark.REASONABLE
    if not exchange.faults:
        return Mark.RIGHT
    if reply.kind is Kind.QUESTION and step.or_asks and step.or_asks.search(reply.text):
        return Mark.REASONABLE
    if reply.kind in (Kind.QUESTION, Kind.QUALIFIED):
        return Mark.UNREASONABLE
    forbidden = any(pattern.search(reply.text) for pattern in step.lacks)
    return Mark.NO_ANSWER if reply.kind is Kind.UNKNOWN and not forbidden else Mark.WRONG


def tally(contexts: Sequence[Context]) -> Counter[Mark]:
    return Counter(continuation.mark for context in contexts for continuation in context.continuations)


def score(marks: Counter[Mark]) -> float:
    """The mean of the points: from -1, all wrong, to 1, all right."""
    return sum(POINTS[each] * count for each, count in marks.items()) / marks.total()
