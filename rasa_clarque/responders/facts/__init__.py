"""Stores what the user says, and answers from it."""

from rasa_clarque.dialogue.question import Question
from rasa_clarque.language.cues.expressions import FORGETTING
from rasa_clarque.language.frames import Mood
from rasa_clarque.responders.base import Outcome, Responder, Turn
from rasa_clarque.responders.facts import erasure
from rasa_clarque.responders.facts.corrections import add, correct, follow_up
from rasa_clarque.responders.facts.matter import NAME
from rasa_clarque.responders.facts.pronouns import resolved
from rasa_clarque.responders.facts.questions import answer
from rasa_clarque.responders.facts.replies import take_reply
from rasa_clarque.responders.facts.schedule import rescheduled
from rasa_clarque.responders.facts.statements import has_room, store, tell
from rasa_clarque.responders.facts.summaries import recall


class FactsResponder(Responder):
    name = NAME

    def respond(self, turn: Turn) -> Outcome | None:
        parse = turn.parse
        if parse.act in FORGETTING:
            return erasure.forget(turn)
        if parse.act == "recall":
            return recall(turn)
        if parse.act in ("correction", "second_thought") and (outcome := correct(turn)):
            return outcome
        if outcome := follow_up(turn) or add(turn):
            return outcome
        clauses = resolved(turn, parse.frames)
        statements = [rescheduled(turn, clause) for clause in clauses if clause.frame.mood is Mood.STATEMENT]
        questions = [clause for clause in clauses if clause.frame.mood is Mood.QUESTION]
        if questions and has_room(turn, statements):
            return answer(turn, questions, noted=bool(store(turn, statements)))
        return tell(turn, statements)

    def resume(self, turn: Turn, question: Question) -> Outcome | None:
        if question.gap == erasure.EVERYTHING:
            return erasure.take_reply(turn)
        return None if turn.parse.act in (*FORGETTING, "recall") else take_reply(turn, question)
