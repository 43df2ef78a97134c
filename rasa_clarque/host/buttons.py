"""The host's own buttons, answered by typing."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rasa_clarque.ambiguity.verdict import Decision, Verdict
from rasa_clarque.dialogue.held import BUTTONS
from rasa_clarque.dialogue.parse import Answers, Parse
from rasa_clarque.dialogue.question import Option, Question
from rasa_clarque.dialogue.settler import Picked, settle
from rasa_clarque.host.consent import may_be_sarcasm
from rasa_clarque.host.form_repairs import asked_of
from rasa_clarque.host.form_values import gives_a_value, same
from rasa_clarque.host.move import Move, Resume, Step, traced
from rasa_clarque.host.scene import Scene
from rasa_clarque.host.view import Button
from rasa_clarque.host.whole_values import values_of
from rasa_clarque.language.attachment import has_only, is_part_of
from rasa_clarque.language.message import Repair, Use
from rasa_clarque.language.replies import ReadingKind

_MENDING = (Repair.CHANGE, Repair.BACK, Repair.RESTART)


def buttons_question(buttons: Sequence[Button], text: str) -> Question[Any]:
    options = tuple(Option(button.title, button.payload) for button in buttons)
    return Question(BUTTONS, "button", text, Verdict(Decision.CHOOSE, test="typed reply"), options)


def press(scene: Scene, question: Question[Any]) -> Move | None:
    """A typed reply to the host's buttons is a press, unless the host has a reading of its own that holds up."""
    host, reading, refused = scene.host, scene.reading, _refused(scene)
    outcome = settle(question, reading, scene.wording)
    if reading.hitch and not (refused or reading.out_of_range):
        return None
    if not isinstance(outcome, Picked) or outcome.indifferent or reading.hitch:
        if refused:
            text = scene.wording.say("slot_negated", value=refused)
            return replace(scene.say(text, traced(question, "excluded", refused)), prompt=True)
        if reading.kind is ReadingKind.UNSURE and not reading.out_of_range and _would_guess(scene):
            return replace(scene.say(scene.wording.say("choice_unclear"), traced(question, "unsure")), prompt=True)
        if reading.out_of_range and not host.understands and not host.extracted:
            text = scene.wording.say("choice_out_of_range", count=len(host.buttons), question="").strip()
            return replace(scene.say(text, traced(question, "out of range")), prompt=True)
        return None
    button = host.buttons[outcome.picks[0]]
    if not refused and (_already_pressed(scene, button) or _is_a_value(scene, button)):
        return None
    if host.form and host.in_form and asked_of(scene, host.form) in _MENDING and _is_a_bare_no(scene, button):
        return None  # "Wrong amount" is more than a no.
    if _is_a_bare_no(scene, button) and may_be_sarcasm(scene):
        return replace(scene.say(scene.wording.say("choice_unclear"), traced(question, "unsure")), prompt=True)
    only_picks = has_only(scene.parse, button.title, str(outcome.picks[0] + 1))
    if host.form and host.form.takes_text and not (refused or only_picks):
        return None
    entities = button.entities if button.intent else None
    resumed = Resume(host.message, button.intent, button.payload, entities)
    return Move(Step.REPLAY, scene.state, traced(question, "picked", button.payload), resume=resumed)


def _is_a_bare_no(scene: Scene, button: Button) -> bool:
    """The button is the host's no, which would end its form, and the user has not typed its title."""
    return (
        bool(button.intent) and button.intent == scene.host.learnt.no and not is_part_of(scene.parse.text, button.title)
    )


def _would_guess(scene: Scene) -> bool:
    """The detector lets a doubtful yes pass, as it cannot offer it. A "hmm" must not confirm a payment."""
    host = scene.host
    passed = host.doubt.test == "nothing to offer" and any(button.intent == host.intent for button in host.buttons)
    return passed or (host.doubt.decision is not Decision.ACCEPT and not scene.parse.for_memory)


def _refused(scene: Scene) -> str:
    """The buttons' values that the message turns down. The host would take "not the minimum" for the minimum."""
    host = scene.host
    offered = [given["value"] for button in host.buttons for given in button.entities]
    refused = (it for it in values_of(host, scene.parse) if it.use is Use.REFUSED and not it.entity.could_fit)
    return ", ".join(it.told for it in refused if any(same(it.entity.value, value) for value in offered))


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
        answers = host.form is not None and any(host.form.requested in entity.fits for entity in host.entities)
        return answers or (are_amounts(host.buttons) and not is_part_of(host.text, button.title))
    is_refused = any(it.use is Use.REFUSED and it.entity.could_fit for it in values_of(host, scene.parse))
    return host.in_form and not button.entities and (gives_a_value(host, scene.parse) or is_refused)


def are_amounts(buttons: Sequence[Button]) -> bool:
    return any(character.isdigit() for button in buttons for character in button.title + button.payload)


def plain_payload(text: str, parse: Parse, buttons: Sequence[Button]) -> str | None:
    """A button whose payload is plain text needs the host's own reading of that text, as a press would get."""
    picks = parse.reply.picks
    if parse.answers is not Answers.BUTTONS or len(picks) != 1 or parse.reply.hitch:
        return None
    button = buttons[picks[0]]
    counts = text.isdigit() and are_amounts(buttons)
    plain = not button.payload.startswith("/") and has_only(parse, button.title, str(picks[0] + 1)) and not counts
    return button.payload if plain else None
