"""A task's result in sentences: "appointment on Monday 17 March 2031 at 11:30. The dog is Pepper"."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rasa_clarque.language.generation.label_forms import capitalised, without_article
from rasa_clarque.ontology.episode import Slot, Tree
from rasa_clarque.ontology.lines import Shape, line_shape, own_shape
from rasa_clarque.ontology.model import Property
from rasa_clarque.responders.node_names import Naming
from rasa_clarque.responders.property_clauses import clause

# The properties that a preposition says enough of, by name and type, in the order in which they are said.
_IN_THE_HEADLINE = {
    ("date", "date"): "task_on_date",
    ("day", "date"): "task_on_date",
    ("time", "time"): "task_at_time",
    ("name", "name"): "task_under_name",
}


@dataclass(frozen=True)
class Summary:
    tree: Tree
    naming: Naming

    def whole(self) -> str:
        """It lacks its last full stop. No value is left out, however many there are."""
        details = self.naming.turn.wording.joined(list(self._clauses(self.tree.slots[0], 0, self._headlined())))
        return f"{self.headline()}. {capitalised(details)}" if details else self.headline()

    def headline(self) -> str:
        root, say = self.tree.slots[0], self.naming.turn.say
        shape = own_shape(self.tree)
        things = [self.line(root, 0, shape) if shape else "", *map(self.lines, self._given(root, 0))]
        parts = [say("task_for_things", value=it) for it in things if it]
        parts += [say(key, value=self._said(slot)) for key, slot in self._prepositional()]
        label = without_article(self._said(root) or self.tree.ontology[self.tree.task.type].label)
        return say("task_summary", type=label, details=" ".join(parts)) if parts else label

    def lines(self, slot: Slot) -> str:
        """Empty for a slot that holds something else."""
        shape = line_shape(self.tree, slot)
        said = [self.line(slot, index, shape) for index in range(len(self.tree.held(slot)))] if shape else []
        return self.naming.turn.wording.joined([it for it in said if it])

    def line(self, slot: Slot, index: int, shape: Shape) -> str:
        said = {child.property: self._said(child) for child in self._given(slot, index)}
        thing, count = said.get(shape.thing, ""), said.get(shape.count, "")
        return self.naming.turn.say("task_line", count=count, item=without_article(thing)) if thing and count else thing

    def in_a_row(self, slots: Sequence[Slot]) -> str:
        """Only the values, with a time after its date."""
        said = [self.lines(slot) or self._said(slot) for slot in slots]
        if [slot.property.type for slot in slots] == ["date", "time"]:
            return f"{said[0]} {self.naming.turn.say('task_at_time', value=said[1])}"
        return self.naming.turn.wording.joined(said)

    def thing_of(self, slot: Slot, index: int) -> str:
        """What tells a line from the others."""
        shape = line_shape(self.tree, slot)
        things = (it for it in self._given(slot, index) if shape and it.property == shape.thing)
        return next((without_article(self._said(it)) for it in things), "")

    def _prepositional(self) -> list[tuple[str, Slot]]:
        given = {(it.property.name, it.property.type): it for it in self._given(self.tree.slots[0], 0)}
        return [(key, given[known]) for known, key in _IN_THE_HEADLINE.items() if known in given]

    def _headlined(self) -> list[Property]:
        shape, given = own_shape(self.tree), [it.property for it in self._given(self.tree.slots[0], 0)]
        counted = [shape.thing, shape.count] if shape and shape.thing in given else []
        return [*counted, *(slot.property for _, slot in self._prepositional())]

    def _clauses(self, slot: Slot, index: int, told: Sequence[Property], owner: str = "") -> Iterator[str]:
        tree = self.tree
        for child in (it for it in self._given(slot, index) if it.property not in told):
            shape, held = line_shape(tree, child), tree.held(child)
            has_parts = any(self._given(child, at) for at in range(len(held)))
            has_kinds = bool(tree.ontology.subtypes(child.property.type))
            if shape and slot.parent:
                yield clause(self.naming, child.property, held, self.lines(child), owner)
            elif not shape and (has_kinds or not has_parts):
                yield clause(self.naming, child.property, held, self._said(child), owner)
            for at, kind in enumerate(held if has_parts else ()):
                name = self.thing_of(child, at) or (self.naming.label(kind) if child.property.many else "")
                name = without_article(name or child.property.label)
                whose = self.naming.turn.say("task_owned", owner=owner, property=name) if owner else name
                yield from self._clauses(child, at, [shape.thing, shape.count] if shape else [], whose)
        if tree.held(slot) and not line_shape(tree, slot):
            record = tree.record(slot, index)
            for total in (it for it in tree.ontology.computed(record["type"]).values() if it.name in record):
                figure = [record[total.name]]
                yield clause(self.naming, total, figure, self.naming.said(figure, total), owner)

    def _given(self, slot: Slot, index: int) -> list[Slot]:
        return [child for child in self.tree.children(slot, index) if self.tree.held(child)]

    def _said(self, slot: Slot) -> str:
        plain = bool(self.tree.plain_type(slot))
        each = [self.naming.said([value], slot.property, plain=plain) for value in self.tree.held(slot)]
        return self.naming.turn.wording.joined(each)
