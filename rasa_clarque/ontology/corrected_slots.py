"""Which of a task's values a correction is about. The value that it takes back, or the property that it names, says."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from rapidfuzz.fuzz import ratio

from rasa_clarque.language.message import Act, Mark, Message, Use
from rasa_clarque.language.owners_words.remainder import kinds_named
from rasa_clarque.language.owners_words.surroundings import is_denied
from rasa_clarque.language.references import Pointer
from rasa_clarque.language.values.finder import hours_in
from rasa_clarque.language.values.names import UNLISTED
from rasa_clarque.language.values.open_answers import OPEN
from rasa_clarque.language.values.slot_types import slot_type
from rasa_clarque.language.values.spans import Sense, Span
from rasa_clarque.ontology.episode import Slot, Tree

NEARLY_THE_SAME = 72  # in a hundred


def aimed(message: Message, tree: Tree, asked: str) -> Message:
    """With its bare figures as hours where that is what they are, and a mended text whole. `asked` is a plain type."""
    hours = list(_hours(message))
    if hours and _is_about_the_hour(hours, message, tree, asked):
        figures = [it for hour in hours for it in message.overlapping(hour, Sense.NUMBER, *UNLISTED)]
        return replace(message, spans=(*message.dropping(figures).spans, *hours))
    return _with_mended_text(message, tree)


def named_slots(message: Message, tree: Tree) -> list[Slot]:
    """Those with a value that it speaks of: "change the date", "that's not my number", but not "same time"."""
    message = message.within(it for it in message.clauses if it.act not in (Act.TELLING, Act.CHAT) or it.wished)
    held = [slot for slot in tree.slots[1:] if tree.held(slot) and slot.property.type != "boolean"]
    kept = {it.end for it in message.references if it.pointer is Pointer.SAME}
    cues = [it for it in message.of(Sense.PROPERTY, Sense.NODE) if message.means_much(it) and it.start not in kept]
    by_cue = [[it for it in held if it.property.name in cue.ids or it.property.type in cue.ids] for cue in cues]
    by_kind = [[it for it in held if it.property.type == kind] for kind in kinds_named(message)]
    return [slots[-1] for slots in by_cue if slots] or [slots[0] for slots in by_kind if slots][:1]


def _hours(message: Message) -> Iterator[Span]:
    """The reader marks all of "ten thirty", and the rules find an 11 that it missed."""
    marked = [message.indices(mark) for mark in message.marks if mark.use is not Use.ASIDE]
    numbers = [it.indices for it in message.of(Sense.NUMBER)]
    taken = {at for it in message.spans if not _may_be_an_hour(it) for at in it.indices}
    for extent in (*marked, *numbers):
        figures = message.at(extent.start, Sense.NUMBER, *UNLISTED) or message.at(extent.stop - 1, Sense.NUMBER)
        if figures and taken.isdisjoint(extent) and (readings := hours_in(said := _said(message, extent))):
            taken.update(extent)
            yield Span(Sense.TIME, extent.start, extent.stop, said, readings, figures[0].use, figures[0].preposition)


def _said(message: Message, extent: range) -> str:
    return message.said(Mark(message.words[extent.start].start, message.words[extent.stop - 1].end))


def _may_be_an_hour(span: Span) -> bool:
    is_a_bare_figure = span.sense is Sense.NUMBER and not span.measure and span.use is not Use.RELATIVE
    return is_a_bare_figure or span.sense in (*UNLISTED, Sense.ANSWER)


def _is_about_the_hour(hours: Sequence[Span], message: Message, tree: Tree, asked: str) -> bool:
    times = [slot for slot in tree.slots if slot.property.type == "time"]
    if not times or any(it.use is Use.GIVEN for it in message.of(Sense.TIME)):
        return False
    if taken_back := [it for hour in hours if hour.negated for it in hour.readings]:
        is_a_number = any(it.negated and tree.has_any(it.readings) for it in message.of(Sense.NUMBER))
        return not is_a_number and any(it in tree.held(slot) for it in taken_back for slot in times)
    if named := {slot.property.type for slot in named_slots(message, tree)} & {"time", "number", "phone"}:
        return named == {"time"}
    numbers = [it for it in message.overlapping(hours[0], Sense.NUMBER) if it.indices == hours[0].indices]
    counts = (slot.property for slot in tree.slots if slot.property.type == "number")
    may_count = any(isinstance(n := it.readings[0], int) and count.admits(n) for count in counts for it in numbers)
    return not may_count and asked not in ("number", *OPEN)


def _with_mended_text(message: Message, tree: Tree) -> Message:
    """ "Juno, not Mabel" and "16, not 14" say which value goes, and so does a new spelling, as in "it's Mable"."""
    kinds = ((slot, slot_type(tree.plain_type(slot))) for slot in tree.slots)
    held = [str(it) for slot, kind in kinds if kind.is_free_text or kind.is_a_contact for it in tree.held(slot)]
    spans = [it for it in message.of(*UNLISTED, Sense.NUMBER) if it.use is not Use.RELATIVE]
    old = [it for it in spans if it.negated and not (it.sense is Sense.NUMBER and tree.has_any(it.readings))]
    new = [it for it in spans if not it.negated and it.text.casefold() not in map(str.casefold, held)]
    is_unknown = not any(it.text.casefold() in " ".join(held).casefold() for it in old)
    if is_unknown and not new and not any(it.use is Use.REFUSED or is_denied(message, it.start) for it in old):
        old, new = [], old  # What was never given cannot be the one to go.
    if len(new) != 1 or old[1:]:
        return message
    mended = (_without(whole, old[0].text, new[0].text) if old else _respelt(whole, new[0].text) for whole in held)
    found = [(whole, text) for whole, text in zip(held, mended, strict=True) if text]
    if len(found) != 1:
        return message
    (whole, text), rest = found[0], message.dropping([*old, *new]).spans
    return replace(
        message, spans=(*rest, replace(new[0], use=Use.GIVEN, replaces=whole, readings=(text,), unit="", measure=None))
    )


def _without(whole: str, old: str, new: str) -> str:
    """Empty unless the old words stand in one place only. Digits may be a part of a longer number."""
    edge = "" if old.isdigit() and len(old) == len(new) else r"\b"
    places = list(re.finditer(f"{edge}{re.escape(old)}{edge}", whole, re.IGNORECASE))
    if len(places) != 1:
        return ""
    is_all_of_it = len(new.split()) >= len(whole.split()) > len(old.split())
    return new if is_all_of_it else whole[: places[0].start()] + new + whole[places[0].end() :]


def _respelt(whole: str, new: str) -> str:
    """Empty unless the new words are like all of the old ones, or like one of them."""
    words = whole.split()
    if not new[0].isalpha() or "@" in whole:
        return ""
    alike = [word for word in words if NEARLY_THE_SAME <= ratio(word.lower(), new.lower()) < 100]
    if len(alike) == 1 and len(new.split()) == 1:
        return " ".join(new if word in alike else word for word in words)
    return new if ratio(whole.lower(), new.lower()) >= NEARLY_THE_SAME else ""
