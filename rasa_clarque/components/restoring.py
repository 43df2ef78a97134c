"""Puts the tracker back as the host left it: after an interlude, after a failure, and after a rewind."""

import time
from collections.abc import Sequence
from dataclasses import replace

from rasa.shared.core.constants import DEFAULT_INTENTS
from rasa.shared.core.events import (
    ActionExecuted,
    ReminderScheduled,
    Restarted,
    SessionStarted,
    SlotSet,
    UserUtteranceReverted,
    UserUttered,
    deserialise_events,
)
from rasa.shared.core.events import Event as RasaEvent
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_clarque.ambiguity.intent_rules import ANSWERS
from rasa_clarque.components.habits import Habits
from rasa_clarque.components.history import History
from rasa_clarque.host.events import LISTEN, MOVE_SLOT, STATE_SLOT, Event, carried, rewind
from rasa_clarque.host.move import Move, Resume, Step
from rasa_clarque.host.rewinds import TakenBack, before_interludes, is_lasting


def past_interludes(tracker: DialogueStateTracker, history: History, habits: Habits, move: Move | None) -> Move | None:
    """Rules see hidden turns too, so a message that goes on from before an interlude is heard again without it."""
    message, intent = tracker.latest_message, tracker.latest_message.intent_name
    for_the_host = move is None or (move.step is Step.HOST and not move.action)
    if not (for_the_host and message.message_id) or tracker.active_loop_name or intent in DEFAULT_INTENTS:
        return move
    earlier, interrupted = before_interludes([event.as_dict() for event in tracker.events])
    if not interrupted:
        return move
    new_subject = intent in habits.starting and intent not in ANSWERS
    if new_subject and not History(deserialise_events(earlier)).host_asked:
        return move
    move = move or Move(Step.HOST, replace(history.state, question=None))
    return replace(move, step=Step.REPLAY, resume=Resume(message.message_id))


def restored(log: Sequence[RasaEvent], position: int) -> TakenBack:
    """What brings the dialogue back to just before the listen for the message at `position`.

    A rewind may take more than that message, as a form merges its turns. What it takes is logged again.
    """
    wanted = _hosts_own(_applied(log[:position]))
    rewinds = [UserUtteranceReverted()]
    while not _begins(wanted, left := _hosts_own(_applied([*log, *rewinds]))):
        rewinds.append(UserUtteranceReverted())
    lost = [event.as_dict() for event in wanted[len(left) :]]
    listen = max((at for at, event in enumerate(lost) if event["event"] == "action"), default=0)
    copies = map(carried, [*lost[:listen], *filter(is_lasting, lost[listen:])])
    return TakenBack([*(rewind() for _ in rewinds), *copies], bool(lost and lost[listen].get("hide_rule_turn")))


def dropped_reminders(log: Sequence[RasaEvent], coming: Sequence[Event]) -> list[Event]:
    """Those posted between two turns that a rewind has dropped, or is about to. Rasa would let them lapse.

    The policy logs them again, because Rasa would schedule an action's anew, for the channel of this message.
    """
    posted: dict[str, ReminderScheduled] = {}
    between_turns = False
    for event in log:
        if isinstance(event, (SessionStarted, Restarted)):
            posted.clear()
        elif isinstance(event, (ActionExecuted, UserUttered)):
            between_turns = getattr(event, "action_name", None) == LISTEN
        elif between_turns and is_pending(event) and not event.kill_on_user_message:
            posted[event.name] = event
    if not posted:
        return []
    applied = _applied([*log, *deserialise_events(list(coming))])
    standing = {event.name for event in applied if isinstance(event, ReminderScheduled)}
    return [carried(event.as_dict()) for name, event in posted.items() if name not in standing]


def is_pending(event: RasaEvent) -> bool:
    return isinstance(event, ReminderScheduled) and event.trigger_date_time.timestamp() > time.time()


def is_own_slot(event: RasaEvent) -> bool:
    return isinstance(event, SlotSet) and event.key in (STATE_SLOT, MOVE_SLOT)


def _applied(log: Sequence[RasaEvent]) -> list[RasaEvent]:
    tracker = DialogueStateTracker("", None)
    tracker.events.extend(log)  # `from_events` would replay the log at every rewind.
    return list(tracker.applied_events())


def _hosts_own(events: Sequence[RasaEvent]) -> list[RasaEvent]:
    return [event for event in events if not is_own_slot(event)]


def _begins(whole: Sequence[RasaEvent], start: Sequence[RasaEvent]) -> bool:
    return len(start) <= len(whole) and all(one is other for one, other in zip(whole, start, strict=False))
