"""Finding the words of the options' labels in a reply, in any inflection and through typos."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from rasa_clarque.language.replies.terms import Term, terms_of
from rasa_clarque.language.text.spelling import is_known, is_slip

EXACT, LOOSE = 1.0, 0.6
_GRAMMAR = ("determiner", "preposition", "auxiliary", "subject", "speaker", "pointer", "and", "or", "placeholder")
_WORD = re.compile(r"(\w+)")
_ENDINGS = ("ing", "ed", "ment", "er", "est", "ion", "al", "ly")


@dataclass(frozen=True)
class Label:
    text: str
    words: tuple[Term, ...]
    keys: tuple[Term, ...]  # the words that can name it

    def match(self, word: Term) -> tuple[float, int]:
        """How well the word names this label, and by which of its keys."""
        return max(((_likeness(word, key), index) for index, key in enumerate(self.keys)), default=(0.0, 0))


@lru_cache(maxsize=256)
def labels_of(options: tuple[str, ...]) -> tuple[Label, ...]:
    """A small word is a key only where it tells two labels apart, as in "From Porto" and "To Porto"."""
    worded = [terms_of(option) for option in options]
    cores = [{word.text for word in words if not _is_small(word)} for words in worded]
    labels = []
    for option, words, core in zip(options, worded, cores, strict=True):
        twins = [other for other, its in zip(worded, cores, strict=True) if core <= its and other is not words]
        shared = set.intersection(*({word.text for word in other} for other in (words, *twins)))
        telling = [word for word in words if word.is_("preposition", "speaker") and word.text not in shared]
        keys = tuple(word for word in words if not _is_small(word) or word in telling)
        labels.append(Label(option, words, keys or words))
    return tuple(labels)


def _is_small(word: Term) -> bool:
    return word.is_(*_GRAMMAR, "asking", "request", "indefinite") or word.text == "want"


def respell(text: str, labels: Sequence[Label]) -> str:
    """Space compounds as the labels do: "wifi" for "Wi-Fi", and "master card" for "Mastercard"."""
    keys = {key.text for label in labels for key in label.keys}
    pairs = {a.text + b.text: f"{a.text} {b.text}" for label in labels for a, b in pairwise(label.words)}
    pieces = [piece if piece.lower() in keys else pairs.get(piece.lower(), piece) for piece in _WORD.split(text)]
    for at in range(1, len(pieces) - 2, 2):
        if pieces[at + 1] in (" ", "-") and pieces[at].isalpha() and (pieces[at] + pieces[at + 2]).lower() in keys:
            pieces[at + 1] = ""
    return "".join(pieces)


def same_words(one: Sequence[Term], other: Sequence[Term]) -> bool:
    return [word.number or word.text for word in one] == [word.number or word.text for word in other]


def _likeness(word: Term, key: Term) -> float:
    if word.text == "pm" and len(_short_forms(key)) > 1:
        return LOOSE
    if word.number or key.number:
        if word.number == key.number:
            return EXACT if word.classes == key.classes or word.text[0].isdigit() else LOOSE * word.is_("cardinal")
        return LOOSE * (word.is_("cardinal") and word.number in _short_forms(key))
    if _singular(word.text) == _singular(key.text) or (word.is_("absence") and key.is_("absence")):
        return EXACT
    if not word.content:
        return LOOSE * (word.is_("wish") and key.text in word.text.split())
    if is_slip(word.text, key.text, offered=True):
        return EXACT
    shortened = (
        len(word.text) >= 3
        and key.text.startswith(word.text)
        and (len(key.text) - len(word.text) >= 3 or not is_known(word.text))
    )
    related = {word.text, _stem(word.text)} & {key.text, _stem(key.text)}
    return LOOSE * bool(shortened or related)


def _short_forms(key: Term) -> set[str]:
    """A number without its fraction, and 14:30 as 2:30 or 2."""
    whole, dot, rest = key.number.partition(".")
    if ":" in key.text and whole.isdecimal() and 12 < int(whole) < 24:
        return {whole, f"{int(whole) - 12}", f"{int(whole) - 12}{dot}{rest}"}
    return {whole}


def _singular(word: str) -> str:
    if len(word) <= 3:
        return word
    return word[:-3] + "y" if word.endswith("ies") else word.removesuffix("s")


def _stem(word: str) -> str:
    word = _singular(word)
    stem = next((word.removesuffix(end) for end in _ENDINGS if word.endswith(end) and len(word) - len(end) > 2), word)
    return stem[:-1] if stem[-1] == "e" or stem[-2:-1] == stem[-1] else stem
