"""Finding the options' labels in a reply: their words in any inflection and through typos, and their figures."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from rasa_clarque.language.text.spelling import is_known, is_slip
from rasa_clarque.language.text.words import Word, is_content, key, keys, texts, words_of
from rasa_clarque.language.values.finder import values_in
from rasa_clarque.language.values.spans import Scalar, Sense, Span

SHORTEST_ABBREVIATION = 3

_WORD = re.compile(r"(\w+)")
Figure = tuple[Sense, Scalar]


@dataclass(frozen=True)
class Label:
    text: str
    words: tuple[str, ...]
    keys: frozenset[str]  # the words that can name it
    values: tuple[Span, ...]


@dataclass(frozen=True)
class Naming:
    """What a reply has of one label."""

    words: frozenset[int] = frozenset()  # the places of the reply's words that name it
    whole: bool = False  # every key is named
    at_odds: bool = False  # the reply has another figure of the label's kind: "5 pm" is not "2 pm"


@lru_cache(maxsize=256)
def labels_of(options: tuple[str, ...]) -> tuple[Label, ...]:
    """A small word is a key only where it tells two labels apart, as in "From Porto" and "To Porto"."""
    worded = [tuple(it for it in texts(option) if it[0].isalnum()) for option in options]
    cores = [{word for word in words if is_content(word)} for words in worded]
    labels = []
    for option, words, core in zip(options, worded, cores, strict=True):
        twins = [other for other, its in zip(worded, cores, strict=True) if core == its and other != words]
        telling = {word for word in words if twins and not any(word in other for other in twins)}
        labels.append(Label(option, words, frozenset(core | telling or words), tuple(values_in(option))))
    return tuple(labels)


def respelt(text: str, labels: Sequence[Label]) -> str:
    """With the labels' own spelling and spacing: "transfer" for "trasnfer", and "wi fi" for "wifi"."""
    known = {word for label in labels for word in label.words}
    pairs = {one + other: f"{one} {other}" for label in labels for one, other in pairwise(label.words)}
    is_brief = len(text.split()) <= 2

    def meant(typed: str) -> str:
        word = typed.lower()
        if word in known or not word.isalpha():
            return typed
        near = [it for it in known if is_slip(word, it, offered=True) or _abbreviates(word, it, alone=is_brief)]
        return pairs.get(word) or (near[0] if len(near) == 1 else typed)

    pieces = _WORD.split(text)
    for at in range(1, len(pieces) - 2, 2):
        if pieces[at + 1] in (" ", "-") and pieces[at].isalpha() and (pieces[at] + pieces[at + 2]).lower() in known:
            pieces[at + 1] = ""
    return _WORD.sub(lambda word: meant(word[0]), "".join(pieces))


def _abbreviates(word: str, full: str, *, alone: bool) -> bool:
    """A real word does so only when it stands `alone`: "check my savings" names no checking account."""
    if len(word) < SHORTEST_ABBREVIATION or not full.startswith(word) or not is_content(word):
        return False
    return not is_known(word) or (alone and len(full) - len(word) >= SHORTEST_ABBREVIATION)


def titled(text: str, labels: Sequence[Label]) -> list[int]:
    """The options whose label is all that was typed, perhaps with its last word as an initial: "M", "Anna L"."""
    said = tuple(word for word in texts(text) if word[0].isalnum())
    exact = [at for at, it in enumerate(labels) if it.text.casefold() == text.casefold()]
    if found := exact or [at for at, it in enumerate(labels) if said and it.words == said]:
        return found
    if not said or len(said[-1]) > 1 or not said[-1].isalpha() or said in (("i",), ("y",), ("n",)):
        return []
    if said[:-1] in ((), ("option",), ("choice",)) and (letter := ord(said[-1]) - ord("a")) in range(len(labels)):
        return [letter]
    return [at for at, it in enumerate(labels) if it.words and (*it.words[:-1], it.words[-1][0]) == said]


def namings(words: Sequence[Word], values: Sequence[Span], labels: Sequence[Label]) -> list[Naming]:
    in_figures = {at for span in values for at in span.indices}
    forms = [keys(word.text) if at not in in_figures else set() for at, word in enumerate(words)]
    return [_naming(forms, values, label) for label in labels]


def _naming(forms: Sequence[set[str]], values: Sequence[Span], label: Label) -> Naming:
    by_key = {word: {at for at, it in enumerate(forms) if it & {word, key(word)}} for word in label.keys}
    at_odds = False
    for own in label.values:
        agreeing = {at for span in values if _figures(span) & _figures(own, loosely=True) for at in span.indices}
        at_odds |= not agreeing and any(span.sense is own.sense for span in values)
        by_key |= {word: agreeing for word in texts(own.text) if word in by_key and agreeing}
    return Naming(frozenset().union(*by_key.values()), bool(by_key) and all(by_key.values()), at_odds)


def _figures(span: Span, *, loosely: bool = False) -> set[Figure]:
    """A time that does not say which half of the day it is in may be in either. `loosely`, 14:30 is also 2 and 2.3."""
    if span.sense is Sense.DATE:
        day = {(Sense.DATE, int(str(it)[-2:])) for it in span.readings}
        by_day_alone = loosely or not any(word.isalpha() and is_content(word) for word in texts(span.text))
        return {(span.sense, it) for it in span.readings} | (day if by_day_alone else set())
    if span.sense is not Sense.TIME:
        return {(span.sense, it) for it in span.readings}
    clock = [tuple(map(int, str(it).split(":")[:2])) for it in span.readings]
    exact = not words_of("halves_of_the_day").isdisjoint(texts(span.text)) or span.text.startswith("0")
    if not (exact or loosely):
        clock += [(hour % 12, minute) for hour, minute in clock]
    found: set[Figure] = {(Sense.TIME, f"{hour:02}:{minute:02}") for hour, minute in clock}
    for hour, minute in clock if loosely else ():
        found |= {(Sense.NUMBER, it + part) for it in (hour, hour % 12 or 12) for part in (0, minute / 100)}
    return found
