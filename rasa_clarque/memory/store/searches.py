"""The index searches that find the facts worth loading for a frame."""

from collections.abc import Iterator
from dataclasses import replace

from rasa_clarque.language.frames import BOT, Frame, Role, Sort, Tense, Value
from rasa_clarque.language.lexicon import modifiers, synonyms, verbs
from rasa_clarque.memory.reasoning.claims import Relation, claims
from rasa_clarque.memory.reasoning.exclusion import ending
from rasa_clarque.memory.reasoning.matches import asks_what_was_done, constraints
from rasa_clarque.memory.reasoning.views import passives
from rasa_clarque.memory.store.sql import Search
from rasa_clarque.memory.store.terms import any_head, claim_terms, every_word, verb_terms, word_terms


def question_searches(question: Frame) -> list[Search]:
    return [search for asked in (question, *passives(question)) for search in fitting_searches(asked) if search]


def fitting_searches(question: Frame) -> tuple[Search, Search]:
    """One that wants every word of the question, then one for near misses. Either may be empty."""
    wanted = constraints(question)
    verb = [] if asks_what_was_done(question) else [verb_terms(_kin(question))]
    nouns = [value for value in wanted if value.sort is not Sort.ACTION]
    subjects = [value for value in nouns if value.role is Role.SUBJECT]
    filed = [verb_terms(_kin(question), subjects[0].heads)] if verb and subjects else verb
    core = [
        any_head(value) for value in nouns if value.role is not Role.ADJUNCT and (value.head != BOT or len(nouns) == 1)
    ]
    return [*filed, *every_word(nouns)], [*verb, *(core or every_word(nouns))]


def claim_search(relation: Relation, value: Value, *, inverse: bool = False) -> Search:
    return [claim_terms(relation, value, inverse=inverse), *every_word([replace(value, head="", day="")])]


def rival_searches(frame: Frame) -> Iterator[Search]:
    """For the facts that a new one might exclude: those with a claim on the same thing, or its verb and subject."""
    for claim in claims(frame):
        yield [claim_terms(claim.relation, claim.subject), *_narrowed(claim.subject)]
    yield from ([word_terms(value.heads)] for value in ending(frame))
    subjects = frame.playing(Role.SUBJECT) or frame.playing(Role.OBJECT)
    if not subjects or (frame.tense is Tense.PAST and not frame.ended):
        return
    feelings = verbs("liking") | verbs("disliking")
    kin = _kin(frame) | (feelings if frame.verb in feelings else {"be"} if frame.passive else set())
    about = [verb_terms(kin), word_terms(subjects[0].heads)] if frame.passive else [verb_terms(kin, subjects[0].heads)]
    others = {term for value in frame.values if value not in subjects for term in word_terms(value.heads)}
    if others:
        yield [*about, others]
    if not others or frame.verb in verbs("scheduled") | verbs("one at a time") or frame.passive:
        yield [*about, *_narrowed(subjects[0])]
    for role in frame.playing(Role.COMPLEMENT) if frame.verb == "be" else ():
        if not role.indefinite:
            yield [verb_terms(kin, role.heads), *_narrowed(role)]


def _kin(frame: Frame) -> set[str]:
    return {frame.verb, *synonyms("verb", frame.verb), *(control.verb.split()[0] for control in frame.control[:1])}


def _narrowed(value: Value) -> list[set[str]]:
    return [word_terms([word]) for word in value.which if word not in modifiers("latest")]
