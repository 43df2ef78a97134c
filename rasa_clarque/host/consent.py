"""A reply to the host's own question. Whatever its classifier says, only a plain yes or pick sets anything off."""

from dataclasses import replace

from rasa_clarque.ambiguity.intent_rules import ANSWERS
from rasa_clarque.ambiguity.verdict import Decision
from rasa_clarque.host.form_values import gives_a_value
from rasa_clarque.host.move import Move, Resume, Step, Trace
from rasa_clarque.host.scene import Scene
from rasa_clarque.host.whole_values import values_of
from rasa_clarque.language.attachment import has_a_no, names
from rasa_clarque.language.message import Act, Repair, Stance, Use
from rasa_clarque.language.replies import Hitch, ReadingKind
from rasa_clarque.language.replies.bots_questions import is_polar
from rasa_clarque.language.text.cleaning import Problem

GAP = "consent"


def wait(scene: Scene) -> Move | None:
    """A classifier takes "okay, hold on" for a yes or for a stop, and a text slot takes it for its value."""
    host = scene.host
    gives = scene.reading.kind is ReadingKind.OTHER and gives_a_value(host, scene.parse)
    waits = host.asked and scene.reading.hitch is Hitch.WAIT
    repairs = waits and host.in_form and scene.parse.repair is not Repair.NONE  # "wait go back"
    return _hold(scene, Hitch.WAIT) if waits and not (gives or repairs) and not host.learnt.manner.waits else None


def guard(scene: Scene) -> Move | None:
    """`None`: the host may have the message as it read it."""
    host, reading = scene.host, scene.reading
    if not (host.asked and scene.parse.reading) or _is_a_value(scene):
        return None
    acts = _would_act(scene)
    if reading.hitch and not _host_knows_better(scene):
        return _hold(scene, reading.hitch) if acts or _stays_on_the_question(scene) else None
    if acts and _is_yes(scene) and reading.kind in (ReadingKind.NO, ReadingKind.NONE) and not reading.implied:
        return (None if may_be_sarcasm(scene) else _hear_as(scene, host.learnt.no)) or _hold(scene, Hitch.LEFTOVER)
    if acts and not _consents(scene) and (_is_yes(scene) or not _is_for_questions(scene)):
        return _hold(scene, Hitch.LEFTOVER)
    if host.buttons and reading.kind in (ReadingKind.NONE, ReadingKind.CANCEL) and _has_no_way_out(scene):
        return scene.say(scene.wording.say("choice_dropped"), Trace(GAP, "refused"))
    if not acts and _is_about_the_buttons(scene):
        return replace(scene.say(scene.wording.say("choice_unclear"), Trace(GAP, "unclear")), prompt=True)
    return _missed_answer(scene)


def _has_no_way_out(scene: Scene) -> bool:
    """The user wants none of the buttons, and no story of the host's is sure to follow."""
    host, parse = scene.host, scene.parse
    names_one = any(names(parse, it.title) for it in host.buttons)
    return not (host.understands or host.in_form or names_one or parse.problem or parse.wants or parse.marks)


def _is_about_the_buttons(scene: Scene) -> bool:
    """It picks none of them, but nor has the user moved on, so they stay open."""
    host, parse = scene.host, scene.parse
    is_sure = host.understands and not host.doubt.qualified
    mentions = any(names(parse, it.title) for it in host.buttons) and not parse.does(Act.QUESTION)
    moves_on = is_sure and (parse.wants or not host.starts or any(it.intent == host.intent for it in host.buttons))
    is_open = bool(host.buttons) and scene.reading.kind is not ReadingKind.PICK
    return is_open and not moves_on and (mentions or parse.problem is Problem.NO_WORDS)


def may_be_sarcasm(scene: Scene) -> bool:
    """The reader alone hears a no, and no word says it. That is too little to end anything on."""
    return scene.host.intent != scene.host.learnt.no and scene.parse.stance is Stance.NO and not has_a_no(scene.parse)


def _host_knows_better(scene: Scene) -> bool:
    """The host has an intent for such a question."""
    host, reading = scene.host, scene.reading
    return reading.hitch is Hitch.QUESTION and _is_for_questions(scene) and host.understands


def _is_for_questions(scene: Scene) -> bool:
    """An intent that only follows a question of the host's is an answer, however its examples are read."""
    return scene.host.learnt.manner.asks and scene.host.starts and not _is_an_answer(scene)


def _stays_on_the_question(scene: Scene) -> bool:
    host = scene.host
    answers = scene.reading.kind in (ReadingKind.YES, ReadingKind.PICK, ReadingKind.UNSURE)
    about_a_button = not host.understands and any(names(scene.parse, it.title) for it in host.buttons)
    moves_on = host.understands and host.starts and not _is_an_answer(scene)
    return (bool(host.buttons) or is_polar(host.asked)) and not moves_on and (answers or about_a_button)


def _missed_answer(scene: Scene) -> Move | None:
    """A plain yes or no that the host's classifier took for something else."""
    host, reading = scene.host, scene.reading
    meant = {ReadingKind.YES: host.learnt.yes, ReadingKind.NO: host.learnt.no}.get(reading.kind, "")
    heard = host.doubt.decision is Decision.ACCEPT and (host.intent == meant or (reading.rest and host.starts))
    gives = (host.form and host.form.takes_text) or any(it.could_fit for it in host.entities)
    stops = reading.kind is ReadingKind.NO and host.understands and host.in_form
    awaited = is_polar(host.asked) and (host.in_form or host.awaits) and not host.buttons
    return _hear_as(scene, meant) if awaited and not (heard or gives or stops or reading.implied) else None


def _is_a_value(scene: Scene) -> bool:
    form = scene.host.form
    if not (form and form.active) or scene.host.buttons:
        return False
    asked_for = any(form.requested in entity.fits for entity in scene.host.entities)
    return asked_for or (form.takes_text and not is_polar(scene.host.asked))


def _is_an_answer(scene: Scene) -> bool:
    return scene.host.learnt.manner.answer is not None or scene.host.intent in ANSWERS


def _is_yes(scene: Scene) -> bool:
    answer = scene.host.learnt.manner.answer
    return answer is ReadingKind.YES if answer else scene.host.intent in ANSWERS - {"deny", "no", "maybe"}


def _would_act(scene: Scene) -> bool:
    """Whether the host would take the message for a yes, or for a press of a button that answers its question."""
    host = scene.host
    if _is_an_answer(scene):
        return _is_yes(scene) and bool(host.buttons or (is_polar(host.asked) and (host.in_form or host.awaits)))
    from_intent = host.form is not None and host.form.takes_intent
    pressed = [button for button in host.buttons if button.intent == host.intent]
    return from_intent or any(it.entities or not host.starts or host.learnt.manner.acts for it in pressed)


def _consents(scene: Scene) -> bool:
    """The gate: a yes or a pick with no hitch. What the reader cannot place passes if nothing speaks against it."""
    host, reading, parse = scene.host, scene.reading, scene.parse
    if reading.kind in (ReadingKind.YES, ReadingKind.PICK):
        return reading.hitch is None
    if reading.kind is ReadingKind.UNSURE:
        return host.learnt.manner.unsure
    if _is_yes(scene):
        return reading.kind is ReadingKind.OTHER and host.doubt.is_taught
    values = values_of(host, parse)
    if reading.kind is not ReadingKind.OTHER and not reading.implied:  # a refusal, or "whichever"
        carries_a_value = any(it.entities for it in host.buttons if it.intent == host.intent)
        return not (carries_a_value or (host.learnt.manner.acts and not host.learnt.manner.repairs))
    return parse.unmeant() is None and all(it.use is Use.GIVEN for it in values)


def _hold(scene: Scene, hitch: Hitch) -> Move:
    trace = Trace(GAP, "held", hitch.value)
    if hitch is Hitch.QUESTION and (answered := scene.answer_first(trace)):
        return answered
    return replace(scene.say(scene.wording.say(f"hitch_{hitch.value}"), trace), prompt=True)


def _hear_as(scene: Scene, intent: str) -> Move | None:
    trace = Trace(GAP, "picked", "typed reply", choice=intent)
    return (
        Move(Step.REPLAY, scene.state, trace, resume=Resume(scene.host.message, intent, entities=()))
        if intent
        else None
    )
