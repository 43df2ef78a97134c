"""Starts a new session in the middle of a long conversation. Rasa reads a whole session several times a turn."""

import time
from collections.abc import Sequence

from rasa.shared.core.constants import ACTION_SESSION_START_NAME
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, ReminderScheduled, SessionStarted, UserUttered, deserialise_events
from rasa.shared.core.events import Event as RasaEvent
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_clarque.host.events import CARRIED, LISTEN, Event, set_slots

KEPT_TURNS = 10


def roll_over(tracker: DialogueStateTracker, domain: Domain, after: int) -> list[Event]:
    """The events of a session that holds the slots, the reminders and the last turns, once this one is too long."""
    log = list(tracker.events)
    start = max((at for at, event in enumerate(log) if isinstance(event, SessionStarted)), default=0)
    messages = sum(isinstance(event, UserUttered) for event in log[start:])
    listens = [at for at in range(start, len(log)) if getattr(log[at], "action_name", None) == LISTEN]
    if messages <= after or len(listens) <= KEPT_TURNS or tracker.active_loop_name:
        return []
    cut = listens[-KEPT_TURNS]
    earlier = _replayed(log[:cut], domain)
    slots = {name: slot.value for name, slot in earlier.slots.items() if slot.value != slot.initial_value}
    reminders = [event.as_dict() for event in earlier.applied_events() if _is_pending(event)]
    carried = [*set_slots(slots), *reminders, *(event.as_dict() for event in log[cut:])]
    if earlier.active_loop_name or not _alike(_replayed(deserialise_events(carried), domain), tracker):
        return []  # A form or a rewind reaches across the cut, so a later turn will do better.
    return [ActionExecuted(ACTION_SESSION_START_NAME).as_dict(), SessionStarted().as_dict(), *map(_marked, carried)]


def _replayed(events: Sequence[RasaEvent], domain: Domain) -> DialogueStateTracker:
    return DialogueStateTracker.from_events("", list(events), slots=domain.slots)


def _is_pending(event: RasaEvent) -> bool:
    return isinstance(event, ReminderScheduled) and event.trigger_date_time.timestamp() > time.time()


def _marked(event: Event) -> Event:
    return {**event, "metadata": {**(event.get("metadata") or {}), CARRIED: True}}


def _alike(rolled: DialogueStateTracker, tracker: DialogueStateTracker) -> bool:
    kept, whole = _dialogue(rolled), _dialogue(tracker)
    return kept == whole[-len(kept) :] and rolled.current_slot_values() == tracker.current_slot_values()


def _dialogue(tracker: DialogueStateTracker) -> list[RasaEvent]:
    return [event for event in tracker.applied_events() if isinstance(event, (ActionExecuted, UserUttered))]
