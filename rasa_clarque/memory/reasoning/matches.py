"""Matches a question against a fact, and finds the values that answer it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntFlag

from rasa_clarque.language.frames import BOT, Edge, Frame, Role, Sort, Status, Tense, Value
from rasa_clarque.language.lexicon import function_words, inflect, prepositions, synonyms, times, verbs
from rasa_clarque.memory.reasoning.gap_values import answers, loose_answers
from rasa_clarque.memory.reasoning.likeness import Likeness, likeness
from rasa_clarque.memory.reasoning.views import passives, views
from rasa_clarque.memory.stored_facts import Fact


class Relaxed(IntFlag):
    """What a match had to overlook. The higher the number, the worse the match."""

    NOTHING = 0
    WORD = 1  # a near synonym
    TENSE = 2
    MODALITY = 4
    DETAIL = 8  # the question says more than the fact
    CONFLICT = 16  # the question says otherwise than the fact


@dataclass(frozen=True)
class Match:
    fact: Fact
    view: Frame  # the way of saying the fact that matched
    relaxed: Relaxed
    matched: tuple[Value, ...]
    answers: tuple[Value, ...]

    @property
    def rank(self) -> int:
        """A near synonym qualifies an answer, but is as much a part of it: what I like includes what I love."""
        return self.relaxed & ~Relaxed.WORD


def match(question: Frame, fact: Fact) -> Match | None:
    frame = fact.frame
    if fact.valid_until:
        if question.tense is not Tense.PAST:
            return None
        frame = replace(frame, tense=Tense.PAST)
    asked = [
        question,
        *(_as_passive(question)),
        *(list(views(question))[1:2] if question.control and not question.gap else ()),
    ]
    found = (_match(wanted, view, fact) for wanted in asked for view in views(frame))
    return min(filter(None, found), key=lambda m: (bool(question.gap) and not m.answers, m.relaxed), default=None)


def _as_passive(question: Frame) -> list[Frame]:
    gap = (
        replace(question.gap, role=Role.OBJECT) if question.gap and question.gap.role is Role.SUBJECT else question.gap
    )
    return [replace(view, gap=gap) for view in passives(question)]


def constraints(question: Frame) -> list[Value]:
    idle = function_words("degree") | times("earlier") | (times("present") - {"today", "tonight"})
    return [value for value in question.values if value.head not in idle or value.role is not Role.ADJUNCT]


def asks_what_was_done(question: Frame) -> bool:
    return question.head == "do" and question.gap is not None and question.gap.role is Role.OBJECT


def _match(question: Frame, view: Frame, fact: Fact) -> Match | None:
    relaxed = _verb(question, view)
    if relaxed is None:
        return None
    matched: list[Value] = []
    for wanted in constraints(question):
        found = _counterpart(wanted, view, question)
        if found is None:
            return None
        relaxed |= found[0]
        matched += found[1]
    others = [value for value in view.values if value not in matched]
    if asks_what_was_done(question) and view.head != "do":
        filling = tuple(others)
    else:
        filling = answers(question, view, others) if question.gap else ()
    if question.gap and not filling:
        # "How did they try?" is answered by how they tried to do it.
        inner = [value for value in fact.frame.playing(Role.ADJUNCT) if fact.frame.control and value not in matched]
        filling = answers(question, view, inner) or loose_answers(question.gap, others)
        relaxed |= Relaxed.DETAIL if filling else Relaxed.NOTHING
    if question.gap and question.negated != view.negated:
        only_spoken_of = view.aside and view.status is Status.HEDGED  # "he refused to pay" has no "not" of its own
        relaxed |= Relaxed.MODALITY if only_spoken_of else Relaxed.CONFLICT
    return Match(fact, view, relaxed | _tense(question, view) | _modality(question, view), tuple(matched), filling)


def _verb(question: Frame, view: Frame) -> Relaxed | None:
    if asks_what_was_done(question):
        job = view.verb == "be" and any(value.sort is Sort.PERSON and value.indefinite for value in view.values)
        acted = view.verb not in verbs("liking") | verbs("having") | verbs("living") | {"be"}
        return Relaxed.NOTHING if job or acted else None
    particles = {question.particle, view.particle} - {"", "back"}
    if question.verb == view.verb and len(particles) < 2:
        return Relaxed.WORD if particles and question.head != view.head else Relaxed.NOTHING
    return Relaxed.WORD if view.verb in synonyms("verb", question.verb) and len(particles) < 2 else None


def _tense(question: Frame, view: Frame) -> Relaxed:
    return Relaxed.NOTHING if _times(question) & _times(view) else Relaxed.TENSE


def _times(frame: Frame) -> set[Tense]:
    if frame.tense is Tense.FUTURE:
        return {Tense.FUTURE}
    if frame.perfect:
        return {Tense.PAST, frame.tense} if frame.progressive or frame.verb in verbs("living") else {Tense.PAST}
    unmarked = inflect(frame.verb, "VBD") == frame.verb and not frame.control and not frame.gap  # read, put, cut
    if unmarked and not frame.progressive:
        return {Tense.PAST, Tense.PRESENT}
    planned = frame.progressive and frame.tense is Tense.PRESENT
    return {Tense.PRESENT, Tense.FUTURE} if planned else {frame.tense}


def _modality(question: Frame, view: Frame) -> Relaxed:
    def governors(frame: Frame) -> list[str]:
        return [
            c.verb if c.verb not in verbs("liking") else "like" for c in frame.control if c.verb not in verbs("doing")
        ]

    alike = governors(question) == governors(view) and (question.modal == view.modal or not view.modal)
    return Relaxed.NOTHING if alike else Relaxed.MODALITY


def _counterpart(wanted: Value, view: Frame, question: Frame) -> tuple[Relaxed, Sequence[Value]] | None:
    """How well the fact bears out one phrase of the question, and with which of its values. `None`: not at all."""
    subject = wanted.role is Role.SUBJECT
    # "When did the bridge close?" also asks about "the bridge was closed".
    either = (subject and view.passive) or (question.passive and not view.playing(Role.OBJECT))
    # The preposition may be another particle: "check in" is not "check out".
    rival = view.particle and not question.particle and wanted.preposition in prepositions("also a particle")
    if rival and any(likeness(wanted, value) is Likeness.SAME for value in view.playing(Role.OBJECT)):
        return None
    peers = [value for value in view.values if either or (value.role is Role.SUBJECT) == subject]
    best = min(peers, key=lambda value: likeness(wanted, value), default=None)
    fit = likeness(wanted, best) if best else Likeness.UNLIKE
    if best and fit is not Likeness.UNLIKE:
        both = {wanted.preposition, best.preposition}
        if len(both) > 1 and both - {""} - prepositions("interchangeable") and wanted.role is Role.ADJUNCT:
            return Relaxed.CONFLICT, [best]
        if fit is Likeness.AT_ODDS and (subject or question.verb == "be") and (wanted.named or _numbered(wanted)):
            return None  # nothing about room 12 bears on room 14
        relaxations = (Relaxed.NOTHING, Relaxed.WORD, Relaxed.DETAIL, Relaxed.CONFLICT)
        return relaxations[fit], [best]
    if subject and wanted.head == BOT and view.passive and not view.playing(Role.SUBJECT):
        return Relaxed.WORD, []  # "Do you accept returns?" "Returns are accepted."
    if wanted.role is not Role.ADJUNCT or not question.playing(Role.SUBJECT, Role.OBJECT):
        return None
    return (
        Relaxed.CONFLICT if any(value.edge is wanted.edge is not Edge.HOW for value in peers) else Relaxed.DETAIL
    ), []


def _numbered(value: Value) -> bool:
    return any(character.isdigit() for word in value.which for character in word)
