"""Which slot each span of a message speaks of: Bockhorst's MATCH."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice

from rasa_clarque.language.message import Message, Use
from rasa_clarque.language.owners_words.enumerations import separation
from rasa_clarque.language.owners_words.surroundings import cues, is_a_firm_cue
from rasa_clarque.language.owners_words.traits import DIRECTIONS, Trait
from rasa_clarque.language.owners_words.vocabulary import as_code, looks_like_a_code, without_its_kind
from rasa_clarque.language.text.words import key, keys, texts
from rasa_clarque.language.values.amounts import converted, measure_of, measures_in, readings_in
from rasa_clarque.language.values.names import UNLISTED
from rasa_clarque.language.values.shifts import shifted
from rasa_clarque.language.values.slot_types import MOMENTS, UNMISTAKABLE, slot_type
from rasa_clarque.language.values.spans import Measure, Scalar, Sense, Span
from rasa_clarque.ontology.episode import Slot, Tree, Values
from rasa_clarque.ontology.model import Property

# Where two readings of the same words compete, the earlier wins.
_PRECEDENCE = [Sense.CODE, Sense.ANSWER, Sense.NODE, Sense.LITERAL, *UNMISTAKABLE]
_PRECEDENCE += [Sense.PROPERTY, Sense.PLACE, Sense.NAME, Sense.NUMBER, Sense.PHRASE]
_IMPLIED = {Trait.SUM: Measure.MONEY, Trait.DURATION: Measure.DURATION, Trait.HEADS: Measure.PEOPLE}
_AT_HOME_IN = {Sense.NAME: "name", Sense.PLACE: "place", Sense.PHRASE: "text"}
_UNITLESS = (Measure.AGE, Measure.OTHER)
_NO_WORD = -2  # the place of a span that was found by its examples


@dataclass(frozen=True)
class Match:
    span: Span
    slots: tuple[Slot, ...]  # several where nothing tells which is meant
    readings: Values
    cued: bool = False  # the message names the property, or the bot asked for it


def expectation(tree: Tree, slot: Slot) -> str:
    """The plain type of a slot, with text told apart into name, place, prose and other text."""
    declared, kind = slot.property, tree.plain_type(slot)
    if kind != "text" or declared.pattern:
        return kind
    return "place" if Trait.PLACE in declared.traits else "prose" if Trait.PROSE in declared.traits else "text"


def stepped(tree: Tree, slot: Slot, step: Span) -> Values:
    """Where a step leads from the value in hand. With none in hand, "two more" are two, and "a day later" is no day."""
    declared = slot.property
    held = tree.held(slot) or declared.default or (0,) * (Trait.QUANTITY in declared.traits)
    can_move = held and declared.slot_type.position and not declared.many
    own, said = measures_in(declared.wording) | {measure_of(declared.unit)}, measures_in(texts(step.text))
    is_commensurate = declared.type != "number" or said <= own | {Measure.PEOPLE, Measure.SHARE}
    moved = shifted(step.text, held[0]) if can_move and is_commensurate else None
    return () if moved is None else (moved,)


class Matcher:
    def __init__(self, tree: Tree, message: Message, asked: str = "", earlier: Sequence[Match] = ()) -> None:
        """`asked` is the path that the bot asked for; `earlier` are matches already made in this message."""
        self._tree, self._message, self._asked = tree, message, asked
        self._expected = cache(lambda slot: expectation(tree, slot))
        # What has been matched, in each way that it is looked up: a message may have hundreds of spans.
        self._by_word: dict[int, list[Match]] = defaultdict(list)
        self._by_reading: dict[Scalar, list[Span]] = defaultdict(list)
        self._taken: set[str] = set()
        for match in earlier:
            self._keep(match)

    def match(self, wanted: Callable[[Slot], bool] = lambda _: True) -> list[Match]:
        slots = list(filter(wanted, self._tree.slots))
        spans = sorted(self._message.of(*_PRECEDENCE), key=lambda span: _PRECEDENCE.index(span.sense))
        possible = [match for span in spans for match in self._possible(span, slots)]
        made, competing = [], defaultdict[tuple[Slot, ...], deque[Match]](deque)
        for match in filter(self._is_free, possible):
            if cued := self._cued(match):
                made.append(self._keep(self._chosen(replace(match, slots=cued, cued=True), 0)))
            else:
                competing[match.slots].append(match)
        for match in filter(self._is_free, possible):
            if uncued := self._uncued(match):
                rivals = competing[match.slots]
                while not self._is_free(rivals[0]):
                    rivals.popleft()
                count = len(list(islice(filter(self._is_free, rivals), len(uncued) + 1)))
                made.append(self._keep(self._chosen(replace(match, slots=uncued), count)))
        return sorted(made, key=lambda match: match.span.start)

    def _keep(self, match: Match) -> Match:
        for index in match.span.indices or (_NO_WORD,):
            self._by_word[index].append(match)
        for reading in match.readings:
            self._by_reading[reading].append(match.span)
        if len(match.slots) == 1 and not match.span.negated:
            self._taken.add(match.slots[0].path)
        return match

    def _is_free(self, match: Match) -> bool:
        """The same words may name a type and say yes to a property, but give no two values."""
        span = match.span
        rivals = (made.span.sense for index in span.indices or (_NO_WORD,) for made in self._by_word[index])
        return all({sense, span.sense} == {Sense.NODE, Sense.PROPERTY} for sense in rivals)

    def _possible(self, span: Span, slots: Sequence[Slot]) -> Iterator[Match]:
        tree = self._tree
        if span.sense is Sense.NODE:
            fitting = [slot for slot in slots if any(self._names_value(slot, name) for name in span.ids)]
            readings = [name for name in span.ids if any(self._names_value(slot, name) for slot in fitting)]
            yield from [Match(span, tuple(fitting), tuple(readings))] * bool(fitting)
        elif span.sense is Sense.PROPERTY:
            named = [slot for slot in slots if slot.property.name in span.ids]
            truths = tuple(slot for slot in named if slot.property.type == "boolean")
            if truths and span.use is not Use.ASIDE:
                yield Match(replace(span, use=Use.GIVEN), truths, (not span.negated,))
            worded = tuple(slot for slot in named if slot_type(tree.plain_type(slot)).is_free_text)
            if worded and not tree.task.finds and (given := self._tail(span, worded[0])):
                yield Match(given, worded, given.readings, cued=True)
        elif fitting := [slot for slot in slots if self._takes(slot, span)]:
            yield Match(span, tuple(fitting), span.readings)

    def _names_value(self, slot: Slot, name: str) -> bool:
        """The word "material" names a property's type, and is no value for it."""
        tree = self._tree
        if tree.plain_type(slot) or not tree.ontology.is_a(name, slot.property.type):
            return False
        return name != slot.property.type or (tree.is_built(slot) and bool(tree.ontology.properties(name)))

    def _tail(self, cue: Span, slot: Slot) -> Span | None:
        """A name is left to the reader, which knows where one ends."""
        message, said = self._message, texts(cue.tail)
        if not said or cue.negated or cue.end in message.verbs:
            return None
        start = next((at for at, word in enumerate(message.plain_words) if at >= cue.end and word == said[0]), cue.end)
        given = Span(Sense.ANSWER, start, start + len(said), cue.tail, (cue.tail,))
        marked = message.overlapping(given, *UNLISTED)
        if slot.property.type == "name" or any(it.negated for it in marked):
            return None
        is_linked = message.is_content(cue.end - 1)  # "the address is", and not "deliver to"
        return given if marked or (is_linked and not message.overlapping(given, Sense.NODE, Sense.TASK)) else None

    def _takes(self, slot: Slot, span: Span) -> bool:
        expected, declared = self._expected(slot), slot.property
        if span.replaces:
            return span.replaces in self._tree.held(slot)
        if span.use is Use.RELATIVE:
            return bool(stepped(self._tree, slot, span))
        if span.sense is Sense.CODE:
            return bool(declared.pattern and as_code(span.text, declared.pattern))
        coded = declared.type == "text" and Trait.CODE in declared.traits
        if span.sense is Sense.ANSWER:
            return slot.path == self._asked and (not coded or looks_like_a_code(span.text))
        if span.sense is Sense.NUMBER and span.measure and not self._tree.task.finds:
            return expected == "number" and self._measures(slot, span)
        if span.sense is Sense.LITERAL:
            return any(self._tree.ontology.referrers(declared.name, value) for value in span.readings)
        if span.sense in UNLISTED:
            return not (coded or declared.pattern or self._tree.task.finds) and self._could_hold(slot, span)
        return bool(expected == span.sense.value)

    def _could_hold(self, slot: Slot, span: Span) -> bool:
        """An ordinary word is a name or a place only where it corrects one."""
        message, expected = self._message, self._expected(slot)
        if span.negated:
            return span.text.casefold() in (str(it).casefold() for it in self._tree.held(slot))
        if expected == "name" and message.overlapping(span, Sense.NUMBER):
            return False
        if expected == "name" and span.is_the_speaker:
            return Trait.USERS_NAME in slot.property.traits
        is_alone = all(it.negated or it.overlaps(span) for it in message.of(Sense.NUMBER, *MOMENTS))
        corrects = message.corrects and span.is_bare and is_alone and bool(self._tree.held(slot))
        fits = expected == _AT_HOME_IN[span.sense] and not (span.sense is Sense.PHRASE and span.is_indefinite)
        return fits or (expected in _AT_HOME_IN.values() and (span.is_proper or corrects))

    def _is_likely(self, slot: Slot, span: Span) -> bool:
        """Where no word names the property, the kind of an unlisted value or its preposition must point to it."""
        message, expected = self._message, self._expected(slot)
        if span.negated or (message.corrects and self._tree.held(slot) and span.sense is Sense.PHRASE):
            return True
        if expected == "name":
            by_place = span.sense is Sense.PHRASE and span.is_a_recipient
            return by_place or (span.sense is Sense.NAME and not span.is_a_companion)
        if expected == "place":
            stands_alone = span.sense is Sense.PLACE and (message.corrects or not message.sentence)
            return stands_alone or span.is_located
        return span.sense is Sense.PHRASE and span.is_proper and span.text[0].isupper()

    def _measures(self, slot: Slot, span: Span) -> bool:
        """An age or a weight is no quantity."""
        declared, asked, traits = slot.property, slot.path == self._asked, slot.property.traits
        counts = declared.is_count and Trait.SUM not in traits
        if span.measure is Measure.AGE:
            return Trait.AGE in traits or (asked and not counts)
        if span.measure is Measure.OTHER:
            noun = self._message.plain_words[span.end] if self._message.is_content(span.end) else ""
            own = not keys(noun).isdisjoint(map(key, declared.wording)) if noun else asked
            label = span.is_a_label and not (asked and Trait.HEADS in traits)
            return not counts or (not label and (own or (asked and Trait.HEADS in traits)))
        if declared.unit:
            return span.measure == measure_of(declared.unit) or converted(1, span.unit, declared.unit) is not None
        implied = {measure for trait, measure in _IMPLIED.items() if trait in traits}
        own_measures = measures_in(declared.wording) | implied
        return (
            span.measure in own_measures
            or not (counts or own_measures)
            or (span.measure is Measure.PEOPLE and not implied)
        )

    def _cued(self, match: Match) -> tuple[Slot, ...]:
        """The slots that the words beside a span point to."""
        span, message = match.span, self._message
        if match.cued or span.replaces or span.sense in (Sense.PROPERTY, Sense.ANSWER, Sense.CODE):
            return match.slots
        before, after = cues(message, span)
        spent = before and any(made.span.sense is span.sense for made in self._ending(before.start))
        weak = before and (spent or not is_a_firm_cue(message, before))
        for cue in (after, None if spent else before) if weak else (before, after):
            counted = cue is after and span.sense is Sense.NUMBER
            named = (slot for slot in match.slots if cue and slot.property.name in cue.ids)
            if slots := tuple(slot for slot in named if not (counted and slot.property.many)):
                return slots
        if span.sense is Sense.NUMBER and span.counts_people and (heads := _having(Trait.HEADS, match.slots)):
            return heads
        if span.measure is Measure.DURATION and (lengths := _having(Trait.DURATION, match.slots)):
            return lengths
        measured = (
            slot for slot in match.slots if span.measure and slot.property.unit and span.measure not in _UNITLESS
        )
        if own := tuple(measured) or tuple(slot for slot in match.slots if span.measure is Measure.AGE):
            return own
        if span.measure is Measure.MONEY:
            return _having(Trait.SUM, match.slots)
        direction = DIRECTIONS.get(span.preposition)
        if span.sense in MOMENTS and match.slots[1:]:
            return self._end_of_a_period(span, direction, match.slots)
        is_guessed = span.sense in UNLISTED and not span.is_proper
        return _having(direction, match.slots) if direction and not (span.counts or is_guessed) else ()

    def _end_of_a_period(self, span: Span, direction: Trait | None, slots: tuple[Slot, ...]) -> tuple[Slot, ...]:
        """The "to" of "move it to Friday" ends none."""
        follows_one = any(it.end <= span.start and not it.negated for it in self._message.of(span.sense))
        if direction is Trait.UNTIL or (direction is Trait.TO and follows_one):
            return slots[-1:]
        return slots[:1] if direction is Trait.FROM else ()

    def _ending(self, end: int) -> list[Match]:
        return [made for made in self._by_word[end - 1] if made.span.end == end]

    def _uncued(self, match: Match) -> tuple[Slot, ...]:
        """A plain value without a cue implies no type, and a count is only a count."""
        span, slots = match.span, match.slots
        if span.sense is Sense.NODE:
            return slots
        slots = tuple(slot for slot in slots if slot.certain)
        if span.use is Use.RELATIVE:
            return tuple(slot for slot in slots if slot.property.type == "number") or slots
        if span.sense in UNLISTED:
            return tuple(slot for slot in slots if self._is_likely(slot, span))
        if span.counts:
            known = self._message.starting(span.end, Sense.NODE, Sense.PROPERTY)
            counts = [slot for slot in slots if self._counts_it(slot.property, span)]
            asked = [slot for slot in slots if slot.path == self._asked and not slot.property.many]
            return tuple(counts if known and counts else asked or counts)
        if span.sense is Sense.NUMBER and self._tree.task.finds:
            asked = [slot for slot in slots if slot.path == self._asked]
            likely = asked or (
                list(slots) if len(slots) == 1 else [slot for slot in slots if self._is_near(slot, span)]
            )
            return tuple(likely) if len(likely) == 1 else ()
        return slots

    def _counts_it(self, declared: Property, span: Span) -> bool:
        """ "2 pies" are portions, and neither guests nor days."""
        if Trait.HEADS in declared.traits and Trait.QUANTITY not in declared.traits:
            return span.counts_people
        return declared.is_count and (Trait.QUANTITY in declared.traits or Trait.DURATION not in declared.traits)

    def _is_near(self, slot: Slot, span: Span) -> bool:
        """In "a hotel under 100" the number is a price: no rating comes near it."""
        ontology, name = self._tree.ontology, slot.property.name
        known = [
            float(v) for each in ontology.instances(self._tree.task.type) for v in ontology[each].values.get(name, ())
        ]
        return bool(known) and min(known) / 2 <= float(span.readings[0]) <= max(known) * 2

    def _chosen(self, match: Match, rivals: int) -> Match:
        """`rivals` counts the spans, this one too, that still compete for the same slots."""
        tree, span = self._tree, match.span
        revises = self._message.corrects or span.use is Use.RELATIVE

        def is_open(slot: Slot) -> bool:
            return not tree.held(slot) or bool(tree.unsettled(slot))

        tests: list[Callable[[Slot], bool]] = [
            lambda slot: not span.negated or bool({*match.readings} & {*tree.held(slot)}),
            lambda slot: slot.path not in self._taken or slot.property.many,
            self._nearest_owner(match),
            lambda slot: self._expected(slot) == _AT_HOME_IN.get(span.sense),
            lambda slot: slot.path == self._asked and not revises,
            lambda slot: is_open(slot) != revises,
            lambda slot: slot.certain,
            lambda slot: not slot.property.optional,
        ]
        slots = list(match.slots)
        for test in tests:
            slots = list(filter(test, slots)) or slots
        slots = list({slot.path: slot for slot in reversed(slots)}.values())[::-1]
        if len(slots) == rivals or len({slot.property for slot in slots}) == 1:
            slots = slots[:1]
        if len(slots) == 1:
            is_a_step = span.use is Use.RELATIVE
            match = replace(
                match, readings=stepped(tree, slots[0], span) if is_a_step else _as_held(match, slots[0].property)
            )
        return replace(match, slots=tuple(slots), cued=match.cued or slots[0].path == self._asked)

    def _nearest_owner(self, match: Match) -> Callable[[Slot], bool]:
        """In "a large pizza and a small salad", each size goes to the dish in its own part of the sentence."""
        message = self._message

        def distance(slot: Slot) -> tuple[int, int]:
            owners: list[Span] = []
            if (parent := slot.parent) and parent.parent:
                named = [] if parent.property.many else message.of(Sense.PROPERTY)
                owners = [*self._by_reading[slot.owner], *(cue for cue in named if parent.property.name in cue.ids)]
            return min(
                (separation(message, match.span, owner) for owner in owners), default=(len(message.plain_words), 0)
            )

        distances = {slot: distance(slot) for slot in match.slots} if len(match.slots) > 1 else {}
        return lambda slot: distances.get(slot) == min(distances.values(), default=None)


def _as_held(match: Match, declared: Property) -> Values:
    """In the property's unit or form. A sum in another currency has no reading."""
    span = match.span
    if declared.pattern:
        return tuple(as_code(str(it), declared.pattern) or it for it in match.readings)
    if span.sense is Sense.ANSWER and declared.type == "text":
        return (without_its_kind(span.text, declared.terms),)
    if span.unit and declared.unit:
        numbers = (converted(float(it), span.unit, declared.unit) for it in span.readings)
        return tuple(number for number in numbers if number is not None)
    return readings_in(span, declared.terms) if span.unit and span.measure is not Measure.AGE else match.readings


def _having(trait: Trait, slots: Sequence[Slot]) -> tuple[Slot, ...]:
    return tuple(slot for slot in slots if trait in slot.property.traits)
