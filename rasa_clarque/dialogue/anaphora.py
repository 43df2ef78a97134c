"""What "she", "it", "they" and "there" may refer to: recent mentions that agree in number, gender and type."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from rasa_clarque.dialogue.state import CONTEXT_TURNS, State
from rasa_clarque.language import lexicon
from rasa_clarque.language.frames import USER, Edge, Frame, Mood, Role, Sort, Value
from rasa_clarque.language.lexicon import function_words, nouns, verbs

Referent = tuple[Value, ...]  # "they" may stand for "Anna and Maria"
Spoken = Sequence[Sequence[Value]]  # the mentions of each clause or message, the latest first

_ADJUNCT = 0.4  # "it" is seldom the place where something happened
_UNKNOWN_GENDER = 0.6
# A wrong "it" in a statement is stored, so it looks back no further than this many clauses or messages.
NEAR = 2
LONGEST_ANTECEDENT = 5  # words
_ABSTRACT = ("feeling", "state", "cognition", "attribute", "motive", "relation", "quantity", "process")
_CONCRETE = ("artifact", "food", "animal", "plant", "object", "substance", "place", "person", "body", "communication")
_PRONOUNS = ("he", "she", "it", "they")
_POINTERS = ("this", "that", "these", "those")  # as often about what was done as about a thing, so never resolved
_NOUNS = (Sort.PERSON, Sort.GROUP, Sort.PLACE, Sort.THING)


def spoken_of(state: State) -> list[Sequence[Value]]:
    """A turn in which nothing was mentioned keeps its place: the talk may have moved on in it."""
    turns = range(state.turn - 1, state.turn - CONTEXT_TURNS, -1)
    return [[mention.value for mention in state.mentions if mention.turn == turn] for turn in turns]


def mentioned_in(frame: Frame) -> list[Value]:
    """ "My dentist is Dr. Vale" mentions one person, not two."""
    nameable = [value for value in frame.values if value.sort in _NOUNS and not value.pronoun]
    values = [value for value in nameable if value.head not in function_words("anything") | function_words("nothing")]
    subjects, roles = ([value for value in values if value.role is role] for role in (Role.SUBJECT, Role.COMPLEMENT))
    if frame.verb != "be" or not (subjects and roles):
        return values
    gender = next(filter(None, (value.gender for value in (*roles, *subjects))), "")
    if len(subjects) == 1 and roles[0].named and subjects[0].head != "name":
        subjects = [replace(subjects[0], gender=gender)]
    return [*subjects, *(value for value in values if value.role is Role.ADJUNCT)]


def anaphors(frame: Frame) -> Iterator[tuple[Value, str]]:
    """Each value that is, or belongs to, a third-person pronoun, with that pronoun."""
    for value in frame.values:
        if value.pronoun and value.head in _PRONOUNS and not _refers_to_nothing(value, frame):
            if not value.told.lower().endswith(("self", "selves")) and not _repeats_the_subject(value, frame):
                yield value, value.head
        elif value.pronoun and value.head in _POINTERS and value.role is not Role.SUBJECT:
            yield value, value.head
        elif value.whose in _PRONOUNS:
            yield value, value.whose


def antecedents(value: Value, pronoun: str, frame: Frame, spoken: Spoken) -> dict[Referent, float]:
    """The candidates, with their weights, from the latest message that has any."""
    if pronoun in _POINTERS:
        return {}
    if pronoun in ("it", "they") and frame.mood is not Mood.QUESTION:
        spoken = spoken[:NEAR]
    if pronoun == "it" and value.role is Role.SUBJECT and len(frame.values) == 1 and frame.verb in verbs("idiomatic"):
        return {}  # "it works", "it depends"
    if not value.pronoun:
        spoken = [[other for other in frame.playing(Role.SUBJECT) if other != value], *spoken]
    taken = {other.head for other in frame.values if value.pronoun and other.role is not Role.ADJUNCT}
    for mentions in spoken:
        found: dict[Referent, float] = {}
        seen = set(taken)
        for referent, weight in _agreeing(pronoun, mentions):
            if (
                weight
                and _suits(referent[0], value, frame)
                and (key := " ".join(it.head for it in referent)) not in seen
            ):
                seen.add(key)
                aside = referent[0].role is Role.ADJUNCT and referent[0].sort is not Sort.PERSON
                found[referent] = weight * (_ADJUNCT if aside else 1.0)
        if found:
            return found
    return {}


def bound(frame: Frame, value: Value, referent: Referent) -> Frame:
    """The frame with a pronoun replaced by what it stands for."""
    definite = [_definite(it) for it in referent]
    if value.pronoun:
        return frame.with_value(value, *definite)
    owner = definite[0]
    if len(referent) > 1:
        return frame
    owned = replace(value, whose=owner.head)
    if not any(subject.head == owner.head for subject in frame.playing(Role.SUBJECT)):
        owned = replace(owned, told=_owned(value.told, owner.told), switched=_owned(value.said, owner.said))
    return frame.with_value(value, owned)


def latest_place(spoken: Spoken) -> Value | None:
    places = (value for mentions in spoken for value in reversed(mentions) if value.edge is Edge.WHERE)
    return next(places, None)


def _agreeing(pronoun: str, mentions: Sequence[Value]) -> Iterator[tuple[Referent, float]]:
    mentions = [value for value in mentions if not value.head.startswith("@") or value.joiner]
    if pronoun == "they":
        for _, group in groupby(mentions, key=lambda value: (value.role, value.preposition)):
            joined = tuple(group)
            if any(value.joiner == "and" for value in joined) and len(joined) > 1:
                yield joined, 1.0 * all(value.head != USER for value in joined)
            else:
                yield from (((it,), 1.0 if it.plural else 0.6 * (it.sort is Sort.GROUP)) for it in joined)
        return
    for value in (value for value in mentions if not value.plural and not value.head.startswith("@")):
        if pronoun == "it":
            yield (value,), float(value.sort is not Sort.PERSON)
        elif value.sort is Sort.PERSON or lexicon.noun_class(value.head) == "animal" or _could_be_someone(value):
            yield (value,), float(value.gender == pronoun) if value.gender else _UNKNOWN_GENDER


def _suits(candidate: Value, pronoun: Value, frame: Frame) -> bool:
    """In talk, "it is great" is mostly about the whole situation, and only a concrete thing outweighs that."""
    kind = lexicon.noun_class(candidate.head)
    vague = candidate.heads & nouns("vague") or len(candidate.told.split()) > LONGEST_ANTECEDENT
    if candidate.named or pronoun.head in ("he", "she"):
        return True
    if vague or (kind in _ABSTRACT and candidate.indefinite and not candidate.told.lower().startswith(("a ", "an "))):
        return False
    judged = frame.verb in ("be", "seem", "feel", "sound", "get") and not frame.on(Edge.WHEN, Edge.WHERE)
    return kind in _CONCRETE or not (judged and pronoun.role is Role.SUBJECT and frame.mood is not Mood.QUESTION)


def _could_be_someone(value: Value) -> bool:
    return value.named and value.role is Role.SUBJECT and value.sort in (Sort.THING, Sort.GROUP)


def _refers_to_nothing(value: Value, frame: Frame) -> bool:
    """ "It is raining", "it is late", "it is hard to say"."""
    if value.head != "it" or value.role is not Role.SUBJECT:
        return False
    others = [other for other in frame.values if other != value]
    ambient = any(other.heads & nouns("ambient") or other.sort in (Sort.CLAUSE, Sort.ACTION) for other in others)
    told_time = any(other.sort is Sort.TIME and not other.preposition for other in others) and len(others) == 1
    return frame.verb in verbs("weather") or (frame.verb in ("be", "seem", "get", "take") and (ambient or told_time))


def _repeats_the_subject(value: Value, frame: Frame) -> bool:
    """ "He took the book with him"."""
    subjects = frame.playing(Role.SUBJECT)
    return value.preposition == "with" and frame.verb in ("take", "bring", "carry", "have") and bool(subjects)


def _definite(value: Value) -> Value:
    """ "A piano", mentioned again, is "the piano"."""
    article, _, rest = value.told.partition(" ")
    if article.lower() not in ("a", "an", "some"):
        return value
    return replace(
        value, told=f"the {rest}", switched=value.switched and f"the {value.said.partition(' ')[2]}", indefinite=False
    )


def _owned(text: str, owner: str) -> str:
    first, _, rest = text.partition(" ")
    mark = "'" if owner.endswith("s") and not owner[0].isupper() else "'s"
    return f"{owner}{mark} {rest}" if first.lower() in ("his", "her", "its", "their") else text
