"""What the ontology finds in a message. It is read once, in the understand step."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import date
from typing import TYPE_CHECKING

from rasa_clarque.language.message import Message, Use
from rasa_clarque.language.references import Pointer, Reference
from rasa_clarque.language.scan import Scan
from rasa_clarque.language.scanner import Expected, scan, with_references
from rasa_clarque.language.text.alignment import Aligned
from rasa_clarque.language.text.words import keys, texts
from rasa_clarque.language.traits import Trait
from rasa_clarque.language.values.rules import Clock
from rasa_clarque.language.values.spans import Sense, Span
from rasa_clarque.ontology.episode import Slot, Tree
from rasa_clarque.ontology.examples import likenesses, resemblances
from rasa_clarque.ontology.limits import when
from rasa_clarque.ontology.model import Ontology
from rasa_clarque.ontology.vocabulary import vocabulary

if TYPE_CHECKING:
    from rasa_clarque.dialogue.state import State

TASKS = "tasks"
CONFIRMATION, CHANGE = "confirmation", "change"  # the gaps of the questions that review a whole task


@dataclass(frozen=True)
class Forecast:
    """The ontology has a use for the message."""

    chance: float  # that the message is meant for it
    task: str = ""  # the one that it starts, goes on with or ends
    finds: bool = False
    sure: bool = False  # it plainly answers the pending question


@dataclass(frozen=True)
class Findings:
    scan: Scan
    references: tuple[Reference, ...] = ()
    described: Span | None = None  # "the white one": the things in the context whose description has such words
    topic: tuple[str, ...] = ()  # the nodes of the context, where the message may point to one
    digest: str = ""  # of the ontology that read it
    forecast: Forecast | None = None

    def within(self, ontology: Ontology) -> Findings:
        """Without the names that this version of the ontology lacks."""

        def known(span: Span) -> bool:
            return span.sense is not Sense.NODE or all(name in ontology for name in span.ids)

        described = self.described if self.described and known(self.described) else None
        scanned = replace(self.scan, spans=tuple(filter(known, self.scan.spans)))
        return replace(self, scan=scanned, described=described, topic=tuple(it for it in self.topic if it in ontology))


def find(parsed: Aligned, message: Message, ontology: Ontology, state: State, today: date) -> Findings:
    question = state.question if state.question and state.question.asker == TASKS else None
    asked = question.gap if question else ""
    trees = [Tree(ontology, work.episode) for work in state.agenda.open[:1] if work.episode.task in ontology.tasks]
    slot = trees[0].slot(question.held) if trees and question and isinstance(question.held, str) else None
    clock = _clock(trees[0], slot, today) if trees else Clock(today)
    scanned = scan(parsed, message, vocabulary(ontology), clock, _expected(trees[0], asked) if trees else Expected())
    alike = resemblances(message.text, ontology, asked=asked in ("opening", "choice")) if scanned.content else []
    alike += likenesses(message.text, ontology) if scanned.request and not scanned.of(Sense.TASK) else []
    scanned = replace(scanned, spans=(*scanned.spans, *alike))
    scanned, references = with_references(scanned, message.references, counting=bool(slot and slot.property.is_count))
    adjectives = {each.start: each.word for each in references if each.pointer is Pointer.EXTREME and each.position > 0}
    points = scanned.request and (references or scanned.of(Sense.NUMBER))
    topic = tuple(dict.fromkeys(it.ref for it in state.mentions if points and it.ref in ontology))
    return Findings(scanned, references, _described(scanned, adjectives, ontology, state), topic, ontology.digest)


def _clock(tree: Tree, asked: Slot | None, today: date) -> Clock:
    dated = [slot for slot in tree.slots if slot.property.type == "date"]
    sides = {when(tree, slot) for slot in dated}
    past = sides == {"past"} or (asked in dated and asked is not None and Trait.PAST in asked.property.traits)
    held = [date.fromisoformat(str(day)) for slot in dated for day in tree.held(slot) if sides == {"future"}]
    return Clock(today, past, ahead=sides == {"future"}, held=held[-1] if held else None)


def _expected(tree: Tree, asked: str) -> Expected:
    kinds = {slot: tree.plain_type(slot) for slot in tree.slots}
    free = tuple(str(value) for slot, kind in kinds.items() if kind in ("name", "text") for value in tree.held(slot))
    figure = "time" if "time" in kinds.values() and "number" not in kinds.values() else ""
    return Expected(asked, asked in (CONFIRMATION, CHANGE), free, figure)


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
    use = Use.REFUSED if scanned.is_denied(start) else Use.GIVEN
    return Span(Sense.NODE, start, end, " ".join(scanned.words[start:end]), tuple(best), use)


def _hits(said: dict[int, set[str]], name: str, ontology: Ontology) -> list[int]:
    node = ontology[name]
    kind = [ontology[node.is_a].label, *ontology[node.is_a].words] if node.instance else []
    values = (ontology[str(v)].label if v in ontology else str(v) for each in node.values.values() for v in each)
    truths = (key.replace("_", " ") for key, each in node.values.items() if each[:1] and each[0] is True)
    description = " ".join((node.label, node.about, *node.words, *kind, *values, *truths))
    words = {form for word in texts(description) for form in keys(word)}
    return [index for index, forms in said.items() if forms & words]
