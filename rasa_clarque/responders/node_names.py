"""How the entity and task responders speak of an ontology's nodes, and what they remember of them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from rasa_clarque.ambiguity.verdict import Verdict, weigh
from rasa_clarque.dialogue.question import Option
from rasa_clarque.dialogue.resolver import mention
from rasa_clarque.dialogue.state import Mention, State
from rasa_clarque.language.frames import Role
from rasa_clarque.language.message import Message
from rasa_clarque.language.references import Reference, scale
from rasa_clarque.language.values.amounts import with_unit
from rasa_clarque.language.values.spans import Scalar, Sense, Span
from rasa_clarque.ontology.entity_links import kinds_beside, link, name_key
from rasa_clarque.ontology.model import Ontology, Property
from rasa_clarque.responders.base import Turn

MOST_SETTLED = 20
MOST_LISTED = 8
LONGEST_OPTION = 60


def with_bearer(state: State, readings: Sequence[str], chosen: str) -> State:
    """Remember which one a name means to this user."""
    key = name_key(readings)
    others = [(name, meant) for name, meant in state.names.items() if name != key]
    return replace(state, names=dict([*others, (key, chosen)][-MOST_SETTLED:]))


def evenly(names: Sequence[str]) -> Verdict:
    return weigh(dict.fromkeys(names, 1.0), confirm=True)


@dataclass(frozen=True)
class Naming:
    ontology: Ontology
    turn: Turn

    def joined(self, parts: Sequence[str], conjunction: str = "and") -> str:
        if len(parts) > MOST_LISTED:
            return self.turn.say("list_more", some=", ".join(parts[:MOST_LISTED]), count=len(parts) - MOST_LISTED)
        return self.turn.wording.joined(parts, conjunction)

    def label(self, value: Scalar, *, plain: bool = False) -> str:
        if isinstance(value, bool):
            return self.turn.say("value_true" if value else "value_false")
        return self.ontology[str(value)].label if not plain and value in self.ontology else str(value)

    def labels(self, values: Sequence[Scalar], *, plain: bool = False) -> str:
        return self.joined([self.label(value, plain=plain) for value in values])

    def said(self, values: Sequence[Scalar], declared: Property, *, plain: bool = False) -> str:
        """With their unit, and a date with its weekday."""
        if declared.unit:
            return self.joined([with_unit(float(value), declared.unit) for value in values])
        if in_words := declared.slot_type.said:
            return self.joined([in_words(value) for value in values])
        return self.labels(values, plain=plain or declared.plain)

    def options(self, names: Sequence[str], *, by_description: bool = False) -> tuple[Option, ...]:
        """By the first way of naming them that tells them all apart."""
        nodes = [self.ontology[name] for name in names]
        labels = [node.label for node in nodes]
        abouts = [node.about.rstrip(".") if len(node.about) <= LONGEST_OPTION else "" for node in nodes]
        kinds = [f"the {self.ontology[node.is_a].label}" if node.is_a else "" for node in nodes]
        ways = [abouts, labels, kinds] if by_description else [labels, abouts, kinds]
        namesakes = {label for label in labels if labels.count(label) > 1}

        def qualified(notes: Sequence[str]) -> list[str]:
            pairs = zip(labels, notes, strict=True)
            return [label if label not in namesakes else note and f"{label} ({note})" for label, note in pairs]

        details = [self._values_of(node.id) for node in nodes]
        told_apart = (
            way for way in (*ways, qualified(details), qualified(abouts)) if all(way) and len({*way}) == len(nodes)
        )
        return tuple(map(Option, next(told_apart, qualified(names)), names))

    def _values_of(self, name: str) -> str:
        declared, values = self.ontology.properties(name), self.ontology[name].values
        return self.joined([self.said([value], declared[key]) for key, each in values.items() for value in each])

    def mentions(self, names: Sequence[Scalar], role: Role, preposition: str = "") -> list[Mention]:
        nodes = (self.ontology[str(name)] for name in names if name in self.ontology)
        turn = self.turn.state.turn
        return [
            mention(node.label, node.id, node.is_a, turn, role, gender=node.pronoun, preposition=preposition)
            for node in nodes
        ]

    def link(self, span: Span, readings: Sequence[str], message: Message) -> Verdict:
        """What the bot merely offered sets no topic."""
        state = self.turn.state
        spoken = (each for each in state.mentions if each.value.role is not Role.COMPLEMENT)
        beside = [other.ids[0] for other in message.of(Sense.NODE) if len(other.ids) == 1 and not other.overlaps(span)]
        topic = [*beside, *(each.ref for each in spoken if each.ref in self.ontology)]
        kinds = kinds_beside(span, message, self.ontology)
        return link(readings, self.ontology, kinds=kinds, settled=state.names, topic=topic)

    def scale(self, reference: Reference, names: Sequence[str], message: Message) -> tuple[str, int] | None:
        """The property that "cheaper" compares these by, and which way."""
        kinds = dict.fromkeys(self.ontology[name].is_a for name in names if name in self.ontology)
        declared = (each for kind in kinds for each in self.ontology.properties(kind).values())
        found = scale(
            reference.word, {each.name: each.terms for each in declared if each.type == "number"}, message.plain_words
        )
        return found and (found[0], found[1] * (reference.position or 1))

    def figure(self, name: str, scaled: tuple[str, int] | None) -> float | None:
        values = self.ontology[name].values.get(scaled[0]) if scaled and name in self.ontology else None
        return scaled[1] * float(values[0]) if scaled and values else None

    def measure(
        self, reference: Reference, among: Sequence[Mention], message: Message
    ) -> Callable[[Mention], float | None]:
        scaled = self.scale(reference, [each.ref for each in among], message)
        return lambda each: self.figure(each.ref, scaled)

    def best(self, reference: Reference, names: Sequence[str], message: Message) -> list[str]:
        """Of a whole catalogue, where those without a figure are passed over. Empty if none has one."""
        scaled = self.scale(reference, names, message)
        figures = {name: figure for name in names if (figure := self.figure(name, scaled)) is not None}
        top = max(figures.values(), default=0)
        return [name for name, figure in figures.items() if figure == top]

    def too_few(self, among: Sequence[Mention]) -> str:
        key = "context_only" if len(among) > 1 else "context_only_one"
        return self.turn.say(key, count=len(among), options=self.joined([each.value.told for each in among]))


def having(turn: Turn, state: State) -> Turn:
    return replace(turn, state=state)
