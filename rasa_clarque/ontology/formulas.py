"""Whether a message starts a task. A task is a node formula: its words * its type * that type's properties."""

from __future__ import annotations

from dataclasses import dataclass

from rasa_clarque.ambiguity.verdict import Verdict, weigh
from rasa_clarque.language.cues.manner import Purpose
from rasa_clarque.language.scan import Scan
from rasa_clarque.language.text.words import is_content
from rasa_clarque.language.values.spans import Sense, Span
from rasa_clarque.ontology.episode import Episode, Tree
from rasa_clarque.ontology.model import Ontology, Task, spaced
from rasa_clarque.ontology.requests import LEAST_FIT, Evidence, Sureness, requested, wishes

_KEPT = (Sense.NODE, Sense.PROPERTY)


def started(scan: Scan, ontology: Ontology) -> Verdict:
    """The test over the tasks whose formula the message fills well enough. One that is only hinted at is confirmed."""
    if not scan.of(Sense.TASK, Sense.NODE, Sense.PROPERTY, Sense.LITERAL, Sense.LIKENESS, Sense.DATE, Sense.TIME):
        return weigh({})
    formulas = (_filled(task, scan, ontology) for task in ontology.tasks.values())
    ranks = {it.task.id: (sureness, it.weight) for it in formulas if (sureness := it.sureness)}
    best = max(ranks.values(), default=(Sureness.NO, 0))
    return weigh({name: 1.0 for name, rank in ranks.items() if rank == best}, confirm=best[0] is Sureness.PERHAPS)


@dataclass(frozen=True)
class _Formula(Evidence):
    ontology: Ontology

    @property
    def weight(self) -> float:
        named = bool(self.subjects) + bool(self._distinctive) + 0.5 * bool(self.said)
        return (
            self._matched
            + named
            + 0.1 * len({span.sense for span in self.values}) * self.task.commits
            + 0.25 * (self.task.finds == self.scan.question)
        )

    @property
    def sureness(self) -> Sureness:
        if self.task.commits:
            return requested(self)
        return Sureness.YES if self._holds else Sureness.NO

    @property
    def _holds(self) -> bool:
        scan = self.scan
        if scan.question:
            return self.task.finds and self._is_asked
        if self._by_example:
            return True
        if scan.request or not scan.clause:
            return self._is_requested
        if scan.says("liking"):
            return False
        if self.said and self.subjects:
            return not self._stray_verbs
        # A report, such as "my card was stolen": one word in passing is not enough.
        if (self._distinctive or self._is_broad_report) and self._fit == 1:
            return True
        told = self.subjects or self._distinctive
        return bool(told) and self._matched > 1 and self._fit >= LEAST_FIT and not self._stray_verbs

    @property
    def _is_broad_report(self) -> bool:
        """ "I was in an accident" names a branch of what the task takes in. "I had a dog" only shares a leaf's word."""
        branches = (name for span in self.subjects for name in span.ids if self.ontology.subtypes(name))
        happened = self.scan.is_(0, "speakers") and self.scan.says("undergoing")
        return bool(self.task.ask) and happened and any(branches)

    @property
    def _is_asked(self) -> bool:
        specific = any(self.ontology[name].is_a for span in self.parts if span.sense is Sense.NODE for name in span.ids)
        specific = specific or any(span.sense is Sense.LITERAL for span in self.parts)
        if self._by_example or (self.said and self.subjects) or (self._distinctive and specific):
            return True
        if not self.subjects and any(span.end <= last for last in self._unexplained[-1:] for span in self.said):
            return False  # "The fee for a new card" is about something that the task does not have.
        personal = self.scan.is_(0, "personal_openings") or self.scan.says("first_person")
        permission = self.scan.says("permitting", 0, 2) and self._fit == 1
        told = self.subjects or self._distinctive
        return bool(told) and self._fit >= LEAST_FIT and (self._matched > 1 or not personal or permission)

    @property
    def _is_requested(self) -> bool:
        if self._distinctive:
            return bool(self.subjects or self.parts) or self._fit >= LEAST_FIT or self._matched > 1
        # An owner who lists "want" or "need" means any way of asking.
        welcomes = self.task.finds or not all(is_content(word.lower()) for word in self.task.words)
        clear = self._fit >= LEAST_FIT or (self.scan.request and not self._stray_verbs)
        if self.subjects and (self.said or (welcomes and self.scan.request)):
            return clear
        if self.subjects and (self._matched > 1 or self._by_own_name or (self.task.finds and self._fit == 1)):
            return clear and not self._stray_verbs
        return bool(self.parts) and self.scan.request and self._fit == 1

    @property
    def _distinctive(self) -> list[Span]:
        return [span for span in self.said if any(map(self.scan.is_content, span.indices))]

    @property
    def _by_example(self) -> bool:
        return any(not span.text for span in (*self.said, *self.subjects))

    @property
    def _by_own_name(self) -> bool:
        labels = ((self.ontology[name].label, span.text) for span in self.subjects for name in span.ids)
        return any(text.lower().startswith(label.lower()[:-1]) for label, text in labels)

    @property
    def _matched(self) -> int:
        spans = (*self._distinctive, *self.subjects, *self.parts)
        return len({index for span in spans for index in span.indices})

    @property
    def _unexplained(self) -> list[int]:
        return [index for index in self.unexplained if not self.scan.is_(index, "acquiring")]

    @property
    def _fit(self) -> float:
        return 1 - len(self._unexplained) / max(len(self.scan.content), 1)

    @property
    def _stray_verbs(self) -> bool:
        return any(index in self.scan.verbs for index in self._unexplained)


def _filled(task: Task, scan: Scan, ontology: Ontology) -> _Formula:
    if task.commits:  # What else the message mentions must not outweigh what it asks for.
        wished = {*wishes(scan)}
        scan = scan.without([it for it in scan.stretches if wished and it not in wished], _KEPT)
    elif not task.finds:
        scan = scan.without(scan.doing(Purpose.CANCELS, Purpose.SUPPOSES))
    properties = [slot.property for slot in Tree(ontology, Episode(task.id)).slots[1:]]
    names, kinds = {each.name for each in properties}, {each.type for each in properties}

    def is_part(span: Span) -> bool:
        if span.sense is Sense.NODE:
            return any(kinds.intersection(ontology.lineage(name)) for name in span.ids)
        if span.sense is Sense.LITERAL:
            return any(ontology.referrers(name, value) for name in names for value in span.readings)
        return bool(names.intersection(span.ids)) and scan.means_much(span)

    affirmed = [span for span in scan.of(Sense.NODE) if not span.negated or scan.question]
    plain = kinds | {"code"} | ({"name", "place"} if "text" in kinds else set())
    return _Formula(
        task,
        scan,
        ontology=ontology,
        said=[span for span in scan.of(Sense.TASK) if task.id in span.ids and _is_meant(span, task, scan)],
        subjects=[span for span in affirmed if any(ontology.is_a(name, task.type) for name in span.ids)],
        parts=[span for span in (*affirmed, *scan.of(Sense.LITERAL, Sense.PROPERTY)) if is_part(span)],
        values=[span for span in scan.spans if span.sense.value in plain or (span.negated and is_part(span))],
    )


def _is_meant(span: Span, task: Task, scan: Scan) -> bool:
    """ "I ordered a pizza" orders nothing, unless the owner listed that very form."""
    if scan.question or not span.text:
        return True
    word = scan.words[span.start]
    listed = any(word in phrase.lower().split() for phrase in (spaced(task.id), *task.words))
    bygone = scan.is_bygone(span.start) and not listed
    return not (span.negated or bygone)
