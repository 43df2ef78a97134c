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
from rasa_clarque.dialogue.held import FactChoice
from rasa_clarque.language.frames import BOT, Edge, Frame, Mood, Role, Sort, Status, Value
from rasa_clarque.language.generation.echoes import says_a_clause_of
from rasa_clarque.language.generation.realisation import phrases, question_about, statement
from rasa_clarque.language.generation.substitution import at_place
from rasa_clarque.language.lexicon import function_words, verbs
from rasa_clarque.memory.facts import Fact
from rasa_clarque.memory.whereabouts import places_of
from rasa_clarque.responders.base import Outcome, Turn
from rasa_clarque.responders.facts.matter import ask

LONGEST_PHRASE = 5  # words; a longer one is often two clauses that the parser ran together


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
    instead_of: tuple[int, ...] = ()  # the ids of the facts that it replaces in so many words
    events: tuple[Fact, ...] = ()  # it moves or cancels one of these, and does not say which


def resolved(turn: Turn, frames: Sequence[Frame]) -> list[Clause]:
    """Each clause may refer back to those before it."""
    spoken, clauses = spoken_of(turn.state), list[Clause]()
    for frame in frames:
        clause = _resolved(frame, _for_the_same_subject(frame, clauses[-1]) if _goes_on(frame, clauses) else spoken)
        clauses.append(replace(clause, frame=_with_place(turn, clause.frame, spoken)))
        if mentioned := mentioned_in(clauses[-1].frame):
            spoken = [mentioned, *spoken]
    return clauses


def _goes_on(frame: Frame, clauses: Sequence[Clause]) -> bool:
    """In "she met Eva and smiled", and in "she met Eva when she ran", one "she" does both."""
    if not clauses or "main clause" in frame.rules:
        return False
    now, before = (it.playing(Role.SUBJECT)[:1] for it in (frame, clauses[-1].literal or clauses[-1].frame))
    return bool(now and before) and now[0].pronoun and now[0].head == before[0].head


def _for_the_same_subject(frame: Frame, before: Clause) -> Spoken:
    mentioned = mentioned_in(before.frame)
    subjects = [value for value in mentioned if value.role is Role.SUBJECT]
    return [subjects, [value for value in mentioned if not _could_be(frame.playing(Role.SUBJECT)[0], value, frame)]]


def _could_be(pronoun: Value, value: Value, frame: Frame) -> bool:
    return bool(antecedents(pronoun, pronoun.head, frame, [[value]]))


def ask_which(turn: Turn, frame: Frame, unclear: Unclear) -> Outcome | None:
    """Where the statement can be turned round, that is the question: "Who forgot an umbrella? Anna or Maria?"."""
    value, choices = unclear.value, unclear.choices
    word, asked = value.told.split()[0].lower(), frame.mood is Mood.QUESTION
    people = all(it[0].sort is Sort.PERSON for it in choices) if choices else _acts(value, frame)
    wh = "who" if people else "who or what" if not choices and word == "they" else "what"
    if not asked and value.pronoun and _can_be_turned(frame, turn.parse.text):
        text = question_about(frame, value, wh)
    elif choices and (asked or people):
        text = turn.say("which_person" if people else "which_thing", pronoun=word)
    else:
        return None
    pending = FactChoice(choices, pronoun=value)
    return ask(turn, word, text, unclear.verdict, pending, [_label(it) for it in choices], optional=not asked)


def _acts(pronoun: Value, frame: Frame) -> bool:
    doer = pronoun.head == "they" and pronoun.role is Role.SUBJECT and frame.verb not in verbs("linking") | {"have"}
    return doer or pronoun.head in ("he", "she")


def _can_be_turned(frame: Frame, text: str) -> bool:
    plain = frame.fluent and not frame.aside and frame.status is Status.ASSERTED and not frame.existential
    simple = all(value.sort not in (Sort.CLAUSE, Sort.ACTION) for value in frame.values)
    simple = simple and all(len(value.told.split()) <= LONGEST_PHRASE for value in frame.values)
    simple = simple and len(frame.playing(Role.SUBJECT)) == 1 and not any(map(_holds_a_clause, frame.values))
    return plain and simple and says_a_clause_of(statement(frame), text)


def _holds_a_clause(value: Value) -> bool:
    *before, _ = value.told.lower().split()
    return bool(function_words("be").union(["its", "i", "it's"]).intersection(before)) or "'ll" in value.told


def _is_missed(value: Value, frame: Frame) -> bool:
    """ "I love it" says nothing until "it" is known. A "she" can stand for herself, unless she is being described."""
    others = [other for other in frame.values if other != value]
    if not value.pronoun or any(other.pronoun or other.head == BOT for other in others):
        return False
    if value.head in ("he", "she"):
        return frame.verb in verbs("linking") and bool(frame.playing(Role.COMPLEMENT))
    if value.role is Role.SUBJECT:
        return value.head == "they" or (frame.verb not in verbs("linking") | verbs("idiomatic") and bool(others))
    return frame.verb not in verbs("idiomatic") | {"be"} or (frame.verb == "do" and bool(frame.control))


def _resolved(literal: Frame, spoken: Spoken) -> Clause:
    frame, unclear = literal, None
    for value, pronoun in anaphors(literal):
        found = antecedents(value, pronoun, frame, spoken)
        by_label = {_label(referent): referent for referent in found}
        # Squared, so that a poor fit falls clear of a good one, while two good ones stay level.
        verdict = weigh({label: found[referent] ** 2 for label, referent in by_label.items()})
        if verdict.decision is Decision.ACCEPT:
            frame = bound(frame, value, by_label[verdict.survivors[0]])
        elif verdict.decision is Decision.CHOOSE and not unclear:
            unclear = Unclear(
                value, verdict, tuple(by_label[label] for label in by_label if label in verdict.survivors)
            )
        elif not found and not unclear and frame.mood is Mood.STATEMENT and _is_missed(value, frame):
            unclear = Unclear(value, verdict, ())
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
