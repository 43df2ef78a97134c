"""Whether a business allows a value, why not, and the nearest one that it does."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from rasa_clarque.language.owners_words.traits import Trait
from rasa_clarque.language.owners_words.vocabulary import as_code
from rasa_clarque.language.values.slot_types import minutes
from rasa_clarque.language.values.spans import Scalar
from rasa_clarque.ontology.episode import Slot, Tree
from rasa_clarque.ontology.model import WEEK

MOST_DAYS_SEARCHED = 366
STEP = 15  # minutes between the times that are offered

Hours = Sequence[tuple[str, str]]


@dataclass(frozen=True)
class Breach:
    reason: str  # a phrase's key, without its `task_`
    nearest: Scalar | None = None
    hours: Hours = ()


def when(tree: Tree, slot: Slot) -> str:
    """The day of a booking or an order lies ahead, unless its name or its question speaks of the past."""
    declared = slot.property
    return declared.when or ("future" if tree.task.trade and Trait.PAST not in declared.traits else "any")


def breach(tree: Tree, slot: Slot, value: Scalar, now: datetime) -> Breach | None:
    declared = slot.property
    if declared.type == "number" and not declared.admits(number := float(value)):
        reason = "at_most" if declared.min is None else "at_least" if declared.max is None else "between"
        return Breach(reason, declared.min if declared.min is not None and number < declared.min else declared.max)
    if declared.pattern and not as_code(str(value), declared.pattern):
        return Breach("no_such_code_like" if declared.example else "no_such_code")
    if declared.type == "date":
        return _of_date(tree, slot, date.fromisoformat(str(value)), now)
    return _of_time(tree, slot, str(value), now) if declared.type == "time" else None


def _partner(tree: Tree, slot: Slot, kind: str) -> Slot | None:
    """The time of a date, or the date of a time. Several of each pair off in the order of their declaration."""
    own, others = (
        [each for each in tree.slots if each.parent == slot.parent and each.property.type == wanted]
        for wanted in (slot.property.type, kind)
    )
    return others[min(own.index(slot), len(others) - 1)] if others else None


def _of_date(tree: Tree, slot: Slot, day: date, now: datetime) -> Breach | None:
    declared, time, side, today = slot.property, _partner(tree, slot, "time"), when(tree, slot), now.date()
    hours = time.property.hours if time else ()
    days = {*(declared.days or range(WEEK))} & {*([each for each, *_ in hours] or range(WEEK))}

    def fault(other: date) -> str:
        if (side == "future" and other < today) or (side == "past" and other > today):
            return f"not_{side}"
        shut = other == today and side == "future" and hours and not _hours(hours, other, now)
        return "closed" if other.weekday() not in days or other.isoformat() in declared.closed or shut else ""

    if not (reason := fault(day)):
        return None
    start = day if reason == "closed" else today
    steps = (sign * step for step in range(MOST_DAYS_SEARCHED) for sign in (1, -1))
    near = (start + timedelta(step) for step in steps if 0 < start.toordinal() + step <= date.max.toordinal())
    return Breach(reason, next((other.isoformat() for other in near if not fault(other)), None))


def _of_time(tree: Tree, slot: Slot, time: str, now: datetime) -> Breach | None:
    dated = _partner(tree, slot, "date")
    day = date.fromisoformat(str(tree.held(dated)[0])) if dated and len(tree.held(dated)) == 1 else None
    weekly = slot.property.hours or tuple((each, "00:00", "24:00") for each in range(WEEK))
    usual, left = _hours(weekly, day), _hours(weekly, day, now if dated and when(tree, dated) == "future" else None)
    if not usual or any(opens <= time <= closes for opens, closes in left):
        return None
    ends = [end for spell in left for end in spell if end != "24:00"]
    nearest = min(ends, key=lambda end: abs(minutes(end) - minutes(time)), default=None)
    passed = any(opens <= time <= closes for opens, closes in usual)
    return Breach("not_future" if passed else "out_of_hours", nearest, usual)


def _hours(weekly: Sequence[tuple[int, str, str]], day: date | None, now: datetime | None = None) -> Hours:
    """Of a day, or of any. With `now`, only those still to come."""
    soonest = -(-(now.hour * 60 + now.minute) // STEP) * STEP if now and now.date() == day else 0
    first = f"{soonest // 60:02}:{soonest % 60:02}"
    spells = ((max(opens, first), closes) for each, opens, closes in weekly if not day or each == day.weekday())
    return sorted({(opens, closes) for opens, closes in spells if opens <= closes})
