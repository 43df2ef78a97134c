""" "It has been moved to Friday" is no new event: it gives a known one another time. "It is cancelled" ends it."""

from collections.abc import Iterator
from dataclasses import replace

from rasa_clarque.language.frames import Edge, Role, Sort, Status, Tense, Value
from rasa_clarque.language.lexicon import verbs
from rasa_clarque.language.revising import likeness_of_kind, substituted
from rasa_clarque.memory.facts import Fact
from rasa_clarque.memory.index import word_terms
from rasa_clarque.memory.likeness import same
from rasa_clarque.memory.views import views
from rasa_clarque.responders.base import Turn
from rasa_clarque.responders.facts.pronouns import Clause


def rescheduled(turn: Turn, clause: Clause) -> Clause:
    """The clause that will replace a known event, if this one moves or cancels it. Any other is left as it is."""
    frame = clause.frame
    events = frame.playing(Role.OBJECT) or frame.playing(Role.SUBJECT)
    if frame.status is not Status.ASSERTED or frame.negated or frame.modal or frame.control or len(events) != 1:
        return clause
    if frame.head in verbs("cancelling") and frame.tense is not Tense.FUTURE:
        known = list(_scheduled(turn, events[0]))
        return replace(clause, instead_of=known[0].id) if len(known) == 1 else clause
    new = next((it for it in frame.on(Edge.WHEN) if it.preposition in ("to", "until", "till", "for")), None)
    if frame.verb in verbs("rescheduling") and new and not _is_no_event(events[0], new):
        for fact in _scheduled(turn, events[0]):
            old = max(fact.frame.on(Edge.WHEN), key=lambda it: likeness_of_kind(new, it))
            return Clause(substituted(fact.frame, old, [replace(new, preposition="")]), instead_of=fact.id)
    return clause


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
