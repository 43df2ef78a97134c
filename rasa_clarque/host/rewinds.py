"""Taking messages back, without what else a rewind would drop.

Outside a form the plugin asks with no rewind, since Rasa's session clock ignores a rewound message. Such a turn is an
interlude: it stays in the tracker, hidden from stories, until the host is to go on from before it.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from rasa_clarque.host.events import INTERLUDE, MOVE_SLOT, STATE_SLOT, Event, carried, rewind

# What the tracker API may have posted between two turns. Reminders are the policy's to put back: see `restoring.py`.
_LASTING = ("slot", "reset_slots", "active_loop")


@dataclass(frozen=True)
class TakenBack:
    events: list[Event]
    hidden: bool  # whether stories ignored the last listen that went, which must come back alike


def take_back(log: Sequence[Event], *, interludes: bool = False, more: int = 0) -> TakenBack:
    """The latest message, then any `interludes` that led to it, then `more` turns."""
    standing = _standing(log)
    gaps = [_rewind(standing)]
    while interludes and (ending := _after_interlude(standing)):
        gaps.append(_rewind(standing) + ending)
    gaps += [_rewind(standing) for _ in range(more)]
    dropped = [event for gap in reversed(gaps) for event in gap]
    hidden = bool(dropped and dropped[0].get("hide_rule_turn"))
    return TakenBack([*(rewind() for _ in gaps), *map(carried, filter(is_lasting, dropped))], hidden)


def before_interludes(log: Sequence[Event]) -> tuple[list[Event], bool]:
    """What stood before the latest message and the interludes that led to it, and whether there were any."""
    standing = _standing(log)
    _rewind(standing)
    length = len(standing)
    while _after_interlude(standing):
        _rewind(standing)
    return standing, len(standing) < length


def is_lasting(event: Event) -> bool:
    return event["event"] in _LASTING and event.get("name") not in (STATE_SLOT, MOVE_SLOT)


def _standing(log: Sequence[Event]) -> list[Event]:
    """Rasa's applied events, except that a form's turns are not merged."""
    standing: list[Event] = []
    for event in log:
        if event["event"] in ("restart", "session_started"):
            standing.clear()
        elif event["event"] == "rewind":
            _rewind(standing)
        elif event["event"] == "undo":
            _cut(standing, "action")
        else:
            standing.append(event)
    return standing


def _rewind(standing: list[Event]) -> list[Event]:
    """Removes the last message as Rasa does, and returns what went from before it: a listen, and all that followed."""
    _cut(standing, "user")
    return _cut(standing, "action")


def _cut(standing: list[Event], kind: str) -> list[Event]:
    start = next((at for at in reversed(range(len(standing))) if standing[at]["event"] == kind), 0)
    removed = standing[start:]
    del standing[start:]
    return removed


def _after_interlude(standing: Sequence[Event]) -> list[Event]:
    """The last turn from its mark on, if it is an interlude."""
    for at in reversed(range(len(standing))):
        if standing[at]["event"] == "user":
            break
        if INTERLUDE in (standing[at].get("metadata") or {}):
            return list(standing[at:])
    return []
