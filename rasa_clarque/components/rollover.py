"""Starts a new session in the middle of a long conversation. Rasa reads a whole session several times a turn."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby, takewhile

from rasa.core.tracker_store import RedisTrackerStore
from rasa.shared.core.constants import ACTION_SESSION_START_NAME
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import (
    ActionExecuted,
    ActiveLoop,
    BotUttered,
    SessionStarted,
    UserUtteranceReverted,
    UserUttered,
    deserialise_events,
)
from rasa.shared.core.events import Event as RasaEvent
from rasa.shared.core.trackers import DialogueStateTracker
from sanic import Sanic
from sanic.exceptions import SanicException

from rasa_clarque.components.history import History
from rasa_clarque.components.restoring import is_own_slot, is_pending
from rasa_clarque.components.trackers import unwrapped
from rasa_clarque.dialogue.state import State
from rasa_clarque.host.events import LISTEN, MOVE_SLOT, STATE_SLOT, Event, carried, rewind, set_slots

KEPT_TURNS = 10
MOST_REWINDS = 15  # in one run of a form. Rasa replays the whole session for each, whenever it copies the tracker.

_SERVERS = ("rasa_server", "rasa_core_no_api")


def roll_over(tracker: DialogueStateTracker, domain: Domain, history: History, after: int | None) -> list[Event]:
    """The events of a new session that goes on where this one stands, once this one is slow."""
    log = list(tracker.events)
    if tracker.active_loop_name:
        kept = _without_rewinds(tracker, history)
    else:
        kept = _last_turns(log, domain, after) if after else []
    if not kept or _is_stored_in_redis() or not _alike(_replayed(deserialise_events(kept), domain), tracker):
        return []  # Where a form or a rewind reaches across the cut, a later turn will do better.
    return [ActionExecuted(ACTION_SESSION_START_NAME).as_dict(), SessionStarted().as_dict(), *map(carried, kept)]


def blank_old_states(before: Sequence[RasaEvent]) -> None:
    """Rasa begins a session with a copy of every slot event of the last, and old states hold the user's words.

    A tracker shows the session before only in the turn that ends it, when the copies have not yet been stored.
    """
    opening = list(takewhile(lambda event: not isinstance(event, (UserUttered, SessionStarted)), reversed(before)))
    earlier = before[: len(before) - len(opening)]
    if earlier and isinstance(earlier[-1], SessionStarted) and any(isinstance(it, UserUttered) for it in earlier):
        states = [event for event in opening if is_own_slot(event) and event.key == STATE_SLOT]
        moves = [event for event in opening if is_own_slot(event) and event.key == MOVE_SLOT]
        for copy in (*states[1:], *moves):
            copy.value = None


def _last_turns(log: Sequence[RasaEvent], domain: Domain, after: int) -> list[Event]:
    """With the slots and the reminders from before them."""
    start = max((at for at, event in enumerate(log) if isinstance(event, SessionStarted)), default=0)
    messages = sum(isinstance(event, UserUttered) for event in log[start:])
    listens = [at for at in range(start, len(log)) if getattr(log[at], "action_name", None) == LISTEN]
    if messages <= after or len(listens) <= KEPT_TURNS:
        return []
    cut = listens[-KEPT_TURNS]
    earlier = _replayed(log[:cut], domain)
    if earlier.active_loop_name:
        return []
    slots = {name: slot.value for name, slot in earlier.slots.items() if slot.value != slot.initial_value}
    reminders = [event.as_dict() for event in earlier.applied_events() if is_pending(event)]
    return [*set_slots(slots), *reminders, *(event.as_dict() for event in log[cut:])]


def _without_rewinds(tracker: DialogueStateTracker, history: History) -> list[Event]:
    """All that the host's policies see of a session in which a form has met many side questions."""
    in_form = takewhile(lambda event: not isinstance(event, ActiveLoop), reversed(tracker.events))
    state = history.state
    if sum(isinstance(event, UserUtteranceReverted) for event in in_form) < MOST_REWINDS:
        return []
    if state.question or not history.saw_start(tracker.active_loop_name):
        return []  # The copy would not show what was asked about, or in which chat.
    applied = tracker.applied_events()
    latest = {event.key: event for event in applied if is_own_slot(event)}
    current = (event for event in applied if not is_own_slot(event) or event is latest[event.key])
    # Each side question has left a copy of the form's own.
    unrepeated = [next(run) for _, run in groupby(current, key=_words_or_identity)]
    return [*_for_reopening(tracker, state), *(event.as_dict() for event in unrepeated)]


def _words_or_identity(event: RasaEvent) -> object:
    return (event.text, event.data) if isinstance(event, BotUttered) else id(event)


def _for_reopening(tracker: DialogueStateTracker, state: State) -> list[Event]:
    """ "No, the other" hears the message of the last pick again, so the log must still have it."""
    wanted = state.settled and state.settled.held.message
    messages = (it for it in reversed(tracker.events) if isinstance(it, UserUttered) and it.message_id == wanted)
    message = next(messages, None) if wanted else None
    return [ActionExecuted(LISTEN).as_dict(), message.as_dict(), rewind()] if message else []


def _is_stored_in_redis() -> bool:
    """Once a conversation has two sessions, that store compares each event with every other at each save."""
    for name in _SERVERS:
        with suppress(SanicException, AttributeError):
            return isinstance(unwrapped(Sanic.get_app(name).ctx.agent.tracker_store), RedisTrackerStore)
    return False


def _replayed(events: Sequence[RasaEvent], domain: Domain) -> DialogueStateTracker:
    return DialogueStateTracker.from_events("", list(events), slots=domain.slots)


def _alike(rolled: DialogueStateTracker, tracker: DialogueStateTracker) -> bool:
    kept, whole = _dialogue(rolled), _dialogue(tracker)
    return kept == whole[-len(kept) :] and rolled.current_slot_values() == tracker.current_slot_values()


def _dialogue(tracker: DialogueStateTracker) -> list[RasaEvent]:
    return [event for event in tracker.applied_events() if isinstance(event, (ActionExecuted, UserUttered))]
