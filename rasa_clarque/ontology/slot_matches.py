"""Which slot each span of a message speaks of: Bockhorst's MATCH."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from rasa_clarque.language.text.words import is_content, split, words_of
from rasa_clarque.language.values.spans import Scan, Sense, Span
from rasa_clarque.ontology.episode import Slot, Tree, Values
from rasa_clarque.ontology.model import Property

MOST_WORDS_TO_CUE = 3

# Where two readings of the same words compete, the earlier wins.
_PRECEDENCE = [Sense.ANSWER, Sense.NODE, Sense.LITERAL, Sense.EMAIL, Sense.PHONE, Sense.DATE, Sense.TIME]
_PRECEDENCE += [Sense.PROPERTY, Sense.PLACE, Sense.NAME, Sense.NUMBER]
_LOCATING = ("in", "at", "from", "to", "near", "on")


@dataclass(frozen=True)
class Match:
    span: Span
    slots: tuple[Slot, ...]  # several where nothing tells which is meant
    readings: Values
    cued: bool = False  # the message names the property, or the bot asked for it


def is_about(declared: Property, word_class: str) -> bool:
    return bool(declared.terms & words_of(word_class))


def expectation(tree: Tree, slot: Slot) -> str:
    """The plain type of a slot, with text told apart into name, place, prose and other text."""
    declared, kind = slot.property, tree.plain_type(slot)
    if kind != "text":
        return kind
    prompt = set(re.findall(r"\w+", " ".join(declared.ask).lower()))
    if is_about(declared, "places") or "where" in prompt:
        return "place"
    return "prose" if is_about(declared, "prose") or prompt & words_of("prose") else "text"


class Matcher:
    def __init__(self, tree: Tree, scan: Scan, asked: str = "", earlier: Sequence[Match] = ()) -> None:
        """`asked` is the path that the bot asked for; `earlier` are matches already made in this message."""
        self._tree, self._scan, self._asked = tree, scan, asked
        self._made = list(earlier)

    def match(self, wanted: Callable[[Slot], bool] = lambda _: True) -> list[Match]:
        slots = list(filter(wanted, self._tree.slots))
        spans = sorted(
            (s for s in self._scan.spans if s.sense in _PRECEDENCE), key=lambda s: _PRECEDENCE.index(s.sense)
        )
        possible = [match for span in spans for match in self._possible(span, slots)]
        before = len(self._made)
        for match in possible:
            if self._is_free(match) and (cued := self._cued(match)):
                self._made.append(self._chosen(replace(match, slots=cued, cued=True), ()))
        for match in possible:
            if self._is_free(match) and (uncued := self._uncued(match)):
                rest = [other for other in possible if other.slots == match.slots and self._is_free(other)]
                self._made.append(self._chosen(replace(match, slots=uncued), rest))
        return sorted(self._made[before:], key=lambda match: match.span.start)

    def _is_free(self, match: Match) -> bool:
        """The same words may name a type and say yes to a property, but give no two values."""
        span = match.span
        rivals = [made for made in self._made if made.span.overlaps(span) or made.span == span]
        truth = span.sense is Sense.PROPERTY
        return all(
            Sense.NODE in (made.span.sense, span.sense) and (made.span.sense is Sense.PROPERTY) != truth
            for made in rivals
        )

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
            texts = tuple(slot for slot in named if tree.plain_type(slot) in ("text", "name"))
            if texts and not tree.task.finds and (given := self._tail(span, texts[0])):
                yield Match(given, texts, given.readings, cued=True)
        elif fitting := [slot for slot in slots if self._takes(slot, span)]:
            yield Match(span, tuple(fitting), span.readings)

    def _names_value(self, slot: Slot, name: str) -> bool:
        """The word "material" names a property's type, and is no value for it."""
        tree = self._tree
        if tree.plain_type(slot) or not tree.ontology.is_a(name, slot.property.type):
            return False
        return name != slot.property.type or (tree.is_built(slot) and bool(tree.ontology.properties(name)))

    def _tail(self, cue: Span, slot: Slot) -> Span | None:
        words = [word.text for word in split(cue.tail)]
        if not words or cue.negated or words[0] in words_of("light_verbs") or cue.end in self._scan.verbs:
            return None
        start = self._scan.words.index(words[0], cue.end) if words[0] in self._scan.words[cue.end :] else cue.end
        given = Span(Sense.ANSWER, start, start + len(words), cue.tail, (cue.tail,), revised=cue.revised)
        senses = (Sense.NAME,) if slot.property.type == "name" else ()
        loose = self._scan.words[cue.end - 1] in words_of("prepositions")
        if any(given.overlaps(other) for other in self._scan.of(*senses)) or (
            loose and slot.property.type == "name" and not cue.tail.istitle()
        ):
            return None
        known = self._scan.of(Sense.NODE, Sense.TASK)
        return None if loose and not set(self._scan.unexplained(known)) & {*range(start, given.end)} else given

    def _takes(self, slot: Slot, span: Span) -> bool:
        expected = expectation(self._tree, slot)
        if span.sense is Sense.ANSWER:
            return slot.path == self._asked
        if span.sense is Sense.LITERAL:
            return any(self._tree.ontology.referrers(slot.property.name, value) for value in span.readings)
        if span.sense in (Sense.NAME, Sense.PLACE) and expected == "place":
            return span.preposition in _LOCATING or (
                span.sense is Sense.PLACE and (self._scan.correction or not self._scan.clause)
            )
        return bool(expected == span.sense.value)

    def _cued(self, match: Match) -> tuple[Slot, ...]:
        """The slots that the words beside a span point to."""
        span = match.span
        if match.cued or span.sense in (Sense.PROPERTY, Sense.ANSWER):
            return match.slots
        before, after = self._cues(span)
        spent = before and any(made.span.end == before.start and made.span.sense is span.sense for made in self._made)
        weak = before and (spent or (not is_content(self._scan.words[before.start]) and before.text != "#"))
        for cue in (after, None if spent else before) if weak else (before, after):
            counted = cue is after and span.sense is Sense.NUMBER
            named = (slot for slot in match.slots if cue and slot.property.name in cue.ids)
            if slots := tuple(slot for slot in named if not (counted and slot.property.many)):
                return slots
        for measure in ("heads", "durations") if span.sense is Sense.NUMBER else ():
            counted_by = tuple(slot for slot in match.slots if is_about(slot.property, measure))
            if counted_by and words_of(measure) & {*self._scan.words[span.end : span.end + 1]}:
                return counted_by
        if listed := self._list_before(span):
            return listed
        if span.sense is Sense.NUMBER and self._is_money(span):
            return tuple(slot for slot in match.slots if is_about(slot.property, "sums"))
        return tuple(
            slot for slot in match.slots if _follows(slot.property, span.preposition) and not self._counts(span)
        )

    def _cues(self, span: Span) -> tuple[Span | None, Span | None]:
        words, cues = self._scan.words, self._scan.of(Sense.PROPERTY)

        def bridged(start: int, end: int) -> bool:
            small = (not is_content(word) or word in ("number", "numbers") for word in words[start:end])
            return 0 <= end - start <= MOST_WORDS_TO_CUE and all(small) and not {",", ".", "and"} & {*words[start:end]}

        before = next((cue for cue in reversed(cues) if bridged(cue.end, span.start)), None)
        after = next((cue for cue in cues if cue.start == span.end and is_content(words[cue.start])), None)
        return before, after

    def _list_before(self, span: Span) -> tuple[Slot, ...]:
        """The 6 of "teeth 5, 6 and 12" goes where the 5 went."""
        for made in reversed(self._made):
            between = set(self._scan.words[made.span.end : span.start])
            if made.span.sense is span.sense is Sense.NUMBER and made.span.end <= span.start and not self._counts(span):
                linked = between <= {",", "and", "&", "#", "or", "to", "through", "-", "not"}
                return made.slots if linked and made.slots[0].property.many else ()
        return ()

    def _is_money(self, span: Span) -> bool:
        return bool(words_of("money") & {*self._scan.words[max(span.start - 1, 0) : span.end + 1]})

    def _counts(self, span: Span) -> bool:
        """Whether a number counts the noun after it, as in "two crowns"."""
        noun = span.end + (self._scan.words[span.end : span.end + 1] in (("more",), ("other",)))
        follows = noun in self._scan.content and noun not in self._scan.verbs
        listed = any(other.start == span.end + 1 for other in self._scan.of(Sense.NUMBER))
        return span.sense is Sense.NUMBER and follows and not listed and not self._is_money(span)

    def _uncued(self, match: Match) -> tuple[Slot, ...]:
        """A plain value without a cue implies no type, and a count is only a count."""
        span, slots = match.span, match.slots
        if span.sense is Sense.NODE:
            return slots
        slots = tuple(slot for slot in slots if slot.certain)
        if self._counts(span):
            known = any(other.start == span.end for other in self._scan.of(Sense.NODE, Sense.PROPERTY))
            counts = [slot for slot in slots if is_about(slot.property, "counts")]
            asked = [slot for slot in slots if slot.path == self._asked and not slot.property.many]
            return tuple(counts if known and counts else asked or counts)
        if span.sense is Sense.NUMBER and self._tree.task.finds:
            asked = [slot for slot in slots if slot.path == self._asked]
            likely = asked or (
                list(slots) if len(slots) == 1 else [slot for slot in slots if self._is_near(slot, span)]
            )
            return tuple(likely) if len(likely) == 1 else ()
        return slots

    def _is_near(self, slot: Slot, span: Span) -> bool:
        """In "a hotel under 100" the number is a price: no rating comes near it."""
        ontology, name = self._tree.ontology, slot.property.name
        known = [
            float(v) for each in ontology.instances(self._tree.task.type) for v in ontology[each].values.get(name, ())
        ]
        return bool(known) and min(known) / 2 <= float(span.readings[0]) <= max(known) * 2

    def _chosen(self, match: Match, rest: Sequence[Match]) -> Match:
        """`rest` are the spans, this one too, that still compete for the same slots."""
        tree, span = self._tree, match.span
        taken = {made.slots[0].path for made in self._made if len(made.slots) == 1 and not made.span.negated}

        def is_open(slot: Slot) -> bool:
            return not tree.held(slot) or bool(tree.unsettled(slot))

        tests: list[Callable[[Slot], bool]] = [
            lambda slot: not span.negated or bool({*match.readings} & {*tree.held(slot)}),
            lambda slot: slot.path not in taken or slot.property.many,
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
        if len(slots) == len(rest) or len({slot.property for slot in slots}) == 1:
            slots = slots[:1]
        return replace(match, slots=tuple(slots), cued=match.cued or slots[0].path == self._asked)

    def _nearest_owner(self, match: Match) -> Callable[[Slot], bool]:
        """In "a large pizza and a small salad", each size goes to the dish in its own part of the sentence."""
        words, span = self._scan.words, match.span

        def distance(slot: Slot) -> tuple[int, int]:
            parent = slot.parent.property.name if slot.parent and slot.parent.parent else ""
            owners = [made.span for made in self._made if slot.owner in made.readings and parent]
            owners += (
                [cue for cue in self._scan.of(Sense.PROPERTY) if parent in cue.ids and not slot.parent.property.many]
                if slot.parent
                else []
            )
            gaps = (words[min(span.end, owner.end) : max(span.start, owner.start)] for owner in owners)
            return min(((gap.count("and") + gap.count(","), len(gap)) for gap in gaps), default=(len(words), 0))

        least = min(map(distance, match.slots))
        return lambda slot: distance(slot) == least


def _follows(declared: Property, preposition: str) -> bool:
    """Whether a property's value is given with this preposition: an origin "from", a destination "to"."""
    if preposition not in ("from", "to", "until"):
        return False
    return (
        preposition in declared.terms
        or is_about(declared, preposition)
        or any(prompt.lower().rstrip("?").endswith(f" {preposition}") for prompt in declared.ask)
    )
