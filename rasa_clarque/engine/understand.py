"""The first step of a turn: text to a Parse. It runs in Rasa's NLU pipeline, and uses no database."""

from rasa_clarque.dialogue.parse import Parse
from rasa_clarque.dialogue.state import State
from rasa_clarque.language.cleaning import MOST_CHARACTERS, Problem, clean
from rasa_clarque.language.replies import read_reply


def understand(text: str, state: State) -> Parse:
    if len(text) > MOST_CHARACTERS:
        return Parse("", Problem.TOO_LONG)
    if not (text := clean(text)):
        return Parse("", Problem.EMPTY)
    question = state.question
    reading = read_reply(text, question.labels, last=question.last) if question else None
    return Parse(text, reading=reading)
