"""A task's questions and summaries, worded from what is known so far."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from rasa_clarque.dialogue.held import TASKS
from rasa_clarque.dialogue.question import Option, Question
from rasa_clarque.language.generation.label_forms import capitalised, is_plural, without_article
from rasa_clarque.language.text.words import split
from rasa_clarque.language.values.slot_types import slot_type
from rasa_clarque.language.values.spans import Scalar
from rasa_clarque.ontology.episode import MOST_OFFERED, ROOT, Choice, Slot, Tree, Values
from rasa_clarque.ontology.lines import line_shape
from rasa_clarque.ontology.loader import FIELD
from rasa_clarque.ontology.slot_matches import expectation
from rasa_clarque.ontology.totals import looked_up
from rasa_clarque.ontology.vocabulary_entries import vocabulary
from rasa_clarque.responders.node_names import Naming, evenly
from rasa_clarque.responders.tasks.summaries import Summary
from rasa_clarque.responders.tasks.vetting import Refusal

# The gaps of questions that are not about one slot. One about a slot has the slot's plain type, or CHOICE.
CHOICE, OPENING, DOUBT = "choice", "opening", "doubt"
WHICH_TASK, WHICH_RECORD, TRY_AGAIN = "task", "record", "try again"
CONFIRMATION, CHANGE = "confirmation", "change"  # These review a whole task.
MOST_TOLD_APART = 3


def question(gap: str, text: str, options: Sequence[Option] = (), held: Any = None) -> Question[Any]:
    names = [gap] if gap in ("boolean", CONFIRMATION, TRY_AGAIN) else [option.value for option in options]
    return Question(TASKS, gap, capitalised(text), evenly(names), tuple(options), held)


@dataclass(frozen=True)
class Prompts:
    tree: Tree
    naming: Naming

    def _say(self, key: str, **fields: object) -> str:
        if "owner" in fields:  # The phrase brings its own article.
            fields["owner"] = without_article(str(fields["owner"]))
        return self.naming.turn.say(key, **fields)

    @property
    def summing(self) -> Summary:
        return Summary(self.tree, self.naming)

    def said(self, slot: Slot, values: Values) -> str:
        lines = self.summing.lines(slot)
        return lines or self.naming.said(values, slot.property, plain=bool(self.tree.plain_type(slot)))

    def templated(self, templates: Sequence[str], near: str = ROOT, **given: str) -> str:
        """The first of the owner's templates whose fields are all known. Siblings of `near` come first."""
        tree, folder = self.tree, near.rpartition("/")[0]
        slots = sorted(
            (slot for slot in tree.slots if tree.held(slot)), key=lambda s: s.path.rpartition("/")[0] == folder
        )
        known = {slot.property.name if slot.parent else "type": self.said(slot, tree.held(slot)) for slot in slots}
        for path in {*FIELD.findall(" ".join(templates))} - {*known} if tree.held(tree.slots[0]) else ():
            if found := looked_up(path, tree.result(), tree.ontology):
                known[path] = self.naming.said(
                    [it["type"] if isinstance(it, dict) else it for _, it in found], found[0][0]
                )
        known = given | known
        usable = (text for text in templates if {*FIELD.findall(text)} <= {*known})
        return FIELD.sub(lambda field: known[field[1]], next(usable, ""))

    def for_offer(self, slot: Slot, value: Scalar, key: str) -> Question[Any]:
        """A yes takes the value, and the reply may as well give another."""
        asked, label = self.for_slot(slot), self.said(slot, (value,))
        text = self._say(key, value=label, question=asked.text)
        return question(asked.gap, text, [Option(label, str(value))], slot.path)

    def for_slot(self, slot: Slot, choices: Sequence[Scalar] | None = None) -> Question[Any]:
        """`choices` are all the values that the slot can take just now."""
        if not self.tree.plain_type(slot):
            return self._for_choice(slot, [str(each) for each in choices or ()])
        declared, kind = slot.property, self.tree.plain_type(slot)
        label = f"{declared.label} number" if declared.label == "phone" else declared.label
        if kind == "boolean":
            key = "task_ask_truth"
        elif kind == "number" and is_plural(label) and not declared.many:
            key = "task_ask_count"
        else:
            key = "task_ask_part" if slot.parent and slot.parent.parent else "task_ask_value"
        text = self.templated(declared.ask, slot.path) or self._say(key, property=label, owner=self._owner(slot))
        options = [Option(self.said(slot, (each,)), str(each)) for each in (choices or ())[:MOST_OFFERED]]
        return question(expectation(self.tree, slot), self._offering(text, options), options, slot.path)

    def _for_choice(self, slot: Slot, choices: Sequence[str]) -> Question[Any]:
        tree, names = self.tree, choices or self.tree.options(slot)
        options = self.naming.options(names) if len(names) <= MOST_OFFERED else ()
        kind = (tree.unsettled(slot) or (0, slot.property.type))[1]
        own = tree.ontology[kind].ask
        refining = not slot.parent or kind != slot.property.type
        asks = own if refining else (*slot.property.ask, *own)
        key = "task_ask_kind" if refining else "task_ask_choice"
        owner = tree.ontology[kind].label if refining else self._owner(slot)
        default = self._say(
            key if options else f"{key}_openly",
            property=slot.property.label,
            owner=owner,
            options=self._either(options),
        )
        return question(CHOICE, self._offering(self.templated(asks, slot.path), options) or default, options, slot.path)

    def for_search(self, slot: Slot, answers: Sequence[Scalar]) -> Question[Any]:
        tree, plain = self.tree, self.tree.plain_type(slot)
        if plain == "boolean":
            text = self.templated(slot.property.ask) or self._say("task_ask_truth", property=slot.property.label)
            return question("boolean", text, held=slot.path)
        names = [str(answer) for answer in answers[:MOST_OFFERED]]
        figures = (Option(self.said(slot, (it,)), str(it)) for it in answers[:MOST_OFFERED])
        options = tuple(figures) if plain else self.naming.options(names)
        listing = not slot.parent and tree.ontology[names[0]].instance
        if len(answers) > MOST_OFFERED and not listing:
            options = ()
        if listing:
            labels = [*(option.label for option in options), *[""] * (len(answers) - len(options))]
            return question(
                CHOICE, self._say("search_ask_instance", options=self.naming.joined(labels, "or")), options, ROOT
            )
        top = tree.ontology[tree.ontology.common(names) if not slot.parent else tree.task.type]
        key = ("search_ask" if slot.parent else "task_ask_kind") + ("" if options else "_openly")
        default = self._say(key, property=slot.property.label, owner=top.label, options=self._either(options))
        own = self.templated(slot.property.ask if slot.parent else top.ask)
        return question(
            plain if slot_type(plain).is_a_moment else CHOICE,
            self._offering(own, options) or default,
            options,
            slot.path,
        )

    def for_doubt(self, choices: Sequence[Choice]) -> Question[Any]:
        slots = [self.tree.slot(choice.path) or self.tree.slots[0] for choice in choices]
        value = self.said(slots[0], choices[0].values)
        lines = [self.summing.thing_of(slot.parent, slot.index()) for slot in slots if slot.parent]
        if all(lines) and len({*lines}) == len(choices) > 1:
            options = tuple(map(Option, lines, (choice.path for choice in choices)))
            return question(DOUBT, self._say("task_ask_line", options=self._either(options)), options)
        if len(choices) == 1:
            labels, key = [value], "task_ask_change"
        elif len({choice.path for choice in choices}) > 1:
            labels, key = [self._full_name(slot, slots) for slot in slots], "task_ask_slot"
        elif self.tree.plain_type(slots[0]):
            labels, key = [self.said(slots[0], choice.values) for choice in choices], "task_ask_reading"
        else:
            names = [str(choice.values[0]) for choice in choices]
            labels, key = [option.label for option in self.naming.options(names)], "task_ask_reading"
        values = [choice.path if key == "task_ask_slot" else str(choice.values[0]) for choice in choices]
        options = tuple(map(Option, labels, values))
        text = self._say(key, value=value, property=slots[0].property.label, options=self._either(options))
        return question(DOUBT, text, options, choices[0].path if key == "task_ask_reading" else None)

    def _full_name(self, slot: Slot, rivals: Sequence[Slot]) -> str:
        alike = sum(other.property.name == slot.property.name for other in rivals) > 1
        return f"{self._owner(slot)} {slot.property.label}" if alike else slot.property.label

    def _owner(self, slot: Slot) -> str:
        parent = slot.parent
        if parent and line_shape(self.tree, parent):
            return self.summing.thing_of(parent, slot.index()) or self.tree.ontology[self.tree.task.type].label
        by_property = parent and parent.parent and not self.tree.ontology.subtypes(parent.property.type)
        return (
            parent.property.label
            if parent and by_property
            else self.tree.ontology[slot.owner or self.tree.task.type].label
        )

    def _either(self, options: Sequence[Option]) -> str:
        return self.naming.joined([option.label for option in options], "or")

    def _offering(self, text: str, options: Sequence[Option]) -> str:
        """The owner's question, with the options unless it names them."""
        spans = vocabulary(self.tree.ontology).find(text, split(text))
        named = {name for span in spans for name in span.ids}
        if not text or all(it.value in named or it.label.lower() in text.lower() for it in options):
            return text
        return self._say("task_ask_options", question=text, options=capitalised(self._either(options)))

    def refusal(self, refusal: Refusal) -> str:
        slot, declared = refusal.slot, refusal.slot.property
        bounds = {
            name: self.said(slot, (bound or 0,))
            for name, bound in (("min", declared.min), ("max", declared.max))
            if declared.type == "number"
        }
        hours = [self._say("task_hours", opens=opens, closes=closes) for opens, closes in refusal.breach.hours]
        text = refusal.because or self._say(
            f"task_{refusal.breach.reason}",
            value=refusal.typed or self.said(slot, (refusal.value,)),
            kind=declared.type,
            property=declared.label,
            example=declared.example,
            unit=declared.unit,
            hours=self.naming.joined(hours),
            **bounds,
        )
        kept = self.tree.held(slot)
        return capitalised(f"{text} {self._say('task_kept', value=self.said(slot, kept))}" if kept else text)

    def summary(self) -> str:
        return self.summing.whole()

    def brief(self, among: Sequence[Tree]) -> str:
        """By what tells it from the others."""
        tree = self.tree
        own = [slot for slot in tree.slots if tree.held(slot) and any(it.held(slot) != tree.held(slot) for it in among)]
        return " ".join(self.said(slot, tree.held(slot)) for slot in own[:MOST_TOLD_APART]) or self.summing.headline()
