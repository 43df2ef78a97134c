"""An ontology: one tree of types and instances, and the tasks over it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from rasa_clarque.language.owners_words.traits import Trait, reports_trouble, trade_of, traits_of
from rasa_clarque.language.text.words import texts
from rasa_clarque.language.values.amounts import measure_of
from rasa_clarque.language.values.slot_types import SLOT_TYPES, SlotType, slot_type
from rasa_clarque.language.values.spans import Scalar

PLAIN_TYPES = tuple(SLOT_TYPES)
# The types that are numbers with a unit, each with one for an example.
MEASURES = {"money": "USD", "weight": "kg", "length": "cm", "volume": "ml", "duration": "minutes"}
AMEND, CANCEL, CREATE = "amend", "cancel", "create"
WEEK = 7


def spaced(identifier: str) -> str:
    return identifier.replace("_", " ")


@dataclass(frozen=True)
class Property:
    name: str
    type: str
    words: tuple[str, ...] = ()
    ask: tuple[str, ...] = ()  # the first whose fields are known is used
    many: bool = False
    optional: bool = False
    min: float | None = None
    max: float | None = None
    unit: str = ""
    equals: str = ""  # the formula of one that is computed
    default: tuple[Scalar, ...] = ()
    pattern: str = ""
    example: str = ""
    when: str = ""  # future, past or any
    days: tuple[int, ...] = ()  # Monday is 0
    closed: tuple[str, ...] = ()
    hours: tuple[tuple[int, str, str], ...] = ()  # a day, its first time and its last
    check: str = ""  # the owner's functions, as file.py:name
    choices: str = ""

    @property
    def plain(self) -> bool:
        return self.type in PLAIN_TYPES

    @property
    def slot_type(self) -> SlotType:
        return slot_type(self.type)

    @property
    def label(self) -> str:
        return spaced(self.name)

    @property
    def terms(self) -> frozenset[str]:
        """The single words of its name and of its `words`."""
        return frozenset(" ".join((self.label, *self.words)).lower().split())

    @property
    def wording(self) -> frozenset[str]:
        """Its terms, and the words of its questions."""
        return self.terms.union(*map(texts, self.ask))

    @property
    def traits(self) -> frozenset[Trait]:
        return traits_of(self.label, self.words, self.ask)

    @property
    def is_price(self) -> bool:
        return self.type == "number" and (measure_of(self.unit) == "money" or Trait.PRICE in self.traits)

    @property
    def is_count(self) -> bool:
        return self.type == "number" and Trait.COUNT in self.traits and not self.is_price

    def admits(self, number: float) -> bool:
        return (self.min is None or number >= self.min) and (self.max is None or number <= self.max)


@dataclass(frozen=True)
class Node:
    """A type, which declares `properties`, or an instance, which gives them `values`."""

    id: str
    is_a: str = ""
    instance: bool = False
    title: str = ""  # the owner's `label`
    words: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()
    about: str = ""
    ask: tuple[str, ...] = ()
    weight: float = 1.0
    pronoun: str = ""
    properties: Mapping[str, Property] = field(default_factory=dict)
    values: Mapping[str, tuple[Scalar, ...]] = field(default_factory=dict)
    computed: Mapping[str, Property] = field(default_factory=dict)

    @property
    def label(self) -> str:
        return self.title or spaced(self.id)


@dataclass(frozen=True)
class Task:
    id: str
    type: str
    finds: bool = False
    words: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()
    ask: str = ""
    confirm: bool | None = None  # as the owner wrote it
    priority: tuple[str, ...] = ()
    done: str = ""
    confirmation: str = ""  # the owner's wording
    allow: tuple[str, ...] = ()  # what the host can do to a finished one: AMEND, CANCEL
    remember: bool = True
    commit: str = ""  # the owner's functions, as file.py:name
    lookup: str = ""

    @property
    def confirms(self) -> bool:
        return self.confirm is not False

    @property
    def has_records(self) -> bool:
        return not self.finds and (self.remember or bool(self.lookup))

    @property
    def has_operations(self) -> bool:
        """Whether its results say which operation they are, and on what."""
        return bool(self.allow or self.commit or self.lookup)

    @property
    def trade(self) -> str:
        return "" if self.finds else trade_of(self._words)

    @property
    def commits(self) -> bool:
        """Only a request starts such a task, while news of a fault or a loss starts the report of it."""
        return bool(self.trade) or (bool(self.confirm) and not (self.finds or self.ask or reports_trouble(self._words)))

    @property
    def _words(self) -> list[str]:
        phrases = [spaced(self.id).lower(), *map(str.lower, self.words)]
        return [*phrases, *texts(" ".join(phrases))]


class Ontology:
    """Queries over a hierarchy that the loader has checked. None of them scans the instances unasked."""

    def __init__(self, nodes: Iterable[Node], tasks: Iterable[Task] = (), digest: str = "") -> None:
        self.nodes = {node.id: node for node in nodes}
        self.tasks = {task.id: task for task in tasks}
        self.digest = digest  # of all the files that were read
        self._subtypes: dict[str, list[str]] = defaultdict(list)
        self._instances: dict[str, list[str]] = defaultdict(list)
        self._referrers: dict[tuple[str, Scalar], list[str]] = defaultdict(list)
        for node in self.nodes.values():
            (self._instances if node.instance else self._subtypes)[node.is_a].append(node.id)
            for name, values in node.values.items():
                for value in values:
                    self._referrers[name, value].append(node.id)
        self.property_names = frozenset(name for node in self.nodes.values() for name in node.properties)
        self.has_prices = any(each.is_price for node in self.nodes.values() for each in node.properties.values())
        self._stocked = {above for kind in self._instances for above in self.lineage(kind)}

    def __getitem__(self, identifier: str) -> Node:
        return self.nodes[identifier]

    def __contains__(self, identifier: object) -> bool:
        return identifier in self.nodes

    def lineage(self, identifier: str) -> list[str]:
        """The node, then its supertypes up to the root."""
        line = []
        while identifier in self.nodes:
            line.append(identifier)
            identifier = self.nodes[identifier].is_a
        return line

    def is_a(self, identifier: object, kind: str) -> bool:
        return isinstance(identifier, str) and kind in self.lineage(identifier)

    def agreed(self, groups: Sequence[Sequence[Scalar]]) -> list[Scalar]:
        """The values that every group allows: it has them, or a type above them."""

        def allows(group: Sequence[Scalar], value: Scalar) -> bool:
            return any(value == other or self.is_a(value, str(other)) for other in group)

        values = dict.fromkeys(value for group in groups for value in group)
        return [value for value in values if all(allows(group, value) for group in groups)]

    def most_specific(self, values: Iterable[Scalar]) -> list[Scalar]:
        """Each once, without the types of any of the others."""
        distinct = dict.fromkeys(values)
        return [it for it in distinct if not any(other != it and self.is_a(other, str(it)) for other in distinct)]

    def common(self, identifiers: Iterable[str]) -> str:
        """The lowest node above or at all of them; empty when they lie in different trees."""
        first, *others = map(self.lineage, identifiers)
        return next((node for node in first if all(node in line for line in others)), "")

    def subtypes(self, kind: str) -> list[str]:
        """The direct ones. The subtypes of "" are the roots."""
        return self._subtypes.get(kind, [])

    def types_under(self, kind: str) -> Iterator[str]:
        """The type itself first."""
        yield kind
        for subtype in self.subtypes(kind):
            yield from self.types_under(subtype)

    def own_instances(self, kind: str) -> list[str]:
        return self._instances.get(kind, [])

    def instances(self, kind: str) -> Iterator[str]:
        for subtype in self.types_under(kind):
            yield from self.own_instances(subtype)

    def stocked(self, kind: str) -> bool:
        """Whether it has instances, its subtypes' included."""
        return kind in self._stocked

    def properties(self, identifier: str) -> dict[str, Property]:
        """The inherited ones first. A subtype may declare one again, to narrow it."""
        line = reversed(self.lineage(identifier))
        return {name: declared for node in line for name, declared in self.nodes[node].properties.items()}

    def computed(self, identifier: str) -> dict[str, Property]:
        line = reversed(self.lineage(identifier))
        return {name: declared for node in line for name, declared in self.nodes[node].computed.items()}

    def properties_under(self, kind: str) -> list[Property]:
        """Those that it has, then those that only some of its subtypes have."""
        below = (self.nodes[subtype].properties.values() for subtype in self.types_under(kind))
        return list(dict.fromkeys((*self.properties(kind).values(), *(each for some in below for each in some))))

    def referrers(self, name: str, value: Scalar) -> list[str]:
        """The instances whose property has this value."""
        return self._referrers.get((name, value), [])
