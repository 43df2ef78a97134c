""" "It has been moved to Friday" is no new event: it gives a known one another time."""

from dataclasses import replace

from rasa_clarque.language.frames import Edge, Role, Sort, Status, Tense, Value
from rasa_clarque.language.lexicon import verbs
from rasa_clarque.language.revising import likeness_of_kind, substituted
from rasa_clarque.memory.index import word_terms
from rasa_clarque.memory.likeness import same
from rasa_clarque.responders.base import Turn
from rasa_clarque.responders.facts.pronouns import Clause


def rescheduled(turn: Turn, clause: Clause) -> Clause:
    """The known fact at its new time, which will replace the old one. Any other clause is left as it is."""
    frame = clause.frame
    new = next((it for it in frame.on(Edge.WHEN) if it.preposition in ("to", "until", "till", "for")), None)
    moved = frame.playing(Role.OBJECT) or frame.playing(Role.SUBJECT)
    done = frame.status is Status.ASSERTED and not (frame.negated or frame.modal or frame.control)
    if not (frame.verb in verbs("rescheduling") and new and len(moved) == 1 and done) or _is_no_event(moved[0], new):
        return clause
    for fact in turn.memory.own([word_terms(moved[0].heads)]):
        known = fact.frame
        standing = not fact.valid_until and known.fluent and known.tense is not Tense.PAST and not known.negated
        if (
            standing
            and known.verb in verbs("scheduled")
            and any(same(moved[0], it) for it in known.playing(Role.SUBJECT))
        ):
            old = max(known.on(Edge.WHEN), key=lambda it: likeness_of_kind(new, it), default=None)
            if old:
                return Clause(substituted(known, old, [replace(new, preposition="")]), instead_of=fact.id)
    return clause


def _is_no_event(moved: Value, time: Value) -> bool:
    """People move, and "postponed for a week" names no new time."""
    return (
        moved.pronoun
        or moved.sort is Sort.PERSON
        or (time.preposition == "for" and bool(time.indefinite or time.count))
    )
