"""What a task has built, kept as one of the user's facts: it has a fact's audience, expiry, erasure and export."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from uuid import uuid4

from rasa_clarque.language.frames import USER, Built, Edge, Frame, Role, Sort, Tense, Value
from rasa_clarque.language.text.words import key, texts
from rasa_clarque.memory.memory import Memory, Undo
from rasa_clarque.memory.store.terms import verb_terms
from rasa_clarque.ontology.episode import Episode, Tree, Values
from rasa_clarque.ontology.model import Ontology
from rasa_clarque.responders.tasks.prompts import Prompts

VERB = "arrange"  # An event, so that no later fact retires it.
MOST_LOADED = 50


@dataclass(frozen=True)
class Record:
    tree: Tree
    reference: str = ""
    fact: int = 0


def records(memory: Memory, ontology: Ontology) -> list[Record]:
    """The newest first. One that an edit of the ontology has made meaningless is passed over."""
    found = []
    for fact in memory.own([verb_terms([VERB])], limit=MOST_LOADED):
        if (built := fact.frame.built) and built.task in ontology.tasks and not fact.valid_until:
            tree = Tree(ontology, Episode(built.task, dict[str, Values](built.values))).settled()
            found += [Record(tree, built.reference, fact.id)] * bool(tree.held(tree.slots[0]))
    return found


def keep(memory: Memory, prompts: Prompts, reference: str = "") -> str:
    """Returns its reference, which is the same when a message is replayed."""
    tree, reference = prompts.tree, reference or uuid4().hex[:8].upper()
    kind = tree.ontology[str(tree.held(tree.slots[0])[0])]
    values = [Value(Edge.WHO, Role.SUBJECT, "I", USER, Sort.PERSON, switched="you", pronoun=True)]
    values += [_value(Role.OBJECT, kind.label, (kind.label, tree.ontology[tree.task.type].label, *kind.words))]
    # Each value is filed under its own words and its property's, so that "forget my number" finds it.
    values += [
        _value(Role.ADJUNCT, said, (said, *slot.property.terms, *["number"] * (slot.property.type == "phone")))
        for slot in tree.slots[1:]
        if (said := prompts.said(slot, tree.held(slot)))
    ]
    built = Built(tree.task.id, reference, tuple(tree.episode.values.items()))
    sentence = prompts.naming.turn.say("task_remembered", summary=prompts.summary())
    frame = Frame(VERB, tuple(values), tense=Tense.PAST, main=True, sentence=sentence, built=built)
    kept = memory.tell(frame).fact.frame if memory.has_room([frame]) else frame
    return (kept.built or built).reference


def drop(memory: Memory, ontology: Ontology, reference: str) -> None:
    memory.retract(Undo(tuple(it.fact for it in records(memory, ontology) if it.reference == reference)))


def _value(role: Role, told: str, names: Iterable[str]) -> Value:
    heads = dict.fromkeys(key(word) for name in names for word in texts(name) if word.isalnum())
    return Value(Edge.WHAT, role, told, " ".join(heads), whose=USER)
