"""Each time that a form or a task was begun: whether it was finished, and if not, at which question it was left."""

from collections.abc import Sequence
from dataclasses import dataclass

from rasa_clarque.evaluation.review.transcripts import Turn
from rasa_clarque.host.erasures import HIDDEN, TurnEvents
from rasa_clarque.host.task_forms import slot_of
from rasa_clarque.ontology.model import PLAIN_TYPES

_NO_FORM = "action_two_stage_fallback"  # Rasa runs it as a loop too.


@dataclass(eq=False)
class Run:
    form: str
    is_task: bool = False
    gap: str = ""  # what it last asked for
    question: str = ""  # and in which words
    finished: bool = False
    open: bool = True  # It was still waiting when the conversation ended.

    @property
    def name(self) -> str:
        return self.form.removesuffix("_form") if self.is_task else self.form


def runs_in(turns: Sequence[tuple[Turn, TurnEvents]]) -> list[Run]:
    runs: list[Run] = []
    for turn, events in turns:
        _follow(runs, events)
        if runs and runs[-1].open and turn.replies:
            run = runs[-1]
            slots = (it.get("value") for it in reversed(events) if it.get("name") == "requested_slot")
            if gap := turn.asked.gap if turn.asked else next(slots, None):
                run.question = turn.replies[-1].text
                # A task's gap is only a type, which several of its questions may share.
                run.gap = run.question if run.is_task and gap in PLAIN_TYPES else str(gap)
    return runs


def _follow(runs: list[Run], events: TurnEvents) -> None:
    """A form is finished when it ends itself. A task's form does that when it is cancelled too, but has no result."""
    action, has_result = "", False
    for event in events:
        kind, name = event["event"], event.get("name")
        run = runs[-1] if runs and runs[-1].open else None
        if kind == "action":
            action = name or ""
        elif kind == "slot" and run and name == slot_of(run.form.removesuffix("_form")):
            run.is_task, has_result = True, bool(event.get("value"))
        elif kind in ("active_loop", "restart", "session_started") and not (run and name == run.form):
            if run:
                ended_itself = kind == "active_loop" and not name and action == run.form
                # Of an erased turn, only the form's end is known.
                run.finished = has_result if run.is_task else ended_itself
                run.finished |= events[0].get("text") == HIDDEN and kind == "active_loop"
                run.open = False
            if name and name != _NO_FORM:
                runs.append(Run(name))
