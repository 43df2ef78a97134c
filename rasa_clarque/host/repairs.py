"""Mending the host's active form: change a slot by its name, go back, start again, or switch to another form."""

from dataclasses import replace
from itertools import takewhile

from rasa_clarque.host.move import Move, Resume, Step, Trace
from rasa_clarque.host.scene import Scene
from rasa_clarque.host.view import Form
from rasa_clarque.language.cues.acts import Act
from rasa_clarque.language.cues.repairs import invites_prose, repair_in


def repair(scene: Scene, form: Form) -> Move | None:
    host, say = scene.host, scene.wording.say
    if any(entity.could_fit for entity in host.entities) or (host.learnt.manner.repairs and host.understands):
        return None
    labels = {name: slot.label for name, slot in form.slots.items()}
    if not (wanted := repair_in(host.text, labels, strict=takes_prose(scene, form))):
        return None
    filled = [name for name, slot in form.slots.items() if slot.value is not None]
    earlier = [name for name in takewhile(form.requested.__ne__, form.slots) if name in filled]
    emptied = filled if wanted.restart else [wanted.slot] if wanted.slot else earlier[-1:]
    named = emptied[0] if emptied else form.requested
    text = say("form_restarted") if wanted.restart or not emptied else say("slot_again", slot=labels.get(named, named))
    move = scene.say(text, Trace(", ".join(emptied) or form.name, "reopened", "repair"))
    return (
        replace(move, values=dict.fromkeys(emptied), prompt=False, action=form.name) if {*emptied} & {*filled} else move
    )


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


def takes_prose(scene: Scene, form: Form) -> bool:
    """Whether the open slot wants a description, and not a name or an address."""
    slot = form.slots.get(form.requested)
    return slot is not None and slot.typed and not slot.picked and invites_prose(f"{slot.name} {scene.host.asked}")
