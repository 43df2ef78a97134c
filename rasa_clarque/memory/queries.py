"""Finds the facts that best match a question: the user's first, then the prior's."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from rasa_clarque.language.frames import BOT, USER, Edge, Frame, Gap, Mood, Role, Sort, Status, Value
from rasa_clarque.language.lexicon import verbs
from rasa_clarque.memory.facts import Fact
from rasa_clarque.memory.memory import Memory
from rasa_clarque.memory.reasoning.matches import Match, Relaxed, match
from rasa_clarque.memory.store.searches import question_searches
from rasa_clarque.memory.store.sql import Search

_MEASURES = {"price": "much", "cost": "much", "age": "old", "number": "many"}


def best_matches(memory: Memory, question: Frame) -> list[Match]:
    """All the matches of the best rank, newest first."""
    found = _ranked(memory, question)
    if found and _settles(found[0], question):
        return found
    return next((again for other in _reworded(memory, question) if (again := _settling(memory, other))), found)


def all_matches(find: Callable[[Search], list[Fact]], question: Frame) -> Iterator[Match]:
    """Near misses are looked for only if nothing fits exactly."""
    seen: set[int] = set()
    for search in question_searches(question):
        facts = [fact for fact in find(search) if fact.id not in seen]
        seen.update(fact.id for fact in facts)
        matches = [found for fact in facts if (found := match(question, fact))]
        yield from matches
        if any(_settles(found, question) for found in matches):
            return


def _ranked(memory: Memory, question: Frame) -> list[Match]:
    def badness(found: Match) -> tuple[int, bool]:
        # That the fact itself is known and its edge is not says more than an answer about something else.
        return found.rank if found.answers or not question.gap else max(
            found.rank, Relaxed.DETAIL
        ) + 1, found.fact.prior

    matches = list(all_matches(memory.own, question))
    if not any(_settles(found, question) for found in matches):
        matches += all_matches(memory.prior, question)
    matches = [found for found in matches if found.answers or not question.gap or found.rank < Relaxed.DETAIL]
    best = min(map(badness, matches), default=None)
    chosen = sorted((found for found in matches if badness(found) == best), key=lambda found: -found.fact.id)
    newest = {found.fact.message_id: found.fact.id for found in reversed(chosen)}
    # Within one message, and within the prior, the order is that in which they were told.
    return sorted(
        chosen, key=lambda m: (-newest[m.fact.message_id], m.relaxed, m.view.status is not Status.ASSERTED, m.fact.id)
    )


def _settles(found: Match, question: Frame) -> bool:
    return not found.rank and (bool(found.answers) or not question.gap)


def _settling(memory: Memory, question: Frame) -> list[Match]:
    return [found for found in _ranked(memory, question) if _settles(found, question)]


def _reworded(memory: Memory, question: Frame) -> Iterator[Frame]:
    """The same question about another name for its subject or its owner: "Dr. Vale" for "my dentist"."""
    if question.verb in verbs("naming") and question.passive and question.gap and len(question.values) == 1:
        yield _who_is(question.values[0])
    for subject in question.playing(Role.SUBJECT)[:1]:
        if question.head == "be" and question.gap and (about_bearer := _about_the_bearer(subject)):
            yield replace(about_bearer, tense=question.tense)
        yield from (question.with_value(subject, alias) for alias in aliases(memory, subject))
        for owner in aliases(memory, _owner(subject)) if subject.whose else ():
            yield question.with_value(subject, replace(subject, whose=owner.head))


def _about_the_bearer(attribute: Value) -> Frame | None:
    """ "My dog's name" is who my dog is, and "the price of the lamp" is how much the lamp is."""
    if attribute.which:
        bearer = replace(attribute, head=attribute.which[-1], which=attribute.which[:-1])
    else:
        bearer = _owner(attribute)
    if (
        attribute.head == "name"
        and bearer.head not in ("", USER, BOT)
        and (not attribute.which or " of " in attribute.told)
    ):
        return _who_is(bearer)
    measure = _MEASURES.get(attribute.head)
    return replace(_who_is(bearer), gap=Gap(Edge.HOW, measure=measure)) if measure and bearer.head else None


def _owner(value: Value) -> Value:
    mine = value.told.lower().startswith(("my ", "our ")) and value.whose != USER
    return Value(
        Edge.WHO, Role.SUBJECT, "", value.whose, whose=USER if mine else "", named=value.told[:1].isupper() and not mine
    )


def _who_is(value: Value) -> Frame:
    subject = replace(value, role=Role.SUBJECT, preposition="")
    return Frame("be", (subject,), Mood.QUESTION, gap=Gap(Edge.WHO, Role.COMPLEMENT))


def aliases(memory: Memory, value: Value) -> list[Value]:
    if value.pronoun or value.indefinite or value.head.startswith("@") or not (value.named or value.whose):
        return []
    matches = _settling(memory, _who_is(value))
    others = [other for found in matches if found.view.status is Status.ASSERTED for other in found.answers]
    definite = [
        other for other in others if not other.indefinite and other.sort is not Sort.AMOUNT and other.head != USER
    ]
    return [other for other in definite if other.named != value.named][:2]
