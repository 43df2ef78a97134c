"""Mending the host's active form: change a slot by its name, go back, start again, or switch to another form."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from rasa_clarque.ambiguity.verdict import Decision, weigh
from rasa_clarque.dialogue.held import REOPEN
from rasa_clarque.dialogue.question import Option, Question
from rasa_clarque.dialogue.settler import Picked, settle
from rasa_clarque.host.move import Move, Resume, Step, Trace, traced
from rasa_clarque.host.scene import Scene
from rasa_clarque.host.view import Form
from rasa_clarque.language.message import Act, Repair, Use
from rasa_clarque.language.replies import ReadingKind
from rasa_clarque.language.replies.choice import named_among
from rasa_clarque.language.replies.questions import invites_prose


def repair(scene: Scene, form: Form) -> Move | None:
    host, parse = scene.host, scene.parse
    if parse.repair not in (Repair.BACK, Repair.RESTART, Repair.CHANGE):
        return None
    if any(entity.could_fit for entity in host.entities) or (host.learnt.manner.repairs and host.understands):
        return None
    filled = [name for name, slot in form.slots.items() if slot.value is not None]
    if parse.repair is Repair.CHANGE:
        return _change(scene, form, filled)
    earlier = [name for name in takewhile(form.requested.__ne__, form.slots) if name in filled]
    emptied = filled if parse.repair is Repair.RESTART else earlier[-1:]
    return _reopen(scene, form, emptied, restart=parse.repair is Repair.RESTART or not emptied)


def _change(scene: Scene, form: Form, filled: Sequence[str]) -> Move | None:
    """The slot that is named is asked for again, or takes the text that comes with its name."""
    parse, labels = scene.parse, [form.slots[name].label for name in filled]
    named = named_among(parse.text, labels)
    given = [it for it in parse.marks if it.use is Use.GIVEN]
    if named is None:
        if given or takes_prose(scene, form) or not filled:
            return None
        if len(filled) == 1:
            return _reopen(scene, form, filled)
        options = tuple(Option(label.capitalize(), name) for name, label in zip(filled, labels, strict=True))
        text = scene.wording.say("slot_which_again", options=scene.wording.either(labels))
        return scene.ask(Question(REOPEN, form.name, text, weigh(dict.fromkeys(filled, 1)), options))
    slot = form.slots[filled[named]]
    if not (slot.typed and given):
        return _reopen(scene, form, [slot.name])
    values, old = {slot.name: parse.said(replace(given[0], end=given[-1].end))}, {slot.name: slot.value}
    trace = Trace(slot.name, "corrected", "correction")
    return Move(Step.CHANGE, scene.state, trace, resume=Resume(scene.host.message), values=values, old=old)


def resume(scene: Scene, question: Question[None]) -> Move | None:
    form, outcome = scene.host.form, settle(question, scene.reading, scene.wording, several=True)
    if not (form and form.active) or scene.stops_the_form or any(it.could_fit for it in scene.host.entities):
        return None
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
    if takes_prose(scene, form) and not parse.corrects:
        return None
    trace = Trace(form.name, "switched", "repair", choice=host.opens)
    cleared = tuple(name for name, slot in form.slots.items() if slot.value is not None) or (form.requested,)
    resume = Resume(host.message, settled=False)
    return Move(Step.REPLAY, scene.state, trace, scene.wording.say("form_switched"), resume, cleared=cleared)


def keep_prose(scene: Scene, form: Form) -> Move | None:
    """A classifier that is unsure may hear a "stop" in "the tap wont stop", and the slot is then closed to it."""
    host = scene.host
    doubtful = host.doubt.decision is not Decision.ACCEPT and scene.reading.kind is ReadingKind.OTHER
    if form.requested in host.extracted or not (doubtful and takes_prose(scene, form) and scene.parse.frames):
        return None
    trace = Trace(form.requested, "placed", "free text")
    return Move(Step.FILL, scene.state, trace, resume=Resume(host.message), values={form.requested: host.text})


def takes_prose(scene: Scene, form: Form) -> bool:
    """Whether the open slot wants a description, and not a name or an address."""
    slot = form.slots.get(form.requested)
    return slot is not None and slot.typed and not slot.entities and invites_prose(f"{slot.name} {scene.host.asked}")
