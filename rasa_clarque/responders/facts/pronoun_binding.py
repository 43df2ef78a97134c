"""Resolves the pronouns of a message through the ambiguity test, and asks when two readings are good."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rasa_clarque.ambiguity.verdict import Decision, Verdict
from rasa_clarque.dialogue.held import FactChoice
from rasa_clarque.dialogue.resolver import antecedents
from rasa_clarque.dialogue.state import CONTEXT_TURNS, Mention
from rasa_clarque.language.frames import Edge, Frame, Mood, Role, Sort, Status, Value
from rasa_clarque.language.generation.echoes import holds_a_clause, says_a_clause_of
from rasa_clarque.language.generation.realisation import phrases, question_about, statement
from rasa_clarque.language.generation.substitution import at_place
from rasa_clarque.language.lexicon import verbs
from rasa_clarque.language.pronouns import Referent, agreement, anaphors, bound, is_missed, locates, mentioned_in, suits
from rasa_clarque.memory.reasoning.whereabouts import places_of
from rasa_clarque.memory.stored_facts import Fact
from rasa_clarque.responders.base import Outcome, Turn
from rasa_clarque.responders.facts.matter import ask

Spoken = Sequence[Sequence[Value]]  # the mentions of each clause or message, the latest first

NEAR = 2  # A wrong "it" in a statement is stored, so it looks back no further than this many of them.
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
    # A turn in which nothing was mentioned keeps its place: the talk may have moved on in it.
    turns, clauses = range(turn.state.turn - 1, turn.state.turn - CONTEXT_TURNS, -1), list[Clause]()
    spoken: Spoken = [[each.value for each in turn.state.mentions if each.turn == number] for number in turns]
    for frame in frames:
        clause = _resolved(frame, _for_the_same_subject(frame, clauses[-1]) if _goes_on(frame, clauses) else spoken)
        clauses.append(replace(clause, frame=_with_place(turn, clause.frame, spoken)))
        if mentioned := mentioned_in(clauses[-1].frame):
            spoken = [mentioned, *spoken]
    return clauses


def _goes_on(frame: Frame, clauses: Sequence[Clause]) -> bool:
    """In "she met Eva and smiled", and in "she met Eva when she ran", one "she" does both."""
    if not clauses or frame.main:
        return False
    now, before = (it.playing(Role.SUBJECT)[:1] for it in (frame, clauses[-1].literal or clauses[-1].frame))
    return bool(now and before) and now[0].pronoun and now[0].head == before[0].head


def _for_the_same_subject(frame: Frame, before: Clause) -> Spoken:
    mentioned = mentioned_in(before.frame)
    subjects = [value for value in mentioned if value.role is Role.SUBJECT]
    pronoun = frame.playing(Role.SUBJECT)[0]
    return [subjects, [it for it in mentioned if not (agreement(pronoun.head, it) and suits(it, pronoun, frame))]]


def ask_which(turn: Turn, frame: Frame, unclear: Unclear) -> Outcome | None:
    """Where the statement can be turned round, that is the question: "Who forgot an umbrella? Anna or Maria?"."""
    value, choices = unclear.value, unclear.choices
    word, asked = value.told.split()[0].lower(), frame.mood is Mood.QUESTION
    people = all(it[0].sort is Sort.PERSON for it in choices) if choices else _acts(value, frame)
    wh = "who" if people else "who or what" if not choices and value.head == "they" else "what"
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
    simple = simple and len(frame.playing(Role.SUBJECT)) == 1 and not any(map(holds_a_clause, frame.values))
    return plain and simple and says_a_clause_of(statement(frame), text)


def _resolved(literal: Frame, spoken: Spoken) -> Clause:
    frame, unclear = literal, None
    for value, pronoun in anaphors(literal):
        verdict, choices = _candidates(value, pronoun, frame, spoken)
        if verdict.decision is Decision.ACCEPT:
            frame = bound(frame, value, choices[0])
        elif verdict.decision is Decision.CHOOSE or (
            not choices and frame.mood is Mood.STATEMENT and is_missed(value, frame)
        ):
            unclear = unclear or Unclear(value, verdict, choices)
    return Clause(frame, literal if frame != literal else None, unclear)


def _candidates(value: Value, pronoun: str, frame: Frame, spoken: Spoken) -> tuple[Verdict, tuple[Referent, ...]]:
    if pronoun in ("it", "they") and frame.mood is not Mood.QUESTION:
        spoken = spoken[:NEAR]
    if not value.pronoun:
        spoken = [[other for other in frame.playing(Role.SUBJECT) if other != value], *spoken]
    taken = {other.head for other in frame.values if value.pronoun and other.role is not Role.ADJUNCT}
    groups = ([Mention(each, 0) for each in group] for group in spoken)
    verdict, found = antecedents(pronoun, groups, lambda it: it.head not in taken and suits(it, value, frame))
    return verdict, tuple(tuple(each.value for each in referent) for referent in found)


def _latest_place(spoken: Spoken) -> Value | None:
    return next((value for mentions in spoken for value in reversed(mentions) if value.edge is Edge.WHERE), None)


def _with_place(turn: Turn, frame: Frame, spoken: Spoken) -> Frame:
    """ "There" is the subject's known place, or else the latest place."""
    there = next((value for value in frame.on(Edge.WHERE) if value.head == "there"), None)
    if there is None or frame.mood is Mood.COMMAND:
        return frame
    known = (found.claim.value for subject in frame.playing(Role.SUBJECT) for found in places_of(turn.memory, subject))
    just_named = _latest_place(spoken[:1]) if locates(frame) else None
    place = just_named or next(known, None) or _latest_place(spoken)
    if place is None:
        return frame
    return replace(frame, values=tuple(at_place(place, frame) if value == there else value for value in frame.values))


def _label(referent: Referent) -> str:
    return phrases([replace(value, preposition="") for value in referent])
