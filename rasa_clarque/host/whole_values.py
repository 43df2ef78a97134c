"""The host's extractor may cut a value short. The one reader of values knows where it ends."""

from collections.abc import Sequence
from dataclasses import replace

from rasa_clarque.host.view import Entity
from rasa_clarque.language.message import Message
from rasa_clarque.language.values.numbers import number_in
from rasa_clarque.language.values.spans import Measure, Sense


def made_whole(entities: Sequence[Entity], message: Message) -> dict[int, Entity | None]:
    """By position: "40" and "75" of "40 dollars 75 cents" become 40.75 and nothing."""
    changed: dict[int, Entity | None] = {}
    for span in message.values:
        # A slot's unit is unknown, so "1 hour 30" is left as the host read it.
        plain = span.measure in (None, Measure.MONEY, Measure.PEOPLE)
        if span.sense is not Sense.NUMBER or len(span.readings) != 1 or not plain:
            continue
        start, end = message.words[span.start].start, message.words[span.end - 1].end
        inside = [at for at, it in enumerate(entities) if _is_typed_number(it, message.text, start, end)]
        if len({entities[at].name for at in inside}) != 1:
            continue
        first, whole = entities[inside[0]], span.readings[0]
        if inside[1:] or abs(float(whole)) != abs(number_in(str(first.value)) or 0):
            value = str(whole) if isinstance(first.value, str) else whole
            changed |= dict.fromkeys(inside) | {inside[0]: replace(first, value=value, start=start, end=end)}
    return changed


def _is_typed_number(entity: Entity, text: str, start: int, end: int) -> bool:
    """An extractor that gives another value than the words spell has read them in its own way."""
    if entity.start is None or entity.end is None or not start <= entity.start < entity.end <= end:
        return False
    typed = number_in(text[entity.start : entity.end])
    return bool(entity.could_fit) and typed is not None and typed == number_in(str(entity.value))
