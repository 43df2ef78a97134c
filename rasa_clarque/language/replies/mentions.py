"""The options that one phrase of a reply points at, by their labels or by their places in the list."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from rasa_clarque.language.replies.option_labels import EXACT, Label
from rasa_clarque.language.replies.terms import Term, without
from rasa_clarque.language.text.words import words_of

_ANSWERING = ("cardinal", "ordinal", "first", "last", "middle", "other", "all", "any", "none", "unsure", "cancel")
_MOST_PLACES = 10  # a larger number is a value, unless the list is that long


@dataclass(frozen=True)
class Mention:
    options: frozenset[int]  # empty when it points past the end of the list
    words: tuple[Term, ...]  # the words that do the pointing
    every: bool = False  # it means all these options, not one of them
    whole: bool = False  # it is plain enough to count among other words


def mention(words: Sequence[Term], labels: Sequence[Label], last: int | None) -> Mention | None:
    """A place counts within the options that are named: "the second John"."""
    named = _named([word for index, word in enumerate(words) if not _only_points(words, index)], labels)
    if named and _is_incidental(named, words):
        named = None
    used = named.words if named else ()
    among = sorted(named.options) if named else list(range(len(labels)))
    if named and len(among) == 1:
        return named
    free = without(words, used)
    placed = _by_place(free, among, last) or _by_number(free, among, labels)
    if placed is None:
        plural = named and any(it.text == f"{key.text}s" for it in used for key in labels[among[0]].keys)
        return named and replace(named, every=bool(plural))  # "the hats"
    explicit = placed.words[0].text == "other one" or any(
        (before in placed.words and after.is_("placeholder")) or (after in placed.words and before.is_("numbering"))
        for before, after in pairwise(words)
    )
    return replace(placed, words=(*used, *placed.words), whole=explicit)


def _is_incidental(named: Mention, words: Sequence[Term]) -> bool:
    """The "show" of "show me the second" and the "not" of "not those" may be in a label too, but do not name it."""
    if named.whole or any(word.content or word.number for word in named.words):
        return False
    others = without(words, named.words)
    return all(word.text in words_of("bare_negators") for word in named.words) or any(
        word.is_(*_ANSWERING) for word in others
    )


def _only_points(words: Sequence[Term], index: int) -> bool:
    """The "first" of "the first one" and the "2" of "option 2" are places, even if a label has them."""
    word, before, after = words[index], words[max(index - 1, 0) : index], words[index + 1 : index + 2]
    neighbours = after if word.is_("ordinal") else before if word.is_("cardinal") else ()
    return any(neighbour.is_("placeholder") for neighbour in neighbours)


def _named(words: Sequence[Term], labels: Sequence[Label]) -> Mention | None:
    """The labels with the most words in the phrase, and of those the ones that are there in full."""
    found = [[(word, *match) for word in words if (match := label.match(word))[0]] for label in labels]
    scores = []
    for label, matches in zip(labels, found, strict=True):
        by_key = {key: likeness for _, likeness, key in sorted(matches, key=lambda match: match[1])}
        weight = sum(likeness / (2 if label.keys[key].is_("wish", "filler") else 1) for key, likeness in by_key.items())
        scores.append((weight, len(by_key) == len(label.keys)))
    if not max(scores)[0]:
        return None
    best = [index for index, score in enumerate(scores) if score == max(scores)]
    exact = {key for _, likeness, key in found[best[0]] if likeness == EXACT}
    matched = {match[0] for index in best for match in found[index]}
    used = tuple(word for word in words if word in matched)
    return Mention(frozenset(best), used, whole=len(exact) == len(labels[best[0]].keys))


def _by_place(words: Sequence[Term], among: list[int], last: int | None) -> Mention | None:
    last_place = max((index for index, word in enumerate(words) if word.is_("ordinal", "first")), default=0)
    for index, word in enumerate(words):
        count = [after for after in words[index + 1 : index + 2] if after.is_("cardinal") and after.number.isdecimal()]
        size = int(count[0].number) if count else 1  # "the first two"
        fits = 0 < size <= len(among)
        if word.text == "both" and index < last_place:
            continue  # "both the first and the last"
        if word.is_("all"):
            options, every = among, word.text != "both" or len(among) == 2
        elif word.is_("other"):
            options, every = [i for i in among if i != last], last in among and (size > 1 or word.text == "others")
        elif word.is_("same") and last in among:
            options, every = [i for i in among if i == last], False
        elif word.is_("first") or (word.is_("ordinal") and word.number == "1"):
            options, every = among[:size] * fits, True
        elif word.is_("last"):
            options, every = among[-size:] * fits, True
        elif word.is_("penultimate"):
            options, every = among[-2:-1], False
        elif word.is_("middle"):
            options, every = among[(len(among) - 1) // 2 : len(among) // 2 + 1], size == 2
        else:
            continue
        return Mention(frozenset(options), (word, *count), every)
    return None


def _by_number(words: Sequence[Term], among: list[int], labels: Sequence[Label]) -> Mention | None:
    numbers = [word for word in words if word.number]
    if len(numbers) != 1 or not numbers[0].number.isdecimal():
        return None
    place = int(numbers[0].number)
    amounts = any(key.number in map(str, range(_MOST_PLACES)) for it in labels for key in it.keys)
    if amounts and numbers[0].is_("cardinal") and not any(word.is_("numbering") for word in words):
        return None  # among "3 tickets" and "1 ticket", a "2" is a third amount
    if place > max(len(among), _MOST_PLACES):
        return None
    return Mention(frozenset(among[place - 1 : place] if place else ()), (numbers[0],))
