"""The question "which John?", which the host's code asks over its live data."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from rasa_clarque.ambiguity.verdict import MOST_OPTIONS, weigh
from rasa_clarque.dialogue.held import WHICH, NameChoice
from rasa_clarque.dialogue.question import Option, Question
from rasa_clarque.dialogue.settler import Picked, Retry, settle
from rasa_clarque.dialogue.state import Picks, State
from rasa_clarque.dialogue.wording import Wording
from rasa_clarque.host.form_values import same, shown
from rasa_clarque.host.move import Move, Resume, Step, traced
from rasa_clarque.host.scene import Scene
from rasa_clarque.language.attachment import is_part_of
from rasa_clarque.language.message import Message, Use

MOST_LISTED = 10
MOST_HELD = 100


def which_question(name: Any, labels: Sequence[str], wording: Wording) -> Question[NameChoice]:
    told = shown(name)
    if len(labels) <= MOST_OPTIONS:
        text = wording.say("which_one", name=told, options=wording.either(labels))
    elif len(labels) <= MOST_LISTED:
        text = wording.say("which_listed", name=told)
    else:
        text = wording.say("which_many", name=told, count=len(labels))
    options = tuple(Option(label, label) for label in labels[:MOST_HELD])
    verdict = replace(weigh(dict.fromkeys(labels, 1)), survivors=())
    return Question(WHICH, told, text, verdict, options, NameChoice(name))


def pick_for(name: Any, message: str, state: State) -> str | None:
    """What the user picked for this name. A pick serves one message only."""
    return state.picks.labels.get(shown(name)) if state.picks and state.picks.message == message else None


def named_in_full(name: Any, labels: Iterable[str], message: Message) -> str | None:
    """The one label that the message spells out and wants, where that says more than the name."""
    fuller = (it for it in labels if is_part_of(shown(name), it) and not is_part_of(it, shown(name)))
    ends = {word.end for word in message.words}
    found = [it for it in fuller if (mark := message.locate(it)) and mark.end in ends and mark.use is not Use.REFUSED]
    return found[0] if len(found) == 1 else None


def resume(scene: Scene, question: Question[NameChoice]) -> Move | None:
    host, held = scene.host, question.held
    has_other_use = host.in_form or host.understands or scene.parse.for_memory or bool(scene.parse.act)
    outcome = settle(question, scene.reading, scene.wording, insists=not has_other_use)
    if not isinstance(outcome, Picked):
        names_another = any(held.slot in it.fits and not same(it.value, held.value) for it in host.entities)
        move = None if names_another or scene.stops_the_form else scene.unsettled(question, outcome)
        form_asks = host.form and host.in_form and not (isinstance(outcome, Retry) or (move and move.state.question))
        return replace(move, prompt=False, action=host.form.name) if move and host.form and form_asks else move
    label, earlier = question.options[outcome.picks[0]].value, scene.state.picks
    labels = {**(earlier.labels if earlier and earlier.message == held.message else {}), question.gap: label}
    noted = replace(scene, state=replace(scene.state, picks=Picks(held.message, labels)))
    trace = traced(question, "picked", label)
    if not held.slot:
        return Move(Step.RERUN, noted.state, trace, action=held.action)
    if not (host.form and host.form.active):
        return None
    values = {**held.values, held.slot: held.value}
    old = {name: slot.value for name, slot in host.form.slots.items() if name in values and slot.value is not None}
    step, state = Step.CHANGE if old else Step.FILL, noted.settling(question, *outcome.picks)
    return Move(step, state, trace, resume=Resume(held.message), values=values, old=old)
