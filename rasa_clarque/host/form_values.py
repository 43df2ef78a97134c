"""The values that a message offers a form: where each belongs, which are refused, and which replace another."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from rasa_clarque.host.view import Entity, Form, Host, Slot
from rasa_clarque.host.whole_values import made_whole
from rasa_clarque.language.cues import forms as form_cues
from rasa_clarque.language.message import Message


@dataclass
class Offer:
    placed: dict[str, Any] = field(default_factory=dict)  # by slot
    refused: list[Entity] = field(default_factory=list)
    torn: list[tuple[Entity, tuple[str, ...]]] = field(default_factory=list)  # each fits several slots
    rivals: dict[str, list[Entity]] = field(default_factory=dict)  # "20 or 30", by the slot that takes only one
    unplain: list[int] = field(default_factory=list)  # the positions of entities that Rasa would misplace or take
    told: dict[str, str] = field(default_factory=dict)  # by slot, the words for a value that a machine wrote
    several: bool = False  # the rivals were all asked for: "Lisa and Tariq"
    mended: bool = False  # a value was misspelt
    corrects: bool = False
    bare: bool = False  # the message says nothing but its values


def read_offer(host: Host, form: Form, message: Message) -> Offer:
    whole, count = made_whole(host.entities, message), len(host.entities)
    slips = [] if form.takes_text else [it for it in form.slips if not _is_read(it, host)]
    whole |= {at: None for at, it in enumerate(host.entities) if any(_overlap(it, slip) for slip in slips)}
    mended = (whole.get(at, it) or replace(it, fits=(), could_fit=()) for at, it in enumerate(host.entities))
    host = replace(host, entities=(*mended, *slips))
    told = [told_as(entity, host.text) for entity in host.entities]
    bare = form_cues.says_only(host.text, [*told, *(slot.label for slot in form.slots.values())])
    # Free text may hold any word, so there a cue counts only in a message that says nothing else.
    free_text = form.takes_text and not bare
    offer = Offer(
        corrects=form.active and not free_text and form_cues.corrects(host.text), bare=bare, mended=bool(slips)
    )
    taken: dict[str, list[int]] = {}
    offer.unplain += [] if free_text else whole
    for positions in _alternatives(host, form):
        entity, *others = entities = [host.entities[position] for position in positions]
        filled = tuple(name for name in entity.could_fit if form.slots[name].value is not None)
        fits = entity.fits or (filled if offer.corrects else ())
        if not fits or (free_text and (len(fits) > 1 or others)):
            continue
        before = host.text[: entity.start or 0]
        if not free_text and form_cues.refuses(before, in_form=form.active):
            offer.refused += entities
            offer.unplain += positions
            continue
        if len(fits) > 1 or others:
            offer.unplain += positions
            fits = _narrowed(fits, before, form)
        if others:
            offer.rivals |= {fits[0]: entities} if len(fits) == 1 else {}
        elif len(fits) > 1:
            offer.torn.append((entity, fits))
        else:
            _place(offer, form.slots[fits[0]], entity.value)
            offer.told |= {fits[0]: told_as(entity, host.text)} if _is_machines(entity.value) else {}
            taken.setdefault(fits[0], []).extend(positions)
    for name, positions in taken.items() if not (free_text or form_cues.corrects(host.text)) else ():
        if not form.slots[name].many and (rivals := _distinct([host.entities[at] for at in positions], host.text))[1:]:
            offer.rivals[name], offer.several = rivals, True
            offer.unplain += positions
            del offer.placed[name]
    _place_by_elimination(offer, form)
    offer.unplain = [at for at in dict.fromkeys(offer.unplain) if at < count]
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


def preposition(slot: Slot) -> str:
    return form_cues.preposition_for(form_cues.words(slot.name))


def _is_machines(value: Any) -> bool:
    """A time as Duckling writes it."""
    try:
        return isinstance(value, dict) or (value[10:11] == "T" and bool(datetime.fromisoformat(value[:16])))
    except (TypeError, ValueError):
        return False


def _overlap(one: Entity, other: Entity) -> bool:
    return (one.start or 0) < (other.end or 0) and (other.start or 0) < (one.end or 0)


def _is_read(slip: Entity, host: Host) -> bool:
    """The host may have a synonym for it, or a reading of its own."""
    return any(_overlap(it, slip) and not same(it.value, told_as(it, host.text)) for it in host.entities)


def _distinct(entities: list[Entity], text: str) -> list[Entity]:
    """Two extractors may find one value, and one may find a name in two parts."""
    first, *others = sorted(entities, key=lambda it: it.start or 0)
    kept = [first]
    for entity in others:
        apart = text[kept[-1].end : entity.start].strip(" -")
        kept += [entity] * bool(entity.end and apart and not any(same(it.value, entity.value) for it in kept))
    return kept


def _alternatives(host: Host, form: Form) -> list[list[int]]:
    """The entities' positions. Those of "10, 20 or 30" are in one list, and any other is alone in its own."""
    groups: list[list[int]] = []
    for position, entity in reversed(list(enumerate(host.entities))):
        after = host.entities[groups[0][0]] if groups else entity
        single = not any(form.slots[name].many for name in entity.could_fit)
        rival = single and entity.end and entity.could_fit == after.could_fit and not same(entity.value, after.value)
        if rival and form_cues.offers_another(host.text[entity.end : after.start], listing=len(groups[0]) > 1):
            groups[0].insert(0, position)
        else:
            groups.insert(0, [position])
    return groups


def _narrowed(fits: tuple[str, ...], before: str, form: Form) -> tuple[str, ...]:
    """By the slot's name in the message, by a preposition, or as the answer to the form's question."""
    said, lead = set(form_cues.words(before)), form_cues.preposition_before(before)
    named = [name for name in fits if set(form_cues.words(form.slots[name].label)) <= said]
    led = [name for name in fits if lead and preposition(form.slots[name]) == lead]
    asked = [name for name in fits if name == form.requested]
    return next((tuple(names) for names in (named, led, asked) if len(names) == 1), fits)


def _place(offer: Offer, slot: Slot, value: Any) -> None:
    offer.placed[slot.name] = [*offer.placed.get(slot.name, []), value] if slot.many else value


def _place_by_elimination(offer: Offer, form: Form) -> None:
    """In "Porto to Lisbon" only one slot is left for Porto."""
    for entity, fits in list(offer.torn):
        if len(free := [name for name in fits if name not in offer.placed]) <= 1:
            offer.torn.remove((entity, fits))
            if free:
                _place(offer, form.slots[free[0]], entity.value)


def _part(new: Any, old: Any) -> bool:
    return isinstance(old, str) and not old[:1].isdigit() and {*form_cues.words(shown(new))} <= {*form_cues.words(old)}
