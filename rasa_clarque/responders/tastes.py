"""What the user likes and dislikes. Tastes are ordinary facts, so they are corrected and forgotten like any other."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from rasa_clarque.language.cues.likes import Taste, is_nameable, taste_verbs, tastes_in
from rasa_clarque.language.frames import USER, Edge, Frame, Role, Sort, Value
from rasa_clarque.memory.stored_facts import Fact
from rasa_clarque.responders.base import Turn
from rasa_clarque.responders.facts.matter import latest


def just_told(turn: Turn) -> list[Taste]:
    """By this message, once memory has had it."""
    matter = latest(turn)
    told = matter.told if matter and matter.turn == turn.state.turn else ()
    return _tastes(filter(None, (turn.memory.get(undo.added[0]) for undo in told if undo.added)))


def remembered(turn: Turn) -> list[Taste]:
    """The newest first."""
    found = {
        fact.id: fact
        for fact in (*turn.memory.own([{f"{verb}|{USER}" for verb in taste_verbs()}]), *turn.memory.newest(40))
    }
    return _tastes(found[each] for each in sorted(found, reverse=True))


def liking(things: Sequence[Value]) -> Frame | None:
    """The sentence that a short answer stands for, where the question was what the user likes."""
    if not (things and all(is_nameable(thing) and not thing.preposition for thing in things)):
        return None
    user = Value(Edge.WHO, Role.SUBJECT, "I", USER, Sort.PERSON, switched="you")
    objects = (replace(thing, edge=Edge.WHAT, role=Role.OBJECT) for thing in things)
    return Frame("like", (user, *objects), fluent=True, rules=("short answer",))


def _tastes(facts: Iterable[Fact]) -> list[Taste]:
    newest: dict[str, Taste] = {}
    for taste in (taste for fact in facts if not fact.valid_until for taste in tastes_in(fact.frame)):
        newest.setdefault(taste.topic.lower(), taste)
    return list(newest.values())
