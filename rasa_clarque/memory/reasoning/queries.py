"""Finds the facts that best match a question: the user's first, but on the owner's things the prior's."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from rasa_clarque.language.frames import BOT, USER, Edge, Frame, Gap, Mood, Role, Sort, Status, Value
from rasa_clarque.language.lexicon import nouns, paired, verbs
from rasa_clarque.language.value_words import has_a_bearer, owner_of
from rasa_clarque.memory.reasoning.graph import Known
from rasa_clarque.memory.reasoning.matches import Match, Relaxed, match
from rasa_clarque.memory.reasoning.views import passives


def best_matches(memory: Known, question: Frame) -> list[Match]:
    """All the matches of the best rank, newest first."""
    found = _ranked(memory, question)
    if found and _settles(found[0], question):
        return found
    return next((again for other in _reworded(memory, question) if (again := _settling(memory, other))), found)


def is_the_owners(question: Frame) -> bool:
    """It asks about a thing that is not the user's, so that the owner's word on it comes before theirs."""
    parties = question.playing(Role.SUBJECT) or question.playing(Role.OBJECT)
    theirs = any(USER in (it.head, it.whose) for it in question.values)
    return not theirs and not any(it.head != BOT and (it.pronoun or it.sort is Sort.PERSON) for it in parties)


def _matches(memory: Known, question: Frame, *, prior: bool) -> Iterator[Match]:
    """Near misses are looked for only if nothing fits exactly."""
    seen: set[int] = set()
    for asked, loosely in product((question, *passives(question)), (False, True)):
        facts = [fact for fact in memory.load_fitting(asked, loosely=loosely, prior=prior) if fact.id not in seen]
        seen.update(fact.id for fact in facts)
        matches = [found for fact in facts if (found := match(question, fact))]
        yield from matches
        if any(_settles(found, question) for found in matches):
            return


def _ranked(memory: Known, question: Frame) -> list[Match]:
    def badness(found: Match) -> tuple[int, bool]:
        # That the fact itself is known and its edge is not says more than an answer about something else.
        answered = found.answers or not question.gap
        return found.rank if answered else max(found.rank, Relaxed.DETAIL) + 1, found.fact.prior != owners

    owners = is_the_owners(question)
    matches = list(_matches(memory, question, prior=owners))
    if not any(_settles(found, question) for found in matches):
        matches += _matches(memory, question, prior=not owners)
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


def _settling(memory: Known, question: Frame) -> list[Match]:
    return [found for found in _ranked(memory, question) if _settles(found, question)]


def _reworded(memory: Known, question: Frame) -> Iterator[Frame]:
    """The same question about another name for its subject or its owner: "Dr. Vale" for "my dentist"."""
    if question.verb in verbs("naming") and question.passive and question.gap and len(question.values) == 1:
        yield _who_is(question.values[0])
    for subject in question.playing(Role.SUBJECT)[:1]:
        if question.head == "be" and question.gap and (about_bearer := _about_the_bearer(subject)):
            yield replace(about_bearer, tense=question.tense)
        yield from (question.with_value(subject, alias) for alias in aliases(memory, subject))
        for owner in aliases(memory, owner_of(subject)) if subject.whose else ():
            yield question.with_value(subject, replace(subject, whose=owner.head))


def _about_the_bearer(attribute: Value) -> Frame | None:
    """ "My dog's name" is who my dog is, and "the price of the lamp" is how much the lamp is."""
    if attribute.which:
        bearer = replace(attribute, head=attribute.which[-1], which=attribute.which[:-1])
    else:
        bearer = owner_of(attribute)
    if attribute.head == "name" and bearer.head not in ("", USER, BOT) and has_a_bearer(attribute):
        return _who_is(bearer)
    measure = paired("measure of a noun").get(attribute.head)
    return replace(_who_is(bearer), gap=Gap(Edge.HOW, measure=measure)) if measure and bearer.head else None


def _who_is(value: Value) -> Frame:
    subject = replace(value, role=Role.SUBJECT, preposition="")
    return Frame("be", (subject,), Mood.QUESTION, gap=Gap(Edge.WHO, Role.COMPLEMENT))


def aliases(memory: Known, value: Value) -> list[Value]:
    """ "My dentist" is Dr. Vale, and so is "my neighbour" if Dr. Vale is that too. Two friends are not one person."""
    if value.pronoun or value.indefinite or value.head.startswith("@") or not (value.named or value.whose):
        return []
    nearest = _linked(memory, value)
    if value.named or len(nearest) != 1:
        return nearest
    _linked(memory, nearest[0])
    return [it for it in memory.graph.aliases(value) if it.named or not it.heads & nouns("several")]


def _linked(memory: Known, value: Value) -> list[Value]:
    """Joins a name to its descriptions in the graph, or a description to its names."""
    matches = _settling(memory, _who_is(value))
    others = (other for found in matches if found.view.status is Status.ASSERTED for other in found.answers)
    definite = (it for it in others if not it.indefinite and it.sort is not Sort.AMOUNT and it.head != USER)
    linked = [other for other in definite if other.named != value.named][:2]
    for other in linked:
        memory.graph.add_alias(value, other)
    return linked
