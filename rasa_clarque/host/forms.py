"""The host's own forms: corrections, refusals, doubtful values and side questions."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from rasa_clarque.ambiguity.verdict import ALWAYS_CONFIRMED, Decision, weigh
from rasa_clarque.dialogue.held import CHANGE, PLACE, VALUE, FormChoice
from rasa_clarque.dialogue.question import Option, Question
from rasa_clarque.dialogue.settler import Dropped, NewSubject, Picked, Retry, settle
from rasa_clarque.dialogue.state import State
from rasa_clarque.dialogue.wording import Wording
from rasa_clarque.host import leftovers
from rasa_clarque.host.form_values import Offer, read_offer, replaced, same, shown
from rasa_clarque.host.move import Move, Resume, Step, Trace, traced
from rasa_clarque.host.scene import Scene
from rasa_clarque.host.view import TAUGHT, Entity, Form, Host
from rasa_clarque.host.whole_values import Value, made_whole, values_of
from rasa_clarque.language.attachment import (
    TO,
    given_part,
    has_only,
    is_part_of,
    mark_of,
    name_before,
    preposition_before,
    preposition_for,
    widened,
)
from rasa_clarque.language.generation.label_forms import capitalised
from rasa_clarque.language.message import Act, Message, Use
from rasa_clarque.language.owners_words.traits import kind_of_slot
from rasa_clarque.language.replies import Hitch, ReadingKind
from rasa_clarque.language.replies.bots_questions import is_polar
from rasa_clarque.language.values.slot_types import CONTACTS


def guard(scene: Scene, form: Form, *, corrects: bool = False) -> Move | None:
    """`None`: the form may have the message as Rasa read it."""
    host, offer = scene.host, read_offer(scene.host, form, scene.parse)
    answers = scene.reading.kind is not ReadingKind.OTHER and is_polar(host.asked)
    offer.corrects |= corrects or (answers and form.active and not form.takes_text)  # "yes, to Mei"
    if asking := _ask(scene, form, offer):
        return asking
    resume = Resume(host.message, without=tuple(sorted(offer.unplain)))
    if form.active:
        return _take(scene, form, offer, resume)
    as_read = not (offer.unplain or offer.mended)
    return None if as_read else Move(Step.REPLAY, scene.state, _trace(offer, form), resume=resume, values=offer.placed)


def _ask(scene: Scene, form: Form, offer: Offer) -> Move | None:
    if offer.torn:
        return _ask_place(scene, form, offer, *offer.torn[0])
    compares = offer.several and form.active and scene.parse.does(Act.QUESTION)  # "how do twin and double differ?"
    if compares and (answered := scene.answer_first(Trace(form.requested, "side question", "question"))):
        return answered
    if offer.rivals:
        return _ask_value(scene, form, offer, *next(iter(offer.rivals.items())))
    is_a_hitch = form.takes_intent and not offer.placed  # "yes, on Friday" is no consent, and is held as such.
    return _say_back(scene, form, offer) if offer.leftovers and not is_a_hitch else None


def _take(scene: Scene, form: Form, offer: Offer, resume: Resume) -> Move | None:
    host, old = scene.host, replaced(offer, form)
    text = {form.requested: _text_for(scene, form)} if form.takes_text else {}
    values = offer.placed if offer.bare and (offer.placed or offer.refused) else {**text, **offer.placed}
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
    if offer.passed_over and not values:
        return _pass_over(scene, form)
    shared = {name for position in offer.unplain for name in host.entities[position].fits} | text.keys()
    misread = offer.mended or any(host.extracted.get(name) != values.get(name) for name in shared)
    return Move(Step.FILL, scene.state, _trace(offer, form), resume=resume, values=values) if misread else None


def _text_for(scene: Scene, form: Form) -> Any:
    """An address without the "it's" before it and the "thanks" after, or without the one that it takes back."""
    parse, whole = scene.parse, scene.host.extracted[form.requested]
    if not isinstance(whole, str) or scene.wants_prose:
        return whole
    if own := _beside_a_contact(parse, form.slots[form.requested].label):
        return own
    if not (given := given_part(parse)):
        return whole
    value, takes_back = parse.said(given), any(it.use is Use.REPLACED for it in parse.marks)
    is_sent_to = preposition_before(parse, given) == TO and given.end >= parse.words[-1].start  # "post it to ..."
    is_framed = is_sent_to or has_only(parse, value, form.slots[form.requested].label, scene.host.asked)
    is_all_of_it = is_part_of(whole, f"the {value} .") or has_only(parse)  # The reader may miss a small word of a name.
    return value if takes_back or (is_framed and not is_all_of_it) else whole


def _beside_a_contact(message: Message, label: str) -> str:
    """Of "Ann Lee, 555 0100 after six", a slot for a phone takes the number, and one for a name the name."""
    contacts = [(it, mark_of(message, it)) for it in message.values if it.sense in CONTACTS]
    given = [(span, mark) for span, mark in contacts if mark.use not in (Use.REFUSED, Use.REPLACED)]
    if len(given) != 1:
        return ""
    (span, mark), kind = given[0], kind_of_slot(label)
    if kind == span.sense:
        return span.text
    name = name_before(message, mark) if kind == "name" else None
    return message.said(name) if name else ""


def _pass_over(scene: Scene, form: Form) -> Move | None:
    """The form's only value would be one that is beside the point. A yes or a no is still its answer."""
    if form.takes_intent or scene.reading.kind in (ReadingKind.YES, ReadingKind.NO):
        return None
    trace = Trace(form.requested, "held", Hitch.QUESTION.value if scene.parse.asks else Hitch.LEFTOVER.value)
    return scene.answer_first(trace) or scene.say(scene.wording.say(f"hitch_{trace.test}"), trace)


def side_question(scene: Scene, form: Form) -> Move | None:
    """A question or a request that the form would swallow. Whoever meant it as the answer need only say it again."""
    host, parse = scene.host, scene.parse
    if not (form.slots.keys() & host.extracted.keys() and host.understands) or form.takes_intent or scene.insists:
        return None
    if form.takes_text and scene.wants_prose:
        is_aside = parse.asks and host.has_rule and len(parse.clauses) == 1 and host.doubt.is_taught
    elif form.takes_text:
        is_a_question = parse.asks and not parse.does(Act.REPLY)
        is_aside = host.starts and (is_no_value(scene) or is_a_question or host.doubt.test == "picked")
    else:
        is_aside = host.has_rule and (parse.asks or (parse.does(Act.REQUEST) and not parse.does(Act.REPLY)))
    if not is_aside or host.opens_this_form:
        return None
    return scene.aside(Trace(form.requested, "side question", host.doubt.test, choice=host.intent))


def is_no_value(scene: Scene) -> bool:
    """Of a message at a slot for a name or an address: it has no value, and does something else."""
    host, parse = scene.host, scene.parse
    is_known = host.doubt.test in (TAUGHT, ALWAYS_CONFIRMED) and host.learnt.manner.acts
    does_more = is_known or not parse.does(Act.REPLY, Act.TELLING)
    return does_more and not (parse.marks or scene.wants_prose or scene.insists)


def external_aside(host: Host, state: State) -> Move | None:
    """Rasa fills a text slot with the "EXTERNAL: remind" of a reminder."""
    if not (host.form and host.in_form and host.form.takes_text) or host.form.rejected:
        return None
    trace, slot = Trace(host.form.requested, "side question", "external", choice=host.intent), host.form.requested
    return Move(Step.ASIDE, state, trace, values={slot: host.overwritten[slot]}, action=host.form.name)


def resume(scene: Scene, question: Question[FormChoice]) -> Move | None:
    form, held, outcome = scene.host.form, question.held, settle(question, scene.reading, scene.wording)
    resumed = Resume(held.message, without=held.without)
    if not isinstance(outcome, Picked) and (third := _third_value(scene, question)):
        trace, values = traced(question, "answered", shown(third.value)), {**held.values, question.gap: third.value}
        return Move(Step.REPLAY, scene.state, trace, resume=resumed, values=values)
    if _brings_a_value(scene, question) or scene.stops_the_form:
        return None
    if isinstance(outcome, (NewSubject, Retry)):
        return scene.unsettled(question, outcome)
    pick = outcome.picks[0] if isinstance(outcome, Picked) else None
    if question.asker == CHANGE and form:
        return _resume_change(scene, question, form, resumed, agreed=pick is not None)
    if pick is None and question.verdict.decision is Decision.CONFIRM:
        return scene.say(scene.wording.say("leftover_refused"), traced(question, "refused"))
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


def _trace(offer: Offer, form: Form) -> Trace:
    if refused := [it.entity for it in offer.refused]:
        return Trace(refused[0].name, "excluded", "negation", choice=shown(refused[0].value))
    return Trace(form.name, "placed", "spelling" if offer.mended else "wording", options=tuple(offer.placed))


def _refuse(scene: Scene, form: Form, offer: Offer) -> Move:
    """A refused value is not taken, and a slot that holds it is asked for again."""
    told = ", ".join(it.told for it in offer.refused)
    move = scene.say(scene.wording.say("slot_negated", value=told), _trace(offer, form))
    refused = Offer({name: it.entity.value for it in offer.refused for name in it.entity.could_fit})
    differing = replaced(refused, form)
    emptied = {name: None for name in refused.placed if form.slots[name].value is not None and name not in differing}
    return replace(move, values=emptied, prompt=False, action=form.name) if emptied else move


def _ask_place(scene: Scene, form: Form, offer: Offer, value: Value, fits: tuple[str, ...]) -> Move:
    say, leads = scene.wording.say, [preposition_for(name) for name in fits]
    if all(leads) and len(set(leads)) == len(leads):
        labels = [f"{lead} {value.told}" for lead in leads]
    else:
        labels = [say("slot_option", value=value.told, slot=form.slots[name].label) for name in fits]
    options = tuple(Option(capitalised(label), name) for label, name in zip(labels, fits, strict=True))
    text = capitalised(say("slot_which", options=scene.wording.either(labels)))
    held = _holding(scene, offer, [{name: value.entity.value} for name in fits])
    return scene.ask(Question(PLACE, value.entity.name, text, weigh(dict.fromkeys(fits, 1)), options, held))


def _ask_value(scene: Scene, form: Form, offer: Offer, slot: str, rivals: Sequence[Value]) -> Move:
    values = {it.told: it.entity.value for it in rivals}
    text = scene.wording.say(
        "slot_one" if offer.several else "slot_either",
        slot=form.slots[slot].label,
        options=scene.wording.either(list(values)),
    )
    options = tuple(Option(capitalised(told), told) for told in values)
    held = replace(_holding(scene, offer, [{slot: value} for value in values.values()]), entity=rivals[0].entity.name)
    question = Question(VALUE, slot, text, weigh(dict.fromkeys(values, 1)), options, held)
    return scene.ask(replace(question, text=f"{_unused(scene, offer)} {text}") if offer.leftovers else question)


def _say_back(scene: Scene, form: Form, offer: Offer) -> Move:
    """Words that nothing took may change what is meant, so the form waits for a yes to what it would really do."""
    say, slots = scene.wording.say, form.slots
    placed = {name: slot for name, slot in slots.items() if name in offer.placed}
    parts = [say("slot_option", value=offer.said(name), slot=it.label) for name, it in placed.items()]
    asking = say("leftover_values", values=scene.wording.joined(parts)) if parts else say("leftover_anyway")
    concerned = [name for name in offer.leftovers.values() if name]
    # Another value settles it, if this one is all that is in doubt.
    entities = slots[concerned[0]].entities if concerned and len(offer.leftovers) == 1 else ()
    held = replace(_holding(scene, offer, [{}]), entity=next(iter(entities), ""))
    verdict = replace(weigh({form.name: 1}, confirm=True), test=Hitch.LEFTOVER.value)
    text, option = f"{_unused(scene, offer)} {asking}", Option(form.name, form.name)
    return scene.ask(Question(VALUE, next(iter(concerned), form.name), text, verdict, (option,), held))


def _unused(scene: Scene, offer: Offer) -> str:
    return scene.wording.say("leftover", words=", ".join(offer.leftovers))


def _holding(scene: Scene, offer: Offer, fills: list[dict[str, Any]]) -> FormChoice:
    return FormChoice(scene.host.message, offer.placed, tuple(fills), tuple(sorted(offer.unplain)))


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
    host, parse = scene.host, scene.parse
    given = [it for it in made_whole(values_of(host, parse), parse) if it.use not in (Use.REFUSED, Use.REPLACED)]
    if host.in_form or len(given) != 1 or (value := given[0]).entity.name != question.held.entity:
        return None
    is_plain = value.mark and value.use is Use.GIVEN and has_only(parse, parse.said(widened(parse, value.mark)))
    hedged = parse.asks or scene.reading.hitch in (Hitch.WAIT, Hitch.CONDITION)
    return value.entity if is_plain and not hedged and not leftovers.around(value, parse, host.learnt) else None
