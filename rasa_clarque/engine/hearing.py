"""Which question a message answers, when the host and the plugin may both have asked one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum

from rasa_clarque.dialogue.parse import Parse
from rasa_clarque.dialogue.question import Question
from rasa_clarque.dialogue.state import State
from rasa_clarque.engine.understand import understand
from rasa_clarque.host import intents as host_intents
from rasa_clarque.host.choices import buttons_question
from rasa_clarque.host.payloads import is_payload, read_payload
from rasa_clarque.host.scene import SETTLED
from rasa_clarque.host.view import Button
from rasa_clarque.language.cues.forms import corrects
from rasa_clarque.plain import from_plain


class Answers(str, Enum):
    PENDING = "pending"  # the state's question, if there is one
    PRESSED = "pressed"  # the same, by one of its buttons
    SETTLED = "settled"  # the question answered last: "no, the other"
    BUTTONS = "buttons"  # the host's own
    EXPIRED = "expired"  # a button of a question that is no longer open


@dataclass(frozen=True)
class Heard:
    parse: Parse
    answers: Answers = Answers.PENDING


def hear(text: str, state: State, buttons: Sequence[Button] = ()) -> Heard:
    if is_payload(text):
        if pressed := read_payload(text, state.question):
            words, reading = pressed
            return Heard(replace(understand(words, state), reading=reading), Answers.PRESSED)
        return Heard(Parse(""), Answers.EXPIRED)
    # A request to rephrase offers nothing, so the host's buttons before it can still be answered.
    if (asked := state.question) and buttons and asked.asker == host_intents.ASKER and not asked.options:
        heard = hear(text, replace(state, question=None), buttons)
        if heard.parse.reading and heard.parse.reading.picks:
            return heard
    if asked:
        return Heard(understand(text, state))
    if (settled := question_for(Answers.SETTLED, state, buttons)) and corrects(text):
        parse = understand(text, replace(state, question=settled))
        if parse.reading and parse.reading.picks and settled.last not in parse.reading.picks:
            return Heard(parse, Answers.SETTLED)
    if buttons:
        return Heard(understand(text, replace(state, question=buttons_question(buttons))), Answers.BUTTONS)
    return Heard(understand(text, state))


def question_for(answers: Answers, state: State, buttons: Sequence[Button]) -> Question | None:
    if answers is Answers.SETTLED:
        return from_plain(Question, state.notes[SETTLED]) if SETTLED in state.notes else None
    return buttons_question(buttons) if answers is Answers.BUTTONS else state.question
