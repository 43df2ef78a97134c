"""The policy: takes a turn where `route` says so, and otherwise leaves it to the host's policies."""

import json
from dataclasses import fields, replace
from typing import Any, Dict, List, Optional  # noqa: UP035 - Rasa's graph check reads these annotations.
from uuid import uuid4

import msgspec
from rasa.core.policies.policy import Policy, PolicyPrediction, SupportedData
from rasa.engine.graph import ExecutionContext
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.core.constants import USER_INTENT_RESTART, USER_INTENT_SESSION_START
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, ActionExecutionRejected, SlotSet, UserUttered, deserialise_events
from rasa.shared.core.generator import TrackerWithCachedStates
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_clarque.ambiguity.intent_rules import ANSWERS
from rasa_clarque.components.carried_ontology import Carried
from rasa_clarque.components.failures import watch_for_failures
from rasa_clarque.components.fingerprint import check_format, fingerprint, stamp_format
from rasa_clarque.components.guard import guarded
from rasa_clarque.components.habits import Habits, learn
from rasa_clarque.components.handing_off import after_a_turn, picking_up
from rasa_clarque.components.handover import after_a_result
from rasa_clarque.components.host_view import HostView, Options
from rasa_clarque.components.learning_notice import let_learning_speak
from rasa_clarque.components.masking import mask_after_saving
from rasa_clarque.components.next_action import POLICY, Next, Steering
from rasa_clarque.components.restoring import dropped_reminders, past_interludes
from rasa_clarque.components.rollover import blank_old_states, roll_over
from rasa_clarque.components.screening import screen_messages
from rasa_clarque.components.topologies import Rereader, is_interactive
from rasa_clarque.dialogue.parse import Answers, Parse, read_parse
from rasa_clarque.dialogue.wording import Wording
from rasa_clarque.engine.responses import wording_for
from rasa_clarque.engine.route import left_alone, route
from rasa_clarque.engine.settings import Settings, load_settings
from rasa_clarque.errors import ClarqueError
from rasa_clarque.files import read_text
from rasa_clarque.host.channels import is_external
from rasa_clarque.host.events import ACTION, ELSEWHERE, KEY, LATE, LISTEN
from rasa_clarque.host.forms import external_aside
from rasa_clarque.host.move import Move, Step, Trace
from rasa_clarque.host.shadow import in_shadow, shadow_note
from rasa_clarque.host.view import Fallback, Host
from rasa_clarque.language.cues.harm import Harm
from rasa_clarque.language.downloads import stop_without_models
from rasa_clarque.language.text.cleaning import Problem
from rasa_clarque.metrics import REPLIES, TURNS
from rasa_clarque.plain import from_plain, to_plain

HABITS_FILE = "habits.json"


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.POLICY_WITHOUT_END_TO_END_SUPPORT, is_trainable=True)
class ClarificationPolicy(Policy):
    def __init__(
        self,
        config: Dict[str, Any],  # noqa: UP006
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> None:
        super().__init__(config, model_storage, resource, execution_context)
        self._options = _read_options(config)
        self._settings = load_settings()
        self._habits = Habits()
        self._rereader = Rereader()

    @staticmethod
    def get_default_config() -> Dict[str, Any]:  # noqa: UP006
        return {"priority": Options.priority}

    @classmethod
    def fingerprint_addon(cls, config: Dict[str, Any]) -> str:  # noqa: UP006
        return fingerprint(Carried.from_project().fingerprint)

    @staticmethod
    def supported_data() -> SupportedData:
        return SupportedData.ML_AND_RULE_DATA

    @classmethod
    def load(
        cls,
        config: Dict[str, Any],  # noqa: UP006
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> "ClarificationPolicy":
        stop_without_models()
        policy = cls(config, model_storage, resource, execution_context)
        with model_storage.read_from(resource) as folder:
            check_format(folder)
            policy._habits = from_plain(Habits, json.loads(read_text(folder / HABITS_FILE)))
            policy._rereader = Rereader(folder)
        policy._rereader.warm(execution_context.graph_schema)
        watch_for_failures()
        screen_messages(ClarificationPolicy)
        mask_after_saving()
        let_learning_speak()
        return policy

    def train(
        self,
        training_trackers: List[TrackerWithCachedStates],  # noqa: UP006
        domain: Domain,
        **kwargs: Any,
    ) -> Resource:
        if ACTION not in domain.action_names_or_texts:
            raise ClarqueError(
                "ClarificationPolicy needs its importer. Add `- name: rasa_clarque.components.ClarqueImporter` "
                "under `importers:` in config.yml."
            )
        if unknown := set(self._options.leave_forms) - set(domain.form_names):
            raise ClarqueError(f"ClarificationPolicy: `leave_forms` names {min(unknown)}, which is not a form.")
        if unknown := set(self._options.any_mood) - set(domain.intents):
            raise ClarqueError(f"ClarificationPolicy: `any_mood` names {min(unknown)}, which is not an intent.")
        if unknown := set(self._options.slot_labels) - {slot.name for slot in domain.slots}:
            raise ClarqueError(f"ClarificationPolicy: `slot_labels` names {min(unknown)}, which is not a slot.")
        self._habits = learn(training_trackers, domain)
        _check_hand_off(self._options.hand_off, domain, self._habits)
        with self._model_storage.write_to(self._resource) as folder:
            (folder / HABITS_FILE).write_text(json.dumps(to_plain(self._habits)), encoding="utf-8")
            Carried.from_project().save(folder)
            stamp_format(folder)
        return self._resource

    def predict_action_probabilities(
        self,
        tracker: DialogueStateTracker,
        domain: Domain,
        rule_only_data: Optional[Dict[str, Any]] = None,  # noqa: UP006, UP045
        **kwargs: Any,
    ) -> PolicyPrediction:
        with guarded("route"):
            step = self._next(tracker, domain)
            has_a_part = step.action or (tracker.latest_message.parse_data.get(KEY) or {}).get("resumed")
            reminders = dropped_reminders(list(tracker.events), step.events) if has_a_part else []
            return self._predicting(replace(step, events=[*step.events, *reminders]), domain)
        return self._predicting(Next(), domain)

    def _next(self, tracker: DialogueStateTracker, domain: Domain) -> Next:
        if step := after_a_result(tracker, domain, self._habits):
            return step  # Also in shadow, where a rule of the host's may have started the task.
        if is_interactive() or not any(isinstance(event, UserUttered) for event in reversed(tracker.events)):
            return Next()
        view = HostView(tracker, domain, self._habits, self._options)
        self._rereader.reread(view, tracker)
        steering = Steering(view, tracker, domain, self._options, self._habits)
        wording = wording_for(
            self._settings, domain.responses, view.message.input_channel, tracker.current_slot_values()
        )
        if self._is_shadowed(tracker):
            # Rasa drops the events of a prediction that a form rejects, and then the message comes round again.
            due = view.message.message_id and not any(isinstance(event, ActionExecuted) for event in view.since)
            move = self._move(view, tracker, domain, wording) if due else None
            return Next(events=[shadow_note(move, counted=_is_first_routing(view))] if due else [])
        if is_external(view.message.metadata) and not view.message.message_id:
            # A question that the host's code asks in this turn must be able to name its message.
            view.message.message_id = view.message.parse_data["message_id"] = uuid4().hex
        if any(isinstance(event, ActionExecuted) for event in view.since):
            # A test story has no message ids, and none of its actions has run.
            if not view.message.message_id:
                return Next()
            step = steering.follow(wording)
            return after_a_turn(step, view, tracker, is_over=steering.ends_turn(step))

        if is_external(view.message.metadata):
            return steering.begin(aside) if (aside := external_aside(view.host(), view.history.state)) else Next()
        if picked_up := picking_up(view, tracker, domain, wording):
            return picked_up
        move = self._move(view, tracker, domain, wording)
        taken = past_interludes(tracker, view.history, self._habits, move)
        step = after_a_turn(steering.begin(taken) if taken else Next(), view, tracker, is_over=False)
        if not view.message.message_id or view.notes.get("resumed"):
            return step
        if _is_first_routing(view):
            _count(view, move)
            blank_old_states(view.before)
        # Also after a form's rejection, with which Rasa has dropped the events of the first prediction.
        session = roll_over(tracker, domain, view.history, self._options.roll_over)
        return replace(step, events=[*session, *step.events])

    def opening(self, parsed: dict[str, Any], domain: Domain, settings: Settings) -> tuple[Host, Move]:
        """What it would do, out of shadow, with a message that opens a conversation. `clarque replay` asks."""
        self._settings = replace(settings, shadow=False)
        said = UserUttered(parsed["text"], parsed["intent"], parsed["entities"], parsed, message_id=uuid4().hex)
        tracker = DialogueStateTracker.from_events("replay", [ActionExecuted(LISTEN), said], domain.slots)
        view = HostView(tracker, domain, self._habits, self._options)
        move = self._move(view, tracker, domain, wording_for(settings, domain.responses))
        return view.host(), move or Move(Step.HOST)

    def _is_shadowed(self, tracker: DialogueStateTracker) -> bool:
        return in_shadow(tracker.sender_id, self._settings.shadow_share(self._options.shadow))

    def _move(self, view: HostView, tracker: DialogueStateTracker, domain: Domain, wording: Wording) -> Move | None:
        notes, loop, live = view.notes, tracker.active_loop_name, not self._is_shadowed(tracker)
        if live and notes.get("cleaned"):
            _forget_raw_text(view)
        state = view.history.state
        unseen = loop and view.history.is_public and not view.history.saw_start(loop)
        if loop and unseen and view.history.has_moved:
            return _from_elsewhere(view, loop, wording)
        if notes.get("problem") == Problem.TOO_LONG:
            return _too_long(view, in_loop=bool(loop))
        # A payload such as /greet arrives without notes, and a loop that is no form is the two-stage fallback.
        if "text" not in notes or notes.get("settled") or (loop and loop not in domain.form_names):
            return None
        if unseen or (loop in self._options.leave_forms and not state.question):
            return None
        host = replace(view.host(), ensemble=self._settings.chats)
        if not notes.get(LATE) and (move := left_alone(from_plain(Parse, notes), state, host, wording)):
            return move
        parse = read_parse(notes)
        if notes.pop("skimmed", False):
            notes |= to_plain(parse)  # In place, so that the action server need not parse it again.
        if parse.answers is Answers.BUTTONS and not self._options.buttons:
            parse = replace(parse, reading=None, answers=Answers.PENDING)
        if notes.get(LATE) and not (parse.harm or _is_a_request(host)):
            parse = replace(parse, answers=Answers.EXPIRED)
        return route(parse, state, host, wording)

    def _predicting(self, step: Next, domain: Domain) -> PolicyPrediction:
        probabilities = self._default_predictions(domain)
        if step.action:
            probabilities[domain.index_for_action(step.action)] = 0.99 if step.yields else 1.0
        return PolicyPrediction(
            probabilities,
            POLICY,
            self.priority,
            events=deserialise_events(list(step.events)),
            # An active form outranks every prediction that does not claim this.
            is_no_user_prediction=bool(step.action) and not step.yields,
            hide_rule_turn=bool(step.action) and step.hidden,
            action_metadata={KEY: to_plain(step.trace)} if step.trace else None,
        )


def _check_hand_off(name: str | bool, domain: Domain, habits: Habits) -> None:
    if not isinstance(name, str):
        return
    if name not in (*domain.intents, *domain.action_names_or_texts):
        raise ClarqueError(f"ClarificationPolicy: `hand_off` names {name}, which is neither an action nor an intent.")
    if name in domain.intents and name not in habits.starting:
        raise ClarqueError(f"ClarificationPolicy: `hand_off` names the intent {name}, which begins no rule or story.")


def _is_first_routing(view: HostView) -> bool:
    """A message comes round again when it is resumed, and when a form rejects it."""
    return not view.notes.get("resumed") and not any(isinstance(it, ActionExecutionRejected) for it in view.since)


def _from_elsewhere(view: HostView, form: str, wording: Wording) -> Move | None:
    """The form's questions and values were said in another chat, so here it neither speaks nor takes a value."""
    if view.message.intent_name in (USER_INTENT_RESTART, USER_INTENT_SESSION_START):
        return None
    trace = Trace(form, ELSEWHERE)
    if view.notes.get("harm") in (Harm.SELF_HARM, Harm.DISTRESS):
        return Move(Step.RESPOND, view.history.state, trace, values=view.overwritten)
    return Move(Step.SAY, view.history.state, trace, wording.say("form_elsewhere"))


def _too_long(view: HostView, *, in_loop: bool) -> Move:
    """Nobody has read it, so it sets nothing off, whatever is under way. The question before it is put again."""
    state, trace = view.history.state, Trace("message", "held", Problem.TOO_LONG.value)
    again = state.question
    prompt = in_loop or bool(again) or view.history.host_asked
    return Move(Step.RESPOND, replace(state, question=None), trace, values=view.overwritten, prompt=prompt, again=again)


def _is_a_request(host: Host) -> bool:
    """ "Freeze my card" needs no question before it, though it would also have answered one."""
    answers = host.intent in ANSWERS or host.learnt.manner.answer is not None
    return host.understands and host.starts and not answers and host.intent != Fallback.INTENT.value


def _count(view: HostView, move: Move | None) -> None:
    TURNS.labels((move.step if move else Step.HOST).value).inc()
    if question := view.history.state.question:
        trace = move and (move.closing or move.trace)
        REPLIES.labels(question.asker, trace.outcome if trace else "ignored").inc()


def _forget_raw_text(view: HostView) -> None:
    """Rasa logs a message as it came, and would store it and send it to every later action, megabytes and all."""
    raw, safe = view.message.text, view.message.parse_data["text"]
    view.message.text = safe
    for event in view.since:
        if isinstance(event, SlotSet) and event.value == raw:
            event.value = safe


def _read_options(config: dict[str, Any]) -> Options:
    keys = [key.name for key in fields(Options)]
    if unknown := [key for key in config if key not in keys]:
        raise ClarqueError(f"ClarificationPolicy has no key `{unknown[0]}`. Its keys are {', '.join(keys)}.")
    try:
        return from_plain(Options, {key: value for key, value in config.items() if value is not None})
    except msgspec.ValidationError as error:
        raise ClarqueError(f"ClarificationPolicy is misconfigured: {str(error).replace('$.', '')}.") from error
