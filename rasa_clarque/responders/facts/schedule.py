""" "It has been moved to Friday" is no new event: it gives a known one another time. "It is cancelled" ends it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import chain, combinations, product

from rasa_clarque.ambiguity.verdict import Decision, weigh
from rasa_clarque.dialogue.held import FactChoice
from rasa_clarque.language.frames import Edge, Role, Sort, Status, Tense, Value
from rasa_clarque.language.generation.realisation import phrases
from rasa_clarque.language.generation.substitution import likeness_of_kind, substituted
from rasa_clarque.language.lexicon import is_time, prepositions, verbs
from rasa_clarque.language.values.fact_dates import grain, seen_from, time_words
from rasa_clarque.memory.reasoning.likeness import same
from rasa_clarque.memory.reasoning.views import views
from rasa_clarque.memory.store.terms import word_terms
from rasa_clarque.memory.stored_facts import Fact
from rasa_clarque.responders.base import Outcome, Turn
from rasa_clarque.responders.facts.matter import ask
from rasa_clarque.responders.facts.pronoun_binding import Clause


def rescheduled(turn: Turn, clause: Clause, meant: Collection[int] = ()) -> Clause:
    """The clause that will replace a known event, if this one moves or cancels it. Any other is left as it is.

    `meant` holds the ids of the facts that the user picked, after being asked which.
    """
    frame = clause.frame
    events = frame.playing(Role.OBJECT) or frame.playing(Role.SUBJECT)
    if frame.status is not Status.ASSERTED or frame.negated or frame.modal or frame.control or len(events) != 1:
        return clause
    new = next((it for it in frame.on(Edge.WHEN) if it.preposition in prepositions("to a new time")), None)
    cancels = frame.head in verbs("cancelling") and frame.tense is not Tense.FUTURE
    if not cancels and not (frame.verb in verbs("rescheduling") and new and not _is_no_event(events[0], new)):
        return clause
    others = [it for it in frame.on(Edge.WHEN) if cancels or it is not new]
    known = list(_scheduled(turn, events[0]))
    known = [fact for fact in known if fact.id in meant] if meant else _narrowed(known, events[0], others)
    if not meant and _are_several(known):
        return replace(clause, events=tuple(reversed(known)))
    if cancels or not (known and new):
        return replace(clause, instead_of=tuple(fact.id for fact in known))
    times = ((fact, it) for fact in known for it in fact.frame.on(Edge.WHEN))
    fact, old = max(times, key=lambda pair: likeness_of_kind(new, pair[1]))
    return Clause(substituted(fact.frame, old, [replace(new, preposition="")]), instead_of=(*meant,) or (fact.id,))


def ask_which_event(turn: Turn, fact: Fact, events: Sequence[Fact]) -> Outcome | None:
    by_time = {phrases(_times(turn, it)): it for it in events}
    verdict = weigh(dict.fromkeys(by_time, 1))
    if verdict.decision is not Decision.CHOOSE:
        return None
    pending = FactChoice(events=tuple(it.id for it in by_time.values()), fact=fact.id)
    return ask(turn, "event", turn.say("which_event"), verdict, pending, list(by_time), optional=True)


def _times(turn: Turn, fact: Fact) -> tuple[Value, ...]:
    return seen_from(fact.frame, turn.memory.day_told(fact), turn.memory.today).on(Edge.WHEN)


def _narrowed(known: list[Fact], event: Value, times: Sequence[Value]) -> list[Fact]:
    """ "The class on Friday" is no other class. A time beside the verb may instead say when it was cancelled."""
    words = {fact.id: {word for it in fact.frame.on(Edge.WHEN) for word in it.words | time_words(it)} for fact in known}
    named = {word for word in (*event.which, event.whose) if is_time(word) or any(word in it for it in words.values())}
    known = [fact for fact in known if named <= words[fact.id]]
    return [fact for fact in known if all(it.words <= words[fact.id] for it in times)] or known


def _are_several(known: Sequence[Fact]) -> bool:
    """A day and an hour may be said of one event. Two days are two events."""
    pairs = (product(one.frame.on(Edge.WHEN), other.frame.on(Edge.WHEN)) for one, other in combinations(known, 2))
    return any(grain(one) == grain(other) and not same(one, other) for one, other in chain.from_iterable(pairs))


def _scheduled(turn: Turn, event: Value) -> Iterator[Fact]:
    """The facts that give it a time, newest first: "the call is at ten", "I have a call at ten"."""
    for fact in turn.memory.own([word_terms(event.heads)]):
        known = fact.frame
        standing = not fact.valid_until and known.fluent and known.tense is not Tense.PAST and not known.negated
        timed = (view for view in views(known) if view.verb in verbs("scheduled") and view.on(Edge.WHEN))
        if standing and any(same(event, it) for view in timed for it in view.playing(Role.SUBJECT)):
            yield fact


def _is_no_event(moved: Value, time: Value) -> bool:
    """People move, and "postponed for a week" names no new time."""
    return (
        moved.pronoun
        or moved.sort is Sort.PERSON
        or (time.preposition == "for" and bool(time.indefinite or time.count))
    )
