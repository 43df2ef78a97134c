"""The host's own forms: corrections, refusals, doubtful values and side questions."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from rasa_clarque.ambiguity.verdict import weigh
from rasa_clarque.dialogue.held import CHANGE, PLACE, VALUE, FormChoice
from rasa_clarque.dialogue.question import Option, Question
from rasa_clarque.dialogue.settler import Dropped, NewSubject, Picked, Retry, settle
from rasa_clarque.dialogue.state import State
from rasa_clarque.dialogue.wording import Wording
from rasa_clarque.host.form_values import Offer, preposition, read_offer, replaced, same, shown, told_as
from rasa_clarque.host.move import Move, Resume, Step, Trace, traced
from rasa_clarque.host.scene import Scene
from rasa_clarque.host.view import Entity, Form, Host
from rasa_clarque.language.cues import forms as form_cues
from rasa_clarque.language.message import Act
from rasa_clarque.language.replies import ReadingKind
from rasa_clarque.language.replies.questions import is_polar


def guard(scene: Scene, form: Form) -> Move | None:
    """`None`: the form may have the message as Rasa read it."""
    host, offer = scene.host, read_offer(scene.host, form, scene.parse)
    resume = Resume(host.message, without=tuple(offer.unplain))
    answers = scene.reading.kind is not ReadingKind.OTHER and is_polar(host.asked) and not form_cues.adds(host.text)
    offer.corrects |= answers and form.active and not form.takes_text  # "yes, to Mei"
    if offer.torn:
        return _ask_place(scene, form, offer, *offer.torn[0])
    compares = offer.several and form.active and scene.parse.does(Act.QUESTION)  # "how do twin and double differ?"
    if compares and (answered := scene.answer_first(Trace(form.requested, "side question", "question"))):
        return answered
    if offer.rivals:
        return _ask_value(scene, form, offer, *next(iter(offer.rivals.items())))
    if not form.active:
        if not (offer.unplain or offer.mended):
            return None
        return Move(Step.REPLAY, scene.state, _trace(offer, form), resume=resume, values=offer.placed)

    old = replaced(offer, form)
    text = {form.requested: host.extracted[form.requested]} if form.takes_text else {}
    values = offer.placed if offer.bare else {**text, **offer.placed}
    if old and form.takes_text and not offer.bare:  # "High CPU usage" is a description, and no new priority.
        values = {name: value for name, value in values.items() if name not in old}
        return Move(Step.FILL, scene.state, Trace(form.requested, "placed", "free text"), resume=resume, values=values)
    if old and not offer.corrects:
        rest = {name: value for name, value in {**text, **offer.placed}.items() if name not in old}
        return _ask_change(scene, form, values, old, rest)
    if old:
        trace = Trace(", ".join(old), "corrected", "correction")
        state = replace(scene.state, settled=None)
        return Move(Step.CHANGE, state, trace, resume=resume, values=values, old=old, told=offer.told)
    if offer.refused and not offer.placed:
        return _refuse(scene, form, offer)
    if (
        offer.refused
        or offer.mended
        or any(host.extracted.get(name) != offer.placed.get(name) for name in _shared(scene, offer))
    ):
        return Move(Step.FILL, scene.state, _trace(offer, form), resume=resume, values=values)
    return None


def side_question(scene: Scene, form: Form) -> Move | None:
    """A question that the form would swallow. Whoever meant it as the answer need only say it again."""
    host = scene.host
    if not (scene.parse.asks and form.slots.keys() & host.extracted.keys()) or host.repeated:
        return None
    wholly = len(scene.parse.clauses) == 1 or not form.takes_text
    if host.understands and host.has_rule and wholly and not form.takes_intent:
        trace = Trace(form.requested, "side question", host.doubt.test, choice=host.intent)
        return Move(Step.ASIDE, scene.state, trace, values=host.overwritten, action=form.name)
    return None


def external_aside(host: Host, state: State) -> Move | None:
    """Rasa fills a text slot with the "EXTERNAL: remind" of a reminder."""
    if not (host.form and host.in_form and host.form.takes_text) or host.form.rejected:
        return None
    trace, slot = Trace(host.form.requested, "side question", "external", choice=host.intent), host.form.requested
    return Move(Step.ASIDE, state, trace, values={slot: host.overwritten[slot]}, action=host.form.name)


def resume(scene: Scene, question: Question[FormChoice]) -> Move | None:
    form, held, outcome = scene.host.form, question.held, settle(question, scene.reading, scene.wording)
    resumed = Resume(held.message, without=held.without)
    if outcome == NewSubject() and (third := _third_value(scene, question)):
        trace, values = traced(question, "answered", shown(third.value)), {**held.values, question.gap: third.value}
        return Move(Step.REPLAY, scene.state, trace, resume=resumed, values=values)
    if _brings_a_value(scene, question) or scene.stops_the_form:
        return None
    if isinstance(outcome, (NewSubject, Retry)):
        return scene.unsettled(question, outcome)
    pick = outcome.picks[0] if isinstance(outcome, Picked) else None
    if question.asker == CHANGE and form:
        return _resume_change(scene, question, form, resumed, agreed=pick is not None)
    values = {**held.values, **({} if pick is None else held.fills[pick])}
    if outcome == Dropped() or (scene.host.in_form and not values):
        return scene.unsettled(question, outcome)
    trace = traced(question, "refused") if pick is None else traced(question, "picked", question.options[pick].value)
    if not (form and form.active):
        return Move(Step.REPLAY, scene.state, trace, resume=resumed, values=values)
    old = replaced(Offer(values, corrects=True), form)
    return Move(Step.CHANGE if old else Step.FILL, scene.state, trace, resume=resumed, values=values, old=old)


def conclude(move: Move, validated: Mapping[str, Any], labels: Mapping[str, str], wording: Wording) -> Move:
    """A CHANGE, once the validator has spoken: say it back, and keep what was there where it refused."""
    values = {**move.values, **validated}
    kept = {name: old for name, old in move.old.items() if values[name] is None or same(values[name], old)}
    lines = [
        wording.say("slot_kept", slot=labels[name], old=shown(old))
        if name in kept
        else wording.say("slot_changed", slot=labels[name], new=_said(name, values[name], move))
        for name, old in move.old.items()
    ]
    trace = Trace(", ".join(move.old), "kept" if kept else "changed", "validator")
    return replace(move, trace=trace, text=" ".join(lines), values={**values, **kept})


def _said(slot: str, value: Any, move: Move) -> str:
    return move.told[slot] if slot in move.told and value == move.values[slot] else shown(value)


def _shared(scene: Scene, offer: Offer) -> set[str]:
    """The slots that Rasa may have filled with a value which other slots fit too."""
    return {name for position in offer.unplain for name in scene.host.entities[position].fits}


def _trace(offer: Offer, form: Form) -> Trace:
    if offer.refused:
        return Trace(offer.refused[0].name, "excluded", "negation", choice=shown(offer.refused[0].value))
    return Trace(form.name, "placed", "spelling" if offer.mended else "wording", options=tuple(offer.placed))


def _refuse(scene: Scene, form: Form, offer: Offer) -> Move:
    """A refused value is not taken, and a slot that holds it is asked for again."""
    told = ", ".join(told_as(entity, scene.host.text) for entity in offer.refused)
    move = scene.say(scene.wording.say("slot_negated", value=told), _trace(offer, form))
    refused = Offer({name: entity.value for entity in offer.refused for name in entity.could_fit})
    differing = replaced(refused, form)
    emptied = {name: None for name in refused.placed if form.slots[name].value is not None and name not in differing}
    return replace(move, values=emptied, prompt=False, action=form.name) if emptied else move


def _ask_place(scene: Scene, form: Form, offer: Offer, entity: Entity, fits: tuple[str, ...]) -> Move:
    told, say = told_as(entity, scene.host.text), scene.wording.say
    leads = [preposition(form.slots[name]) for name in fits]
    if all(leads) and len(set(leads)) == len(leads):
        labels = [f"{lead} {told}" for lead in leads]
    else:
        labels = [say("slot_option", value=told, slot=form.slots[name].label) for name in fits]
    options = tuple(Option(_capital(label), name) for label, name in zip(labels, fits, strict=True))
    text = _capital(say("slot_which", options=scene.wording.either(labels)))
    held = _holding(scene, offer, [{name: entity.value} for name in fits])
    return scene.ask(Question(PLACE, entity.name, text, weigh(dict.fromkeys(fits, 1)), options, held))


def _ask_value(scene: Scene, form: Form, offer: Offer, slot: str, rivals: Sequence[Entity]) -> Move:
    values = {told_as(entity, scene.host.text): entity.value for entity in rivals}
    text = scene.wording.say(
        "slot_one" if offer.several else "slot_either",
        slot=form.slots[slot].label,
        options=scene.wording.either(list(values)),
    )
    options = tuple(Option(_capital(told), told) for told in values)
    held = replace(_holding(scene, offer, [{slot: value} for value in values.values()]), entity=rivals[0].name)
    return scene.ask(Question(VALUE, slot, text, weigh(dict.fromkeys(values, 1)), options, held))


def _holding(scene: Scene, offer: Offer, fills: list[dict[str, Any]]) -> FormChoice:
    return FormChoice(scene.host.message, offer.placed, tuple(fills), tuple(offer.unplain))


def _ask_change(scene: Scene, form: Form, values: dict[str, Any], old: dict[str, Any], rest: dict[str, Any]) -> Move:
    text = " ".join(
        scene.wording.say("slot_change", slot=form.slots[name].label, old=shown(value), new=shown(values[name]))
        for name, value in old.items()
    )
    new = ", ".join(shown(values[name]) for name in old)
    verdict = replace(weigh({new: 1}, confirm=True), test="filled slot")
    held = FormChoice(scene.host.message, values, old=old, rest=rest)
    return scene.ask(Question(CHANGE, ", ".join(old), text, verdict, (Option(new, new),), held))


def _resume_change(scene: Scene, question: Question[FormChoice], form: Form, resumed: Resume, *, agreed: bool) -> Move:
    held = question.held
    if agreed:
        state, trace = replace(scene.state, settled=None), traced(question, "picked", question.options[0].value)
        return Move(Step.CHANGE, state, trace, resume=resumed, values=held.values, old=held.old)
    if held.rest:
        return Move(Step.FILL, scene.state, traced(question, "refused"), resume=resumed, values=held.rest)
    say = scene.wording.say
    lines = (say("slot_kept", slot=form.slots[name].label, old=shown(old)) for name, old in held.old.items())
    return scene.say(" ".join(lines), traced(question, "refused"))


def _brings_a_value(scene: Scene, question: Question[FormChoice]) -> bool:
    """A reply such as "no, Mei" or "50" is for the form, whatever else it could mean."""
    if not scene.host.in_form or (scene.reading.kind is ReadingKind.PICK and scene.host.text.isdigit()):
        return False
    held = question.held
    known = [value for it in (*held.fills, held.values, held.old) for value in it.values()]
    return any(it.could_fit and not any(same(it.value, value) for value in known) for it in scene.host.entities)


def _third_value(scene: Scene, question: Question[FormChoice]) -> Entity | None:
    """ "25", to "20, or 30?", while no form is open yet to take it."""
    host = scene.host
    if host.in_form or len(host.entities) != 1 or (entity := host.entities[0]).name != question.held.entity:
        return None
    bare = form_cues.says_only(host.text, [told_as(entity, host.text)])
    return entity if bare and not form_cues.refuses(host.text[: entity.start or 0], in_form=True) else None


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
