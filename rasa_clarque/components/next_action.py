"""A move as Rasa actions. Most take one action and a listen; a change to a form also calls its validator."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from rasa.shared.constants import UTTER_PREFIX
from rasa.shared.core.constants import REQUESTED_SLOT
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import (
    ActionExecuted,
    ActionExecutionRejected,
    BotUttered,
    SlotSet,
    UserUtteranceReverted,
    UserUttered,
)
from rasa.shared.core.events import Event as RasaEvent
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_clarque.ambiguity.intent_rules import family
from rasa_clarque.components.carried_ontology import ended_task, starter
from rasa_clarque.components.failures import has_raised
from rasa_clarque.components.habits import Habits
from rasa_clarque.components.history import History
from rasa_clarque.components.host_view import HostView, Options
from rasa_clarque.components.restoring import restored
from rasa_clarque.dialogue.held import SlotOffer
from rasa_clarque.dialogue.question import Question
from rasa_clarque.dialogue.state import State, read_state
from rasa_clarque.dialogue.wording import Wording
from rasa_clarque.host import events, forms
from rasa_clarque.host.channels import is_external
from rasa_clarque.host.events import ACTION, APOLOGY, ASKING, KEY, LISTEN, MOVE_SLOT, QUESTION_KEY, STATE_SLOT, Event
from rasa_clarque.host.move import Move, Step, Trace
from rasa_clarque.host.replays import replay
from rasa_clarque.host.rewinds import take_back
from rasa_clarque.host.view import Fallback
from rasa_clarque.metrics import APOLOGIES
from rasa_clarque.plain import from_plain, to_plain

POLICY = "ClarificationPolicy"


@dataclass(frozen=True)
class Next:
    """The action to run, and the events to log before it. Without an action the host's policies decide."""

    action: str = ""
    events: Sequence[Event] = ()
    trace: Trace | None = None
    hidden: bool = True  # from the policies that learn from stories
    yields: bool = False  # to a rule or a story that is sure of another action


class Steering:
    def __init__(
        self, view: HostView, tracker: DialogueStateTracker, domain: Domain, options: Options, habits: Habits
    ) -> None:
        self._habits = habits
        self._view, self._tracker, self._domain, self._options = view, tracker, domain, options
        self._form = tracker.active_loop_name or ""

    def begin(self, move: Move) -> Next:
        step = self._first(move)
        return replace(step, events=[events.note(move.closing), *step.events]) if move.closing else step

    def _first(self, move: Move) -> Next:
        state = events.set_state(move.state)
        if move.step is Step.HOST and not move.contest:
            if move.action:
                return Next(move.action, [*events.set_slots(move.values), state], move.trace)
            return Next(events=[state] if move.closing else [])
        if move.step is Step.RERUN:
            taken = take_back(self._log(), interludes=True)
            return Next(move.action, [*taken.events, state], move.trace, self._was_hidden(move.action))
        if move.step is Step.FILL:
            # Rasa extracts slots only from a message that an action replays, so here the form gets these alone.
            return Next(self._form, [*self._replay(move), *events.set_slots(move.values)], move.trace, hidden=False)
        if move.step is Step.CHANGE:
            # A validator looks for slots at the very end of the tracker, and right after a message Rasa logs an
            # event of its own there. So the plugin's action runs in between.
            return Next(ACTION, [*self._replay(move), events.order(move)], move.trace)
        if not self._form and (move.step is Step.SAY or move.prompt):
            # An interlude is not rewound, so the slots that its message filled must be emptied again.
            move = replace(move, values={**self._view.overwritten, **move.values})
        changed = [] if to_plain(move.state) == (self._tracker.get_slot(STATE_SLOT) or to_plain(State())) else [state]
        # Rasa copies every slot event into each later session, so the commonest move goes without saying.
        usual = replace(move, state=State(), trace=None, closing=None) == Move(Step.RESPOND)
        # Whether a contested move is made at all is for the action to say.
        return Next(ACTION, changed if usual else [*changed, events.order(move)], None if move.contest else move.trace)

    def follow(self, wording: Wording) -> Next:
        """What comes after the latest action of this turn."""
        step = self._after(wording)
        if self._form or not (state := self._state()).waiting:
            return step
        if state.question or not self._is_over(step):
            return step
        trace = Trace("request", "resumed", "two requests", choice=state.waiting[0]["intent"]["name"])
        return Next(ACTION, [events.order(Move(Step.NEXT))], trace)

    def ends_turn(self, step: Next) -> bool:
        """Whether the bot is about to listen."""
        if step.action or step.events:
            return step.action == LISTEN
        acts = (it for it in reversed(self._view.since) if isinstance(it, (ActionExecuted, ActionExecutionRejected)))
        if isinstance(latest := next(acts), ActionExecutionRejected):
            return False
        if latest.action_name in (Fallback.ACTION.value, self._form):
            return True
        return not self._form and self._habits.closes(self._view.message.intent_name or "", latest.action_name or "")

    def _is_over(self, step: Next) -> bool:
        """No policy can see that another is about to listen, so the host's stories and rules must say."""
        name = self._tracker.latest_action_name or ""
        history = History(list(self._tracker.events), self._view.history.audience, self._tracker.sender_id)
        if step.action == LISTEN and name in self._domain.form_names:
            return not step.yields or name not in self._habits.ruled_sequels  # A task has ended.
        if step.action or step.events:
            return step == Next(LISTEN) and self._move().step is Step.RESPOND and not self._move().prompt
        awaits = history.buttons or (history.host_asked and name in self._habits.awaiting)
        return not awaits and self._habits.closes(self._view.message.intent_name or "", name)

    def _after(self, wording: Wording) -> Next:
        since = self._view.since
        position = max(at for at, event in enumerate(since) if isinstance(event, ActionExecuted))
        name, results, move = since[position].action_name, since[position + 1 :], self._move()
        changing = move.step is Step.CHANGE and name in (ACTION, f"validate_{self._form}")
        rewound = any(isinstance(event, UserUtteranceReverted) for event in results)
        if name == APOLOGY:
            return self._undo_failure()
        if not results and self._has_failed(name):
            return (self._uncontested(move) if name == ACTION and move.contest else None) or apology(name)
        if (finished := ended_task(name, results, self._domain)) is not None:
            # What the host does with a result must not run without one, and the host may never have heard of the task.
            unforeseen = starter(name, list(self._tracker.events)) == POLICY
            return Next(LISTEN, hidden=False, yields=finished) if unforeseen or not finished else Next()
        if question := _host_question(results):
            return self._hold(question, name, results, changing=changing)
        if changing:
            return self._change(move, name, results, wording)
        if name != ACTION:
            # After its fallback's rewind, the host would not know to listen where this policy did.
            return self._listen([]) if rewound and self._listened_last() else Next()
        if move.step is Step.HOST and not move.action:
            return Next()
        unprompted = move.prompt and not move.state.question and not isinstance(results[-1], BotUttered)
        if action := move.action or (self._form if unprompted else ""):
            # Not a followup event: a form's turns are merged, and the next rewind would run it once more.
            return Next(action, hidden=False)
        return self._listen(events.end_form(move.cleared) if move.cleared else []) if rewound else Next(LISTEN)

    def _uncontested(self, move: Move) -> Next | None:
        """No better answer could be sought, so the host gives its own.

        Its policies have seen the failed action, so this one must name the first response for them.
        """
        intent = family(move.resume.intent if move.resume else "") or self._view.message.intent_name or ""
        action = move.action or self._habits.answers.get(intent)
        if not action or move.step not in (Step.HOST, Step.REPLAY):
            return None
        heard = [*self._replay(move), *events.set_slots(self._view.extracted)] if move.resume else [{"event": "undo"}]
        return Next(action, heard, move.trace, hidden=False)

    def _has_failed(self, action: str) -> bool:
        """Of one that left no events. Nobody waits for an answer to a reminder, or could try it again."""
        if action in (ACTION, *self._domain.form_names):
            return True  # These never return nothing.
        message = self._view.message
        return has_raised(action, since=message.timestamp) and not is_external(message.metadata)

    def _undo_failure(self) -> Next:
        """Leave the conversation as it was before the message, so that the user can send it again."""
        log = list(self._tracker.events)
        sent = max(at for at, event in enumerate(log) if _was_sent(event))
        *done, _failed, _sorry = (it.action_name for it in log[sent:] if isinstance(it, ActionExecuted))
        if any(map(self._may_have_acted, done)):
            return Next(LISTEN)  # A second yes would do that part twice.
        earlier = History(log[:sent], self._view.history.audience, self._tracker.sender_id)
        taken = restored(log, sent)
        return Next(LISTEN, [*taken.events, events.set_state(earlier.state)], hidden=taken.hidden)

    def _may_have_acted(self, action: str) -> bool:
        """Whether it runs code of the host's, other than a form's checks."""
        checks = (ACTION, *self._domain.form_names, *(f"validate_{form}" for form in self._domain.form_names))
        return action in self._domain.user_actions and action not in checks and not action.startswith(UTTER_PREFIX)

    def _listened_last(self) -> bool:
        applied = (it for it in reversed(self._view.before) if isinstance(it, ActionExecuted))
        ours = getattr(next(applied, None), "policy", None) == POLICY
        return ours or self._tracker.latest_action_name in (ACTION, APOLOGY)

    def _change(self, move: Move, after: str, results: Sequence[RasaEvent], wording: Wording) -> Next:
        validator = f"validate_{self._form}"
        if move.text:
            before = events.set_slots(move.values)
            # An interrupted form asks its next question without validating the message again.
            interrupted = {"event": "loop_interrupted", "is_interrupted": True}
            return Next(self._form, [*self._replay(move, before), interrupted], hidden=False)
        if after == ACTION and validator in self._domain.action_names_or_texts:
            return Next(validator, events.set_slots(move.values))
        if not results:
            return apology(after)
        validated = {name: value for name, value in _slots(results).items() if name not in (STATE_SLOT, REQUESTED_SLOT)}
        move = forms.conclude(move, validated, {name: self._options.label(name) for name in move.old}, wording)
        return Next(ACTION, [events.order(move)], move.trace)

    def _hold(self, question: Question[Any], asker: str, results: Sequence[RasaEvent], *, changing: bool) -> Next:
        """The host's code has asked "which?": wait for the reply, and remember how to hand it back."""
        if isinstance(
            question.held, SlotOffer
        ):  # It stands in for the form's own question, so the form has done its part.
            return Next(LISTEN, [events.set_state(replace(self._state(), question=question))], hidden=False)
        requested = str(_slots(results).get(REQUESTED_SLOT) or "")
        slot = requested.removeprefix(ASKING) if requested.startswith(ASKING) else ""
        held = replace(question.held, slot=slot, action=asker, values=self._move().values if changing else {})
        state = events.set_state(replace(self._state(), question=replace(question, held=held)))
        if changing:
            return self._listen([*take_back(self._log()).events, state])
        if slot:
            return Next(LISTEN, [*events.set_slots({REQUESTED_SLOT: slot}), state], hidden=False)
        # Undoing the action leaves its story where it was, to go on when the action runs again.
        return Next(LISTEN, [{"event": "undo"}, state])

    def _listen(self, before: Sequence[Event]) -> Next:
        """After a rewind, which took the last listen with it."""
        actions = (event for event in reversed(self._view.before) if isinstance(event, ActionExecuted))
        return Next(LISTEN, before, hidden=bool(getattr(next(actions, None), "hide_rule_turn", False)))

    def _replay(self, move: Move, before: Sequence[Event] = ()) -> list[Event]:
        assert move.resume is not None
        return replay(move.resume, self._log(), [*before, events.set_state(move.state)])

    def _was_hidden(self, action: str) -> bool:
        runs = (it for it in reversed(self._tracker.events) if isinstance(it, ActionExecuted))
        return bool(next(it for it in runs if it.action_name == action).hide_rule_turn)

    def _log(self) -> list[Event]:
        return [event.as_dict() for event in self._tracker.events]

    def _state(self) -> State:
        audience = self._view.history.audience
        return read_state(self._tracker.get_slot(STATE_SLOT), audience).heard_in(audience)

    def _move(self) -> Move:
        """The one that this turn began."""
        plain = _slots(self._view.since).get(MOVE_SLOT) or {"step": Step.RESPOND.value}
        return replace(from_plain(Move, plain), state=self._state())


def _was_sent(event: RasaEvent) -> bool:
    return isinstance(event, UserUttered) and not (event.parse_data.get(KEY) or {}).get("resumed")


def apology(failed: str) -> Next:
    APOLOGIES.inc()
    return Next(APOLOGY, trace=Trace("action server", "unavailable", choice=failed))


def _slots(logged: Sequence[RasaEvent]) -> dict[str, Any]:
    return {event.key: event.value for event in logged if isinstance(event, SlotSet)}


def _host_question(results: Sequence[RasaEvent]) -> Question[Any] | None:
    asked = (event.metadata.get(QUESTION_KEY) for event in results if isinstance(event, BotUttered))
    return next((from_plain(Question, plain) for plain in asked if plain), None)
