"""The first step of a turn: text to a Parse. It runs in Rasa's NLU pipeline, and uses no database."""

from collections.abc import Sequence
from dataclasses import fields, replace
from datetime import date
from functools import partial
from typing import Any

from rasa_clarque.dialogue.held import INTENT
from rasa_clarque.dialogue.parse import Answers, Parse
from rasa_clarque.dialogue.question import Question
from rasa_clarque.dialogue.state import State
from rasa_clarque.engine.scanning import scanned
from rasa_clarque.engine.screen import read_beside_secrets
from rasa_clarque.host.buttons import buttons_question
from rasa_clarque.host.payloads import is_payload, read_payload
from rasa_clarque.host.view import Button
from rasa_clarque.language.message import Message, Stance, read, skim
from rasa_clarque.language.references import Pointer
from rasa_clarque.language.replies import Reading, read_reply
from rasa_clarque.language.values.secrets import MASK
from rasa_clarque.ontology.model import Ontology


def understand(
    text: str,
    state: State,
    today: date,
    ontology: Ontology | None = None,
    buttons: Sequence[Button] = (),
    asked: str = "",
    *,
    may_skim: bool = False,
) -> Parse:
    """`buttons` and `asked` are the host's own, if its last words were a question.

    A caller that says it `may_skim` asks `left_alone` first, and has the message `parsed` for anything else.
    """
    pressed = read_payload(text, state.question)
    if not pressed and is_payload(text):
        return Parse("", answers=Answers.EXPIRED)
    skims = may_skim and not (ontology or state.question or MASK in text)
    reader = partial(skim if skims else read, today=today, asked=state.question.text if state.question else asked)
    parse = as_parse(read_beside_secrets(pressed[0] if pressed else text, reader))
    answers, reading = (Answers.PRESSED, pressed[1]) if pressed else _as_reply(parse, state, buttons, asked)
    return scanned(replace(parse, reading=reading, answers=answers), state, ontology, today)


def as_parse(message: Message) -> Parse:
    return Parse(**{field.name: getattr(message, field.name) for field in fields(message)})


def _as_reply(message: Message, state: State, buttons: Sequence[Button], asked: str) -> tuple[Answers, Reading | None]:
    def against(question: Question[Any]) -> Reading:
        return read_reply(message.text, question.labels, last=question.last, asked=question.text)

    if not message.text:
        return Answers.PENDING, None
    # A request to rephrase offers nothing, so the host's buttons before it can still be answered.
    if (own := state.question) and not (buttons and own.asker == INTENT and not own.options):
        return Answers.PENDING, against(own)
    points_at_the_other = any(it.pointer is Pointer.OTHER for it in message.references)
    if state.settled and (message.corrects or message.stance is Stance.NO or points_at_the_other):
        reading = against(state.settled)
        if reading.picks and state.settled.last not in reading.picks:
            return Answers.SETTLED, reading
    if buttons and ((reading := against(buttons_question(buttons, asked))).picks or not own):
        return Answers.BUTTONS, reading
    if own:
        return Answers.PENDING, against(own)
    return Answers.PENDING, read_reply(message.text, asked=asked) if asked else None
