"""Takes off the words that tie a sentence to the talk around it. They add no fact, and they mislead the parser."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rasa_clarque.language.lexicon import closed_words
from rasa_clarque.language.wordlists import word_classes

if TYPE_CHECKING:
    from spacy.tokens import Token

LONGEST = 5


def trimmed(sentence: list[Token]) -> list[Token]:
    end = len(sentence)
    while end and sentence[end - 1].is_punct and sentence[end - 1].text not in "%)":
        end -= 1
    words, asks = sentence[:end], [token for token in sentence[end:] if "?" in token.text][:1]
    while size := _opener(words):
        words = words[size:]
    while size := _closer(words):
        words = words[:-size]
    return words and [*words, *(asks or [token for token in sentence[end:] if token.text in ".!"][:1])]


def _opener(words: list[Token]) -> int:
    if words and words[0].is_punct and words[0].text not in "#($":
        return 1
    classes = word_classes("fillers")
    for size in range(min(LONGEST, len(words)), 0, -1):
        phrase, after = _phrase(words[:size]), words[size].lower_ if size < len(words) else ","
        set_off = after in (",", ":", "!", "-") or after in closed_words() - {"longer", "of"}
        if phrase in classes["anywhere"] | classes["openers"] or (set_off and phrase in classes["openers if set off"]):
            return size
    return 0


def _closer(words: list[Token]) -> int:
    if words and words[-1].text in (",", "-", "..."):
        return 1
    classes = word_classes("fillers")
    for size in range(min(LONGEST, len(words) - 1), 0, -1):
        phrase, set_off = _phrase(words[-size:]), words[-size - 1].text == ","
        if phrase in classes["anywhere"] | classes["closers"] or (set_off and phrase in classes["closers if set off"]):
            return size
    return 0


def _phrase(words: list[Token]) -> str:
    return "".join(word.text_with_ws for word in words).strip().lower()
