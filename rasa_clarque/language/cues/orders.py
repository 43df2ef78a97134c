"""Orders to memory: to forget one thing, a subject or everything, perhaps with an exception; and to show all."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from rasa_clarque.language.cues.expressions import Gist
from rasa_clarque.language.lexicon import closed_words, function_words, modifiers, times
from rasa_clarque.language.reader.meaning import Mark, Meaning
from rasa_clarque.language.reader.outputs import FORGETTING, Act, Meant, Use
from rasa_clarque.language.text.words import texts

_JOINERS = ("and", "or", ",")


@dataclass(frozen=True)
class Subject:
    text: str  # "my address"
    words: tuple[str, ...]  # those that name it
    own: bool = False  # "my address", and not "the address"
    former: bool = False  # "my old address"


@dataclass(frozen=True)
class Order:
    act: Gist = Gist.NONE  # to forget or to recall; none where a message only spares something
    about: str = ""  # as typed
    subjects: tuple[Subject, ...] = ()
    spared: tuple[Subject, ...] = ()
    doubtful: bool = False  # It has a "not", or its subjects stand outside its clause, so it may have been misread.


def order_in(text: str, meaning: Meaning) -> Order:
    """The reader finds the order, and marks what it names as a value."""
    orders = [it for it in meaning.clauses if it.act in (*FORGETTING, Act.RECALL) and it.meant is Meant.NOW]
    refused = _refused(text, meaning.marks)
    spared = tuple(subject for it in refused for subject in [*_subjects(text, it)] or [Subject("", ())])
    given = [it for it in meaning.marks if it.use is Use.GIVEN]
    if not orders:
        return _faint_order(text, meaning, given, spared)
    named = [it for it in given if meaning.clause_at(it.start) in orders]
    act = next(act for act in (*FORGETTING, Act.RECALL) if any(it.act is act for it in orders))
    said = texts(" ".join(text[it.start : it.end] for it in orders))
    doubtful = not named or any(word in function_words("negation") or word.endswith("n't") for word in said)
    if act is Act.FORGET and not named:
        named = given  # "I gave you my address, delete it"
    if act in (Act.FORGET_ALL, Act.FORGET_LAST) or not named:
        return Order(Gist(act.value), spared=spared)
    subjects = tuple(dict.fromkeys(subject for it in named for subject in _subjects(text, it)))
    return Order(Gist(act.value), text[named[0].start : named[-1].end], subjects, spared, doubtful)


def _faint_order(text: str, meaning: Meaning, given: Sequence[Mark], spared: tuple[Subject, ...]) -> Order:
    """A telling that may be an order to forget something is put to the user as one."""
    faint = [it for it in meaning.clauses if it.may_erase and it.act is Act.TELLING and it.meant is Meant.NOW]
    named = [it for it in given if meaning.clause_at(it.start) in faint]
    if not (subjects := tuple(dict.fromkeys(subject for it in named for subject in _subjects(text, it)))):
        return Order(spared=spared)
    return Order(Gist.FORGET, text[named[0].start : named[-1].end], subjects, spared, doubtful=True)


def _refused(text: str, marks: Sequence[Mark]) -> list[Mark]:
    """Each with any words that the reader marked straight after it, so that no part of an exception is lost."""
    found: list[Mark] = []
    for mark in marks:
        if found and not text[found[-1].end : mark.start].strip():
            found[-1] = replace(found[-1], end=mark.end)
        elif mark.use is Use.REFUSED:
            found.append(mark)
    return found


def _subjects(text: str, mark: Mark) -> Iterator[Subject]:
    """In "my name and address" both are the user's own."""
    former, user = modifiers("former"), function_words("user")
    own = not user.isdisjoint(texts(text[: mark.start])[-1:])
    for joins, group in groupby(texts(text[mark.start : mark.end]), key=_JOINERS.__contains__):
        part = [] if joins else list(group)
        content = tuple(word for word in part if word[0].isalnum() and word not in closed_words() | former)
        if len(content) > 1 and content[-1] in times("adverb"):
            content, part = content[:-1], part[:-1]  # "my dentist earlier"
        if not content and len(part) > 1 and part[-2] in user:
            content = (part[-1],)  # "my number"
        inherits = own and len(part) <= len(content)
        own = inherits or not user.isdisjoint(part)
        if content:
            said = ["my"] * inherits + [word for word in part if word not in former]
            yield Subject(" ".join(said).replace(" '", "'"), content, own, not former.isdisjoint(part))
