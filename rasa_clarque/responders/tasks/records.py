"""What a task has built. The owner's `lookup` knows best; without one it is kept as one of the user's facts."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import date

from rasa_clarque.language.frames import USER, Built, Edge, Frame, Role, Sort, Tense, Value
from rasa_clarque.language.text.words import key, texts
from rasa_clarque.memory.store.terms import verb_terms
from rasa_clarque.memory.user_memory import Memory, Undo
from rasa_clarque.ontology.episode import Episode, Tree, Values
from rasa_clarque.ontology.limits import when
from rasa_clarque.ontology.model import Ontology, Task
from rasa_clarque.responders.base import Turn
from rasa_clarque.responders.tasks.live import functions
from rasa_clarque.responders.tasks.prompts import Prompts
from rasa_clarque.responders.tasks.results import tree_of

VERB = "arrange"  # An event, so that no later fact retires it.
MOST_LOADED = 50


@dataclass(frozen=True)
class Record:
    tree: Tree
    reference: str = ""
    fact: int = 0

    @property
    def due(self) -> str:
        """The last day that it is for, if it is for days ahead."""
        ahead = (it for it in self.tree.slots if it.property.type == "date" and when(self.tree, it) == "future")
        return max((str(day) for slot in ahead for day in self.tree.held(slot)), default="")

    def is_over(self, today: date) -> bool:
        return "" < self.due < today.isoformat()


def records(turn: Turn, ontology: Ontology, tasks: Iterable[Task]) -> list[Record]:
    """The newest first. It raises a LiveError. The owner's are private, so a shared channel has none of them."""
    tasks = list(tasks)
    listed = [
        Record(tree_of(result, task, ontology), str(result["reference"]))
        for task in tasks
        if task.lookup and turn.memory.private
        for result in functions(ontology)[task.lookup].results(turn.user)[:MOST_LOADED]
    ]
    remembered = [it for it in kept(turn.memory, ontology) if it.tree.task in tasks and not it.tree.task.lookup]
    return [it for it in listed if it.tree.held(it.tree.slots[0])] + remembered


def kept(memory: Memory, ontology: Ontology) -> list[Record]:
    """The newest first. One that an edit of the ontology has made meaningless is passed over."""
    found = []
    for fact in memory.own([verb_terms([VERB])], limit=MOST_LOADED):
        if (built := fact.frame.built) and built.task in ontology.tasks and not fact.valid_until:
            tree = Tree(ontology, Episode(built.task, dict[str, Values](built.values))).settled()
            found += [Record(tree, built.reference, fact.id)] * bool(tree.held(tree.slots[0]))
    return found


def keep(memory: Memory, prompts: Prompts, reference: str) -> None:
    """As a fact, it has a fact's audience, erasure and export."""
    tree = prompts.tree
    kind = tree.ontology[str(tree.held(tree.slots[0])[0])]
    values = [Value(Edge.WHO, Role.SUBJECT, "I", USER, Sort.PERSON, switched="you", pronoun=True)]
    values += [_value(Role.OBJECT, kind.label, (kind.label, tree.ontology[tree.task.type].label, *kind.words))]
    # Each value is filed under its own words and its property's, so that "forget my number" finds it.
    values += [
        _value(Role.ADJUNCT, said, (said, *slot.property.terms, *["number"] * (slot.property.type == "phone")))
        for slot in tree.slots[1:]
        if (said := prompts.said(slot, tree.held(slot)))
    ]
    built = Built(tree.task.id, reference, tuple(tree.episode.values.items()), _last_day(tree))
    sentence = prompts.naming.turn.say("task_remembered", summary=prompts.summary())
    frame = Frame(VERB, tuple(values), tense=Tense.PAST, main=True, sentence=sentence, built=built)
    if memory.has_room([frame]):
        memory.tell(frame)


def _last_day(tree: Tree) -> str:
    days = (day for slot in tree.slots if slot.property.type == "date" for day in tree.held(slot))
    return max(map(str, days), default="")


def drop(memory: Memory, ontology: Ontology, references: Collection[str]) -> None:
    if facts := tuple(it.fact for it in kept(memory, ontology) if it.reference in references):
        memory.retract(Undo(facts))


def _value(role: Role, told: str, names: Iterable[str]) -> Value:
    heads = dict.fromkeys(key(word) for name in names for word in texts(name) if word.isalnum())
    return Value(Edge.WHAT, role, told, " ".join(heads), whose=USER)
