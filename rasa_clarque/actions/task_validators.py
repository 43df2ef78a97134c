"""The validator of each task's form. It takes the message, asks the next question, and in the end sets the result."""

from abc import ABC, abstractmethod
from dataclasses import replace
from functools import partial
from itertools import takewhile
from pathlib import Path

from rasa_sdk import Action, Tracker
from rasa_sdk.executor import CollectingDispatcher
from rasa_sdk.types import DomainDict

from rasa_clarque.actions.channel_messages import text_message
from rasa_clarque.actions.context import envelope_of, shared_bot, state_of, wording_of
from rasa_clarque.actions.turn import answer, reply_message
from rasa_clarque.actions.workers import in_time, watched
from rasa_clarque.dialogue.parse import Parse
from rasa_clarque.dialogue.state import State
from rasa_clarque.engine.respond import respond
from rasa_clarque.engine.settings import load_settings
from rasa_clarque.host import events
from rasa_clarque.host.events import KEY, STATE_SLOT, Event
from rasa_clarque.host.task_forms import erased_results, form_of, handed_over, slot_of
from rasa_clarque.ontology.loader import task_names
from rasa_clarque.responders.base import Outcome
from rasa_clarque.responders.tasks.task_responder import Closer, Prompter


class _Validator(Action, ABC):
    @property
    @abstractmethod
    def task(self) -> str: ...

    def name(self) -> str:
        return f"validate_{form_of(self.task)}"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict) -> list[Event]:
        form, slot, notes = form_of(self.task), slot_of(self.task), tracker.latest_message.get(KEY) or {}
        turn = list(takewhile(lambda event: event["event"] != "user", reversed(tracker.events)))
        if state := handed_over(turn[::-1]):
            return await self._close(state, dispatcher, tracker, domain)
        # Rasa shows a validator its form as active and as having run, even on the first call.
        fresh = sum(event["event"] in ("action", "action_execution_rejected") for event in turn) == 1
        loops = (it["name"] for it in reversed(tracker.events[: -len(turn)]) if it["event"] == "active_loop")
        active = next(loops, None) == form and not any(it["event"] == "active_loop" and not it["name"] for it in turn)
        steered = any(event["event"] == "slot" and event["name"] == STATE_SLOT for event in turn)
        steered = steered and notes.get("forecast", {}).get("task") == self.task
        if active and fresh and "digest" not in notes:
            return [{"event": "action_execution_rejected", "name": form}]  # a payload such as /greet
        only = None if fresh and (active or steered) else partial(Prompter, task=self.task, anew=not active)
        wording = wording_of(tracker, domain)
        with watched("respond"):
            outcome = await in_time(partial(answer, tracker, wording, in_form=True, only=only))
        agenda, channel = outcome.state.agenda, tracker.get_latest_input_channel()
        waits = bool(outcome.reply.result) and any(it.tried and it.episode.task == self.task for it in agenda.open[:1])
        if not waits:
            dispatcher.utter_message(**reply_message(outcome, wording, channel))
        elif outcome.reply.text:
            dispatcher.utter_message(**text_message(outcome.reply.text, channel))
        finished = waits or (agenda.finished and agenda.finished.task == self.task)
        result = outcome.reply.result if finished else None
        goes_on = not result and any(work.episode.task == self.task for work in agenda.open)
        slots = {
            **erased_results(outcome.erased, tracker.slots),
            slot: result,
            "requested_slot": slot if goes_on else None,
        }
        return [events.set_state(outcome.state), *events.set_slots(slots)]

    async def _close(
        self, state: State, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict
    ) -> list[Event]:
        """The policy runs the validator once more, when the host's actions have had the result."""
        wording = wording_of(tracker, domain)

        def close() -> Outcome:
            bot = shared_bot()
            assert bot.ontology
            bot = replace(bot, wording=wording, responders=(Closer(bot.ontology),))
            return respond(Parse(""), replace(state, question=None, turn=state.turn - 1), bot, envelope_of(tracker))

        with watched("respond"):
            outcome = await in_time(close)
        dispatcher.utter_message(**reply_message(outcome, wording, tracker.get_latest_input_channel()))
        # Rasa does not log an action that returns a rejection, so the host's rule or story goes on undisturbed.
        return [{"event": "action_execution_rejected", "name": self.name()}, events.set_state(outcome.state)]


def task_reference(tracker: Tracker) -> str:
    """For the action that handles a task's result. A second attempt at the same result has the same reference."""
    agenda = state_of(tracker).agenda
    return next((work.reference for work in agenda.open[:1] if work.tried), agenda.finished_reference)


def _validators() -> list[type]:
    path = load_settings().ontology
    return [
        type(f"Validate_{task}", (_Validator,), {"task": task, "__module__": __name__})
        for task in (task_names(Path(path)) if path else ())
    ]


# rasa-sdk finds actions among the subclasses of Action, which Python holds only weakly, and pickles them by name.
globals().update({validator.__name__: validator for validator in _validators()})
