"""What the ontology finds in a message. It is read once, in the understand step."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import date
from enum import Enum
from typing import TYPE_CHECKING

from rasa_clarque.language.references import Pointer, Reference, read_references
from rasa_clarque.language.text.words import keys, split, words_of
from rasa_clarque.language.values.dates import Clock
from rasa_clarque.language.values.spans import Scan, Sense, Span
from rasa_clarque.ontology.model import Ontology
from rasa_clarque.ontology.scan import scan

if TYPE_CHECKING:
    from spacy.tokens import Doc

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


def find(doc: Doc, ontology: Ontology, state: State, today: date) -> Findings:
    question = state.question
    asked = question.gap if question and question.asker == TASKS else ""
    past = bool(asked and question and {"did", "was", "were"} & {word.text for word in split(question.text)})
    scanned = scan(doc, ontology, Clock(today, past), asked)
    names = [
        span for span in scanned.of(Sense.NODE, Sense.DATE) if span.end - span.start > 1 or span.text[:1].isupper()
    ]
    references = tuple(
        reference for reference in read_references(doc.text) if not any(_is_part_of(reference, span) for span in names)
    )
    adjectives = {each.start: each.word for each in references if each.pointer is Pointer.EXTREME and each.position > 0}
    pointing = {index for reference in references for index in range(reference.start, reference.end)}
    # The "three" of "all three" is no value.
    spans = tuple(span for span in scanned.spans if span.sense is not Sense.NUMBER or span.start not in pointing)
    scanned = replace(scanned, spans=spans, content=tuple(index for index in scanned.content if index not in pointing))
    return Findings(scanned, references, _described(scanned, adjectives, ontology, state), ontology.digest)


def _is_part_of(reference: Reference, span: Span) -> bool:
    """As in "The Last Waltz" and "the first of May"."""
    overlaps = span.start < reference.end and reference.start < span.end
    return overlaps and (span.end > reference.end or (span.sense is Sense.NODE and span.end == reference.end))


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
    span = Span(Sense.NODE, start, end, " ".join(scanned.words[start:end]), tuple(best))
    return replace(span, negated=bool(words_of("negators") & {*scanned.words[max(start - 3, 0) : start]} - {"no"}))


def _hits(said: dict[int, set[str]], name: str, ontology: Ontology) -> list[int]:
    node = ontology[name]
    kind = [ontology[node.is_a].label, *ontology[node.is_a].words] if node.instance else []
    values = (ontology[str(v)].label if v in ontology else str(v) for each in node.values.values() for v in each)
    truths = (key.replace("_", " ") for key, each in node.values.items() if each[:1] and each[0] is True)
    description = " ".join((node.label, node.about, *node.words, *kind, *values, *truths))
    words = {form for word in split(description) for form in keys(word.text)}
    return [index for index, forms in said.items() if forms & words]
