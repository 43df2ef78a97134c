"""The values that a message offers a form: where each belongs, which are refused, and which replace another."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import pairwise
from typing import Any

from rasa_clarque.host import leftovers
from rasa_clarque.host.view import Entity, Form, Host, Slot
from rasa_clarque.host.whole_values import Value, located, made_whole, values_of
from rasa_clarque.language.attachment import (
    Link,
    has_only,
    is_part_of,
    link,
    names,
    overlap,
    preposition_before,
    preposition_for,
    widened,
)
from rasa_clarque.language.message import Mark, Message, Stance, Use
from rasa_clarque.language.values.shifts import in_same_month, shifted


@dataclass
class Offer:
    placed: dict[str, Any] = field(default_factory=dict)  # by slot
    refused: list[Value] = field(default_factory=list)
    passed_over: list[Value] = field(default_factory=list)  # beside the point, or taken back in the same breath
    torn: list[tuple[Value, tuple[str, ...]]] = field(default_factory=list)  # each fits several slots
    rivals: dict[str, list[Value]] = field(default_factory=dict)  # "20 or 30", by the slot that takes only one
    unplain: set[int] = field(default_factory=set)  # the positions of entities that Rasa would misplace or take
    told: dict[str, str] = field(default_factory=dict)  # by slot, the words for a value that a machine wrote
    counted: dict[str, str] = field(default_factory=dict)  # by slot, a number with the host's unit, if that is known
    leftovers: dict[str, str] = field(default_factory=dict)  # words that nothing took, and the slot that each concerns
    several: bool = False  # the rivals were all asked for: "Lisa and Tariq"
    mended: bool = False  # the host misread a value, or missed it
    corrects: bool = False
    bare: bool = False  # the message is about its values, and is no text for the open slot

    def said(self, slot: str) -> str:
        return self.counted.get(slot) or self.told.get(slot) or shown(self.placed[slot])

    def withhold(self, *values: Value) -> None:
        self.unplain.update(at for value in values for at in value.positions)


def read_offer(host: Host, form: Form, message: Message) -> Offer:
    values = _values(host, form, message)
    bare = has_only(message, *(it.told for it in values), *(slot.label for slot in form.slots.values()))
    objects = message.corrects or (message.stance is Stance.NO and bare)
    offer = Offer(corrects=form.active and objects, bare=bare or message.corrects)
    if form.takes_text and not offer.bare:  # Free text may hold any word, and is taken as it stands.
        offer.placed = {it.entity.fits[0]: it.entity.value for it in values if len(it.entity.fits) == 1}
        return offer
    times = leftovers.times(values, message, host.learnt, form)
    offer.leftovers = {message.said(it): "" for it in times}
    by_slot: dict[str, list[Value]] = defaultdict(list)
    for group in _alternatives(_given(values, times, offer, form), message, form):
        fits = _fits(group[0], offer, form)
        if len(fits) > 1:
            offer.withhold(*group)
            fits = _narrowed(fits, group[0], values, message, form)
        if len(fits) == 1:
            by_slot[fits[0]] += group
        elif fits:
            offer.torn.append((group[0], fits))
    _place_by_elimination(offer, by_slot)
    for name, rivals in by_slot.items():
        _place(offer, form.slots[name], rivals, host, message)
    _shift_unnamed(offer, values, form, message)
    return offer


def replaced(offer: Offer, form: Form) -> dict[str, Any]:
    """The values that the offer would overwrite. "John" repeats "John Smith", unless it is said as a correction."""
    held = {name: form.slots[name].value for name in offer.placed if name != form.requested}
    return {
        name: old
        for name, old in held.items()
        if old is not None
        and not same(old, offer.placed[name])
        and (offer.corrects or not _part(offer.placed[name], old))
    }


def gives_a_value(host: Host, message: Message) -> bool:
    """One that the form has a slot for, and does not hold yet."""
    held = [slot.value for slot in host.form.slots.values()] if host.form else []
    given = (it.entity for it in values_of(host, message) if it.use not in (Use.ASIDE, Use.REFUSED, Use.REPLACED))
    return any(it.could_fit and not any(same(it.value, old) or _part(it.value, old) for old in held) for it in given)


def same(one: Any, other: Any) -> bool:
    try:
        return float(one) == float(other)
    except (TypeError, ValueError):
        return one == other if _is_machines(one) else shown(one).casefold() == shown(other).casefold()


def shown(value: Any) -> str:
    if isinstance(value, dict):  # Duckling's interval
        return " - ".join(shown(it) for it in value.values() if it)
    if _is_machines(value):
        moment = datetime.fromisoformat(value[:16])
        return f"{moment.day} {moment:%B}" + (f", {moment:%H:%M}" if moment.hour or moment.minute else "")
    if isinstance(value, list):
        return ", ".join(map(shown, value))
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def told_as(entity: Entity, text: str) -> str:
    return text[entity.start : entity.end] if entity.end else shown(entity.value)


def _values(host: Host, form: Form, message: Message) -> list[Value]:
    """In the order of the text, with those that the host missed in place of its own misspelt ones."""
    values = values_of(host, message)
    missed = [] if form.takes_text else [located(it, host, message) for it in form.slips]
    for slip in missed:
        under = [it for it in values if _overlap(it, slip)]
        has_a_reading = any(not same(it.entity.value, it.told) for it in under)  # such as a synonym
        is_in_doubt = form.requested not in slip.entity.fits and sum(_overlap(it, slip) for it in missed) > 1
        if not (has_a_reading or is_in_doubt):
            positions = tuple(at for it in under for at in it.positions)
            values = [*(it for it in values if it not in under), replace(slip, positions=positions)]
    values = sorted(made_whole(values, message), key=lambda it: it.mark.start if it.mark else 0)
    for at, (one, other) in enumerate(pairwise(values)):
        if one.mark and one.use is Use.REPLACED and _link(one, other, message) is Link.OR:  # It is still on offer.
            values[at] = replace(one, mark=replace(one.mark, use=Use.GIVEN))
    return values


def _given(values: Sequence[Value], times: Sequence[Mark], offer: Offer, form: Form) -> list[Value]:
    """The others are kept from the form. So is the 5 of "on the 5th", where nothing takes a date."""
    given = []
    for value in (it for it in values if _fits(it, offer, form)):
        in_a_time = any(value.mark and overlap(value.mark, it) for it in times)
        if value.use is Use.REFUSED:
            offer.refused.append(value)
        elif value.use in (Use.ASIDE, Use.REPLACED) or in_a_time:
            offer.passed_over.append(value)
        else:
            given.append(value)
    if not given:  # Nothing takes its place.
        offer.refused += [it for it in offer.passed_over if it.use is Use.REPLACED]
    offer.withhold(*offer.refused, *offer.passed_over, *(it for it in given if it.mended))
    offer.mended = any(it.mended for it in given)
    return given


def _fits(value: Value, offer: Offer, form: Form) -> tuple[str, ...]:
    """A correction also reaches a filled slot whose mapping holds only while it is asked for."""
    filled = tuple(name for name in value.entity.could_fit if form.slots[name].value is not None)
    return value.entity.fits or (filled if offer.corrects or value.use is Use.RELATIVE else ())


def _alternatives(values: Sequence[Value], message: Message, form: Form) -> list[list[Value]]:
    """Those of "10, 20 or 30" are in one list, as they are for one slot. Any other is alone in its own."""
    groups: list[list[Value]] = []
    for value in reversed(values):
        following = groups[0] if groups else []
        single = not any(form.slots[name].many for name in value.entity.could_fit)
        alike = single and following and value.entity.could_fit == following[0].entity.could_fit
        if alike and _link(value, following[0], message) in (Link.OR, *[Link.COMMA] * (len(following) > 1)):
            following.insert(0, value)
        else:
            groups.insert(0, [value])
    return groups


def _narrowed(
    fits: tuple[str, ...], value: Value, values: Sequence[Value], message: Message, form: Form
) -> tuple[str, ...]:
    """By the slot's name before it, by its preposition, as a correction, or as the answer to the form's question."""
    mark = value.mark or Mark(0, 0)
    since = max((it.mark.end for it in values if it.mark and it.mark.end <= mark.start), default=0)
    lead = preposition_before(message, mark)
    named = [name for name in fits if names(message, form.slots[name].label, since, mark.start)]
    led = [name for name in fits if lead and preposition_for(name) == lead]
    corrected = [name for name in fits if message.corrects and not values[1:] and form.slots[name].value is not None]
    asked = [name for name in fits if name == form.requested]
    return next((tuple(found) for found in (named, led, corrected, asked) if len(found) == 1), fits)


def _place_by_elimination(offer: Offer, by_slot: dict[str, list[Value]]) -> None:
    """In "Porto to Lisbon" only one slot is left for Porto."""
    for value, fits in list(offer.torn):
        if len(free := [name for name in fits if name not in by_slot]) <= 1:
            offer.torn.remove((value, fits))
            by_slot |= {name: [value] for name in free}


def _place(offer: Offer, slot: Slot, values: list[Value], host: Host, message: Message) -> None:
    if slot.many:
        offer.placed[slot.name] = [it.entity.value for it in values]
        return
    rivals = _distinct(values, message)
    if len(rivals) > 1:
        offer.withhold(*values)
        joined = _link(rivals[-2], rivals[-1], message)
        if not message.corrects or joined in (Link.OR, Link.DASH):
            offer.rivals[slot.name], offer.several = rivals, joined is Link.AND
            return
    value = values[-1]
    if (moved := _from_held(value, slot.value, message)) is not None:
        offer.withhold(value)
        offer.placed[slot.name], offer.mended = moved, True
        offer.corrects |= value.use is Use.RELATIVE
        return
    offer.placed[slot.name] = value.entity.value
    if words := leftovers.around(value, message, host.learnt, f"{slot.label} {host.asked}"):
        offer.withhold(value)
        offer.leftovers[words] = slot.name
    if _is_machines(value.entity.value):
        offer.told[slot.name] = value.told
    offer.counted[slot.name] = leftovers.in_hosts_unit(value, host.learnt)


def _from_held(value: Value, held: Any, message: Message) -> Any:
    """ "Another 10" is added to the value in hand, and "the 16th" is in its month."""
    if not (value.mark and isinstance(held, (str, int, float))):
        return None
    if value.use is Use.RELATIVE:
        return _moved(message.said(widened(message, value.mark)), held, message)
    return in_same_month(value.told, str(held)) if _is_machines(held) and _is_machines(value.entity.value) else None


def _shift_unnamed(offer: Offer, values: Sequence[Value], form: Form, message: Message) -> None:
    """An extractor finds nothing in "double it". That is for the one filled slot which it suits, or which is named."""
    taken = [it.mark for it in values if it.mark and _fits(it, offer, form)]
    held = {name: it.value for name, it in form.slots.items() if isinstance(it.value, (str, int, float))}
    for mark in (it for it in message.marks if it.use is Use.RELATIVE and not any(overlap(it, one) for one in taken)):
        moved = {name: new for name, old in held.items() if (new := _moved(message.said(mark), old, message))}
        moved = {name: new for name, new in moved.items() if names(message, form.slots[name].label)} or moved
        if form.active and len(moved) == 1:
            offer.placed |= moved
            offer.corrects = offer.mended = offer.bare = True


def _moved(said: str, held: str | float, message: Message) -> Any:
    """The word that gives the direction may stand apart: "add another 10", "take 5 off"."""
    moved = shifted(said, held)
    moved = shifted(message.text, held) if moved is None else moved
    return str(moved) if moved is not None and isinstance(held, str) else moved


def _distinct(values: list[Value], message: Message) -> list[Value]:
    """Two extractors may find one value, and one may find a name in two parts."""
    kept = values[:1]
    for value in values[1:]:
        apart = value.mark is not None and _link(kept[-1], value, message) is not Link.NOTHING
        if apart and not any(same(it.entity.value, value.entity.value) for it in kept):
            kept.append(value)
    return kept


def _link(one: Value, other: Value, message: Message) -> Link:
    return link(message, one.mark, other.mark) if one.mark and other.mark else Link.WORDS


def _overlap(one: Value, other: Value) -> bool:
    return bool(one.mark and other.mark and overlap(one.mark, other.mark))


def _is_machines(value: Any) -> bool:
    """A time as Duckling writes it."""
    try:
        return isinstance(value, dict) or (value[10:11] == "T" and bool(datetime.fromisoformat(value[:16])))
    except (TypeError, ValueError):
        return False


def _part(new: Any, old: Any) -> bool:
    return isinstance(old, str) and not old[:1].isdigit() and is_part_of(shown(new), old)
