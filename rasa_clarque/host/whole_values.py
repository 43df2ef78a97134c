"""The host's entities, as the message has them. An extractor may cut a value short, and knows nothing of its use."""

from dataclasses import dataclass, replace

from rasa_clarque.host.view import Entity, Host
from rasa_clarque.language.attachment import follows_not, has_only, mark_of, overlap
from rasa_clarque.language.message import Mark, Message, Use
from rasa_clarque.language.values.numbers import number_in
from rasa_clarque.language.values.slot_types import CONTACTS
from rasa_clarque.language.values.spans import Measure, Sense, Span


@dataclass(frozen=True)
class Value:
    entity: Entity
    told: str  # the user's words for it
    mark: Mark | None  # `None` where the extractor gives no place
    positions: tuple[int, ...] = ()  # of the host's entities that it stands for; none, if the host missed it
    mended: bool = False  # the host read it otherwise

    @property
    def use(self) -> Use:
        return self.mark.use if self.mark else Use.GIVEN


def values_of(host: Host, message: Message) -> list[Value]:
    """As the host read them."""
    return [located(entity, host, message, (at,)) for at, entity in enumerate(host.entities)]


def located(entity: Entity, host: Host, message: Message, positions: tuple[int, ...] = ()) -> Value:
    told = host.text[entity.start : entity.end] if entity.end else ""
    mark = message.locate(told, entity.start or 0) if told else None
    if not mark and entity.start is not None and entity.end and host.text == message.text:  # inside a word
        mark = Mark(entity.start, entity.end, message.use_of(entity.start, entity.end))
    if mark and mark.use in (Use.GIVEN, Use.ASIDE) and follows_not(message, mark):
        mark = replace(mark, use=Use.REFUSED)
    elif mark and mark.use is Use.ASIDE and not message.asks and has_only(message, told):
        mark = replace(mark, use=Use.GIVEN)  # There is nothing else for it to be beside.
    return Value(entity, told or str(entity.value), mark, positions, mended=not positions)


def made_whole(values: list[Value], message: Message) -> list[Value]:
    """ "40" and "75" of "40 dollars 75 cents" become 40.75."""
    for span in message.values:
        mark = mark_of(message, span)
        parts = [it for it in values if it.mark and overlap(it.mark, mark) and _is_a_part(it, span)]
        if len({it.entity.name for it in parts}) != 1 or _is_whole(parts, span):
            continue
        first, whole = parts[0].entity, span.readings[0]
        entity = replace(first, value=str(whole) if isinstance(first.value, str) else whole)
        joined = Value(entity, span.text, mark, tuple(at for it in parts for at in it.positions), mended=True)
        values = [joined if it is parts[0] else it for it in values if it not in parts[1:]]
    return values


def is_typed_number(value: Value) -> bool:
    """An extractor that gives another value than the words spell has read them in its own way."""
    typed = number_in(value.told)
    return typed is not None and typed == number_in(str(value.entity.value))


def _is_a_part(value: Value, span: Span) -> bool:
    if len(span.readings) != 1 or not value.entity.could_fit:
        return False
    if span.sense in CONTACTS:
        is_a_tail = span.text.endswith(value.told) and not value.told.isdecimal()
        return is_a_tail and value.told == value.entity.value
    # A slot's unit is unknown, so "1 hour 30" is left as the host read it.
    plain = span.sense is Sense.NUMBER and span.measure in (None, Measure.MONEY, Measure.PEOPLE)
    return plain and is_typed_number(value) and float(span.readings[0]) >= 0


def _is_whole(parts: list[Value], span: Span) -> bool:
    """Two extractors may each find all of it."""
    whole = span.readings[0]
    if span.sense in CONTACTS:
        return all(it.told == span.text for it in parts)
    return all(number_in(it.told) == whole for it in parts)
