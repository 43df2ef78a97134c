"""An order's lines: several things, each with its own quantity."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import TypeVar

from rasa_clarque.language.message import Message
from rasa_clarque.language.owners_words.enumerations import adds, is_a_break, is_a_conjunction
from rasa_clarque.language.owners_words.traits import Trait
from rasa_clarque.language.values.spans import Sense, Span
from rasa_clarque.ontology.episode import MOST_OFFERED, ROOT, Choice, Episode, Slot, Tree
from rasa_clarque.ontology.expansion import Filled, Linker, fill
from rasa_clarque.ontology.model import Ontology, Property

MOST_LINES = 30

T = TypeVar("T")


@dataclass(frozen=True)
class Shape:
    """Of a type that says how many of one thing."""

    thing: Property
    count: Property


@dataclass(frozen=True)
class Part:
    """A thing that a message names, and the message with only the spans that go with it."""

    thing: Span
    message: Message
    start: int


def shape_of(kind: str, ontology: Ontology) -> Shape | None:
    single = [each for each in ontology.properties(kind).values() if not each.many]
    things = [it for it in single if not it.plain and (ontology.stocked(it.type) or ontology.subtypes(it.type))]
    counts = [it for it in single if it.is_count and not it.unit]
    return Shape(things[0], counts[0]) if things and counts else None


def own_shape(tree: Tree) -> Shape | None:
    """Where the result is itself one line. The guests at a table are no quantity of its room."""
    shape = shape_of(tree.task.type, tree.ontology)
    traits = shape.count.traits if shape else frozenset()
    return shape if Trait.QUANTITY in traits and not traits & {Trait.HEADS, Trait.DURATION} else None


def line_shape(tree: Tree, slot: Slot) -> Shape | None:
    """Where the slot holds lines."""
    kind = slot.property.type
    holds_alike = slot.property.many and tree.is_built(slot) and not tree.ontology.subtypes(kind)
    return shape_of(kind, tree.ontology) if holds_alike else None


def fill_lines(tree: Tree, message: Message, linker: Linker, asked: str = "", *, firm: bool = False) -> Filled:
    """As `fill`, but each part of the message sees only the line that it is about."""
    for slot in tree.slots:
        if shape := line_shape(tree, slot):
            return _Lines(slot, shape, linker, asked, firm).fill(tree, message)
    return fill(tree, message, linker, asked, firm=firm)


def without_line(tree: Tree, path: str) -> Tree | None:
    """Without the line that a path lies in, if the order has others."""
    for slot in tree.slots:
        if (shape := line_shape(tree, slot)) and len(tree.held(slot)) > 1:
            return _Lines(slot, shape, lambda _, readings: readings).without(tree, path)
    return None


def has_several_lines(tree: Tree) -> bool:
    return any(line_shape(tree, slot) and len(tree.held(slot)) > 1 for slot in tree.slots)


def set_aside(tree: Tree, message: Message, linker: Linker) -> tuple[Message, tuple[Episode, ...]]:
    """For a result with room for one thing: the message without the further things, and an episode for each."""
    shape = own_shape(tree)
    if not shape or message.question:
        return message, ()
    held = tree.episode.values.get(f"{ROOT}/0/{shape.thing.name}")
    found = parts(message, shape, tree.ontology, after_an_answer=bool(held))
    if held:  # "yes, and a pump too"
        added = (it for it in found if adds(message) or is_a_conjunction(message, it.start))
        is_swapped = any(it.thing.negated for it in found)
        further = [it for it in added if held[0] not in it.thing.ids and not is_swapped]
    else:
        found = [part for part in found if not part.thing.negated]
        is_a_list = all(it.message.of(Sense.NUMBER) for it in found) or is_a_conjunction(message, found[-1].start)
        further = found[1:] if is_a_list and not message.corrects else []
    later: list[Episode] = []
    for part in further:
        own = replace(part.message, spans=tuple(part.message.of(Sense.NODE, Sense.NUMBER)))
        filled = fill(Tree(tree.ontology, Episode(tree.task.id)), own, linker)
        spent = [match.span for match in filled.matches]
        message = replace(message, spans=tuple(it for it in message.spans if not any(map(it.overlaps, spent))))
        later.append(filled.tree.episode)
    return message, tuple(later)


def parts(message: Message, shape: Shape, ontology: Ontology, *, after_an_answer: bool) -> list[Part]:
    """`after_an_answer`: the first may follow words that are about a thing in hand, as in "2, and a pump"."""
    things: list[Span] = []
    for span in sorted(message.of(Sense.NODE), key=lambda it: (it.start, -it.end)):
        fits = any(name != shape.thing.type and ontology.is_a(name, shape.thing.type) for name in span.ids)
        if span.text and fits and not (things and span.overlaps(things[-1])):
            things.append(span)
    breaks = [at for it in things[:1] for at in range(it.start) if after_an_answer and is_a_break(message, at)]
    starts = [max(breaks, default=0), *(_boundary(message, one.end, other.start) for one, other in pairwise(things))]
    extents = pairwise([*starts, len(message.plain_words) + 1])
    return [Part(thing, _between(message, *extent), extent[0]) for thing, extent in zip(things, extents, strict=False)]


def _boundary(message: Message, start: int, end: int) -> int:
    """At the last break of a list, or else before the number of the next thing."""
    breaks = [at for at in range(start, end) if is_a_break(message, at)]
    numbers = [span.start for span in message.of(Sense.NUMBER) if start <= span.start < end]
    return (breaks or numbers or [end])[-1]


def _between(message: Message, start: int, end: int) -> Message:
    return replace(message, spans=tuple(span for span in message.spans if start <= span.start < end))


@dataclass(frozen=True)
class _Lines:
    slot: Slot
    shape: Shape
    linker: Linker
    asked: str = ""
    firm: bool = False

    def without(self, tree: Tree, path: str) -> Tree | None:
        line = self._line_of(path)
        return None if line is None else self._dropping(tree, [line])

    def fill(self, tree: Tree, message: Message) -> Filled:
        asked = self._line_of(self.asked)
        is_answered = asked is not None and bool(self._thing(tree, asked))
        if not (named := parts(message, self.shape, tree.ontology, after_an_answer=is_answered)):
            return self._without_a_thing(tree, message)
        filled, touched = self._into(Filled(tree), _between(message, 0, named[0].start), asked), list[int]()
        for part in [it for it in named if it.thing.negated]:
            filled = self._into(filled, part.message, next(iter(self._holding(tree, part.thing)), None))
        for part in [it for it in named if not it.thing.negated]:
            line = self._line_for(filled.tree, part, touched, replacing=message.corrects and len(named) == 1)
            if line < MOST_LINES:
                filled = self._into(replace(filled, tree=self._with_line(filled.tree, line)), part.message, line)
                touched.append(line)
        emptied = [it for it in self._lines(tree) if self._thing(tree, it) and not self._thing(filled.tree, it)]
        return replace(filled, tree=self._dropping(filled.tree, [it for it in emptied if it not in touched]))

    def _without_a_thing(self, tree: Tree, message: Message) -> Filled:
        """A quantity that could be any line's is asked about."""
        asked, lines = self._line_of(self.asked), self._lines(tree)
        if asked is not None or len(lines) < 2:
            return self._into(Filled(tree), message, asked or 0)
        rest = self._into(Filled(tree), message, None)
        spent = [match.span for match in rest.matches]
        left = replace(message, spans=tuple(it for it in message.spans if not any(map(it.overlaps, spent))))
        tries = [self._into(Filled(tree), left, line, firm=True) for line in lines]
        changes = [
            Choice(path, values)
            for line, tried in zip(lines, tries, strict=True)
            for path, values in tried.tree.episode.values.items()
            if self._line_of(path) == line and values != tree.episode.values.get(path)
        ]
        doubts = (tuple(changes[:MOST_OFFERED]),) if changes else ()
        doubting = rest.tree.changed(doubts=(*doubts, *rest.tree.episode.doubts))
        return Filled(doubting, (*rest.matches, *tries[0].matches), (*rest.refused, *tries[0].refused))

    def _into(self, so_far: Filled, message: Message, line: int | None, *, firm: bool = False) -> Filled:
        def in_view(slot: Slot) -> bool:
            return slot.path != self.slot.path and self._line_of(slot.path) in (None, line)

        filled = fill(so_far.tree, message, self.linker, self.asked, firm=self.firm or firm, in_view=in_view)
        return Filled(filled.tree, (*so_far.matches, *filled.matches), (*so_far.refused, *filled.refused))

    def _line_for(self, tree: Tree, part: Part, touched: Sequence[int], *, replacing: bool) -> int:
        """The one that has this thing, else one that lacks a thing, else a new one."""
        lines = self._lines(tree)
        empty = [line for line in lines if not self._thing(tree, line)]
        only = lines if replacing and len(lines) == 1 and not adds(part.message) else []
        likely = (*self._holding(tree, part.thing), *empty, *only)
        return next((line for line in likely if line not in touched), len(lines))

    def _holding(self, tree: Tree, thing: Span) -> list[int]:
        """A line that has only a kind so far holds each thing of that kind."""
        is_a = tree.ontology.is_a
        return [it for it in self._lines(tree) if any(is_a(name, self._thing(tree, it)) for name in thing.ids)]

    def _lines(self, tree: Tree) -> list[int]:
        return list(range(len(tree.held(self.slot))))

    def _line_of(self, path: str) -> int | None:
        prefix = f"{self.slot.path}/"
        return int(path.removeprefix(prefix).partition("/")[0]) if path.startswith(prefix) else None

    def _thing(self, tree: Tree, line: int) -> str:
        held = tree.episode.values.get(f"{self.slot.path}/{line}/{self.shape.thing.name}")
        return str(held[0]) if held else ""

    def _with_line(self, tree: Tree, line: int) -> Tree:
        return tree.put(self.slot.path, [self.slot.property.type] * max(line + 1, len(self._lines(tree))))

    def _dropping(self, tree: Tree, gone: Sequence[int]) -> Tree:
        """The last line stays, so that the bot asks what goes in it."""
        kept = [line for line in self._lines(tree) if line not in gone]
        if not gone or not kept:
            return tree

        def moved(path: str) -> str:
            line = self._line_of(path)
            if line is None:
                return path
            return path.replace(f"{self.slot.path}/{line}/", f"{self.slot.path}/{kept.index(line)}/", 1)

        def renumbered(by_path: dict[str, T]) -> dict[str, T]:
            return {moved(path): it for path, it in by_path.items() if self._line_of(path) not in gone}

        episode = tree.episode
        standing = (doubt for doubt in episode.doubts if all(self._line_of(it.path) not in gone for it in doubt))
        return tree.changed(
            values=renumbered(episode.values) | {self.slot.path: (self.slot.property.type,) * len(kept)},
            excluded=renumbered(episode.excluded),
            doubts=tuple(tuple(replace(it, path=moved(it.path)) for it in doubt) for doubt in standing),
        )
