"""What a message says that the host would drop in silence: a sign, a unit, a bound or a date."""

from collections.abc import Sequence

from rasa_clarque.host.view import Form, Learnt
from rasa_clarque.host.whole_values import Value, is_typed_number
from rasa_clarque.language.attachment import is_today, mark_of, overlap, periods_in, widened
from rasa_clarque.language.message import Act, Mark, Meant, Message, Use
from rasa_clarque.language.values.amounts import with_unit
from rasa_clarque.language.values.foreign_units import is_foreign_unit
from rasa_clarque.language.values.numbers import number_in
from rasa_clarque.language.values.slot_types import MOMENTS
from rasa_clarque.language.values.spans import Sense, Span


def around(value: Value, message: Message, learnt: Learnt, context: str = "") -> str:
    """The words of a number that is more than its figure, such as "-$30". `context` may name the slot's unit."""
    if not (value.mark and (value.mended or is_typed_number(value)) and (span := _number(value, message))):
        return ""
    mark, whole = mark_of(message, span), widened(message, value.mark)
    signed = float(span.readings[0]) < 0 <= (number_in(str(value.entity.value)) or 0)
    unusual = value.use in (Use.BOUND, Use.RELATIVE) and value.use not in learnt.manner.uses
    own = learnt.measured.get(value.entity.name, ())
    foreign = is_foreign_unit(span, own or learnt.units, context, strictly=bool(own))
    said = message.said(Mark(whole.start if unusual else mark.start, max(mark.end, whole.end)))
    if foreign and number_in(said) is not None:  # The unit is not among the marked words.
        return with_unit(float(span.readings[0]), span.unit)
    return span.text if signed else said if unusual or foreign else ""


def times(values: Sequence[Value], message: Message, learnt: Learnt, form: Form | None) -> list[Mark]:
    """When an action is wanted, if that is not now and the host has no way to take it."""
    is_expected = learnt.manner.dated and not (form and form.active)  # Inside a form the intent says little.
    if is_expected or (form and _may_take_a_time(form, learnt)):
        return []
    numbers = {(it.start, it.end) for it in message.values if it.sense is Sense.NUMBER}
    spans = [it for it in message.values if it.sense in MOMENTS and (it.start, it.end) not in numbers]
    periods = periods_in(message)
    later = [mark_of(message, it) for it in spans if not is_today(it)]
    wanted = [*periods, *(it for it in later if not any(overlap(it, other) for other in periods))]
    taken = [it.mark for it in values if it.mark and it.entity.name not in learnt.closed]
    return [it for it in wanted if _sets_a_term(it, values, message) and not any(overlap(it, other) for other in taken)]


def in_hosts_unit(value: Value, learnt: Learnt) -> str:
    """As the host would take it: "$50" for the "50" of "50 euros"."""
    number = number_in(str(value.entity.value))
    units = learnt.measured.get(value.entity.name, ())
    return with_unit(number, units[0]) if len(units) == 1 and number is not None else ""


def _number(value: Value, message: Message) -> Span | None:
    numbers = (it for it in message.values if it.sense is Sense.NUMBER and it.readings)
    return next((it for it in numbers if value.mark and overlap(mark_of(message, it), value.mark)), None)


def _may_take_a_time(form: Form, learnt: Learnt) -> bool:
    return any(
        slot.custom or (slot.typed and not slot.entities) or not set(learnt.closed).issuperset(slot.entities)
        for slot in form.slots.values()
    )


def _sets_a_term(mark: Mark, values: Sequence[Value], message: Message) -> bool:
    clause = message.clause_at(mark.start)
    if clause is None or clause.meant is Meant.PAST:
        return False
    beside_a_value = any(it.mark and message.clause_at(it.mark.start) == clause for it in values if it.entity.fits)
    is_wanted = beside_a_value or clause.act in (Act.REQUEST, Act.REPLY)
    return is_wanted and mark.use not in (Use.ASIDE, Use.REPLACED, Use.REFUSED)
