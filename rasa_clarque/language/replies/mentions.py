"""The options that one phrase of a reply points at, by their labels or by their places in the list."""

from collections.abc import Sequence
from dataclasses import dataclass

from rasa_clarque.language.replies.labels import EXACT, Label
from rasa_clarque.language.replies.words import Word

_PLACES = ("first", "last", "penultimate", "middle", "ordinal")
_MOST_PLACES = 10  # a larger number is a value, unless the list is that long


@dataclass(frozen=True)
class Mention:
    options: frozenset[int]  # empty when it points past the end of the list
    words: tuple[Word, ...]  # the words that do the pointing
    every: bool = False  # it means all these options, not one of them
    whole: bool = False  # it is plain enough to count among other words


def mention(words: Sequence[Word], labels: Sequence[Label], last: int | None) -> Mention | None:
    """A place counts within the options that are named: "the second John"."""
    named = _named([word for index, word in enumerate(words) if not _only_points(words, index)], labels)
    used = named.words if named else ()
    among = sorted(named.options) if named else list(range(len(labels)))
    free = [word for word in words if word not in used]
    if placed := _placed(words, free, among, labels, last):
        options, pointing, every = placed
        if not named or len(among) > 1:
            explicit = any(word.is_("placeholder") or word.text == "one" for word in words if word not in pointing)
            return Mention(frozenset(options), (*used, *pointing), every, whole=explicit and not every)
    return named


def _only_points(words: Sequence[Word], index: int) -> bool:
    """The "first" of "the first one", the "2" of "option 2" and the "one" of "the red one" are in no label."""
    word, before, after = words[index], words[max(index - 1, 0) : index], words[index + 1 : index + 2]
    if word.is_("ordinal"):
        return any(following.text == "one" or following.is_("placeholder") for following in after)
    return _is_pronoun(words, index) or (word.is_("cardinal") and any(w.text in ("option", "choice") for w in before))


def _is_pronoun(words: Sequence[Word], index: int) -> bool:
    if words[index].text != "one" or index == 0:
        return False
    before = words[index - 1]
    return before.content or before.is_("determiner", "pointer", "any", "none", "cardinal", "approval", *_PLACES)


def _named(words: Sequence[Word], labels: Sequence[Label]) -> Mention | None:
    """The labels with the most words in the phrase, and of those the ones that are there in full."""
    found = [[(word, *match) for word in words if (match := label.match(word))[0]] for label in labels]
    scores = []
    for label, matches in zip(labels, found, strict=True):
        by_key = {key: likeness for _, likeness, key in sorted(matches, key=lambda match: match[1])}
        scores.append((sum(by_key.values()), len(by_key) == len(label.keys)))
    if not max(scores)[0]:
        return None
    best = [index for index, score in enumerate(scores) if score == max(scores)]
    exact = {key for _, likeness, key in found[best[0]] if likeness == EXACT}
    used = tuple(word for word in words if any(word is match[0] for index in best for match in found[index]))
    return Mention(frozenset(best), used, whole=len(exact) == len(labels[best[0]].keys))


def _placed(
    words: Sequence[Word], free: Sequence[Word], among: list[int], labels: Sequence[Label], last: int | None
) -> tuple[list[int], list[Word], bool] | None:
    """The options, the words that point at them, and whether all of them are meant."""
    counts = [w for i, w in enumerate(words) if w in free and w.is_("cardinal") and w.number.isdecimal()]
    counts = [word for word in counts if not _is_pronoun(words, words.index(word))]
    for word in free:
        pointing = [word, *counts[:1]]
        size = int(counts[0].number) if counts and counts[0].start > word.start else 1
        if word.is_("all"):
            return among, pointing, word.text != "both" or len(among) == 2
        if word.is_("other"):
            others = [index for index in among if index != last]
            return others, pointing, last in among and (size > 1 or word.text == "others")
        if word.is_("first") or (word.is_("ordinal") and word.number == "1"):
            return among[:size] if size <= len(among) else [], pointing, True if size > 1 else False
        if word.is_("last"):
            return among[-size:] if size <= len(among) else [], pointing, size > 1
        if word.is_("penultimate"):
            return among[-2:-1], [word], False
        if word.is_("middle"):
            return among[(len(among) - 1) // 2 : len(among) // 2 + 1], [word], False
        if word.is_("ordinal") and word.number.isdecimal():
            return _at(int(word.number), among, word)
    if len(counts) == 1:
        place = int(counts[0].number)
        numbered = any(word.is_("numbering") for word in words)
        if not numbered and any(key.number in map(str, range(_MOST_PLACES)) for it in labels for key in it.keys):
            return None  # among "3 tickets" and "1 ticket", a "2" is a third amount
        return _at(place, among, counts[0])
    return None


def _at(place: int, among: list[int], word: Word) -> tuple[list[int], list[Word], bool] | None:
    return (
        (among[place - 1 : place] if place else [], [word], False) if place <= max(len(among), _MOST_PLACES) else None
    )
