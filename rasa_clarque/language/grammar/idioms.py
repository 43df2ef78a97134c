"""Clauses that mean something other than their form. Each rule turns a frame into the one that is meant."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

from rasa_clarque.language.frames import BOT, USER, Edge, Frame, Mood, Role, Sort, Tense, Value
from rasa_clarque.language.grammar.rules import Rule

_MY_NAME = Value(Edge.WHAT, Role.SUBJECT, "my name", "name", switched="your name", whose=USER)


def may_introduce(words: Iterable[str]) -> bool:
    return ("call", "me") in pairwise(words)


def names_given(frames: Iterable[Frame]) -> list[str]:
    """The user's own, as introductions give them."""
    return [it.values[1].told for it in frames if it.values[:1] == (_MY_NAME,) and len(it.values) == 2]


def _introduction(frame: Frame) -> Frame | None:
    """ "Call me Sam" is a command only in form."""
    others = [value for value in frame.values if value.head != BOT]
    invited = frame.mood is Mood.COMMAND or (frame.modal in ("can", "may") and len(others) < len(frame.values))
    if frame.head != "call" or frame.negated or len(others) != 2 or not invited:
        return None
    whom, name = others
    named = whom.head == USER and name.role is Role.COMPLEMENT and name.named
    return Frame("be", (_MY_NAME, name), fluent=True) if named else None


def _new_age(frame: Frame) -> Frame | None:
    """ "She just turned 8" says how old she is now."""
    values = [value for value in frame.values if value.head not in ("just", "today")]
    happened = (frame.tense is Tense.PAST or frame.perfect) and not (frame.negated or frame.modal or frame.control)
    if frame.head != "turn" or not happened or len(values) != 2:
        return None
    person, age = values
    if person.sort is not Sort.PERSON or age.sort is not Sort.AMOUNT or age.count or age.preposition:
        return None
    stated = (person, replace(age, role=Role.COMPLEMENT))
    return replace(frame, head="be", values=stated, tense=Tense.PRESENT, perfect=False)


RULES = (Rule("introduction", _introduction), Rule("new age", _new_age))
