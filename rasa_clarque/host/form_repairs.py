"""Repairs in the host's active form: leave it, hear the question again, change a slot, go back, or switch forms."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from rasa_clarque.ambiguity.verdict import Decision, weigh
from rasa_clarque.dialogue.held import REOPEN
from rasa_clarque.dialogue.question import Option, Question
from rasa_clarque.dialogue.settler import Picked, settle
from rasa_clarque.host import forms
from rasa_clarque.host.form_values import gives_a_value
from rasa_clarque.host.move import Move, Resume, Step, Trace, traced
from rasa_clarque.host.scene import Scene
from rasa_clarque.host.view import Form
from rasa_clarque.language.attachment import given_part, is_part_of, names
from rasa_clarque.language.message import Act, Repair, Stance
from rasa_clarque.language.replies import ReadingKind
from rasa_clarque.language.replies.choice import named_among

# The phrase that comes before the form's question is put again, and the outcome.
_ASKED_AGAIN = {
    Repair.REPEAT: ("form_repeat", "repeated"),
    Repair.SKIP: ("form_needs", "unsure"),
    Repair.PERSON: ("no_person", "unknown"),
}


def repair(scene: Scene, form: Form) -> Move | None:
    """The host's own story for a repair wins. So does a text that the slot is there for."""
    host, parse = scene.host, scene.parse
    wanted = asked_of(scene, form)
    if wanted is Repair.NONE or gives_a_value(host, parse) or _is_the_answer(scene, form, wanted):
        return None
    if _host_repairs(scene, wanted):
        trace = Trace(form.requested, "side question", "repair", choice=host.intent)
        return scene.aside(trace) if host.extracted else Move(Step.HOST, scene.state)
    filled = [name for name, slot in form.slots.items() if slot.value is not None]
    if wanted is Repair.CANCEL:
        return _cancel(scene, form, filled)
    if wanted is Repair.CHANGE:
        return None if any(it.could_fit for it in host.entities) else _change(scene, form, filled)
    if wanted in _ASKED_AGAIN:
        phrase, outcome = _ASKED_AGAIN[wanted]
        return scene.say(scene.wording.say(phrase), Trace(form.requested, outcome, "repair"))
    earlier = [name for name in takewhile(form.requested.__ne__, form.slots) if name in filled]
    emptied = filled if wanted is Repair.RESTART else earlier[-1:]
    return _reopen(scene, form, emptied, restart=wanted is Repair.RESTART or not emptied)


def asked_of(scene: Scene, form: Form) -> Repair:
    """A no that names a filled slot is about that slot, and not about the whole."""
    parse = scene.parse
    if parse.repair is not Repair.NONE:
        return parse.repair
    if parse.stance is Stance.UNSURE:
        return Repair.SKIP
    named = (it for it in form.slots.values() if it.value is not None and names(parse, it.label))
    return Repair.CHANGE if parse.stance is Stance.NO and any(named) else Repair.NONE


def _is_the_answer(scene: Scene, form: Form, wanted: Repair) -> bool:
    """As "skip" is where the question offers it, and "no idea, it just stopped" where the slot wants a description."""
    host, parse = scene.host, scene.parse
    if form.takes_intent and host.understands and host.learnt.manner.answer is None:
        return True  # The slot has a value for this intent.
    if wanted is Repair.SKIP:
        is_offered = is_part_of(parse.text, f"{host.asked} . !")
        return is_offered or scene.wants_prose or (form.takes_text and bool(given_part(parse)))
    describes = scene.wants_prose and parse.does(Act.COMPLAINT, Act.TELLING)
    return describes and wanted not in (Repair.PERSON, Repair.CHANGE)


def _host_repairs(scene: Scene, wanted: Repair) -> bool:
    host, manner = scene.host, scene.host.learnt.manner
    is_for_it = wanted in manner.repairs or (wanted is Repair.SKIP and manner.unsure)
    is_its_example = host.doubt.is_taught and manner.answer is None
    return host.understands and host.intent in host.handles and (is_for_it or is_its_example or host.resumed)


def _cancel(scene: Scene, form: Form, filled: Sequence[str]) -> Move:
    """Where the host has a way to stop, which may have more to undo, it is given the message as that."""
    host, stop = scene.host, scene.host.stop
    trace = Trace(form.name, "cancelled", "repair", choice=stop)
    if stop and not host.resumed:
        return Move(Step.REPLAY, scene.state, trace, resume=Resume(host.message, stop, entities=(), settled=False))
    state, text = replace(scene.state, waiting=(), settled=None), scene.wording.say("form_cancelled")
    return Move(Step.SAY, state, trace, text, cleared=(*filled, form.requested))


def _change(scene: Scene, form: Form, filled: Sequence[str]) -> Move | None:
    """The slot that is named is asked for again, or takes the text that comes with its name."""
    parse, labels = scene.parse, [form.slots[name].label for name in filled]
    named = named_among(parse.text, labels)
    given = given_part(parse)
    if named is None:
        if given or scene.wants_prose or not filled:
            return None
        if len(filled) == 1:
            return _reopen(scene, form, filled)
        options = tuple(Option(label.capitalize(), name) for name, label in zip(filled, labels, strict=True))
        text = scene.wording.say("slot_which_again", options=scene.wording.either(labels))
        return scene.ask(Question(REOPEN, form.name, text, weigh(dict.fromkeys(filled, 1)), options))
    slot = form.slots[filled[named]]
    if not (slot.typed and given):
        return _reopen(scene, form, [slot.name])
    values, old = {slot.name: parse.said(given)}, {slot.name: slot.value}
    trace = Trace(slot.name, "corrected", "correction")
    return Move(Step.CHANGE, scene.state, trace, resume=Resume(scene.host.message), values=values, old=old)


def resume(scene: Scene, question: Question[None]) -> Move | None:
    form, outcome = scene.host.form, settle(question, scene.reading, scene.wording, several=True)
    if not (form and form.active) or scene.stops_the_form:
        return None
    if any(it.could_fit for it in scene.host.entities):  # The new value says which slot.
        changed = forms.guard(scene, form, corrects=True)
        return changed and replace(changed, closing=traced(question, "answered"))
    if not isinstance(outcome, Picked):
        return scene.unsettled(question, outcome)
    emptied = [question.options[pick].value for pick in outcome.picks]
    return replace(_reopen(scene, form, emptied), closing=traced(question, "picked", ", ".join(emptied)))


def _reopen(scene: Scene, form: Form, emptied: Sequence[str], *, restart: bool = False) -> Move:
    named = scene.wording.joined([form.slots[name].label for name in emptied if name in form.slots])
    text = scene.wording.say("form_restarted" if restart else "slot_again", slot=named)
    move = scene.say(text, Trace(", ".join(emptied) or form.name, "reopened", "repair"))
    return replace(move, values=dict.fromkeys(emptied), prompt=False, action=form.name)


def switch(scene: Scene, form: Form) -> Move | None:
    """Free text may sound like any request, so there it takes an "actually" or an "instead"."""
    host, parse = scene.host, scene.parse
    if not (host.opens and host.understands and parse.does(Act.REQUEST)) or host.learnt.unreal:
        return None
    if any(form.requested in entity.fits for entity in host.entities) and not parse.corrects:
        return None
    if scene.wants_prose and not parse.corrects:
        return None
    trace = Trace(form.name, "switched", "repair", choice=host.opens)
    cleared = tuple(name for name, slot in form.slots.items() if slot.value is not None) or (form.requested,)
    resume = Resume(host.message, settled=False)
    return Move(Step.REPLAY, scene.state, trace, scene.wording.say("form_switched"), resume, cleared=cleared)


def keep_prose(scene: Scene, form: Form) -> Move | None:
    """A classifier that is unsure may hear a "stop" in "the tap wont stop", and the slot is then closed to it."""
    host = scene.host
    doubtful = host.doubt.decision is not Decision.ACCEPT and scene.reading.kind is ReadingKind.OTHER
    if form.requested in host.extracted or not (doubtful and scene.wants_prose and scene.parse.frames):
        return None
    trace = Trace(form.requested, "placed", "free text")
    return Move(Step.FILL, scene.state, trace, resume=Resume(host.message), values={form.requested: host.text})
