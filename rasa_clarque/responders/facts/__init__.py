"""Stores what the user says, and answers from it."""

from collections.abc import Sequence
from typing import Any

from rasa_clarque.dialogue.held import FACTS
from rasa_clarque.dialogue.parse import Parse
from rasa_clarque.dialogue.question import Question
from rasa_clarque.dialogue.reply import Kind
from rasa_clarque.language.cues.expressions import FORGETTING
from rasa_clarque.language.frames import BOT, Edge, Mood, Role, Sort
from rasa_clarque.language.message import Act, Gist
from rasa_clarque.language.tellings import in_keywords
from rasa_clarque.memory.user_memory import Told
from rasa_clarque.responders.base import Outcome, Responder, Turn
from rasa_clarque.responders.facts import erasure
from rasa_clarque.responders.facts.answering import answer, quote
from rasa_clarque.responders.facts.corrections import add, correct, follow_up, read_back
from rasa_clarque.responders.facts.overviews import recall
from rasa_clarque.responders.facts.pronoun_binding import resolved
from rasa_clarque.responders.facts.resuming import take_reply
from rasa_clarque.responders.facts.schedule import rescheduled
from rasa_clarque.responders.facts.storing import has_room, kept, store, tell


class FactsResponder(Responder):
    name = FACTS

    def respond(self, turn: Turn) -> Outcome | None:
        parse = turn.parse
        if parse.act in FORGETTING:
            return erasure.forget(turn)
        if turn.memory.closed and parse.order.act is Gist.RECALL:
            return turn.reply(turn.say("no_memory_here"), Kind.UNKNOWN)
        if parse.act is Gist.RECALL:
            return recall(turn)
        if parse.act is Gist.CORRECTION and (outcome := correct(turn)):
            return outcome
        if outcome := read_back(turn) or follow_up(turn) or add(turn):
            return outcome
        told = parse.told
        clauses = resolved(turn, [frame for frame in parse.frames if frame in told or frame.mood is not Mood.STATEMENT])
        statements = [rescheduled(turn, it) for it in clauses if it.frame.mood is Mood.STATEMENT]
        questions = [clause for clause in clauses if clause.frame.mood is Mood.QUESTION]
        if questions and has_room(turn, statements):
            return _told_and_asked(turn, store(turn, statements), answer(turn, questions))
        asks = parse.does(Act.QUESTION, Act.RECALL) or parse.marked or in_keywords(parse)
        if asks and not (statements or parse.harm or parse.act):
            return _told_and_asked(turn, store(turn, ()), quote(turn))
        return tell(turn, statements)

    def resume(self, turn: Turn, question: Question[Any]) -> Outcome | None:
        if question.gap == erasure.ERASING:
            return erasure.take_reply(turn, question)
        return None if turn.parse.act in (*FORGETTING, Gist.RECALL) else take_reply(turn, question)


def _told_and_asked(turn: Turn, told: Sequence[Told], outcome: Outcome | None) -> Outcome | None:
    """Whatever becomes of the question, the user hears that something was kept."""
    is_for_others = outcome and outcome.reply.kind is Kind.UNKNOWN and not _is_asked_of_memory(turn.parse)
    if outcome is None or is_for_others:
        return turn.missed().keeping(kept(turn, told)) if told else None
    return outcome.keeping(turn.say("noted")) if told else outcome


def _is_asked_of_memory(parse: Parse) -> bool:
    """Otherwise "I don't know" would keep a customer from the host's fallback."""
    if parse.marked or parse.told:
        return not parse.does(Act.REQUEST, Act.COMPLAINT) or bool(parse.told)
    if not parse.framed(Mood.QUESTION):
        return False
    question = parse.framed(Mood.QUESTION)[-1]
    seeks_advice = question.modal or (
        question.gap and question.gap.edge in (Edge.HOW, Edge.WHY) and not question.gap.measure
    )
    subjects = question.playing(Role.SUBJECT)
    return not seeks_advice and any(it.head != BOT and (it.named or it.sort is Sort.PERSON) for it in subjects)
