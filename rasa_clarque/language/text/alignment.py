"""The words of a message as typed, each with its token in the one parse, which is of a respelt and trimmed copy."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rapidfuzz.distance import Levenshtein

from rasa_clarque.language.text.normal_form import written_out
from rasa_clarque.language.text.spelling import corrected
from rasa_clarque.language.text.words import Word, split, texts

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token


@dataclass(frozen=True)
class Aligned:
    text: str
    words: tuple[Word, ...]
    doc: Doc
    tokens: dict[int, Token]  # by word; a mark or a clitic has none, nor has a filler that was trimmed

    def typed(self, first: int, last: int) -> str:
        return self.text[self.words[first].start : self.words[last - 1].end]

    def is_capitalised(self, index: int) -> bool:
        return self.text[self.words[index].start].isupper() and self.words[index].text != "i"

    def labels(self, first: int, last: int) -> set[str]:
        """Of the entities among these words."""
        return {self.tokens[index].ent_type_ for index in range(first, last) if index in self.tokens}


def aligned(text: str, doc: Doc) -> Aligned:
    words, by_character = split(text), [token for token in doc for _ in token.text_with_ws]
    typed = [index for index, word in enumerate(words) if word.text[0].isalnum()]
    parsed = [word for word in split(doc.text) if word.text[0].isalnum()]
    edits = Levenshtein.opcodes([_respelt(words[at].text) for at in typed], [_respelt(word.text) for word in parsed])
    tokens = {
        index: by_character[word.start]
        for edit in edits
        for index, word in zip(
            typed[edit.src_start : edit.src_end], parsed[edit.dest_start : edit.dest_end], strict=False
        )
    }
    return Aligned(text, words, doc, tokens)


def _respelt(word: str) -> str:
    return texts(written_out()[word])[0] if word in written_out() else corrected(word)
