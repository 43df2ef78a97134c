"""What a frame implies about where things are and who has them, by the class of its verb.

Claims are worked out when they are needed and never stored: only what was told is a fact.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from itertools import chain, islice, product

from rasa_clarque.language import lexicon
from rasa_clarque.language.frames import USER, Edge, Frame, Role, Sort, Status, Tense, Value
from rasa_clarque.language.lexicon import function_words, modifiers, nouns, times, verbs
from rasa_clarque.language.value_words import scale

MOST_CLAIMS = 50
THE_USER = Value(Edge.WHO, Role.SUBJECT, "I", USER, Sort.PERSON, switched="you")


class Relation(str, Enum):
    PLACE = "place"  # the subject is at the value
    HOME = "home"  # the subject lives at the value
    HOLDER = "holder"  # the subject is had by the value


@dataclass(frozen=True)
class Claim:
    relation: Relation
    subject: Value
    value: Value
    holds: bool = True


def claims(frame: Frame) -> list[Claim]:
    """Fifty people who take fifty things would make thousands, and claims are compared in pairs."""
    return list(islice(all_claims(frame), MOST_CLAIMS))


def all_claims(frame: Frame) -> Iterable[Claim]:
    if frame.status is not Status.ASSERTED or frame.modal or frame.control or frame.tense is Tense.FUTURE:
        return []
    happened = (frame.tense is Tense.PAST or frame.perfect) and not (frame.negated or frame.ended or frame.progressive)
    if frame.tense is Tense.PRESENT and not frame.perfect:
        return _of_a_state(frame)
    return chain(_of_a_move(frame), _of_a_transfer(frame)) if happened else []


def _of_a_state(frame: Frame) -> Iterator[Claim]:
    subjects, objects, holds = frame.playing(Role.SUBJECT), frame.playing(Role.OBJECT), not frame.negated
    # "I am at the gym on Mondays" says nothing about now.
    if any(
        not value.words & times("recent") and value.head not in ("currently", "still") for value in frame.on(Edge.WHEN)
    ):
        return
    if frame.verb == "be" and len(subjects) == 1 and _is_home_address(subjects[0]):
        streets = [replace(it, edge=Edge.WHERE, preposition="at") for it in frame.playing(Role.COMPLEMENT)]
        yield from _each(Relation.HOME, [THE_USER], [it for it in streets if scale(it) == "street"], holds)
    elif frame.verb in verbs("living"):
        yield from _each(Relation.HOME, subjects, _places(frame), holds)
    elif frame.verb in verbs("staying") and not frame.playing(Role.COMPLEMENT):
        yield from _each(Relation.PLACE, objects if frame.passive else subjects, _places(frame), holds)
    elif frame.verb in ("keep", "store") or (frame.passive and frame.verb in verbs("putting")):
        yield from _each(Relation.PLACE, objects, _places(frame), holds)
    elif frame.head in verbs("having"):
        yield from _each(Relation.HOLDER, _things(frame), subjects, holds)


def names_the_home(words: Sequence[str]) -> bool:
    return list(words[-1:]) == ["address"] and set(words[:-1]) <= modifiers("of a home address")


def _is_home_address(value: Value) -> bool:
    return value.whose == USER and names_the_home([*value.which, value.head])


def _of_a_move(frame: Frame) -> Iterator[Claim]:
    subjects, objects = frame.playing(Role.SUBJECT), frame.playing(Role.OBJECT)
    goals = [value for value in frame.on(Edge.WHERE) if value.preposition in function_words("goal preposition") | {""}]
    goals = [goal for goal in goals if not goal.pronoun][-1:]
    entered = [value for value in objects if value.sort is Sort.PLACE]
    if frame.verb in verbs("moving house") and not objects:
        yield from _each(Relation.HOME, subjects, [goal for goal in goals if scale(goal) != "spot"])
    if frame.verb in verbs("putting") and objects and not entered:
        yield from _each(Relation.PLACE, objects, goals or _places(frame))
    if any(not value.words & times("recent") and not value.early for value in frame.on(Edge.WHEN)):
        return  # "I went to Rome last year"
    if frame.verb in verbs("going") and not objects:
        yield from _each(Relation.PLACE, subjects, goals)
    elif frame.verb in verbs("arriving"):
        yield from _each(Relation.PLACE, subjects, entered or goals or _places(frame))
    elif frame.verb in verbs("leaving"):
        yield from _each(Relation.PLACE, subjects, entered, holds=False)


def _of_a_transfer(frame: Frame) -> Iterator[Claim]:
    subjects, things, recipients = frame.playing(Role.SUBJECT), _things(frame), frame.playing(Role.RECIPIENT)
    if frame.head in verbs("giving") and recipients:
        yield from _each(Relation.HOLDER, things, subjects, holds=False)
        yield from _each(Relation.HOLDER, things, recipients)
    elif frame.head in verbs("taking"):
        yield from _each(Relation.HOLDER, things, subjects)
    elif frame.head in verbs("dropping") or (frame.head == "put" and _places(frame)):
        yield from _each(Relation.HOLDER, things, subjects, holds=False)


def _places(frame: Frame) -> list[Value]:
    static = function_words("place preposition") | {""}
    places = (value for value in frame.on(Edge.WHERE) if value.preposition in static and not value.pronoun)
    return [value for value in places if value.named or lexicon.noun_class(value.head) not in nouns("abstract classes")]


def _things(frame: Frame) -> list[Value]:
    # WordNet files a ladder and a tent among the places that one can be at.
    portable = (
        it
        for it in frame.playing(Role.OBJECT)
        if not (it.sort is Sort.PLACE and (it.named or it.heads & (nouns("place") | nouns("inside"))))
    )
    things = (value for value in portable if value.sort in (Sort.THING, Sort.PLACE) and not value.pronoun)
    return [value for value in things if not value.heads & nouns("not held")]


def _each(
    relation: Relation, subjects: Sequence[Value], values: Sequence[Value], holds: bool = True
) -> Iterator[Claim]:
    return (Claim(relation, subject, value, holds) for subject, value in product(subjects, values))
