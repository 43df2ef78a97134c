"""Resolves the pronouns of a message through the ambiguity test, and asks when two readings are good."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rasa_clarque.ambiguity.verdict import Decision, Verdict, weigh
from rasa_clarque.dialogue.anaphora import (
    Referent,
    Spoken,
    anaphors,
    antecedents,
    bound,
    latest_place,
    mentioned_in,
    spoken_of,
)
from rasa_clarque.language.frames import Edge, Frame, Mood, Role, Sort, Value
from rasa_clarque.language.realisation import phrases
from rasa_clarque.language.revising import at_place
from rasa_clarque.memory.whereabouts import places_of
from rasa_clarque.responders.base import Outcome, Turn
from rasa_clarque.responders.facts.matter import Pending, ask


@dataclass(frozen=True)
class Unclear:
    value: Value
    verdict: Verdict
    choices: tuple[Referent, ...]


@dataclass(frozen=True)
class Clause:
    frame: Frame
    literal: Frame | None = None  # with its pronouns as they were typed, if any was resolved
    unclear: Unclear | None = None


def resolved(turn: Turn, frames: Sequence[Frame]) -> list[Clause]:
    """Each clause may refer back to those before it."""
    spoken, clauses = spoken_of(turn.state), []
    for frame in frames:
        clause = _resolved(frame, spoken)
        clauses.append(replace(clause, frame=_with_place(turn, clause.frame, spoken)))
        if mentioned := mentioned_in(clauses[-1].frame):
            spoken = [mentioned, *spoken]
    return clauses


def ask_which(turn: Turn, unclear: Unclear, *, optional: bool) -> Outcome:
    word = unclear.value.told.split()[0].lower()
    people = all(choice[0].sort is Sort.PERSON for choice in unclear.choices)
    text = turn.say("which_person" if people else "which_thing", pronoun=word)
    pending = Pending(unclear.choices, pronoun=unclear.value)
    return ask(turn, word, text, unclear.verdict, pending, [_label(it) for it in unclear.choices], optional=optional)


def _resolved(literal: Frame, spoken: Spoken) -> Clause:
    frame, unclear = literal, None
    for value, pronoun in anaphors(literal):
        found = antecedents(value, pronoun, frame, spoken)
        by_label = {_label(referent): referent for referent in found}
        # Squared, so that a subject stands clear of an adjunct, and two people in one role stay level.
        verdict = weigh({label: found[referent] ** 2 for label, referent in by_label.items()})
        if verdict.decision is Decision.ACCEPT:
            frame = bound(frame, value, by_label[verdict.survivors[0]])
        elif verdict.decision is Decision.CHOOSE and not unclear:
            unclear = Unclear(
                value, verdict, tuple(by_label[label] for label in by_label if label in verdict.survivors)
            )
    return Clause(frame, literal if frame != literal else None, unclear)


def _with_place(turn: Turn, frame: Frame, spoken: Spoken) -> Frame:
    """ "There" is the subject's known place, or else the latest place."""
    there = next((value for value in frame.on(Edge.WHERE) if value.head == "there"), None)
    if there is None or frame.mood is Mood.COMMAND:
        return frame
    known = (found.claim.value for subject in frame.playing(Role.SUBJECT) for found in places_of(turn.memory, subject))
    just_named = latest_place(spoken[:1]) if frame.verb in ("go", "move", "be", "live", "work") else None
    place = just_named or next(known, None) or latest_place(spoken)
    if place is None:
        return frame
    return replace(frame, values=tuple(at_place(place, frame) if value == there else value for value in frame.values))


def _label(referent: Referent) -> str:
    return phrases([replace(value, preposition="") for value in referent])
