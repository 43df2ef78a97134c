"""An episode's partial parse tree (Bockhorst et al. 2019, appendix A.2)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from typing import Any

from rasa_clarque.language.values.spans import Scalar
from rasa_clarque.ontology.model import Ontology, Property, Task
from rasa_clarque.ontology.totals import with_totals

ROOT = "root"
MOST_OFFERED = 8
# How far below what is known a value may still imply the types above it.
MOST_INFERRED_LEVELS = 3

Values = tuple[Scalar, ...]


@dataclass(frozen=True)
class Choice:
    path: str
    values: Values


@dataclass(frozen=True)
class Episode:
    """The tree is kept flat: `root` holds the type, and `root/0/driver/0/name` a property of a property."""

    task: str
    values: dict[str, Values] = field(default_factory=dict)  # empty where the user has no preference
    excluded: dict[str, Values] = field(default_factory=dict)
    bounds: dict[str, tuple[str, float]] = field(default_factory=dict)  # retrieval only: "at most", 20
    doubts: tuple[tuple[Choice, ...], ...] = ()  # what was heard, but may mean several things or undo something


@dataclass(frozen=True)
class Slot:
    """A nonterminal. One that is not `certain` belongs to a subtype that the user has not settled on."""

    path: str
    property: Property
    owner: str = ""
    certain: bool = True
    parent: Slot | None = None

    def index(self) -> int:
        """Of the parent's value that it belongs to."""
        return int(self.path.split("/")[-2]) if self.parent else 0


@dataclass(frozen=True)
class Tree:
    ontology: Ontology
    episode: Episode

    @property
    def task(self) -> Task:
        return self.ontology.tasks[self.episode.task]

    @cached_property
    def slots(self) -> list[Slot]:
        """Every one that a value could fill, parents first."""
        return list(self.walk())

    def walk(self) -> Iterator[Slot]:
        return self._walk(Slot(ROOT, Property(self.task.type, self.task.type)), ())

    def slot(self, path: str) -> Slot | None:
        return next((slot for slot in self.slots if slot.path == path), None)

    def held(self, slot: Slot) -> Values:
        return self.episode.values.get(slot.path, ())

    def has_any(self, values: Values) -> bool:
        return any(it in held for held in self.episode.values.values() for it in values)

    def is_built(self, slot: Slot) -> bool:
        """Whether its value is made from properties, and not picked from the instances."""
        if slot.parent is None:
            return True
        return not (self.task.finds or slot.property.plain or self.ontology.stocked(slot.property.type))

    def plain_type(self, slot: Slot) -> str:
        """Empty for a type with something to choose or build. A type with nothing at all is free text."""
        kind = slot.property.type
        if slot.property.plain:
            return kind
        bare = not (self.ontology.subtypes(kind) or self.ontology.stocked(kind) or self.ontology.properties(kind))
        return "text" if bare and slot.parent else ""

    def _walk(self, slot: Slot, assumed: tuple[str, ...]) -> Iterator[Slot]:
        yield slot
        held = self.held(slot)
        if not self.is_built(slot) or self.plain_type(slot):
            return
        if not held and (slot.property.type in assumed or len(assumed) == MOST_INFERRED_LEVELS):
            return
        kinds = (slot.property.type,) if self.task.finds or not held else tuple(map(str, held))
        wanted = slot.certain and bool(held or not slot.property.optional)
        for index, kind in enumerate(kinds):
            if kind in self.ontology:
                own = self.ontology.properties(kind)
                for each in self.ontology.properties_under(kind):
                    if own.get(each.name, each) == each:
                        certain = self.task.finds or (wanted and each.name in own)
                        child = Slot(f"{slot.path}/{index}/{each.name}", each, kind, certain, slot)
                        yield from self._walk(child, assumed if held else (*assumed, kind))

    def admits(self, slot: Slot, value: Scalar) -> bool:
        return bool(self.plain_type(slot)) or self.ontology.is_a(value, slot.property.type)

    def narrower(self, slot: Slot, value: str) -> Iterator[str]:
        """The productions of a type that the user has not ruled out."""
        instances = () if self.is_built(slot) else self.ontology.own_instances(value)
        excluded = self.episode.excluded.get(slot.path, ())
        return (name for some in (self.ontology.subtypes(value), instances) for name in some if name not in excluded)

    def is_final(self, slot: Slot, value: Scalar) -> bool:
        if self.plain_type(slot):
            return True
        return not self.ontology.subtypes(str(value)) and (self.is_built(slot) or not self.ontology.stocked(str(value)))

    def leaves(self, slot: Slot, value: str, index: int = 0) -> Iterator[str]:
        """The final values under a type that have every property given so far. A "no" implies nothing."""
        if not self.is_final(slot, value):
            for name in self.narrower(slot, value):
                yield from self.leaves(slot, name, index)
            return
        prefix, declared = f"{slot.path}/{index}/", self.ontology.properties(value)
        for path, values in self.episode.values.items():
            if path.startswith(prefix) and any(each is not False for each in values):
                name, _, deeper = path.removeprefix(prefix).partition("/")
                if name not in declared or not (
                    deeper or self.admits(Slot(path, declared[name], parent=slot), values[0])
                ):
                    return
        yield value

    def unsettled(self, slot: Slot) -> tuple[int, str] | None:
        """The first value of a slot that is still a supertype, with its index."""
        values = self.held(slot) or (() if self.plain_type(slot) else (slot.property.type,))
        return next(((index, str(value)) for index, value in enumerate(values) if not self.is_final(slot, value)), None)

    def options(self, slot: Slot) -> list[str]:
        """The final values where they are few, else the next level of the hierarchy; at most one too many to offer."""
        if not (unsettled := self.unsettled(slot)):
            return []
        index, kind = unsettled
        leaves = list(islice(self.leaves(slot, kind, index), MOST_OFFERED + 1))
        level = (name for name in self.narrower(slot, kind) if any(self.leaves(slot, name, index)))
        return leaves if len(leaves) <= MOST_OFFERED // 2 else list(islice(level, MOST_OFFERED + 1))

    def gaps(self) -> list[Slot]:
        """What is left to ask: the owner's priority, then types before the properties that depend on them."""
        priority = self.task.priority

        def is_open(slot: Slot) -> bool:
            if slot.path in self.episode.values:
                return bool(self.held(slot) and self.unsettled(slot))
            wanted = not (slot.property.optional or slot.property.default) or slot.property.name in priority
            return wanted and bool(self.plain_type(slot) or self.unsettled(slot) or slot.property.optional)

        def rank(slot: Slot) -> int:
            return priority.index(slot.property.name) if slot.property.name in priority else len(priority)

        return sorted((slot for slot in self.slots if slot.certain and is_open(slot)), key=rank)

    def changed(self, **fields: Any) -> Tree:
        return Tree(self.ontology, replace(self.episode, **fields))

    def put(self, path: str, values: Sequence[Scalar]) -> Tree:
        """A value that is given is no longer ruled out, nor in doubt."""
        above = {name for value in values for name in self.ontology.lineage(str(value))} | set(values)
        excluded = tuple(name for name in self.episode.excluded.get(path, ()) if name not in above)
        return self.changed(
            values=self.episode.values | {path: tuple(values)},
            excluded={key: names for key, names in (self.episode.excluded | {path: excluded}).items() if names},
            doubts=tuple(doubt for doubt in self.episode.doubts if any(choice.path != path for choice in doubt)),
        )

    def without(self, path: str) -> Tree:
        return self.changed(values={key: values for key, values in self.episode.values.items() if key != path})

    def cleared(self, path: str) -> Tree:
        """Without what lies below it too."""
        return self.changed(values={k: v for k, v in self.episode.values.items() if not f"{k}/".startswith(f"{path}/")})

    def add(self, slot: Slot, values: Sequence[Scalar]) -> Tree:
        """To a slot that takes many. A subtype takes the place of its supertype."""
        held = list(self.held(slot)) if slot.property.many else []
        for value in values:
            vague = [i for i, old in enumerate(held) if old != value and self.ontology.is_a(value, str(old))]
            if vague:
                held[vague[0]] = value
            elif not any(old == value or self.ontology.is_a(old, str(value)) for old in held):
                held.append(value)
        return self.put(slot.path, held)

    def settled(self) -> Tree:
        """Drops what the types no longer have, and infers the productions that the values need."""
        kept = {
            path: values
            for path, values in self.episode.values.items()
            if any(slot.path == path and all(self.admits(slot, value) for value in values) for slot in self.slots)
        }
        tree = self.changed(values=kept)
        inferred = next(filter(None, map(tree._inferred, tree.slots)), None)
        if inferred or kept != self.episode.values:
            return (tree.changed(values=kept | {inferred.path: inferred.values}) if inferred else tree).settled()
        return tree

    def _inferred(self, slot: Slot) -> Choice | None:
        if self.plain_type(slot) or (slot.path in self.episode.values and not self.held(slot)):
            return None
        below = (values for path, values in self.episode.values.items() if path.startswith(f"{slot.path}/"))
        implied = any(value is not False for values in below for value in values)
        if not (self.held(slot) or implied or (slot.certain and not slot.property.optional)):
            return None
        narrowed = []
        for index, kind in enumerate(map(str, self.held(slot) or (slot.property.type,))):
            leaves = list(islice(self.leaves(slot, kind, index), None if self.is_built(slot) else 2))
            exhaustive = leaves and (self.is_built(slot) or len(leaves) == 1)
            narrowed.append(self.ontology.common(leaves) if exhaustive else kind)
        unchanged = tuple(narrowed) == self.held(slot) or not (
            self.held(slot) or implied or narrowed != [slot.property.type] or self.is_final(slot, narrowed[0])
        )
        return None if unchanged else Choice(slot.path, tuple(narrowed))

    def with_defaults(self) -> Tree:
        """Put in last, so that to say another value is no change."""
        lacking = (slot for slot in self.slots if slot.certain and slot.property.default and not self.held(slot))
        slot = next(lacking, None)
        return self.put(slot.path, slot.property.default).with_defaults() if slot else self

    def children(self, slot: Slot, index: int) -> list[Slot]:
        prefix = f"{slot.path}/{index}/"
        return [each for each in self.slots if each.parent == slot and each.path.startswith(prefix) and each.certain]

    def result(self) -> dict[str, Any]:
        return self.record(self.slots[0], 0)

    def record(self, slot: Slot, index: int) -> dict[str, Any]:
        record: dict[str, Any] = {"type": self.held(slot)[index]}
        for child in self.children(slot, index):
            values = [
                self.record(child, position) if self.children(child, position) else value
                for position, value in enumerate(self.held(child))
            ]
            if values:
                record[child.property.name] = values if child.property.many else values[0]
        return with_totals(record, self.ontology)
