"""The second step of a turn: who takes the message. Under Rasa it runs in the policy."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rasa_clarque.ambiguity.verdict import Decision
from rasa_clarque.dialogue import held
from rasa_clarque.dialogue.parse import Answers, Parse
from rasa_clarque.dialogue.question import Question
from rasa_clarque.dialogue.state import State
from rasa_clarque.dialogue.wording import Wording
from rasa_clarque.engine import in_form, ranking, to_memory
from rasa_clarque.engine.question_outcomes import after_reply, is_restated
from rasa_clarque.host import (
    buttons,
    choices,
    consent,
    form_repairs,
    forms,
    hand_off,
    intents,
    lists,
    offers,
    requests,
    task_forms,
)
from rasa_clarque.host.move import Move, Step, Trace, traced
from rasa_clarque.host.scene import Scene
from rasa_clarque.host.view import Host
from rasa_clarque.language.cues.expressions import FORGETTING
from rasa_clarque.language.cues.harm import Harm
from rasa_clarque.language.cues.orders import Order
from rasa_clarque.language.message import Gist
from rasa_clarque.language.replies import ReadingKind
from rasa_clarque.language.text.cleaning import Problem
from rasa_clarque.responders.facts.erasure import is_answered

# What each of the policy's askers does with the settler's outcome. `None`: the message is no reply.
_ASKERS: dict[str, Callable[[Scene, Question[Any]], Move | None]] = {
    held.INTENT: intents.resume,
    **dict.fromkeys((held.PLACE, held.VALUE, held.CHANGE), forms.resume),
    held.REOPEN: form_repairs.resume,
    held.REMEMBERED: offers.resume,
    held.WHICH: choices.resume,
    held.LISTED: lists.resume,
    held.BUTTONS: buttons.press,
}


def route(parse: Parse, state: State, host: Host, wording: Wording) -> Move:
    """Distress, a reply and the active form come first. Any other message goes to the one ranking."""
    scene = Scene(parse, replace(state, question=None), host, wording)
    if dropped := requests.called_off(scene):
        without = route(parse, replace(state, waiting=()), host, wording)
        return replace(without, closing=without.closing or dropped)
    if parse.answers is Answers.EXPIRED:
        return _expired(scene, state.question)
    if _is_urgent(scene):
        return _closing(to_memory.respond(scene, None), state.question, "ignored")
    if is_answered(state.question, parse):
        return _replied(to_memory.respond(scene, state.question), scene, state)
    if _orders_memory(scene):
        return _closing(to_memory.respond(scene, None), state.question, "ignored")
    if move := hand_off.take(scene):
        return _closing(move, state.question, "ignored")
    scene = requests.with_sequels(scene)
    question = _answered(scene, state)
    if parse.answers is Answers.PRESSED:
        # What the host made of a button's payload means nothing.
        scene = replace(scene, host=replace(scene.host, has_use=False, entities=()))
    if move := task_forms.carry_on(scene, question):
        return _closing(move, state.question, "ignored") if move.step is Step.ASIDE else _replied(move, scene, state)
    if move := _unreadable(scene) or _reply(scene, question):
        return _replied(move, scene, state) if move.step is Step.RESPOND else move
    move = (
        (None if state.question else consent.wait(scene))
        or requests.in_turn(scene)
        or lists.point(scene)
        or in_form.take(scene, state.question)
        or (None if state.question or host.in_form else consent.guard(scene))
        or ranking.answer(scene, state.question)
    )
    rephrased = state.question and to_memory.about_intent(state.question) and not state.question.options
    restated = state.question and move.step is Step.RESPOND and is_restated(state.question, scene.parse)
    return _closing(move, state.question, "answered" if rephrased or restated else "ignored")


def left_alone(parse: Parse, state: State, host: Host, wording: Wording) -> Move | None:
    """The move for a skimmed message, if it is the host's whatever its frames are. `None`: parse it, and `route` it."""
    is_new = parse.answers is Answers.PENDING and not (state.question or host.form)
    if not (parse.skimmed and is_new and host.goes_on and ranking.is_uncontested(host)):
        return None
    move = route(parse, state, host, wording)
    return move if move.step is Step.HOST else None


def _is_urgent(scene: Scene) -> bool:
    """A task may be for just such news as "the kitchen is on fire". It takes it, and the urgent phrase comes first."""
    harm = scene.parse.harm
    for_a_task = harm is Harm.DISTRESS and scene.parse.forecast is not None
    return harm in (Harm.SELF_HARM, Harm.DISTRESS) and not (for_a_task or _host_takes(scene))


def _orders_memory(scene: Scene) -> bool:
    """A host that is sure of an intent of its own for "delete my data" keeps it."""
    host, order = scene.host, scene.parse.order
    its_own = host.is_sure and host.starts and host.learnt.manner.orders_memory
    return (order.act in FORGETTING or order == Order(Gist.RECALL)) and host.memory and not its_own


def _answered(scene: Scene, state: State) -> Question[Any] | None:
    host, answers = scene.host, scene.parse.answers
    if answers is not Answers.SETTLED or not state.settled:
        return buttons.buttons_question(host.buttons, host.asked) if answers is Answers.BUTTONS else state.question
    # The words "actually 2" correct the amount; they do not pick the second John.
    slot = getattr(state.settled.held, "slot", None)
    about_another = host.in_form and any(it.could_fit and slot not in it.could_fit for it in host.entities)
    return None if about_another else state.settled


def _host_takes(scene: Scene) -> bool:
    """Whether the host's dialogue would go on with the message, and on no guess."""
    host, form = scene.host, scene.host.form
    if form and form.takes_text and not form.rejected and not task_forms.is_task_form(form.name, form.slots):
        return True
    return host.is_sure and (host.starts or (host.waiting and not host.in_form))


def _closing(move: Move, pending: Question[Any] | None, outcome: str, choice: str = "") -> Move:
    """A reviewer sees what became of every question, and sees it once."""
    if (
        pending is None
        or move.closing
        or (to_memory.about_intent(pending) and move.trace and move.trace.outcome == "fallback")
    ):
        return move
    return replace(move, closing=traced(pending, outcome, choice))


def _replied(move: Move, scene: Scene, state: State) -> Move:
    return (
        _closing(move, state.question, *after_reply(state.question, scene.parse, scene.wording))
        if state.question
        else move
    )


def _expired(scene: Scene, pending: Question[Any] | None) -> Move:
    move = scene.say(scene.wording.say("choice_expired"), Trace("button", "expired"))
    return replace(move, state=replace(scene.state, question=pending), prompt=False) if pending else move


def _unreadable(scene: Scene) -> Move | None:
    """The host was given no text either, or only a mask, which is no value for a form and no answer to a question."""
    parse, host = scene.parse, scene.host
    only_a_secret = parse.problem is Problem.SECRET and (host.in_form or not parse.text)
    return to_memory.respond(scene, None) if only_a_secret or (parse.problem and not host.text) else None


def _reply(scene: Scene, question: Question[Any] | None) -> Move | None:
    if question is None or (scene.host.form and scene.host.form.rejected):
        return None
    if resume := _ASKERS.get(question.asker):
        return resume(scene, question)
    host, parse, kind = scene.host, scene.parse, scene.reading.kind
    new_subject = host.understands and host.starts
    if kind is ReadingKind.OTHER:
        completes = question.verdict.decision is Decision.OPEN and bool(parse.phrase)
        for_the_form = host.in_form and any(entity.fits for entity in host.entities)
        is_reply = completes and not new_subject and not for_the_form
    else:
        request = kind is ReadingKind.PICK and bool(parse.frames)
        is_reply = not (new_subject and (request or (kind is ReadingKind.CANCEL and host.in_form)))
    return to_memory.respond(scene, question) if is_reply else None
