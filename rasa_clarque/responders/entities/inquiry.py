"""What a message wants to know of an entity, whichever entity that turns out to be."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from rasa_clarque.dialogue.findings import Findings
from rasa_clarque.language.references import Pointer, Reference, scale
from rasa_clarque.language.scan import Scan
from rasa_clarque.language.text.words import any_of, texts
from rasa_clarque.language.values.spans import Scalar, Sense, Span
from rasa_clarque.ontology.model import Ontology, Property
from rasa_clarque.ontology.slot_matches import is_about


@dataclass(frozen=True)
class Inquiry:
    ontology: Ontology
    found: Findings
    carried: tuple[str, ...] = ()  # the properties last asked about, for "and Solaris?"
    subjects: frozenset[Span] = frozenset()

    @property
    def scan(self) -> Scan:
        return self.found.scan

    def pointing(self, *pointers: Pointer) -> Reference | None:
        return next((each for each in self.found.references if each.pointer in pointers), None)

    @property
    def asks_price(self) -> bool:
        return self.scan.has("price") and self.ontology.has_prices

    @cached_property
    def loose(self) -> list[str]:
        """The words that the ontology does not account for."""
        spans = self.scan.of(Sense.NODE, Sense.PROPERTY, Sense.LITERAL, Sense.NUMBER)
        described = [self.found.described] if self.found.described and self.is_descriptive else []
        loose = self.scan.unexplained([*spans, *described])
        if self.asks_price:  # There are more ways to ask a price than any list has, and what else it says is beside it.
            named = self.scan.of(Sense.NODE) or self.found.references
            loose = [at for at in loose if not (named and not self.scan.is_a_noun_asked_of(at))]
        return [self.scan.words[at] for at in loose if not self.scan.is_(at, "explaining", "listing", "acquiring")]

    @property
    def is_descriptive(self) -> bool:
        """ "The white one"."""
        span = self.found.described
        return bool(span and not span.negated and self.scan.is_(span.end, "placeholder"))

    @property
    def wants_description(self) -> bool:
        return not (self.loose or self.carried or self.scan.is_personal) and self.scan.wants_description

    def is_told_by(self, name: str) -> bool:
        """Whether its description speaks to a yes-or-no question: "Is it strong?", "Is Wren a river?"."""
        if not (self.scan.question and self.scan.is_polar and self.scan.says("copulas")):
            return False
        about = {*texts(self.ontology[name].about)}
        kinds = [kind for kind in self.kinds if kind != name]
        return (
            bool(about and (self.loose or kinds))
            and about >= {*self.loose}
            and all(self.ontology.is_a(name, k) for k in kinds)
        )

    @cached_property
    def kinds(self) -> list[str]:
        spans = (span for span in self.scan.of(Sense.NODE) if span not in self.subjects)
        return list(dict.fromkeys(name for span in spans for name in span.ids if not self.ontology[name].instance))

    def asked_of(self, name: str) -> list[Property]:
        """By its words, else by its type, by an adjective of its scale, or by the question word."""
        if not self.ontology[name].instance:
            return []
        declared = list(self.ontology.properties(name).values())
        cues, scan = self._cues, self.scan
        measures = {each.name: each.terms for each in declared if each.type == "number"}
        adjectives = [*self.loose, *(["expensive"] if scan.says("asks_price") or self.asks_price else [])]
        scaled = next(filter(None, (scale(word, measures) for word in adjectives)), ("", 0))[0]
        kinds = [kind for kind in self.kinds if not self.ontology.is_a(name, kind)]
        ways = (
            # "When was it painted?" is not answered by the painter.
            [each for each in declared if each.name in cues and (each.plain or not scan.is_(0, "asks_time"))],
            [each for each in declared if any(self.ontology.is_a(kind, each.type) for kind in kinds)],
            [each for each in declared if each.name == scaled or (each.name in self.carried and not self.loose)],
            [each for each in declared if self.asks_price and each.is_price][:1],
            [each for each in declared if self._answers_question_word(each)][:1],
        )
        return next(filter(None, ways), [])

    @cached_property
    def _cues(self) -> set[str]:
        return {name for span in self._beside(Sense.PROPERTY) if self.scan.means_much(span) for name in span.ids}

    @cached_property
    def _values(self) -> list[Span]:
        return self._beside(Sense.NODE, Sense.LITERAL)

    def _beside(self, *senses: Sense) -> list[Span]:
        return [span for span in self.scan.of(*senses) if self.subjects.isdisjoint(self.scan.overlapping(span))]

    def _answers_question_word(self, declared: Property) -> bool:
        scan = self.scan
        if not all(any_of([word], "originating") for word in self.loose):
            return False
        if scan.says("asks_place"):
            return is_about(declared, "places")
        if scan.says("asks_time"):
            return declared.type in ("date", "time") or is_about(declared, "years")
        people = any(self.ontology[each].pronoun for each in islice(self.ontology.instances(declared.type), 1))
        return people and scan.says("asks_person") and scan.says("membership" if declared.many else "making")

    def naming_it(self, name: str) -> list[Property]:
        """The properties of others that have it as their value: "What did she write?"."""
        cues, kinds = self._cues, self.kinds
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

    def claim(self, name: str) -> tuple[Property, tuple[Scalar, ...]] | None:
        """The value that a yes-or-no question puts to it: "Is it Thai?", "Did she write Emma?"."""
        if not self.scan.is_polar or not self.ontology[name].instance:
            return None
        declared = sorted(self.ontology.properties(name).values(), key=lambda each: each.name not in self._cues)
        return next(((it, span.readings) for span in self._values for it in declared if self._takes(it, span)), None)

    def _takes(self, declared: Property, span: Span) -> bool:
        if span.sense is Sense.LITERAL:
            return bool(self.ontology.referrers(declared.name, span.ids[0]))
        return any(name != declared.type and self.ontology.is_a(name, declared.type) for name in span.ids)
