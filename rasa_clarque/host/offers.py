"""A remembered value, offered for a slot of the host's form: "Still 12 Elm Street?"."""

from dataclasses import replace

from rasa_clarque.ambiguity.verdict import weigh
from rasa_clarque.dialogue.held import REMEMBERED, SlotOffer
from rasa_clarque.dialogue.question import Option, Question
from rasa_clarque.dialogue.settler import Declined, NewSubject, Picked, settle
from rasa_clarque.dialogue.wording import Wording
from rasa_clarque.host.move import Move, Resume, Step, traced
from rasa_clarque.host.scene import Scene


def offer_question(slot: str, value: str, wording: Wording) -> Question[SlotOffer]:
    verdict = replace(weigh({value: 1}, confirm=True), test="remembered")
    return Question(
        REMEMBERED, slot, wording.say("slot_still", value=value), verdict, (Option(value, value),), SlotOffer(slot)
    )


def resume(scene: Scene, question: Question[SlotOffer]) -> Move | None:
    """`None`: the message is no reply, and the form reads it as it would any other."""
    host, reading, slot = scene.host, scene.reading, question.gap
    brings_a_value = reading.implied or any(slot in entity.fits for entity in host.entities)
    outcome = settle(question, reading, scene.wording, patience=1)
    if not (host.form and host.in_form) or brings_a_value or outcome == NewSubject() or scene.stops_the_form:
        return None
    if isinstance(outcome, Picked):
        return _fill(scene, slot, question.options[0].value, question, "picked")
    if outcome == Declined() and reading.rest and host.form.takes_text and not scene.parse.frames:
        return _fill(scene, slot, reading.rest, question, "refused")
    return replace(scene.say("", traced(question, "refused")), prompt=False, action=host.form.name)


def _fill(scene: Scene, slot: str, value: str, question: Question[SlotOffer], outcome: str) -> Move:
    trace = traced(question, outcome, value)
    return Move(Step.FILL, scene.state, trace, resume=Resume(scene.host.message), values={slot: value})
