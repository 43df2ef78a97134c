"""What a message wants to know of an entity, whichever entity that turns out to be."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from rasa_clarque.language.message import Message
from rasa_clarque.language.owners_words.remainder import loose_in_a_question
from rasa_clarque.language.owners_words.surroundings import is_a_stand_in
from rasa_clarque.language.owners_words.traits import Trait
from rasa_clarque.language.question_forms import Sought
from rasa_clarque.language.reader import judge
from rasa_clarque.language.references import Pointer, Reference, scale
from rasa_clarque.language.text.words import texts
from rasa_clarque.language.values.spans import Scalar, Sense, Span
from rasa_clarque.ontology.model import Ontology, Property

MOST_JUDGED = 8  # properties, each of which costs a pass of the reader


@dataclass(frozen=True)
class Inquiry:
    ontology: Ontology
    message: Message
    carried: tuple[str, ...] = ()  # the properties last asked about, for "and Solaris?"
    context: tuple[str, ...] = ()  # the nodes that were spoken of lately

    def pointing(self, *pointers: Pointer) -> Reference | None:
        return next((each for each in self.message.references if each.pointer in pointers), None)

    @property
    def comparing(self) -> Reference | None:
        return self.pointing(Pointer.DIFFERENCE, Pointer.EXTREME)

    @property
    def is_put(self) -> bool:
        """As a question, as an order to tell or show, or as a bare name. A wish for a task is none."""
        message, form = self.message, self.message.form
        if message.inquires:
            return not form.is_personal
        names_a_task = any(map(message.means_much, message.of(Sense.TASK, Sense.OPERATION)))
        wishes = names_a_task or any(it.counts for it in message.spans)
        seeks = form.seeks & {Sought.ACCOUNT, Sought.LIST, Sought.PRICE} or self.pointing(Pointer.DIFFERENCE)
        asks_to_hear = bool(seeks) and not message.questions
        is_bare = message.question or form.is_elliptic or not (message.sentence or message.request)
        return not (wishes or self.pointing(Pointer.SAME) or form.is_personal) and (
            is_bare or (message.request and asks_to_hear)
        )

    @cached_property
    def subjects(self) -> list[Span]:
        """Instances, or failing those, types that have a description. A value in a yes-or-no question is no subject."""
        message, ontology = self.message, self.ontology
        spans = [span for span in message.of(Sense.NODE) if not span.negated and span.text]
        pointers = {each.end for each in self.message.references if each.pointer is not Pointer.DIFFERENCE}
        named = [span for span in spans if any(ontology[name].instance for name in span.ids)]
        if message.form.is_polar and message.question:
            others = {name for span in named for name in span.ids} | {*(self.context if pointers else ())}
            claims = {
                it: claim[1] for it in others if (claim := self._claim(it, message.of(Sense.NODE, Sense.LITERAL)))
            }
            named = [span for span in named if not any(claims[it] == span.readings for it in claims.keys() - span.ids)]
        if named or (pointers and not self.comparing):
            return named
        described = [it for it in spans if it.start not in pointers and any(ontology[name].about for name in it.ids)]
        return spans if self.comparing and len(spans) > 1 and not described else described

    def is_answerable(self, name: str) -> bool:
        if len(self.loose) > 1:
            return bool(self.asked_of(name)) or self.is_told_by(name)
        if self.comparing:
            return not self.loose or self.comparing.pointer is Pointer.EXTREME
        if self.claim(name) or self.asked_of(name) or self.naming_it(name) or self.is_told_by(name):
            return True
        node = self.ontology[name]
        apt = all(self.ontology.is_a(name, kind) for kind in self.kinds[:1]) and not self.names_another_property
        return self.wants_description and apt and bool(node.about or (node.title and node.instance))

    @property
    def has_an_answer(self) -> bool:
        """About something that it names or may point to, or about a whole type."""
        named = [name for span in self.subjects for name in span.ids]
        points = self.message.references or self.message.described
        pointed = self.context if points or self._seeks(Sought.PRICE) or self._seeks(Sought.CHOICE) else ()
        of_a_type = self.kinds and not (named or self.loose) and (self.comparing or self._seeks(Sought.LIST))
        return self.is_put and (bool(of_a_type) or any(map(self._is_known_of, named or pointed)))

    def _is_known_of(self, name: str) -> bool:
        asked = self.asked_of(name)
        return self.is_answerable(name) and (not asked or any(it.name in self.ontology[name].values for it in asked))

    @property
    def names_another_property(self) -> bool:
        spans = self.message.of(Sense.PROPERTY, Sense.LITERAL)
        return any(self.message.means_much(span) and not self.message.overlapping(span, Sense.NODE) for span in spans)

    def _seeks(self, sought: Sought) -> bool:
        return sought in self.message.form.seeks

    @cached_property
    def loose(self) -> list[str]:
        """The words of its question that the ontology does not account for."""
        message = self.message.within(self.message.questions or self.message.clauses)
        described = [self.message.described] if self.message.described and self.is_descriptive else []
        spans = [*message.of(Sense.NODE, Sense.PROPERTY, Sense.LITERAL, Sense.NUMBER), *described]
        return [message.plain_words[at] for at in loose_in_a_question(message, spans)]

    @property
    def is_descriptive(self) -> bool:
        """ "The white one"."""
        span = self.message.described
        return bool(span and not span.negated and is_a_stand_in(self.message, span.end))

    @property
    def wants_description(self) -> bool:
        return not (self.loose or self.carried) and self.message.form.wants_a_description

    def is_told_by(self, name: str) -> bool:
        """Whether its description speaks to the question: "Is it strong?", "Is Wren a river?", "What is it for?"."""
        node, form = self.ontology[name], self.message.form
        kinds = [kind for kind in self.kinds if kind != name]
        if not (self.message.question and node.about and (self.loose or kinds)) or self._seeks(Sought.PRICE):
            return False
        has_its_words = {*texts(node.about)} >= {*self.loose} and all(self.ontology.is_a(name, it) for it in kinds)
        if form.is_polar and form.has_a_copula and has_its_words:
            return True
        return bool(self.loose) and self._judged(f"{node.label} is {node.about}").sure

    def _judged(self, passage: str) -> judge.Fit:
        return judge.answers(passage, " ".join(self.message.form.words))

    @cached_property
    def kinds(self) -> list[str]:
        spans = (span for span in self.message.of(Sense.NODE) if span not in self.subjects)
        return list(dict.fromkeys(name for span in spans for name in span.ids if not self.ontology[name].instance))

    def asked_of(self, name: str) -> list[Property]:
        """By its words, its type, an adjective of its scale or the question word; else as the reader judges."""
        if not self.ontology[name].instance:
            return []
        declared = list(self.ontology.properties(name).values())
        measures = {each.name: each.terms for each in declared if each.type == "number"}
        adjectives = [*self.loose, *(["expensive"] if self._seeks(Sought.PRICE) and not self.loose else [])]
        scaled = next(filter(None, (scale(word, measures) for word in adjectives)), ("", 0))[0]
        if len(self.loose) > 1:
            by_degree = [each for each in declared if each.name == scaled and self.message.form.asks_a_degree]
            return by_degree or self._by_meaning(name, declared)
        kinds = [kind for kind in self.kinds if not self.ontology.is_a(name, kind)]
        ways = (
            # "When was it painted?" is not answered by the painter.
            [each for each in declared if each.name in self._cues and (each.plain or not self._seeks(Sought.TIME))],
            [each for each in declared if any(self.ontology.is_a(kind, each.type) for kind in kinds)],
            [each for each in declared if each.name == scaled or (each.name in self.carried and not self.loose)],
            [each for each in declared if not self.loose and self._answers_question_word(each)][:1],
        )
        return next(filter(None, ways), None) or self._by_meaning(name, declared)

    def _by_meaning(self, name: str, declared: Sequence[Property]) -> list[Property]:
        node, fits = self.ontology[name], {}
        told = [each for each in declared if node.values.get(each.name) and each.type != "boolean"]
        asks_openly = self.loose and self.message.question and not self.message.form.is_polar
        for each in told[:MOST_JUDGED] if asks_openly else ():
            values = (self.ontology[str(it)].label if it in self.ontology else str(it) for it in node.values[each.name])
            fits[each] = self._judged(f"The {each.label} of {node.label} is {' and '.join(values)} {each.unit}")
        return sorted((each for each in fits if fits[each].sure), key=lambda each: -fits[each].chance)[:1]

    @cached_property
    def _cues(self) -> set[str]:
        return {name for span in self._beside(Sense.PROPERTY) if self.message.means_much(span) for name in span.ids}

    @cached_property
    def _values(self) -> list[Span]:
        return self._beside(Sense.NODE, Sense.LITERAL)

    def _beside(self, *senses: Sense) -> list[Span]:
        return [span for span in self.message.of(*senses) if not any(map(span.overlaps, self.subjects))]

    def _answers_question_word(self, declared: Property) -> bool:
        if self._seeks(Sought.PRICE):
            return declared.is_price
        if self._seeks(Sought.PLACE):
            return Trait.PLACE in declared.traits
        if self._seeks(Sought.TIME):
            return declared.slot_type.is_a_moment or Trait.YEAR in declared.traits
        people = any(self.ontology[each].pronoun for each in islice(self.ontology.instances(declared.type), 1))
        return people and self._seeks(Sought.MEMBER if declared.many else Sought.MAKER) and self._seeks(Sought.PERSON)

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
        return self._claim(name, self._values)

    def _claim(self, name: str, values: Sequence[Span]) -> tuple[Property, tuple[Scalar, ...]] | None:
        if not self.message.form.is_polar or not self.ontology[name].instance:
            return None
        cues = {it for span in self.message.of(Sense.PROPERTY) for it in span.ids}
        declared = sorted(self.ontology.properties(name).values(), key=lambda each: each.name not in cues)
        return next(((it, span.readings) for span in values for it in declared if self._takes(it, span)), None)

    def _takes(self, declared: Property, span: Span) -> bool:
        if span.sense is Sense.LITERAL:
            return bool(self.ontology.referrers(declared.name, span.ids[0]))
        return any(name != declared.type and self.ontology.is_a(name, declared.type) for name in span.ids)
