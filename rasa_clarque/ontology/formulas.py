"""Whether a message starts a task. A task is a node formula: its words * its type * that type's properties."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property

from rasa_clarque.ambiguity.verdict import Verdict, weigh
from rasa_clarque.language.lexicon import is_common
from rasa_clarque.language.message import CONTENT, Act, Clause, Meant, Message
from rasa_clarque.language.owners_words.enumerations import is_a_break
from rasa_clarque.language.owners_words.remainder import loose_in_a_question, loose_words
from rasa_clarque.language.owners_words.surroundings import follows_an_indefinite, is_a_measure
from rasa_clarque.language.owners_words.traits import BOOKING
from rasa_clarque.language.question_forms import Sought
from rasa_clarque.language.text.words import is_content
from rasa_clarque.language.values.slot_types import MOMENTS
from rasa_clarque.language.values.spans import Sense, Span
from rasa_clarque.ontology.episode import Episode, Tree
from rasa_clarque.ontology.model import Ontology, Task, spaced

LEAST_FIT = 0.5
MOST_WISHES = 6


class Sureness(IntEnum):
    NO = 0
    PERHAPS = 1  # the bot asks
    YES = 2


def started(message: Message, ontology: Ontology, topic: Sequence[str] = ()) -> Verdict:
    """The test over the tasks whose formula the message fills well enough. One that is only hinted at is confirmed.

    `topic` are the nodes of the context to which it may point.
    """
    formulas = (_Formula(task, message, ontology, topic) for task in ontology.tasks.values() if message.spans or topic)
    ranks = {it.task.id: (sureness, it.weight) for it in formulas if (sureness := it.sureness)}
    best = max(ranks.values(), default=(Sureness.NO, 0))
    return weigh({name: 1.0 for name, rank in ranks.items() if rank == best}, confirm=best[0] is Sureness.PERHAPS)


def wishes(message: Message) -> list[Clause]:
    """Requests; questions of what is free on a day; and a bare phrase, such as "table for two"."""

    def seeks_a_vacancy(own: Message) -> bool:
        return Sought.VACANCY in own.form.seeks and Sought.PRICE not in own.form.seeks and bool(own.of(*MOMENTS))

    is_bare = not (message.sentence or message.request) and all(it.meant is Meant.NOW for it in message.clauses)
    if is_bare and not message.form.is_interrogative:
        return [it for it in message.clauses if it.act in (*CONTENT, Act.QUESTION)][:MOST_WISHES]
    return [*message.requests, *(it for it in message.questions if seeks_a_vacancy(message.within([it])))][:MOST_WISHES]


@dataclass(frozen=True)
class _Formula:
    """What a message has of one task."""

    task: Task
    message: Message
    ontology: Ontology
    topic: Sequence[str] = ()

    @cached_property
    def _properties(self) -> tuple[set[str], set[str]]:
        """Their names and their types."""
        declared = [slot.property for slot in Tree(self.ontology, Episode(self.task.id)).slots[1:]]
        return {each.name for each in declared}, {each.type for each in declared}

    def _has_a_place_for(self, name: str) -> bool:
        return not self._properties[1].isdisjoint(self.ontology.lineage(name))

    @cached_property
    def said(self) -> list[Span]:
        """The task's own words. "I ordered a pizza" orders nothing, unless the owner listed that very form."""
        message, listed = self.message, " ".join((spaced(self.task.id), *self.task.words)).lower().split()

        def is_meant(span: Span) -> bool:
            bygone = span.is_bygone and message.plain_words[span.start] not in listed and not message.request
            return message.question or not span.text or not (span.negated or bygone)

        return [span for span in message.of(Sense.TASK) if self.task.id in span.ids and is_meant(span)]

    @cached_property
    def _nodes(self) -> list[Span]:
        return [span for span in self.message.of(Sense.NODE) if not span.negated or self.message.question]

    @cached_property
    def subjects(self) -> list[Span]:
        """Its type, or one below it."""
        return [span for span in self._nodes if any(self.ontology.is_a(name, self.task.type) for name in span.ids)]

    @cached_property
    def things(self) -> list[Span]:
        """The values that the ontology lists, and that it has a place for."""
        names, referrers = self._properties[0], self.ontology.referrers
        literals = (
            it for it in self.message.of(Sense.LITERAL) if any(referrers(n, v) for n in names for v in it.readings)
        )
        return [*(span for span in self._nodes if any(map(self._has_a_place_for, span.ids))), *literals]

    @cached_property
    def parts(self) -> list[Span]:
        named = (span for span in self.message.of(Sense.PROPERTY) if self._properties[0].intersection(span.ids))
        return [*self.things, *filter(self.message.means_much, named)]

    @cached_property
    def values(self) -> list[Span]:
        """The plain ones of a type that some property has."""
        kinds = self._properties[1]
        plain = kinds | {"code"} | ({"name", "place"} if "text" in kinds else set())
        return [span for span in self.message.spans if span.sense.value in plain or span.negated]

    @property
    def _known(self) -> list[Span]:
        return [*self.said, *self.subjects, *self.parts, *self.values, *self.message.of(Sense.OPERATION)]

    @cached_property
    def loose(self) -> list[int]:
        return loose_words(self.message, self._known)

    @property
    def weight(self) -> float:
        """What else the message mentions must not outweigh what it asks for."""
        wished = wishes(self.message) if self.task.commits else []
        own = self._within(wished, keeping=(Sense.NODE, Sense.PROPERTY)) if wished else self
        named = bool(own.subjects) + bool(own._distinctive) + 0.5 * bool(own.said)
        detail = 0.1 * len({span.sense for span in own.values}) * self.task.commits
        return own._matched + named + detail + 0.25 * (self.task.finds == self.message.question)

    def _within(self, clauses: Sequence[Clause], keeping: Sequence[Sense] = ()) -> _Formula:
        return _Formula(self.task, self.message.within(clauses, keeping), self.ontology, self.topic)

    @property
    def sureness(self) -> Sureness:
        if self.task.commits:
            wished = (self._within([it])._as_a_wish(self) for it in wishes(self.message))
            return max(wished, default=Sureness.NO) or self._as_a_hint
        meant = [it for it in self.message.clauses if it.meant in (Meant.NOW, Meant.PAST) or self.task.finds]
        return Sureness.YES if meant and self._within(meant)._holds else Sureness.NO

    # A task that commits the user to something, such as a booking or an order, starts only when it is wished for.

    def _as_a_wish(self, whole: _Formula) -> Sureness:
        """Of one clause, in its `whole` message."""
        message = self.message
        named = [span for span in (*self.said, *self.subjects) if message.means_much(span)]
        new = [span for span in named if not (span.exists_already or span.is_a_topic)]
        things = [span for span in self.things if not span.is_a_topic]
        # "Cancel that and order a pump" has a verb of its own.
        last_verb = max((span.start for span in self.said if span.is_a_verb), default=-1)
        if any(span.start > last_verb and not span.negated for span in message.of(Sense.OPERATION)):
            return Sureness.NO
        if not self.said and any(span.negated for span in message.of(Sense.TASK) if self.task.id in span.ids):
            return Sureness.NO
        if named and not new:
            return Sureness.NO if self.loose else Sureness.PERHAPS
        dated = any(span.sense in MOMENTS for span in self.values)
        if message.questions and dated and Sought.VACANCY in message.form.seeks:
            return Sureness.YES if new or things or (self.task.trade == BOOKING and not self.loose) else Sureness.NO
        if not message.request:  # A bare phrase must be nearly all the owner's words.
            is_whole = bool(named or (things and self.values)) and not self.loose
            return Sureness.YES if is_whole or (named and (things or self.values) and self._is_clear) else Sureness.NO
        if self._does_something_else([*new, *things]):
            return Sureness.PERHAPS if new or any(it.is_indefinite for it in things) else Sureness.NO
        if new:
            only_the_verb = not (things or self.values) and len({span.start for span in new}) < 2
            foreign = [at for at in self.loose if any(0 < at - it.end <= 2 for it in new)]  # "book a taxi"
            is_foreign = only_the_verb and any(follows_an_indefinite(message, at) for at in foreign)
            return Sureness.PERHAPS if is_foreign and not self._by_example else Sureness.YES
        return self._without_its_words(whole, things, dated=dated)

    def _without_its_words(self, whole: _Formula, things: Sequence[Span], *, dated: bool) -> Sureness:
        """As "two bells please", "we're out of chews, can I get two?" and "can you fit me in on Friday?" are."""
        message = self.message
        if self._by_example or (things and (self._is_clear or self.values or any(it.is_indefinite for it in things))):
            return Sureness.YES
        earlier = (whole.things or whole.subjects) and not any(it.exists_already for it in whole.subjects)
        visits = dated and self.task.trade == BOOKING
        has_another_verb = any(at in message.verbs for at in self.loose)
        if (self._points and not has_another_verb) or (not self.loose and (earlier or visits)):
            return Sureness.YES
        alike = any(self.task.id in span.ids for span in message.of(Sense.LIKENESS))
        return Sureness.PERHAPS if alike or things or visits or (dated and self.parts) else Sureness.NO

    @property
    def _as_a_hint(self) -> Sureness:
        """ "Do you take bookings?" is no request yet, and "do I have to book?" is none at all."""
        moods = (Meant.NOW, Meant.SUPPOSED) if self.message.form.is_modal else (Meant.NOW,)  # "could I order one"
        asked = self._within([it for it in self.message.questions if it.meant in moods])
        form = asked.message.form
        for clause in asked.message.clauses if form.seeks.isdisjoint({Sought.ADVICE, Sought.PRICE}) else ():
            wish = asked._within([replace(clause, act=Act.REQUEST, meant=Meant.NOW)])  # "can someone do my colour"
            if wish.message.form.is_modal and wish._as_a_wish(self) is Sureness.YES:
                return Sureness.YES
        named = [span for span in asked.said if asked.message.means_much(span) and not span.exists_already]
        is_plain = form.is_polar and not (
            asked.loose or form.looks_back or form.is_of_the_past or form.seeks & {Sought.ADVICE, Sought.PRICE}
        )
        return Sureness.PERHAPS if named and is_plain and not asked.message.of(Sense.OPERATION) else Sureness.NO

    def _does_something_else(self, wanted: Sequence[Span]) -> bool:
        """As in "can I return the bell?" and "I want a refund on the pump"."""
        message, first = self.message, min(wanted, key=lambda span: span.start, default=None)
        end = first.start if first else len(message.plain_words)
        since = max((at for at in range(end) if is_a_break(message, at)), default=0) if first else 0
        before = [at for at in self.loose if since <= at < end and is_common(message.plain_words[at])]
        is_governed = first is not None and bool(first.preposition) and first.is_definite
        return any(at in message.verbs or (is_governed and not is_a_measure(message, at)) for at in before)

    @property
    def _is_clear(self) -> bool:
        return len(self.loose) <= (1 - LEAST_FIT) * len(self.message.content)

    @property
    def _points(self) -> bool:
        """As "I'll take the cheaper one" and "two, then" do."""
        return not self.message.of(Sense.NODE) and any(map(self._has_a_place_for, self.topic))

    # A search or a report also starts on a question, or on news.

    @property
    def _holds(self) -> bool:
        message, told = self.message, bool(self.subjects or self._distinctive)
        if message.inquires or (message.question and self.task.finds):
            return self.task.finds and self._is_asked
        if self._by_example:
            return True
        if message.request or message.question or not message.sentence:
            return self._is_requested
        if told and not self.task.finds and any(it.act is Act.COMPLAINT for it in message.clauses):
            return True
        if self.said and self.subjects:
            return not self._stray_verbs
        # A report, such as "my card was stolen": one word in passing is not enough.
        is_a_branch = any(self.ontology.subtypes(name) for span in self.subjects for name in span.ids)
        if (self._distinctive or (self.task.ask and is_a_branch)) and self._fit == 1:
            return True
        return told and self._matched > 1 and self._fit >= LEAST_FIT and not self._stray_verbs

    @property
    def _is_asked(self) -> bool:
        specific = any(it.sense is Sense.LITERAL or self.ontology[it.ids[0]].is_a for it in self.things)
        if self._by_example or (self.said and self.subjects) or (self._distinctive and specific):
            return True
        if not self.subjects and any(span.end <= last for last in self._unexplained[-1:] for span in self.said):
            return False  # "The fee for a new card" is about something that the task does not have.
        form = self.message.form
        personal = form.looks_back or form.is_personal or form.seeks & {Sought.PERSON, Sought.PLACE, Sought.TIME}
        told = self.subjects or self._distinctive
        return bool(told) and self._fit >= LEAST_FIT and (self._matched > 1 or not personal)

    @property
    def _is_requested(self) -> bool:
        if self._distinctive:
            return bool(self.subjects or self.parts) or self._fit >= LEAST_FIT or self._matched > 1
        # An owner who lists "want" or "need" means any way of asking.
        welcomes = self.task.finds or not all(is_content(word.lower()) for word in self.task.words)
        clear = self._fit >= LEAST_FIT or (self.message.request and not self._stray_verbs)
        if self.subjects and (self.said or (welcomes and self.message.request)):
            return clear
        if self.subjects and (self._matched > 1 or self._by_own_name or (self.task.finds and self._fit == 1)):
            return clear and not self._stray_verbs
        points = self._points and not self.task.finds
        return bool(self.parts or points) and self.message.request and self._fit == 1

    @property
    def _distinctive(self) -> list[Span]:
        return list(filter(self.message.means_much, self.said))

    @property
    def _by_example(self) -> bool:
        return any(not span.text for span in (*self.said, *self.subjects))

    @property
    def _by_own_name(self) -> bool:
        labels = ((self.ontology[name].label, span.text) for span in self.subjects for name in span.ids)
        return any(text.lower().startswith(label.lower()[:-1]) for label, text in labels)

    @property
    def _matched(self) -> int:
        return len({index for span in (*self._distinctive, *self.subjects, *self.parts) for index in span.indices})

    @property
    def _unexplained(self) -> list[int]:
        return loose_in_a_question(self.message, self._known)

    @property
    def _fit(self) -> float:
        return 1 - len(self._unexplained) / max(len(self.message.content), 1)

    @property
    def _stray_verbs(self) -> bool:
        return any(index in self.message.verbs for index in self._unexplained)
