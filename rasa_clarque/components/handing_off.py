"""A hand-off as Rasa actions: after a turn that failed or raised an alarm, and when the person has gone again."""

from collections.abc import Sequence
from dataclasses import replace

from rasa.shared.core.constants import REQUESTED_SLOT, USER_INTENT_RESTART, USER_INTENT_SESSION_START
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, ConversationPaused, Restarted, SessionStarted, UserUttered
from rasa.shared.core.events import Event as RasaEvent
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_clarque.ambiguity.intent_rules import ANSWERS
from rasa_clarque.components.history import MOST_SEARCHED, History
from rasa_clarque.components.host_view import HostView
from rasa_clarque.components.next_action import POLICY, Next
from rasa_clarque.components.restoring import restored
from rasa_clarque.dialogue.parse import read_parse
from rasa_clarque.dialogue.state import State, read_state
from rasa_clarque.dialogue.wording import Wording
from rasa_clarque.host import events, hand_off
from rasa_clarque.host.events import ACTION, APOLOGY, KEY, LISTEN, STATE_SLOT, Event
from rasa_clarque.host.hand_off import GAP, HANDED_OFF, MOST_FAILURES, PICKED_UP, Reason
from rasa_clarque.host.move import Move, Resume, Step, Trace
from rasa_clarque.host.replays import once_more
from rasa_clarque.host.rewinds import is_lasting
from rasa_clarque.host.view import Fallback
from rasa_clarque.language.message import Harm, Repair

_STARTING_AFRESH = (USER_INTENT_RESTART, USER_INTENT_SESSION_START)


def after_a_turn(step: Next, view: HostView, tracker: DialogueStateTracker, *, is_over: bool) -> Next:
    """The bot's own reply comes first, as the urgent phrase must.

    Only Rasa's default fallback is replaced: if its rewind empties the session, no policy is asked what comes next.
    """
    if not (person := view.person) or step.action == APOLOGY:
        return step
    latest = next((it for it in reversed(view.since) if isinstance(it, ActionExecuted)), None)
    if latest and latest.action_name == person.name and latest.policy == POLICY:
        return Next(LISTEN)  # No rule or story has this action here.
    falls_back = step.action == Fallback.ACTION.value
    if not (is_over or falls_back) or view.message.intent_name == person.name:
        return step
    before = [*step.events, *([events.note(step.trace)] if step.trace else [])]
    if not (reason := _reason(view, tracker, before)):
        return step
    if not person.is_intent:
        return Next(person.name, [*before, events.note(hand_off.traced_as(reason, person.name))])
    state = replace(read_state(tracker.get_slot(STATE_SLOT)), waiting=(hand_off.as_message(reason, person.name),))
    return Next(ACTION, [*before, events.set_state(state), events.order(Move(Step.NEXT))])


def _reason(view: HostView, tracker: DialogueStateTracker, coming: Sequence[Event]) -> Reason | None:
    turns = hand_off.turns_of([*(event.as_dict() for event in list(tracker.events)[-MOST_SEARCHED:]), *coming])
    if not turns or hand_off.hand_off_in(turns[-1]):
        return None
    the_plugin_spoke = any(it["event"] == "bot" and KEY in it["metadata"] for it in turns[-1])
    if view.notes.get("harm") in (Harm.DISTRESS, Harm.SELF_HARM) and the_plugin_spoke:
        return Reason.DISTRESS
    return Reason.FAILURE if len(hand_off.failures(turns)) >= MOST_FAILURES else None


def picking_up(view: HostView, tracker: DialogueStateTracker, domain: Domain, wording: Wording) -> Next | None:
    """The first message after a hand-off answers no question of the bot's: "ok" may be meant for the person."""
    form, sent = tracker.active_loop_name, view.message
    is_new = sent.message_id and not view.notes.get("resumed") and sent.intent_name not in _STARTING_AFRESH
    if not is_new or (position := _handed_off_at(view.before, form)) is None:
        return None
    message, trace = sent.as_dict(), Trace(GAP, PICKED_UP)
    again = Move(Step.REPLAY, resume=Resume(sent.message_id, settled=False))
    if not form:
        # An action that pauses leaves no listen, without which no rule or story would take the message.
        has_listened = tracker.latest_action_name == LISTEN
        return None if has_listened else Next(ACTION, [*once_more(message, hidden=False), events.order(again)], trace)
    taken, is_a_request = restored(list(tracker.events), position), _has_its_own_purpose(view)
    state = History(view.before[:position], view.history.audience, tracker.sender_id).state
    move = again if is_a_request else Move(Step.SAY, text=wording.say("hand_off_over"), prompt=True)
    kept = _set_since(view.before[position:], [*domain.required_slots_for_form(form), REQUESTED_SLOT])
    before = [*taken.events, *kept, events.set_state(_asking(state, again=not is_a_request))]
    return Next(ACTION, [*before, *once_more(message, hidden=taken.hidden), events.order(move)], trace)


def _has_its_own_purpose(view: HostView) -> bool:
    parse, host = read_parse(view.notes), view.host()
    is_an_answer = host.intent in ANSWERS or host.learnt.manner.answer is not None
    is_for_the_host = host.understands and host.starts and parse.wants and not is_an_answer
    return bool(parse.harm or parse.order.act) or parse.repair in (Repair.CANCEL, Repair.PERSON) or is_for_the_host


def _handed_off_at(before: Sequence[RasaEvent], form: str | None) -> int | None:
    """The place of the message that led to a hand-off, if that has left the conversation hanging since."""
    paused = found = False
    for at in reversed(range(len(before))):
        event = before[at]
        if isinstance(event, UserUttered):
            if found and not (event.parse_data.get(KEY) or {}).get("resumed"):
                return at
            continue
        outcome = (event.metadata.get(KEY) or {}).get("outcome")
        paused, found = paused or isinstance(event, ConversationPaused), found or outcome == HANDED_OFF
        has_ended = outcome == PICKED_UP or isinstance(event, (SessionStarted, Restarted))
        if has_ended or (not found and _went_on(event, form, paused=paused)):
            return None
    return None


def _went_on(event: RasaEvent, form: str | None, *, paused: bool) -> bool:
    """The actions that led to the pause do not count, and nor does one that the plugin ran to hand off."""
    if not isinstance(event, ActionExecuted) or event.action_name == LISTEN:
        return False
    is_the_plugins_call = event.policy == POLICY and event.action_name not in (ACTION, APOLOGY)
    return event.action_name == form or not (paused or is_the_plugins_call)


def _set_since(log: Sequence[RasaEvent], own: Sequence[str]) -> list[Event]:
    """Rasa fills slots even while it is paused, so the form's own may hold words that were said to the person."""
    slots = (it for it in (event.as_dict() for event in log) if it["event"] == "slot" and is_lasting(it))
    return [events.carried(it) for it in slots if it["name"] not in own]


def _asking(state: State, *, again: bool) -> State:
    tasks = (work.question for work in state.agenda.open[:1])
    return replace(state, question=(state.question or next(tasks, None)) if again else None)
