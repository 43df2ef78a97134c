"""An ontology under Rasa: each task is a form, and the policy steers a message to the one that it is for."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from rasa_clarque.ambiguity.verdict import Decision
from rasa_clarque.dialogue.agenda import Agenda
from rasa_clarque.dialogue.held import ENTITIES, INTENT, LISTED, TASKS
from rasa_clarque.dialogue.question import Question
from rasa_clarque.dialogue.state import CONTEXT_TURNS, State, read_state
from rasa_clarque.host import intents
from rasa_clarque.host.events import STATE_SLOT, Event
from rasa_clarque.host.move import Move, Step, Trace
from rasa_clarque.host.scene import Scene
from rasa_clarque.language.replies import ReadingKind
from rasa_clarque.memory.stored_facts import Erased
from rasa_clarque.ontology.tables import identifier


def form_of(task: str) -> str:
    return f"{identifier(task)}_form"


def slot_of(task: str) -> str:
    return f"clarque_{identifier(task)}_result"


def erased_results(erased: Erased, slots: Mapping[str, Any]) -> dict[str, None]:
    """A result's slot has the same details as its fact."""
    results = (
        name for name, value in slots.items() if value and name.startswith("clarque_") and name.endswith("_result")
    )
    return dict.fromkeys(name for name in results if erased.everything or name in map(slot_of, erased.tasks))


def is_task_form(form: str, required: Iterable[str]) -> bool:
    return slot_of(form.removesuffix("_form")) in required


def handed_over(turn: Sequence[Event]) -> State | None:
    """The state in which a task's form has ended in this turn, if its result still waits for the closing words.

    It is read from the events, as the host's action may have reset every slot.
    """
    slots = [event for event in turn if event["event"] == "slot"]
    states = [event["value"] for event in slots if event["name"] == STATE_SLOT]
    loops = [event["name"] for event in turn if event["event"] == "active_loop"]
    if not states or loops[-1:] != [None]:
        return None
    state = read_state(states[-1])
    waiting = [slot_of(work.episode.task) for work in state.agenda.open[:1] if work.tried]
    return state if any(event["name"] in waiting and event["value"] for event in slots) else None


def lapsed(state: State, form: str | None, missed: int) -> State:
    """`form` is the active one, and `missed` counts the messages that the host has taken since the state was written.

    A task ends when the host stops its form, starts another, or opens a new session.
    """
    agenda = state.agenda
    asking = state.question is not None and state.question.asker == TASKS
    if not asking and all(form_of(work.episode.task) != form for work in agenda.open):
        state = replace(state, agenda=Agenda() if missed else replace(agenda, open=()))
    recent = (each for each in state.mentions if not each.ref or state.turn + missed - each.turn < CONTEXT_TURNS)
    return replace(state, mentions=tuple(recent))


def carry_on(scene: Scene, pending: Question[Any] | None) -> Move | None:
    """A message in the middle of a task. Its form takes it, unless only the host has a use for it."""
    host, form, parse = scene.host, _task_form(scene), scene.parse
    asked = pending is not None and pending.asker in (TASKS, ENTITIES)
    if not parse.is_scanned or not (form or asked) or (host.form and host.form.rejected):
        return None
    if pending and pending.asker in (INTENT, LISTED):
        if scene.reading.kind is not ReadingKind.OTHER:
            return None
        pending = None
    sure = bool(parse.forecast and parse.forecast.sure)
    likely = host.doubt.decision is Decision.CONFIRM and not host.doubt.memory
    if form and likely and parse.request and not sure:
        return intents.ask_intent(scene, None)  # "Freeze my card" cannot wait for the claim.
    if _understood(scene) and host.starts and not sure:
        return Move(Step.ASIDE, scene.state, Trace("task", "aside", choice=host.intent), action=form) if form else None
    return _steer(scene, pending) if form or sure else None


def take(scene: Scene, pending: Question[Any] | None) -> Move:
    """A message that the ontology is likelier to have understood than the host."""
    return _steer(scene, pending if pending and pending.asker in (TASKS, ENTITIES) else None)


def stood_aside(scene: Scene) -> bool:
    """The task's form has rejected this message. Asked to run it again, Rasa would listen, and say nothing."""
    return bool(_task_form(scene) and scene.host.form and scene.host.form.rejected)


def _understood(scene: Scene) -> bool:
    """A guess at a harmless intent gives way to the ontology."""
    return scene.host.understands and not (scene.host.doubt.qualified and scene.parse.forecast)


def _task_form(scene: Scene) -> str:
    form = scene.host.form
    return form.name if form and form.active and is_task_form(form.name, form.slots) else ""


def _steer(scene: Scene, pending: Question[Any] | None) -> Move:
    host, state, form = scene.host, replace(scene.state, question=pending), _task_form(scene)
    forecast = scene.parse.forecast
    # A look-up in the middle of one of the host's forms must not end that form.
    if forecast and forecast.task and not (forecast.finds and host.in_form and not form):
        form = form_of(forecast.task)
    if form:
        return Move(Step.HOST, state, Trace("task", "form", choice=form), action=form)
    trace = Trace("intent", "ontology", host.doubt.test, host.doubt.candidates)
    move = Move(Step.RESPOND, state, trace, values=host.overwritten, prompt=host.in_form)
    return move if host.in_form else replace(move, fallback=host.fallback)
