"""Grow a construction episode by what a message says: Bockhorst's EXPAND."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from rasa_clarque.language.message import Message, Use
from rasa_clarque.language.owners_words.enumerations import adds, are_shared_out, is_a_range
from rasa_clarque.language.owners_words.remainder import unexplained
from rasa_clarque.language.values.names import UNLISTED
from rasa_clarque.language.values.slot_types import UNMISTAKABLE
from rasa_clarque.language.values.spans import Measure, Scalar, Sense, Span
from rasa_clarque.ontology.episode import MOST_OFFERED, Choice, Slot, Tree, Values
from rasa_clarque.ontology.slot_matches import Match, Matcher, stepped

MOST_IN_A_RANGE = 50

Linker = Callable[[Span, Values], Values]


@dataclass(frozen=True)
class Filled:
    tree: Tree
    matches: tuple[Match, ...] = ()
    refused: tuple[Match, ...] = ()  # bounds, numbers out of range or in another currency, and days that do not exist


def fill(
    tree: Tree,
    message: Message,
    linker: Linker,
    asked: str = "",
    *,
    firm: bool = False,
    in_view: Callable[[Slot], bool] = lambda _: True,
) -> Filled:
    """With `firm`, a new value replaces an old one unasked, as it does after "actually"."""
    filler = _Filler(message, linker, asked, firm or message.corrects, in_view)
    if not (answers := message.of(Sense.ANSWER)):
        return filler.run(tree, message)
    if not (message.corrects or answers[0].is_the_speaker):  # A Toyota Yaris looks like a person.
        message = message.dropping(it for it in message.overlapping(answers[0], *UNLISTED) if not it.replaces)
    # Free text could swallow anything, so first see what the message says without it.
    other = filler.run(tree, message.dropping(answers))
    paths = {match.slots[0].path for match in other.matches}
    loose = unexplained(message, [*(match.span for match in other.matches), *message.of(Sense.PROPERTY, Sense.TASK)])
    spoken_for = not any(index in answers[0].indices for index in loose)
    changed = other.tree.episode.values != tree.episode.values
    typed = all(
        match.span.sense in UNMISTAKABLE
        and not message.overlapping(match.span, Sense.NUMBER)
        and len(match.span.indices) > 1
        for match in other.matches
    )
    says_otherwise = changed and (message.corrects or (spoken_for and (message.sentence or len(paths) > 1 or typed)))
    return other if says_otherwise or (asked in paths and spoken_for) else filler.run(tree, message)


@dataclass(frozen=True)
class _Filler:
    message: Message
    linker: Linker
    asked: str
    firm: bool
    in_view: Callable[[Slot], bool]

    def run(self, tree: Tree, message: Message) -> Filled:
        """Types go first, since they decide which slots there are for the rest."""
        filled = Filled(tree)
        for stage in range(4):
            tree = filled.tree
            matches = Matcher(tree, message, self.asked, filled.matches).match(
                lambda slot, tree=tree, stage=stage: self.in_view(slot) and self._stage(tree, slot, message) == stage  # type: ignore[misc]
            )
            filled = replace(filled, matches=(*filled.matches, *matches))
            for slots in dict.fromkeys(match.slots for match in matches):
                filled = self._apply(filled, [match for match in matches if match.slots == slots])
            filled = replace(filled, tree=filled.tree.settled())
        return filled

    def _stage(self, tree: Tree, slot: Slot, message: Message) -> int:
        if slot.path == self.asked and message.of(Sense.ANSWER):
            return 0
        if tree.plain_type(slot):
            return 2 if slot.property.type == "boolean" else 3
        return (
            1 if tree.is_built(slot) and (not slot.parent or tree.ontology.properties_under(slot.property.type)) else 2
        )

    def _apply(self, filled: Filled, matches: Sequence[Match]) -> Filled:
        tree, slot = filled.tree, matches[0].slots[0]
        denied = [value for match in matches if match.span.negated for value in match.readings]
        if denied:
            tree = _deny(tree, slot, denied)
        given = [match for match in matches if not match.span.negated]
        if bounds := [match for match in given if self._is_inexact(match, filled)]:
            return replace(filled, tree=tree.without(slot.path), refused=(*filled.refused, bounds[0]))
        refused = [match for match in given if not _in_range(match)]
        if given := [match for match in given if _in_range(match)]:
            tree = self._take(tree, given, replacing=not denied, partial=bool(refused))
        return replace(filled, tree=tree, refused=(*filled.refused, *refused))

    def _is_inexact(self, match: Match, filled: Filled) -> bool:
        """A range is exact where a slot takes all of it, or where each of its ends has a slot of its own."""
        span, slot = match.span, match.slots[0]
        ends = (it for it in filled.matches if it.span.sense is span.sense and it.span.use is Use.BOUND)
        is_shared = any(it.slots != match.slots for it in ends)
        return span.use is Use.BOUND and len(match.slots) == 1 and not (slot.property.many or is_shared)

    def _take(self, tree: Tree, matches: Sequence[Match], *, replacing: bool, partial: bool) -> Tree:
        slots = matches[0].slots
        linked = {said: self._readings(tree, match) for said, match in {it.readings: it for it in matches}.items()}
        slot, readings = slots[0], [linked[match.readings] for match in matches]
        if len(slots) > 1:
            by_slot = [[self._readings(tree, replace(it, slots=(each,))) for each in slots] for it in matches]
            return _doubting(
                tree, *([Choice(it.path, own[:1]) for it, own in zip(slots, each, strict=True)] for each in by_slot)
            )
        if slot.property.many:
            return tree if partial else self._take_many(tree, matches, readings, replacing=replacing)
        values, held = _total(matches, self.message) or _agreed(tree, readings), tree.held(slot)
        if self.message.corrects and len(matches) > 1 and len(values) > 1:  # "Roundhay. Actually no, Headingley"
            values = list(next((it for it in reversed(readings) if it != held), values))
        if self.firm and len(matches) > 1:  # "I'm out in the morning, so teatime instead"
            values = [value for value in values if value not in held] or values
        if held and any(held[0] == value or tree.ontology.is_a(held[0], str(value)) for value in values):
            return tree
        values = [value for value in values if held and tree.ontology.is_a(value, str(held[0]))] or values
        refines = not held or tree.ontology.is_a(values[0], str(held[0]))
        if len(values) == 1 and (refines or self.firm or any(it.cued or it.span.use is Use.RELATIVE for it in matches)):
            return tree.put(slot.path, values)
        return _doubting(tree, [Choice(slot.path, (value,)) for value in values])

    def _take_many(self, tree: Tree, matches: Sequence[Match], readings: Sequence[Values], *, replacing: bool) -> Tree:
        slot = matches[0].slots[0]
        sure = self._with_ranges(matches, [values[0] for values in readings if len(values) == 1])
        unsure = ([Choice(slot.path, (value,)) for value in values] for values in readings if len(values) > 1)
        adding = not replacing or adds(self.message)
        if sure and tree.held(slot) and not adding and not tree.unsettled(slot):
            if self.firm:
                tree = tree.without(slot.path)
            elif tree.plain_type(slot) and not any(match.cued for match in matches):
                return _doubting(tree, [Choice(slot.path, tuple(sure))])
        return _doubting(tree.add(slot, sure) if sure else tree, *unsure)

    def _readings(self, tree: Tree, match: Match) -> Values:
        if match.span.use is Use.RELATIVE:
            return stepped(tree, match.slots[0], match.span) or match.readings  # "not Friday, the day after"
        if match.span.sense is not Sense.NODE:
            return match.readings
        if tree.is_built(match.slots[0]):
            kinds = (tree.ontology[str(name)] for name in match.readings)
            return tuple(dict.fromkeys(node.is_a if node.instance else node.id for node in kinds))
        return self.linker(match.span, match.readings)

    def _with_ranges(self, matches: Sequence[Match], values: list[Scalar]) -> list[Scalar]:
        """ "3 to 6" is four numbers."""
        leading: dict[Scalar, range] = {}
        for low, high in itertools.pairwise(matches):
            first, last = low.readings[0], high.readings[0]
            ranged = is_a_range(self.message, low.span, high.span)
            if ranged and isinstance(first, int) and isinstance(last, int) and 0 < last - first < MOST_IN_A_RANGE:
                leading[last] = max(range(first + 1, last), leading.get(last, range(0)), key=len)
        return list(dict.fromkeys(each for value in values for each in (*leading.get(value, ()), value)))


def _total(matches: Sequence[Match], message: Message) -> list[Scalar]:
    """ "2 adults and 2 kids" are four, and "one for me and two for Sam" three."""
    spans = [it.span for it in matches]
    is_a_party = len({it.unit for it in spans if it.measure is Measure.PEOPLE}) == len(spans)
    are_shares = matches[0].slots[0].property.is_count and are_shared_out(message, spans)
    is_whole = len(spans) > 1 and not message.corrects and all(len(it.readings) == 1 for it in matches)
    return [sum(int(it.readings[0]) for it in matches)] if is_whole and (is_a_party or are_shares) else []


def _agreed(tree: Tree, readings: Sequence[Values]) -> list[Scalar]:
    """The most specific values that all the spans allow; failing that, all that any of them gives."""
    readings = list(dict.fromkeys(readings))
    return tree.ontology.most_specific(tree.ontology.agreed(readings) or chain(*readings))


def _in_range(match: Match) -> bool:
    declared, readings = match.slots[0].property, match.readings
    return len(match.slots) > 1 or (
        bool(readings) and (declared.type != "number" or declared.admits(float(readings[0])))
    )


def _deny(tree: Tree, slot: Slot, denied: Sequence[Scalar]) -> Tree:
    """Ruling out everything rules out nothing: the question must stay answerable."""
    is_a = tree.ontology.is_a
    kept = [old for old in tree.held(slot) if not any(old == value or is_a(old, str(value)) for value in denied)]
    if len(kept) < len(tree.held(slot)):
        tree = tree.put(slot.path, kept) if kept else tree.without(slot.path)
    if tree.plain_type(slot):
        return tree
    excluded = tuple(dict.fromkeys((*tree.episode.excluded.get(slot.path, ()), *denied)))
    narrowed = tree.changed(excluded=tree.episode.excluded | {slot.path: excluded})
    if narrowed.unsettled(slot) and not narrowed.options(slot):
        return tree.without(slot.path).changed(excluded=tree.episode.excluded | {slot.path: ()})
    return narrowed


def _doubting(tree: Tree, *doubts: Sequence[Choice]) -> Tree:
    new = (tuple(doubt[:MOST_OFFERED]) for doubt in doubts)
    return tree.changed(doubts=tuple(dict.fromkeys((*new, *tree.episode.doubts))))
