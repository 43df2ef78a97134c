"""A message's spelling, mended against the words of one bot's examples."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from rapidfuzz import process
from rapidfuzz.distance import OSA

from rasa_clarque.language.lexicon import closed_words
from rasa_clarque.language.text.cleaning import MOST_CHARACTERS
from rasa_clarque.language.text.spelling import corrected, is_known

_WORD = re.compile(r"(?<![\w'’])[a-z]+(?![\w'’])")
SHORTEST, LONG = 3, 8  # A long word may have two slips.


class Mender:
    """The result is only for weighing intents: nobody is shown it, and no value is read from it."""

    def __init__(self, examples: Iterable[str]) -> None:
        said = [_WORD.findall(example.lower()) for example in examples]
        self._counts = Counter(word for words in said for word in words)
        self._pairs = {pair for words in said for pair in pairwise(words)}
        self._by_initial: dict[str, list[str]] = {}
        for word in self._counts:
            self._by_initial.setdefault(word[0], []).append(word)

    def __call__(self, text: str) -> str:
        if len(text) > MOST_CHARACTERS:
            return text
        typed = _WORD.findall(lower := text.lower())
        near = [[""], *map(self._near, typed), [""]]
        meant = [self._meant(near[at], near[at - 1], near[at + 1]) for at in range(1, len(near) - 1)]
        words = iter(meant)
        return text if meant == typed else _WORD.sub(lambda _: next(words), lower)

    def _near(self, word: str) -> list[str]:
        """The word, and then the bot's words that it could be a slip of. The first letter is seldom wrong."""
        if word in self._counts or len(word) < SHORTEST:
            return [word]
        edits = 1 + (len(word) >= LONG and not is_known(word))
        found = process.extract(word, self._by_initial.get(word[0], ()), scorer=OSA.distance, score_cutoff=edits)
        return [word, *(it for it, slips, _ in found if slips == found[0][1] and len(it) >= SHORTEST)]

    def _meant(self, near: Sequence[str], before: Sequence[str], after: Sequence[str]) -> str:
        """A real or a short word is a slip only where the examples have the other in its place: "password rest"."""

        def support(word: str) -> int:
            left, right = (
                [it for it in before if (it, word) in self._pairs],
                [it for it in after if (word, it) in self._pairs],
            )
            return sum(1 + closed_words().isdisjoint(side) for side in (left, right) if side)

        typed, *others = near
        if is_known(typed):
            others = [word for word in others if support(word) > 1 and len(word) > len(typed)]
        elif len(typed) == SHORTEST:
            others = list(filter(support, others))
        if not others:
            return typed if typed in self._counts else corrected(typed)
        return max(others, key=lambda word: (support(word), len(word) > len(typed), self._counts[word]))
