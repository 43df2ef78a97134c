"""Finding the words of the options' labels in a reply, in any inflection and through typos."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from rasa_clarque.language.replies.typos import is_known, is_typo
from rasa_clarque.language.replies.words import Word, words_of

EXACT, LOOSE = 1.0, 0.6
_GRAMMAR = ("determiner", "preposition", "auxiliary", "subject", "speaker", "pointer", "and", "or", "placeholder")
_ENDINGS = ("ing", "ed", "ment", "er", "est", "ion", "al")


@dataclass(frozen=True)
class Label:
    text: str
    words: tuple[Word, ...]
    keys: tuple[Word, ...]  # the words that can name it

    def match(self, word: Word) -> tuple[float, int]:
        """How well the word names this label, and by which of its keys."""
        return max(((_likeness(word, key), index) for index, key in enumerate(self.keys)), default=(0.0, 0))


@lru_cache(maxsize=1024)
def label(text: str) -> Label:
    words = words_of(text)
    keys = [word for word in words if not word.is_(*_GRAMMAR, "asking", "request") and word.text != "want"]
    return Label(text, words, tuple(keys) or words)


def same_words(one: Sequence[Word], other: Sequence[Word]) -> bool:
    return [word.number or word.text for word in one] == [word.number or word.text for word in other]


def _likeness(word: Word, key: Word) -> float:
    if word.number or key.number:
        if word.number == key.number:
            return EXACT if word.classes == key.classes or word.text[0].isdigit() else LOOSE * word.is_("cardinal")
        return LOOSE * (word.is_("cardinal") and key.number.partition(".")[0] == word.number)
    if _singular(word.text) == _singular(key.text):
        return EXACT
    if not word.content:
        return LOOSE * (word.is_("wish") and key.text in word.text.split())
    if is_typo(word.text, key.text):
        return EXACT
    shortened = (
        len(word.text) >= 3
        and key.text.startswith(word.text)
        and (len(key.text) - len(word.text) >= 3 or not is_known(word.text))
    )
    return LOOSE * (shortened or _stem(word.text) == _stem(key.text))


def _singular(word: str) -> str:
    if len(word) <= 3:
        return word
    return word[:-3] + "y" if word.endswith("ies") else word.removesuffix("s")


def _stem(word: str) -> str:
    word = _singular(word)
    stem = next((word.removesuffix(end) for end in _ENDINGS if word.endswith(end) and len(word) - len(end) > 2), word)
    return stem[:-1] if stem[-1] == "e" or stem[-2:-1] == stem[-1] else stem
