"""What the ontology finds in a message. It is read once, in the understand step."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import date
from enum import Enum
from typing import TYPE_CHECKING

from rasa_clarque.language.cues.manner import Purpose
from rasa_clarque.language.message import Message
from rasa_clarque.language.references import Pointer, Reference
from rasa_clarque.language.scan import Scan
from rasa_clarque.language.scanner import Held, scan, with_references
from rasa_clarque.language.text.alignment import Aligned
from rasa_clarque.language.text.words import any_of, keys, texts
from rasa_clarque.language.values.rules import Clock
from rasa_clarque.language.values.spans import Sense, Span
from rasa_clarque.ontology.episode import Tree
from rasa_clarque.ontology.examples import likenesses, resemblances
from rasa_clarque.ontology.limits import when
from rasa_clarque.ontology.model import Ontology
from rasa_clarque.ontology.vocabulary import vocabulary

if TYPE_CHECKING:
    from rasa_clarque.dialogue.state import State

TASKS = "tasks"


class Uptake(str, Enum):
    """What the asker of the pending question makes of a message."""

    NONE = "none"  # a new subject
    TAKEN = "taken"
    FAILED = "failed"  # an attempt that settles nothing


@dataclass(frozen=True)
class Forecast:
    """The ontology has a use for the message."""

    task: str = ""  # the one that it starts, goes on with or ends
    finds: bool = False
    sure: bool = False  # it plainly answers the pending question
    uptake: Uptake = Uptake.NONE


@dataclass(frozen=True)
class Findings:
    scan: Scan
    references: tuple[Reference, ...] = ()
    described: Span | None = None  # "the white one": the things in the context whose description has such words
    digest: str = ""  # of the ontology that read it
    forecast: Forecast | None = None

    def within(self, ontology: Ontology) -> Findings:
        """Without the names that this version of the ontology lacks."""

        def known(span: Span) -> bool:
            return span.sense is not Sense.NODE or all(name in ontology for name in span.ids)

        described = self.described if self.described and known(self.described) else None
        return replace(self, scan=replace(self.scan, spans=tuple(filter(known, self.scan.spans))), described=described)


def find(message: Aligned, meaning: Message, ontology: Ontology, state: State, today: date) -> Findings:
    question = state.question
    asked = question.gap if question and question.asker == TASKS else ""
    past = bool(asked and question and any_of(texts(question.text), "past_auxiliaries"))
    trees = [Tree(ontology, work.episode) for work in state.agenda.open[:1] if work.episode.task in ontology.tasks]
    sides = {when(tree, slot) for tree in trees for slot in tree.slots if slot.property.type == "date"}
    clock = Clock(today, past or sides == {"past"}, ahead=sides == {"future"})
    scanned = scan(message, vocabulary(ontology), clock, asked, meaning, _held(trees[0]) if trees else Held())
    alike = resemblances(message.text, ontology, asked=asked in ("opening", "choice")) if scanned.content else []
    alike += likenesses(message.text, ontology) if scanned.doing(Purpose.WANTS) and not scanned.of(Sense.TASK) else []
    counting = bool(asked and question and any_of(texts(question.text), "asks_count"))
    scanned, references = with_references(
        replace(scanned, spans=(*scanned.spans, *alike)), message.text, counting=counting
    )
    adjectives = {each.start: each.word for each in references if each.pointer is Pointer.EXTREME and each.position > 0}
    return Findings(scanned, references, _described(scanned, adjectives, ontology, state), ontology.digest)


def _held(tree: Tree) -> Held:
    kinds = [tree.plain_type(slot) for slot in tree.slots]
    names, texts_ = (
        tuple(str(value) for slot in tree.slots if tree.plain_type(slot) == kind for value in tree.held(slot))
        for kind in ("name", "text")
    )
    return Held(names, texts_, "time" if "time" in kinds and "number" not in kinds else "")


def _described(scanned: Scan, adjectives: dict[int, str], ontology: Ontology, state: State) -> Span | None:
    """`adjectives` are the plain forms of comparatives: "the stronger one" is the one that is called strong."""
    offered = [option.value for option in state.question.options] if state.question else []
    known = [name for name in offered or (each.ref for each in state.mentions) if name in ontology]
    said = {index: keys(scanned.words[index]) for index in scanned.content} if known else {}
    if offered and not scanned.question:
        said |= {index: {word} for index, word in adjectives.items()}
    hits = {name: _hits(said, name, ontology) for name in known}
    most = max(map(len, hits.values()), default=0)
    best = [name for name in hits if len(hits[name]) == most]
    if not most or len(best) == len(hits) > 1:
        return None
    start, end = min(hits[best[0]]), max(hits[best[0]]) + 1
    return Span(Sense.NODE, start, end, " ".join(scanned.words[start:end]), tuple(best), scanned.refuses(start))


def _hits(said: dict[int, set[str]], name: str, ontology: Ontology) -> list[int]:
    node = ontology[name]
    kind = [ontology[node.is_a].label, *ontology[node.is_a].words] if node.instance else []
    values = (ontology[str(v)].label if v in ontology else str(v) for each in node.values.values() for v in each)
    truths = (key.replace("_", " ") for key, each in node.values.items() if each[:1] and each[0] is True)
    description = " ".join((node.label, node.about, *node.words, *kind, *values, *truths))
    words = {form for word in texts(description) for form in keys(word)}
    return [index for index, forms in said.items() if forms & words]
