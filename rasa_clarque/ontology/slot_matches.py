"""Which slot each span of a message speaks of: Bockhorst's MATCH."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice

from rasa_clarque.language.scan import Scan
from rasa_clarque.language.text.words import any_of, key, keys, texts
from rasa_clarque.language.values.amounts import converted, measure_of, measures_in, readings_in
from rasa_clarque.language.values.spans import Measure, Scalar, Sense, Span
from rasa_clarque.language.vocabulary import as_code, looks_like_a_code, without_its_kind
from rasa_clarque.ontology.episode import Slot, Tree, Values
from rasa_clarque.ontology.model import Property

# Where two readings of the same words compete, the earlier wins.
_PRECEDENCE = [Sense.CODE, Sense.ANSWER, Sense.NODE, Sense.LITERAL, Sense.EMAIL, Sense.PHONE, Sense.DATE, Sense.TIME]
_PRECEDENCE += [Sense.PROPERTY, Sense.PLACE, Sense.NAME, Sense.NUMBER]
_IMPLIED = {"sums": Measure.MONEY, "durations": Measure.DURATION, "heads": Measure.PEOPLE}
_UNITLESS = (Measure.AGE, Measure.OTHER)
_NO_WORD = -2  # the place of a span that was found by its examples


@dataclass(frozen=True)
class Match:
    span: Span
    slots: tuple[Slot, ...]  # several where nothing tells which is meant
    readings: Values
    cued: bool = False  # the message names the property, or the bot asked for it


def is_about(declared: Property, word_class: str) -> bool:
    return any_of(declared.terms, word_class)


def is_count(declared: Property) -> bool:
    counted = is_about(declared, "counts") or is_about(declared, "heads") or any_of(declared.wording, "asks_count")
    return declared.type == "number" and counted


def expectation(tree: Tree, slot: Slot) -> str:
    """The plain type of a slot, with text told apart into name, place, prose and other text."""
    declared, kind = slot.property, tree.plain_type(slot)
    if kind != "text" or declared.pattern:
        return kind
    prompt = texts(" ".join(declared.ask))
    if is_about(declared, "places") or any_of(prompt, "asks_place"):
        return "place"
    # A ticket's title is whatever the user writes, but a film's is chosen.
    composed = any_of(declared.wording, "titles") and not any_of(prompt, "choosing")
    return "prose" if composed or any_of(declared.wording, "prose") else "text"


class Matcher:
    def __init__(self, tree: Tree, scan: Scan, asked: str = "", earlier: Sequence[Match] = ()) -> None:
        """`asked` is the path that the bot asked for; `earlier` are matches already made in this message."""
        self._tree, self._scan, self._asked = tree, scan, asked
        self._expected = cache(lambda slot: expectation(tree, slot))
        # What has been matched, in each way that it is looked up: a message may have hundreds of spans.
        self._by_word: dict[int, list[Match]] = defaultdict(list)
        self._by_reading: dict[Scalar, list[Span]] = defaultdict(list)
        self._taken: set[str] = set()
        for match in earlier:
            self._keep(match)

    def match(self, wanted: Callable[[Slot], bool] = lambda _: True) -> list[Match]:
        slots = list(filter(wanted, self._tree.slots))
        spans = sorted(self._scan.of(*_PRECEDENCE), key=lambda span: _PRECEDENCE.index(span.sense))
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
            if truths := tuple(slot for slot in named if slot.property.type == "boolean"):
                yield Match(replace(span, negated=False), truths, (not span.negated,))
            worded = tuple(slot for slot in named if tree.plain_type(slot) in ("text", "name"))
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
        scan, said = self._scan, texts(cue.tail)
        if not said or cue.negated or any_of(said[:1], "light_verbs") or cue.end in scan.verbs:
            return None
        start = next((index for index in range(cue.end, len(scan.words)) if scan.words[index] == said[0]), cue.end)
        given = Span(Sense.ANSWER, start, start + len(said), cue.tail, (cue.tail,), revised=cue.revised)
        loose = scan.is_(cue.end - 1, "prepositions")
        if slot.property.type == "name" and (scan.overlapping(given, Sense.NAME) or (loose and not cue.tail.istitle())):
            return None
        new = any(scan.is_content(index) and not scan.at(index, Sense.NODE, Sense.TASK) for index in given.indices)
        return given if not loose or (new and scan.means_much(given)) else None

    def _takes(self, slot: Slot, span: Span) -> bool:
        expected = self._expected(slot)
        if span.replaces:
            return span.replaces in self._tree.held(slot)
        if span.sense is Sense.CODE:
            return bool(slot.property.pattern and as_code(span.text, slot.property.pattern))
        if span.sense is Sense.ANSWER:
            coded = slot.property.type == "text" and any_of(slot.property.label.split()[-1:], "codes")
            return slot.path == self._asked and (not coded or looks_like_a_code(span.text))
        if span.sense is Sense.NUMBER and span.measure and not self._tree.task.finds:
            return expected == "number" and self._measures(slot, span)
        if span.sense is Sense.LITERAL:
            return any(self._tree.ontology.referrers(slot.property.name, value) for value in span.readings)
        if span.sense in (Sense.NAME, Sense.PLACE) and expected == "place":
            stands_alone = span.sense is Sense.PLACE and (self._scan.correction or not self._scan.clause)
            return stands_alone or any_of([span.preposition], "locating")
        return bool(expected == span.sense.value)

    def _measures(self, slot: Slot, span: Span) -> bool:
        """An age or a weight is no quantity."""
        declared, asked = slot.property, slot.path == self._asked
        wording = declared.wording
        counts = is_count(declared) and not any_of(wording, "asks_price")
        if span.measure is Measure.AGE:
            return any_of(wording, "age") or (asked and not counts)
        if span.measure is Measure.OTHER:
            noun = self._scan.words[span.end] if self._scan.is_content(span.end) else ""
            own = not keys(noun).isdisjoint(map(key, wording)) if noun else asked
            label = self._scan.is_(span.start - 1, "labelling") and not is_about(declared, "heads")
            return not counts or (not label and (own or (asked and is_about(declared, "heads"))))
        if declared.unit:
            return span.measure == measure_of(declared.unit) or converted(1, span.unit, declared.unit) is not None
        implied = {measure for word_class, measure in _IMPLIED.items() if is_about(declared, word_class)}
        own_measures = measures_in(wording) | implied
        return span.measure in own_measures or not counts or (span.measure is Measure.PEOPLE and not implied)

    def _cued(self, match: Match) -> tuple[Slot, ...]:
        """The slots that the words beside a span point to."""
        span, scan = match.span, self._scan
        if match.cued or span.replaces or span.sense in (Sense.PROPERTY, Sense.ANSWER, Sense.CODE):
            return match.slots
        before, after = scan.cues(span)
        spent = before and any(made.span.sense is span.sense for made in self._ending(before.start))
        weak = before and (spent or not (scan.is_content(before.start) or scan.is_(before.start, "number_signs")))
        for cue in (after, None if spent else before) if weak else (before, after):
            counted = cue is after and span.sense is Sense.NUMBER
            named = (slot for slot in match.slots if cue and slot.property.name in cue.ids)
            if slots := tuple(slot for slot in named if not (counted and slot.property.many)):
                return slots
        for measure in ("heads", "durations") if span.sense is Sense.NUMBER else ():
            counted_by = tuple(slot for slot in match.slots if is_about(slot.property, measure))
            if counted_by and scan.is_(span.end, measure):
                return counted_by
        if listed := self._list_before(span):
            return listed
        measured = (
            slot for slot in match.slots if span.measure and slot.property.unit and span.measure not in _UNITLESS
        )
        if own := tuple(measured) or tuple(slot for slot in match.slots if span.measure is Measure.AGE):
            return own
        if scan.is_money(span):
            return tuple(slot for slot in match.slots if is_about(slot.property, "sums"))
        return tuple(
            slot for slot in match.slots if _follows(slot.property, span.preposition) and not scan.counts(span)
        )

    def _ending(self, end: int) -> list[Match]:
        return [made for made in self._by_word[end - 1] if made.span.end == end]

    def _list_before(self, span: Span) -> tuple[Slot, ...]:
        """The 6 of "teeth 5, 6 and 12" goes where the 5 went."""
        if span.sense is not Sense.NUMBER or self._scan.counts(span):
            return ()
        end = span.start
        while self._scan.is_(end - 1, "list_links"):
            end -= 1
        numbers = (made.slots for made in self._ending(end) if made.span.sense is Sense.NUMBER)
        return next((slots for slots in numbers if slots[0].property.many), ())

    def _uncued(self, match: Match) -> tuple[Slot, ...]:
        """A plain value without a cue implies no type, and a count is only a count."""
        span, slots = match.span, match.slots
        if span.sense is Sense.NODE:
            return slots
        slots = tuple(slot for slot in slots if slot.certain)
        if self._scan.counts(span):
            known = self._scan.starting(span.end, Sense.NODE, Sense.PROPERTY)
            counts = [slot for slot in slots if self._counts_it(slot.property, span)]
            asked = [slot for slot in slots if slot.path == self._asked and not slot.property.many]
            return tuple(counts if known and counts else asked or counts)
        if span.sense is Sense.NUMBER and self._tree.task.commits and self._scan.is_in_passing(span):
            return tuple(slot for slot in slots if slot.path == self._asked)
        if span.sense is Sense.NUMBER and self._tree.task.finds:
            asked = [slot for slot in slots if slot.path == self._asked]
            likely = asked or (
                list(slots) if len(slots) == 1 else [slot for slot in slots if self._is_near(slot, span)]
            )
            return tuple(likely) if len(likely) == 1 else ()
        return slots

    def _counts_it(self, declared: Property, span: Span) -> bool:
        """ "2 pies" are portions, and neither guests nor days."""
        if is_about(declared, "heads") and not is_about(declared, "counts"):
            return self._scan.names_people(span.end)
        return is_count(declared) and (is_about(declared, "counts") or not is_about(declared, "durations"))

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

        def is_open(slot: Slot) -> bool:
            return not tree.held(slot) or bool(tree.unsettled(slot))

        tests: list[Callable[[Slot], bool]] = [
            lambda slot: not span.negated or bool({*match.readings} & {*tree.held(slot)}),
            lambda slot: slot.path not in self._taken or slot.property.many,
            self._nearest_owner(match),
            lambda slot: slot.path == self._asked and not (self._scan.correction and span.revised),
            lambda slot: is_open(slot) != (self._scan.correction and span.revised),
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
            match = replace(match, readings=_as_held(match, slots[0].property))
        return replace(match, slots=tuple(slots), cued=match.cued or slots[0].path == self._asked)

    def _nearest_owner(self, match: Match) -> Callable[[Slot], bool]:
        """In "a large pizza and a small salad", each size goes to the dish in its own part of the sentence."""
        scan = self._scan

        def distance(slot: Slot) -> tuple[int, int]:
            owners: list[Span] = []
            if (parent := slot.parent) and parent.parent:
                named = [] if parent.property.many else scan.of(Sense.PROPERTY)
                owners = [*self._by_reading[slot.owner], *(cue for cue in named if parent.property.name in cue.ids)]
            return min((scan.distance(match.span, owner) for owner in owners), default=(len(scan.words), 0))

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


def _follows(declared: Property, preposition: str) -> bool:
    """Whether a property's value is given with this preposition: an origin "from", a destination "to"."""
    if not any_of([preposition], "directions"):
        return False
    asks_so = any(prompt.lower().rstrip("?").endswith(f" {preposition}") for prompt in declared.ask)
    return asks_so or is_about(declared, preposition)
