"""The order in which a message is tried while one of the host's forms is active."""

from dataclasses import replace
from typing import Any

from rasa_clarque.ambiguity.verdict import ALWAYS_CONFIRMED, Decision
from rasa_clarque.dialogue.question import Question
from rasa_clarque.engine import to_memory
from rasa_clarque.host import consent, form_repairs, forms
from rasa_clarque.host.move import Move, Resume, Step, Trace
from rasa_clarque.host.scene import Scene
from rasa_clarque.host.view import Form
from rasa_clarque.language.message import Act
from rasa_clarque.language.replies import ReadingKind


def take(scene: Scene, pending: Question[Any] | None) -> Move | None:
    host, form = scene.host, scene.host.form
    if not (form and form.active):
        return None
    if form.rejected:
        return _rejected(scene, form, pending)
    if move := form_repairs.repair(scene, form) or form_repairs.switch(scene, form) or forms.side_question(scene, form):
        return move
    if form.takes_text and host.doubt.test == ALWAYS_CONFIRMED and forms.is_no_value(scene):
        return None  # "Freeze my card" is asked about, and is no address.
    if form.takes_text and scene.parse.does(Act.COMPLAINT, Act.ABUSE) and forms.is_no_value(scene):
        return scene.say(scene.wording.say("choice_unclear"), Trace(form.requested, "unclear"))
    if move := _side_question_to_memory(scene, form, pending) or forms.guard(scene, form):
        return move
    if move := (None if pending else consent.guard(scene)) or form_repairs.keep_prose(scene, form):
        return move
    if form.takes_intent and host.doubt.decision is not Decision.ACCEPT:
        return None
    # The form goes first even when no slot was filled, as its validator may find a value. If not, it rejects the
    # message, and the steps below get their turn.
    return Move(Step.HOST, scene.state)


def _rejected(scene: Scene, form: Form, pending: Question[Any] | None) -> Move | None:
    """No menu follows a text that the slot could have taken, or a "cancel"."""
    host = scene.host
    typed = form.requested in form.slots and form.slots[form.requested].typed
    if not (typed or (scene.reading.kind is ReadingKind.CANCEL and not host.doubt.memory)):
        return None
    if host.doubt.memory and scene.parse.asks and scene.parse.for_memory:
        return to_memory.respond(scene, pending)
    return Move(Step.HOST, scene.state)


def _side_question_to_memory(scene: Scene, form: Form, pending: Question[Any] | None) -> Move | None:
    """Where the slot wants prose, a question that memory cannot answer is that prose."""
    host, parse = scene.host, scene.parse
    if not (parse.asks and parse.for_memory and host.extracted) or scene.insists or form.takes_intent:
        return None
    if not form.takes_text:
        return to_memory.respond(scene, pending) if host.doubt.memory else None
    if not host.memory or len(parse.clauses) > 1 or not parse.does(Act.QUESTION) or parse.told:
        return None
    return replace(to_memory.respond(scene, pending), resume=Resume(host.message) if scene.wants_prose else None)
