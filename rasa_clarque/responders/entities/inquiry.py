"""What a message wants to know of an entity, whichever entity that turns out to be."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

from rasa_clarque.dialogue.findings import Findings
from rasa_clarque.language.references import Pointer, Reference, scale
from rasa_clarque.language.text.words import split, words_of
from rasa_clarque.language.values.spans import Scan, Sense, Span
from rasa_clarque.ontology.model import Ontology, Property, Scalar
from rasa_clarque.ontology.slot_matches import is_about

_NOT_A_TOPIC = ("explaining", "listing", "acquiring")


@dataclass(frozen=True)
class Inquiry:
    ontology: Ontology
    found: Findings
    carried: tuple[str, ...] = ()  # the properties last asked about, for "and Solaris?"

    @property
    def scan(self) -> Scan:
        return self.found.scan

    def pointing(self, *pointers: Pointer) -> Reference | None:
        return next((each for each in self.found.references if each.pointer in pointers), None)

    @property
    def loose(self) -> list[str]:
        """The words that the ontology does not account for."""
        spans = self.scan.of(Sense.NODE, Sense.PROPERTY, Sense.LITERAL, Sense.NUMBER)
        described = [self.found.described] if self.found.described and self.is_descriptive else []
        words = (self.scan.words[index] for index in self.scan.unexplained([*spans, *described]))
        return [word for word in words if not any(word in words_of(name) for name in _NOT_A_TOPIC)]

    @property
    def is_descriptive(self) -> bool:
        """ "The white one"."""
        span = self.found.described
        return bool(span and not span.negated and self.scan.words[span.end : span.end + 1] == ("one",))

    @property
    def is_polar(self) -> bool:
        return not words_of("question_words") & {*self.scan.words} and not words_of("explaining") & {*self.scan.words}

    @property
    def is_personal(self) -> bool:
        """ "Do I like Solaris?" is for the memory."""
        words = self.scan.words
        return "my" in words or any(
            word == "i" and before in ("do", "did", "am", "was", "have") for before, word in itertools.pairwise(words)
        )

    @property
    def wants_description(self) -> bool:
        if self.loose or self.carried or self.is_personal:
            return False
        words = {*self.scan.words}
        if words & {"where", "when", "why", "whose", "much", "many"}:
            return False
        if words & (words_of("liking") - {"like"} | {"want", "wants", "has"}) and "about" not in words:
            return False
        defining = words & {"what", "whats", "who", "which"} and words & {"is", "are", "was", "'s", "whats"}
        return bool(defining or words & words_of("explaining") or not self.scan.question)

    def is_told_by(self, name: str) -> bool:
        """Whether its description speaks to a yes-or-no question: "Is it strong?", "Is Wren a river?"."""
        if not (self.scan.question and self.is_polar and {"is", "are", "was"} & {*self.scan.words}):
            return False
        about = {word.text for word in split(self.ontology[name].about)}
        kinds = [kind for kind in self.kinds() if kind != name]
        return (
            bool(about and (self.loose or kinds))
            and about >= {*self.loose}
            and all(self.ontology.is_a(name, k) for k in kinds)
        )

    def kinds(self, beside: Sequence[Span] = ()) -> list[str]:
        spans = (span for span in self.scan.of(Sense.NODE) if span not in beside)
        return [name for span in spans for name in span.ids if not self.ontology[name].instance]

    def asked_of(self, name: str, subjects: Sequence[Span] = ()) -> list[Property]:
        """By its words, else by its type, by an adjective of its scale, or by the question word."""
        if not self.ontology[name].instance:
            return []
        declared = list(self.ontology.properties(name).values())
        cues, words = self._cues(subjects), self.scan.words
        measures = {each.name: each.terms for each in declared if each.type == "number"}
        adjectives = [*self.loose, *(["expensive"] if "much" in words or {"cost", "costs"} & {*words} else [])]
        scaled = next(filter(None, (scale(word, measures) for word in adjectives)), ("", 0))[0]
        kinds = [kind for kind in self.kinds(subjects) if not self.ontology.is_a(name, kind)]
        ways = (
            # "When was it painted?" is not answered by the painter.
            [each for each in declared if each.name in cues and (each.plain or words[:1] != ("when",))],
            [each for each in declared if any(self.ontology.is_a(kind, each.type) for kind in kinds)],
            [each for each in declared if each.name == scaled or (each.name in self.carried and not self.loose)],
            [each for each in declared if self._answers_question_word(each)][:1],
        )
        return next(filter(None, ways), [])

    def _cues(self, subjects: Sequence[Span]) -> set[str]:
        spans = (span for span in self.scan.of(Sense.PROPERTY) if self.scan.means_much(span))
        return {name for span in spans if not any(map(span.overlaps, subjects)) for name in span.ids}

    def _answers_question_word(self, declared: Property) -> bool:
        words = self.scan.words
        if {*self.loose} - {"come", "located", "made"}:
            return False
        if "where" in words:
            return is_about(declared, "places")
        if "when" in words:
            return declared.type in ("date", "time") or "year" in declared.terms
        people = not declared.plain and any(
            self.ontology[each].pronoun for each, _ in zip(self.ontology.instances(declared.type), "1", strict=False)
        )
        return "who" in words and people and ("in" in words if declared.many else bool({"by", "made"} & {*words}))

    def naming_it(self, name: str, subjects: Sequence[Span] = ()) -> list[Property]:
        """The properties of others that have it as their value: "What did she write?"."""
        cues, kinds = self._cues(subjects), self.kinds(subjects)
        owners = (node for kind in self.ontology.types_under("") if kind and (node := self.ontology[kind]).properties)
        declared = [
            (node.id, each)
            for node in owners
            for each in node.properties.values()
            if self.ontology.referrers(each.name, name)
        ]
        by_words = [each for _, each in declared if each.name in cues or (each.name in self.carried and not self.loose)]
        by_kind = [each for owner, each in declared if any(self.ontology.is_a(kind, owner) for kind in kinds)]
        titled = (
            each for each in by_words or by_kind if self.ontology[self.ontology.referrers(each.name, name)[0]].title
        )
        return list(titled)[:1] if self.ontology[name].instance else []

    def claim(self, name: str, subjects: Sequence[Span]) -> tuple[Property, tuple[Scalar, ...]] | None:
        """The value that a yes-or-no question puts to it: "Is it Thai?", "Did she write Emma?"."""
        if not self.is_polar or not self.ontology[name].instance:
            return None
        cues = self._cues(subjects)
        declared = sorted(self.ontology.properties(name).values(), key=lambda each: each.name not in cues)
        for span in (span for span in self.scan.of(Sense.NODE, Sense.LITERAL) if not any(map(span.overlaps, subjects))):
            for each in declared:
                if span.sense is Sense.LITERAL and self.ontology.referrers(each.name, span.ids[0]):
                    return each, span.readings
                if span.sense is Sense.NODE and any(
                    v != each.type and self.ontology.is_a(v, each.type) for v in span.ids
                ):
                    return each, span.readings
        return None
