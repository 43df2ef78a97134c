"""What the user likes and dislikes. Tastes are ordinary facts, so they are corrected and forgotten like any other."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from rasa_clarque.language.frames import USER, Edge, Frame, Role, Sort, Status, Tense, Value
from rasa_clarque.language.generation.realisation import predicate
from rasa_clarque.language.lexicon import closed_words
from rasa_clarque.language.wordlists import word_classes
from rasa_clarque.memory.facts import Fact
from rasa_clarque.responders.base import Turn
from rasa_clarque.responders.facts.matter import latest

LONGEST_TOPIC = 5  # words
_NAMEABLE = (Sort.THING, Sort.PERSON, Sort.GROUP, Sort.PLACE, Sort.ACTION)


@dataclass(frozen=True)
class Taste:
    topic: str  # in the bot's voice
    liked: bool


def just_told(turn: Turn) -> list[Taste]:
    """By this message, once memory has had it."""
    matter = latest(turn)
    told = matter.told if matter and matter.turn == turn.state.turn else ()
    return _tastes(filter(None, (turn.memory.get(undo.added[0]) for undo in told if undo.added)))


def remembered(turn: Turn) -> list[Taste]:
    """The newest first."""
    words = word_classes("liking")
    verbs = {*words["likes"], *words["dislikes"], "stand"}
    found = {
        fact.id: fact for fact in (*turn.memory.own([{f"{verb}|{USER}" for verb in verbs}]), *turn.memory.newest(40))
    }
    return _tastes(found[each] for each in sorted(found, reverse=True))


def liking(things: Sequence[Value]) -> Frame | None:
    """The sentence that a short answer stands for, where the question was what the user likes."""
    if not (things and all(_is_nameable(thing) and not thing.preposition for thing in things)):
        return None
    user = Value(Edge.WHO, Role.SUBJECT, "I", USER, Sort.PERSON, switched="you")
    objects = (replace(thing, edge=Edge.WHAT, role=Role.OBJECT) for thing in things)
    return Frame("like", (user, *objects), fluent=True, rules=("short answer",))


def _tastes(facts: Iterable[Fact]) -> list[Taste]:
    newest: dict[str, Taste] = {}
    for taste in (taste for fact in facts if not fact.valid_until for taste in _read(fact.frame)):
        newest.setdefault(taste.topic.lower(), taste)
    return list(newest.values())


def _read(frame: Frame) -> Iterator[Taste]:
    words, subjects = word_classes("liking"), frame.playing(Role.SUBJECT)
    if not (frame.fluent and subjects) or frame.tense is not Tense.PRESENT or frame.status is not Status.ASSERTED:
        return
    verb = frame.control[0].verb if frame.control else frame.head
    unbearable = verb == "stand" and frame.negated and frame.modal == "can"
    disliked = verb in words["dislikes"]
    felt = verb in words["likes"] or (disliked and not frame.negated)
    if verb == "be" and subjects[0].whose == USER and words["favourite"] & subjects[0].words and not frame.negated:
        yield from (Taste(it.said, True) for it in frame.playing(Role.COMPLEMENT) if _is_nameable(it))
    elif subjects[0].head == USER and (unbearable or (felt and not frame.modal)):
        yield from (Taste(topic, not (disliked or frame.negated)) for topic in _topics(frame))


def _topics(frame: Frame) -> list[str]:
    things = frame.playing(Role.OBJECT)
    if not frame.control:
        return [thing.said for thing in things if _is_nameable(thing)]
    pastime = predicate(replace(frame, control=(), negated=False), gerund=True)
    plain = len(frame.control) == 1 and frame.verb not in ("be", "have", "get", "think", "say", "do", "keep")
    plain = plain and not any(value.sort is Sort.ACTION for value in frame.values) and frame.particle != "get"
    nameable = all(_is_nameable(value) for value in frame.values if value.head != USER and not value.early)
    return [pastime] if plain and nameable and len(pastime.split()) <= LONGEST_TOPIC else []


def _is_nameable(value: Value) -> bool:
    """Not "that", "your idea" or "the one that I had": a topic must make sense on another day."""
    words = value.told.lower().split()
    if value.sort not in _NAMEABLE or value.pronoun or value.whose or not 0 < len(words) <= LONGEST_TOPIC:
        return False
    if value.named or not value.told.islower():
        return True
    return not (value.heads & word_classes("liking")["vague"] or {*words} & closed_words() - {"of"})
