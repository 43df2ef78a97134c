"""A message in the pieces that can each do something of their own: sentences, and what follows a "but"."""

from collections.abc import Sequence

from rasa_clarque.language.lexicon import nouns
from rasa_clarque.language.text.words import Word

_STOPS = frozenset(".!?;\n")
SHORTEST_BEFORE_STOP = 2  # letters: "J. Smith" and "e.g. this" go on


def clauses_in(words: Sequence[Word]) -> list[Sequence[Word]]:
    """Marks stay with the clause that they end, and every clause has a word."""
    found: list[Sequence[Word]] = []
    start, worded = 0, False
    for at, word in enumerate(words):
        if word.text[0].isalnum():
            if worded and (word.text == "but" or _ends(words, at - 1)):
                found.append(words[start:at])
                start = at
            worded = True
    return [*found, words[start:]] if worded else []


def _ends(words: Sequence[Word], at: int) -> bool:
    mark, before, after = words[at], words[at - 1], words[at + 1]
    if mark.text != ".":
        return mark.text in _STOPS
    abbreviated = before.text in nouns("title") or (len(before.text) < SHORTEST_BEFORE_STOP and before.text.isalpha())
    return mark.end < after.start and not abbreviated and not after.text[0].isdigit()


def has_question(text: str) -> bool:
    """For what a bot wrote, which has its marks."""
    return "?" in text
