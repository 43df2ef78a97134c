"""One attempt to answer a message about entities: find its subjects, then what it asks of them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from rasa_clarque.ambiguity.verdict import MOST_OPTIONS
from rasa_clarque.dialogue.held import ENTITIES, EntityTurn
from rasa_clarque.dialogue.question import Question
from rasa_clarque.dialogue.reply import Kind
from rasa_clarque.dialogue.resolver import resolve
from rasa_clarque.dialogue.state import Mention
from rasa_clarque.language.frames import Role
from rasa_clarque.language.question_forms import Sought
from rasa_clarque.language.references import Pointer, Reference
from rasa_clarque.language.values.spans import Sense
from rasa_clarque.ontology.model import Property
from rasa_clarque.responders.base import Outcome
from rasa_clarque.responders.entities.answers import Answer, Answers, together
from rasa_clarque.responders.entities.inquiry import Inquiry
from rasa_clarque.responders.node_names import MOST_LISTED, Naming, evenly, having

POINTED = "pointed"


class Attempt:
    def __init__(self, naming: Naming, held: EntityTurn) -> None:
        self._naming, self._ontology, self._turn, self._held = naming, naming.ontology, naming.turn, held
        context = tuple(each.ref for each in self._context())
        self._inquiry, self._answers = Inquiry(naming.ontology, held.message, held.carried, context), Answers(naming)
        self._message, self._comparing, self._spans = held.message, self._inquiry.comparing, self._inquiry.subjects

    def outcome(self, *, owed: bool = False) -> Outcome | None:
        """`owed`: the user has answered a question for this, so "I don't know" is said here, and not left to others."""
        subjects = self._named() if self._spans else self._pointed()
        if isinstance(subjects, Outcome):
            return subjects
        answer = self._answer(subjects) if subjects else self._about_a_type()
        if not answer or (answer.reply.kind is Kind.UNKNOWN and not owed and self._spans and not self._comparing):
            return None
        listed = Role.COMPLEMENT if len(answer.named) > 1 else Role.OBJECT
        mentions = [*self._naming.mentions(answer.named, listed), *self._naming.mentions(subjects, Role.SUBJECT)]
        asked = tuple(each.name for name in subjects[:1] for each in self._properties(name))
        held = replace(self._held, message=self._message.for_later(), carried=asked, turn=self._turn.state.turn)
        miss = "cannot_help" if answer.reply.kind is Kind.UNKNOWN else ""  # The owner's fallback says it better.
        return Outcome(answer.reply, replace(self._turn.state.mentioning(mentions), entities=held), miss=miss)

    def _properties(self, name: str) -> list[Property]:
        inquiry = self._inquiry
        return inquiry.asked_of(name) or inquiry.naming_it(name)

    def _context(self) -> list[Mention]:
        return [each for each in self._turn.state.mentions if each.ref in self._ontology]

    def _named(self) -> list[str] | Outcome:
        subjects: list[str] = []
        seen: dict[tuple[str, ...], int] = {}
        for span in self._spans:
            if (times := seen.get(span.ids, 0)) >= len(span.ids):
                continue  # A name is said again and again, and every bearer has had its turn.
            seen[span.ids] = times + 1
            key = str(span.start)
            if not (readings := [name for name in span.ids if self._inquiry.is_answerable(name)]):
                return []
            meant = self._held.chosen.get(key) or self._naming.link(span, readings, self._message).survivors
            if len(meant) > 1 and key not in self._held.chosen:
                return self._ask(replace(self._held, key=key, readings=tuple(readings)), meant, span.text)
            if len(readings) > 1:
                self._held = replace(
                    self._held, key=key, readings=tuple(readings), chosen=self._held.chosen | {key: meant}
                )
            subjects += meant
        if self._comparing and len(subjects) == 1:
            subjects += [each.ref for each in self._context() if each.ref not in subjects][:1]
        return list(dict.fromkeys(subjects))

    def _pointed(self) -> list[str] | Outcome:
        """What is expected filters the context: "who wrote it?" looks only at things that have an author."""
        inquiry, message = self._inquiry, self._held.message
        if POINTED in self._held.chosen:
            return list(self._held.chosen[POINTED])
        if message.described and inquiry.is_descriptive:
            return [name for name in message.described.ids if self._inquiry.is_answerable(name)]
        reference = self._comparing or next(iter(message.references), None)
        if not self._comparing and (having_it := self._having_the_feature()):
            return having_it
        if not (reference := reference or self._unspoken_it()):
            return []
        nouns = [
            name
            for span in self._message.of(Sense.NODE)
            if (span.start == reference.end and not reference.is_a_pronoun) or self._comparing
            for name in span.ids
        ]
        typed = [
            each
            for each in self._context()
            if not nouns or any(self._ontology.is_a(each.ref, noun) and each.ref != noun for noun in nouns)
        ]
        fitting = [each for each in typed if self._inquiry.is_answerable(each.ref)]
        places = [each for each in message.references if each.pointer is Pointer.NTH]
        if reference.pointer is Pointer.DIFFERENCE and places:
            return [each.ref for place in places for each in resolve(place, fitting).picks]
        if reference.pointer is Pointer.EXTREME:
            measured = [each for each in fitting if self._naming.scale(reference, [each.ref], self._message)]
            offered = [each for each in fitting if each.value.role is Role.COMPLEMENT and self._message.question]
            fitting = measured or offered
            return [each.ref for each in resolve(replace(reference, pointer=Pointer.ALL), fitting).picks]
        if reference.pointer is Pointer.ONE and inquiry.wants_description and not inquiry.kinds:
            told = {each.value.told.lower() for each in typed}
            fitting = [
                m for m in self._turn.state.mentions if m in fitting or not (m.ref or m.value.told.lower() in told)
            ]
        resolution = resolve(reference, fitting)
        among = [each.ref for each in resolution.among if each.ref]
        if resolution.picks or not among or len(among) < len(resolution.among):
            return [each.ref for each in resolution.picks if each.ref]
        if reference.pointer is Pointer.NTH:
            return self._turn.reply(self._naming.too_few(resolution.among), Kind.UNKNOWN)
        if len(among) == 1:
            return among if reference.pointer is Pointer.ALL else []
        return self._ask(replace(self._held, key=POINTED, readings=tuple(among)), among)

    def _unspoken_it(self) -> Reference | None:
        """ "How much?", just after an answer about a thing."""
        last, message = self._turn.state.entities, self._message
        follows = last is not None and last.turn == self._turn.state.turn - 1
        is_bare = message.question and not message.of(Sense.NODE, Sense.TASK) and not self._inquiry.loose
        asks = Sought.PRICE in message.form.seeks or bool(message.of(Sense.PROPERTY))
        return Reference(Pointer.ONE, 0, 0, "it") if follows and is_bare and asks else None

    def _having_the_feature(self) -> list[str]:
        """ "Which one has parking?" picks among the things just spoken of."""
        if Sought.CHOICE not in self._message.form.seeks or self._inquiry.loose:
            return []
        wanted = not any(span.negated for span in self._message.spans)
        return [
            name
            for name in dict.fromkeys(each.ref for each in self._context())
            for asked in self._inquiry.asked_of(name)
            if asked.type == "boolean" and self._ontology[name].values.get(asked.name) == (wanted,)
        ]

    def _ask(self, held: EntityTurn, names: Sequence[str], name: str = "") -> Outcome:
        naming, turn, held = self._naming, self._turn, replace(held, message=held.message.for_later())
        if name and len(names) > MOST_OPTIONS:
            text = turn.say("entity_which_of_many", name=name, count=len(names))
            return turn.ask(Question(ENTITIES, name, text, evenly(names), held=held))
        options = naming.options(names[:MOST_LISTED], by_description=bool(name))
        either = naming.joined([option.label for option in options], "or")
        text = (
            turn.say("entity_which_name", name=name, options=either)
            if name
            else turn.say("entity_which", options=either)
        )
        state = turn.state.mentioning(naming.mentions(names[:MOST_LISTED], Role.COMPLEMENT))
        return having(turn, state).ask(Question(ENTITIES, name or "it", text, evenly(names), options, held))

    def _answer(self, subjects: Sequence[str]) -> Answer | None:
        if not (reference := self._comparing):
            return together([self._about(name) for name in subjects])
        if reference.pointer is Pointer.DIFFERENCE:
            return self._answers.compare(subjects) if len(subjects) > 1 else None
        scaled, best = (
            self._naming.scale(reference, subjects, self._message),
            self._naming.best(reference, subjects, self._message),
        )
        if not (scaled and best):
            # No figure says which is better, but the descriptions may.
            described = 1 < len(subjects) <= MOST_OPTIONS and all(self._ontology[name].about for name in subjects)
            return Answer(replace(self._answers.compare(subjects).reply, kind=Kind.QUALIFIED)) if described else None
        others = [each for each in self._properties(best[0]) if each.name != scaled[0]]
        if others or Sought.ACCOUNT in self._message.form.seeks:
            return replace(together([self._about(name) for name in best]), named=tuple(best))
        return self._answers.extreme(best, scaled[0])

    def _about(self, name: str) -> Answer:
        inquiry, message = self._inquiry, self._message
        if claim := inquiry.claim(name):
            return self._answers.check(name, *claim)
        copula = message.form.has_a_copula
        if asked := inquiry.asked_of(name):
            which = Sought.CHOICE in message.form.seeks
            return together([self._answers.value(name, each, copula=copula, which=which) for each in asked])
        if naming_it := inquiry.naming_it(name):
            return self._answers.referrers(name, naming_it[0])
        return self._answers.explain([name])

    def _about_a_type(self) -> Answer | None:
        """ "Which plans are there?", "What is the cheapest laptop?". A task that finds such things comes first."""
        ontology, message, inquiry = self._ontology, self._message, self._inquiry
        kinds, reference = inquiry.kinds, self._comparing
        if len(message.of(Sense.NODE, Sense.LITERAL, Sense.NUMBER)) != 1 or not kinds or inquiry.loose or self._spans:
            return None
        if any(span.is_participle for span in message.of(Sense.NODE)):
            return None  # "What are you planning?" asks about no plans.
        names = list(ontology.instances(kinds[0])) or ontology.subtypes(kinds[0])
        if reference:
            return self._answer(names) if reference.pointer is Pointer.EXTREME or len(names) <= MOST_OPTIONS else None
        found_by_task = any(task.finds and ontology.is_a(kinds[0], task.type) for task in ontology.tasks.values())
        if (
            not (Sought.LIST in message.form.seeks and names)
            or inquiry.names_another_property
            or inquiry.message.references
        ):
            return None
        if found_by_task and (message.of(Sense.TASK) or not ontology[names[0]].title):
            return None
        return self._answers.listing(names)
