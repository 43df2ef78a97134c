"""The likes and dislikes that a frame tells of."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rasa_clarque.language.frames import USER, Frame, Role, Sort, Status, Tense, Value
from rasa_clarque.language.generation.realisation import predicate
from rasa_clarque.language.lexicon import closed_words
from rasa_clarque.language.wordlists import word_classes

LONGEST_TOPIC = 5  # words
_NAMEABLE = (Sort.THING, Sort.PERSON, Sort.GROUP, Sort.PLACE, Sort.ACTION)


@dataclass(frozen=True)
class Taste:
    topic: str  # in the bot's voice
    liked: bool


def taste_verbs() -> frozenset[str]:
    return frozenset().union(*(word_classes("liking")[name] for name in ("likes", "dislikes", "bearing")))


def tastes_in(frame: Frame) -> Iterator[Taste]:
    words, subjects = word_classes("liking"), frame.playing(Role.SUBJECT)
    if not (frame.fluent and subjects) or frame.tense is not Tense.PRESENT or frame.status is not Status.ASSERTED:
        return
    verb = frame.control[0].verb if frame.control else frame.head
    unbearable = verb in words["bearing"] and frame.negated and frame.modal == "can"
    disliked = verb in words["dislikes"]
    felt = verb in words["likes"] or (disliked and not frame.negated)
    if verb == "be" and subjects[0].whose == USER and words["favourite"] & subjects[0].words and not frame.negated:
        yield from (Taste(it.said, True) for it in frame.playing(Role.COMPLEMENT) if is_nameable(it))
    elif subjects[0].head == USER and (unbearable or (felt and not frame.modal)):
        yield from (Taste(topic, not (disliked or frame.negated)) for topic in _topics(frame))


def _topics(frame: Frame) -> list[str]:
    things = frame.playing(Role.OBJECT)
    if not frame.control:
        return [thing.said for thing in things if is_nameable(thing)]
    pastime = predicate(replace(frame, control=(), negated=False), gerund=True)
    plain = len(frame.control) == 1 and frame.verb not in word_classes("liking")["no_pastime"]
    plain = plain and not any(value.sort is Sort.ACTION for value in frame.values) and frame.particle != "get"
    nameable = all(is_nameable(value) for value in frame.values if value.head != USER and not value.early)
    return [pastime] if plain and nameable and len(pastime.split()) <= LONGEST_TOPIC else []


def is_nameable(value: Value) -> bool:
    """Not "that", "your idea" or "the one that I had": a topic must make sense on another day."""
    words = value.told.lower().split()
    if value.sort not in _NAMEABLE or value.pronoun or value.whose or not 0 < len(words) <= LONGEST_TOPIC:
        return False
    if value.named or not value.told.islower():
        return True
    return not (value.heads & word_classes("liking")["vague"] or {*words} & closed_words() - {"of"})
