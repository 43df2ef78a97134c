"""Choices that the host offers: its own buttons, and "which John?" over its live data."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rasa_clarque.ambiguity.verdict import MOST_OPTIONS, Decision, Verdict, weigh
from rasa_clarque.dialogue.question import Option, Question
from rasa_clarque.dialogue.state import State
from rasa_clarque.dialogue.wording import Wording
from rasa_clarque.host.form_values import same, shown, told_as
from rasa_clarque.host.move import Move, Resume, Step, traced
from rasa_clarque.host.scene import Scene, either
from rasa_clarque.host.view import Button
from rasa_clarque.language.cues.forms import refuses, says_only
from rasa_clarque.language.replies import ReadingKind

BUTTONS, WHICH = "buttons", "which"
PICKS = "picks"  # the note that hands picks back to the host's code
MOST_LISTED = 10
MOST_HELD = 100


def buttons_question(buttons: Sequence[Button]) -> Question:
    options = tuple(Option(button.title, button.payload) for button in buttons)
    return Question(BUTTONS, "button", "", Verdict(Decision.CHOOSE, test="typed reply"), options)


def press(scene: Scene, question: Question) -> Move | None:
    """A typed reply to the host's buttons is a press, unless the host has a reading of its own that holds up."""
    host, reading, refused = scene.host, scene.reading, _refused(scene)
    if reading.kind is not ReadingKind.PICK or len(reading.picks) != 1:
        if refused:
            text = scene.wording.say("slot_negated", value=refused)
            return replace(scene.say(text, traced(question, "excluded", refused)), prompt=True)
        if reading.kind is ReadingKind.UNSURE and not reading.out_of_range and _would_guess(scene):
            return replace(scene.say(scene.wording.say("choice_unclear"), traced(question, "unsure")), prompt=True)
        if reading.out_of_range and not host.understands and not host.extracted:
            text = scene.wording.say("choice_out_of_range", count=len(host.buttons), question="").strip()
            return replace(scene.say(text, traced(question, "out of range")), prompt=True)
        return None
    button = host.buttons[reading.picks[0]]
    if not refused and (_already_pressed(scene, button) or _is_a_value(scene, button)):
        return None
    taken = host.understands or (host.form is not None and host.form.takes_text)
    if (taken or scene.parse.for_memory) and not refused and not says_only(host.text, [button.title]):
        return None
    entities = button.entities if button.intent else None
    resumed = Resume(host.message, button.intent, button.payload, entities)
    return Move(Step.REPLAY, scene.state, traced(question, "picked", button.payload), resume=resumed)


def which_question(name: Any, labels: Sequence[str], wording: Wording) -> Question:
    told = shown(name)
    if len(labels) <= MOST_OPTIONS:
        text = wording.say("which_one", name=told, options=either(labels, wording))
    elif len(labels) <= MOST_LISTED:
        text = wording.say("which_listed", name=told)
    else:
        text = wording.say("which_many", name=told, count=len(labels))
    options = tuple(Option(label, label) for label in labels[:MOST_HELD])
    verdict = replace(weigh(dict.fromkeys(labels, 1)), survivors=())
    return Question(WHICH, told, text, verdict, options, {"value": name})


def pick_for(name: Any, message: str, state: State) -> str | None:
    """What the user picked for this name. A pick serves one message only."""
    picks = state.notes.get(PICKS, {})
    return picks["labels"].get(shown(name)) if picks.get("message") == message else None


def resume(scene: Scene, question: Question) -> Move | None:
    """`None`: the message is no reply."""
    host, held, kind = scene.host, question.held, scene.reading.kind
    new_subject = host.in_form or host.understands or scene.parse.for_memory or bool(scene.parse.act)
    if (kind is ReadingKind.OTHER and new_subject) or (
        kind is ReadingKind.CANCEL and host.in_form and host.understands
    ):
        return None
    if (pick := scene.picked(question)) is None:
        if any(held.get("slot") in it.fits and not same(it.value, held["value"]) for it in host.entities):
            return None  # "no, Mei" names somebody else
        if not scene.declines and kind is not ReadingKind.CANCEL and (again := scene.ask_again(question)):
            return again
        move = scene.say(scene.wording.say("choice_dropped"), traced(question, "refused"))
        return replace(move, prompt=False, action=host.form.name) if host.form and host.in_form else move

    label = question.options[pick].value
    earlier = scene.state.notes.get(PICKS, {})
    labels = {**(earlier["labels"] if earlier.get("message") == held["message"] else {}), question.gap: label}
    noted = replace(scene, state=scene.state.noting(PICKS, {"message": held["message"], "labels": labels}))
    trace = traced(question, "picked", label)
    if "slot" not in held:
        return Move(Step.RERUN, noted.state, trace, action=held["action"])
    if not (host.form and host.form.active):
        return None
    values = {**held.get("values", {}), held["slot"]: held["value"]}
    old = {name: slot.value for name, slot in host.form.slots.items() if name in values and slot.value is not None}
    step = Step.CHANGE if old else Step.FILL
    return Move(step, noted.settling(question, pick), trace, resume=Resume(held["message"]), values=values, old=old)


def _would_guess(scene: Scene) -> bool:
    """The detector lets a doubtful yes pass, as it cannot offer it. A "hmm" must not confirm a payment."""
    host = scene.host
    passed = host.doubt.test == "nothing to offer" and any(button.intent == host.intent for button in host.buttons)
    return passed or (host.doubt.decision is not Decision.ACCEPT and not scene.parse.for_memory)


def _refused(scene: Scene) -> str:
    """The buttons' values that the message turns down. The host would take "not the minimum" for the minimum."""
    host = scene.host
    offered = [given["value"] for button in host.buttons for given in button.entities]
    named = (it for it in host.entities if not it.could_fit and any(same(it.value, value) for value in offered))
    return ", ".join(told_as(it, host.text) for it in named if refuses(host.text[: it.start or 0], in_form=True))


def _already_pressed(scene: Scene, button: Button) -> bool:
    host = scene.host
    if not button.intent:
        return host.text == button.payload
    told = all(
        any(entity.name == given["entity"] and same(entity.value, given["value"]) for entity in host.entities)
        for given in button.entities
    )
    swallowed = host.form is not None and host.form.takes_text and host.text.casefold() != button.title.casefold()
    return told and host.intent == button.intent and host.doubt.decision is Decision.ACCEPT and not swallowed


def _is_a_value(scene: Scene, button: Button) -> bool:
    """To buttons for $10 and $20, "2" is two dollars; and "no, 50" is more than a no."""
    host = scene.host
    if host.text.isdigit():
        counts = any(re.search(r"\d", it.title + it.payload) for it in host.buttons)
        answers = host.form is not None and any(host.form.requested in entity.fits for entity in host.entities)
        return answers or (counts and host.text not in re.findall(r"\d+", button.title))
    return host.in_form and any(entity.could_fit and not button.entities for entity in host.entities)
