"""What the host's examples say of its numbers: which entities they are, and in which units."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from rasa_clarque.host.view import Entity
from rasa_clarque.language.attachment import has_only, mark_of, overlap
from rasa_clarque.language.message import Message
from rasa_clarque.language.values.finder import values_in
from rasa_clarque.language.values.spans import Sense


@dataclass(frozen=True)
class Numbers:
    entities: tuple[str, ...] = ()  # those that are always a number
    measured: dict[str, tuple[str, ...]] = field(default_factory=dict)  # the units that examples give each
    units: tuple[str, ...] = ()

    def in_words(self, message: Message, text: str) -> Iterator[Entity]:
        """A pattern for digits misses "fifty". `text` is the message as the host has it."""
        for span in message.values:
            is_spelt = span.sense is Sense.NUMBER and len(span.readings) == 1 and not any(map(str.isdigit, span.text))
            is_a_value = is_spelt and any(overlap(mark_of(message, span), it) for it in message.marks)
            if is_a_value and (start := text.rfind(span.text)) >= 0:
                yield from (Entity(it, str(span.readings[0]), start, start + len(span.text)) for it in self.entities)


def numbers_in(examples: Sequence[tuple[str, Sequence[Entity]]]) -> Numbers:
    numeric, other, units = (set[str]() for _ in range(3))
    measured: dict[str, set[str]] = {}
    for text, entities in examples:
        numbers = [it for it in values_in(text) if it.sense is Sense.NUMBER]
        units.update(it.unit for it in numbers if it.unit)
        for entity in entities:
            told = text[entity.start : entity.end]
            own = [it for it in numbers if it.text in told and has_only(Message(told), it.text, it.unit)]
            (numeric if own else other).add(entity.name)
            measured.setdefault(entity.name, set()).update(it.unit for it in own if it.unit)
    names = sorted(numeric - other)
    own_units = {name: tuple(sorted(measured[name])) for name in names if measured[name]}
    return Numbers(tuple(names), own_units, tuple(sorted(units)))
