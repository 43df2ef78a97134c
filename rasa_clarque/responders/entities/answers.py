"""What the ontology says of an entity, in words."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from rasa_clarque.dialogue.reply import Kind, Reply
from rasa_clarque.language.generation.label_forms import capitalised, feature, is_participle
from rasa_clarque.language.lexicon import readings
from rasa_clarque.language.owners_words.traits import ends_in_a_preposition, opens_with_an_article
from rasa_clarque.language.values.spans import Scalar
from rasa_clarque.ontology.model import Property, spaced
from rasa_clarque.responders.node_names import Naming
from rasa_clarque.responders.property_clauses import clause


@dataclass(frozen=True)
class Answer:
    reply: Reply
    named: tuple[Scalar, ...] = ()  # what the bot itself brought up


@dataclass(frozen=True)
class Answers:
    naming: Naming

    def _say(self, key: str, **fields: object) -> str:
        return capitalised(self.naming.turn.say(key, **fields))

    def _said(self, name: str, declared: Property) -> str:
        return self.naming.said(self.naming.ontology[name].values[declared.name], declared)

    def _details(self, name: str, only: Collection[str] | None = None) -> str:
        ontology = self.naming.ontology
        values = ontology[name].values
        told = [it for it in ontology.properties(name).values() if values.get(it.name)]
        return self.naming.turn.wording.joined(
            [
                clause(self.naming, it, values[it.name], self._said(name, it))
                for it in told
                if only is None or it.name in only
            ]
        )

    def description(self, name: str) -> str:
        """A phrase completes "X is ...". A sentence, such as an FAQ's answer, stands alone."""
        node = self.naming.ontology[name]
        if not node.about:
            if details := self._details(name):
                return self._say("entity_details", name=node.label, details=details)
            return self._say("entity_told", name=node.label, about=f"{self.naming.label(node.is_a or name)}.")
        if node.about[0].islower() or (opens_with_an_article(node.about) and node.about[-1] not in ".!?"):
            return self._say("entity_is", name=node.label, about=(node.about[0].lower() + node.about[1:]).rstrip("."))
        about = node.about if node.about[-1] in ".!?" else f"{node.about}."
        stands_alone = node.label.lower() in about.lower() or (node.instance and not node.title)
        return about if stands_alone else self._say("entity_told", name=node.label, about=about)

    def explain(self, names: Sequence[str]) -> Answer:
        values = tuple(self.naming.ontology[name].about or self.naming.label(name) for name in names)
        return Answer(Reply(" ".join(map(self.description, names)), Kind.ANSWER, values))

    def compare(self, names: Sequence[str]) -> Answer:
        nodes = [self.naming.ontology[name] for name in names]
        keys = {key for node in nodes for key in node.values}
        differing = {key for key in keys if len({node.values.get(key) for node in nodes}) > 1}
        parts = []
        for node in nodes:
            details = self._details(node.id, differing)
            if node.about:
                parts.append(self.description(node.id) + (f" {capitalised(details)}." if details else ""))
            elif details:
                parts.append(self._say("entity_details", name=node.label, details=details))
        if not parts:
            return Answer(Reply(self._say("entity_alike", name=self.naming.labels(names)), Kind.UNKNOWN))
        return Answer(Reply(" ".join(parts), Kind.ANSWER))

    def listing(self, names: Sequence[str]) -> Answer:
        labels = tuple(map(self.naming.label, names))
        return Answer(
            Reply(self._say("entity_list", value=self.naming.joined(labels)), Kind.ANSWER, labels[:50]),
            tuple(names[:8]),
        )

    def value(self, name: str, declared: Property, *, copula: bool = False, which: bool = False) -> Answer:
        """`copula`: the user said "is it open?", not "does it have parking?"."""
        node = self.naming.ontology[name]
        if not (values := node.values.get(declared.name)):
            return Answer(Reply(self._say("entity_unknown", name=node.label, property=declared.label), Kind.UNKNOWN))
        if declared.type == "boolean":
            label = feature(declared.label)
            verb = ("is" if values[0] else "is not") if copula else ("has" if values[0] else "has no")
            if which:
                text = self._say("entity_feature", name=node.label, verb=verb, property=label)
                return Answer(Reply(text, Kind.ANSWER, (node.label,)))
            text = self._say("entity_true" if values[0] else "entity_false", name=node.label, verb=verb, property=label)
            return Answer(Reply(text, Kind.ANSWER, ("yes" if values[0] else "no",)))
        text = self._say(
            _sentence_for(declared), name=node.label, property=declared.label, value=self._said(name, declared)
        )
        labels = tuple(self.naming.label(value, plain=declared.plain) for value in values)
        return Answer(Reply(text, Kind.ANSWER, labels), () if declared.plain else values)

    def prices(self, name: str) -> list[Answer]:
        ontology = self.naming.ontology
        return [
            self.value(name, it)
            for it in ontology.properties(name).values()
            if it.is_price and it.name in ontology[name].values
        ]

    def check(self, name: str, declared: Property, claimed: Sequence[Scalar]) -> Answer:
        """A list that lacks a value may be incomplete, so it is told and not denied."""
        ontology, stated = self.naming.ontology, self.value(name, declared)
        values = ontology[name].values.get(declared.name, ())
        holds = any(value == each or ontology.is_a(value, str(each)) for value in values for each in claimed)
        if not values or (declared.many and not holds):
            return Answer(Reply(stated.reply.text, Kind.QUALIFIED if values else Kind.UNKNOWN), stated.named)
        text = self._say("entity_agrees" if holds else "entity_disagrees", fact=stated.reply.text)
        return Answer(Reply(text, Kind.ANSWER, ("yes" if holds else "no",)), stated.named)

    def referrers(self, name: str, declared: Property) -> Answer:
        names = self.naming.ontology.referrers(declared.name, name)
        key = "entity_among" if declared.many else "entity_referrers"
        text = self._say(key, name=self.naming.label(name), property=declared.label, value=self.naming.labels(names))
        return Answer(Reply(text, Kind.ANSWER, tuple(map(self.naming.label, names[:50]))), tuple(names[:8]))

    def extreme(self, names: Sequence[str], measured: str) -> Answer:
        value = self._said(names[0], self.naming.ontology.properties(names[0])[measured])
        key = "entity_tie" if len(names) > 1 else "entity_extreme"
        text = self._say(key, name=self.naming.labels(names), property=spaced(measured), value=value)
        return Answer(Reply(text, Kind.ANSWER, tuple(map(self.naming.label, names[:50]))), tuple(names[:8]))


def _sentence_for(declared: Property) -> str:
    """A property may be named by a noun, a plural, a participle ("founded") or one with its preposition."""
    last = declared.label.split()[-1]
    if ends_in_a_preposition(last):
        return "entity_related"
    if is_participle(last):
        return "entity_participle"
    if declared.many or last not in readings(last).get("NOUN", (last,)):
        return "entity_count" if declared.type == "number" and not declared.many else "entity_values"
    return "entity_value"


def together(answers: Sequence[Answer]) -> Answer:
    known = [answer.reply.kind for answer in answers if answer.reply.kind is not Kind.UNKNOWN]
    values = tuple(value for answer in answers for value in answer.reply.values)
    reply = Reply(" ".join(answer.reply.text for answer in answers), known[0] if known else Kind.UNKNOWN, values)
    return Answer(reply, tuple(name for answer in answers for name in answer.named))
