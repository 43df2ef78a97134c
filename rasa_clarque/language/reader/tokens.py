"""A pair of texts as the network's input. Training and the running bot share this, so they cannot drift apart."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

MOST_IN_CONTEXT, MOST_IN_QUESTION, MOST_IN_MESSAGE = 64, 32, 96  # tokens
UNKNOWN_QUESTION = "some question"  # in place of one that a caller has not given

_PICTURES = "\u2190-\u2bff\U0001f000-\U0001f3fa\U0001f400-\U0001faff"
_SKIN_TONES = "\U0001f3fb-\U0001f3ff"
_PIECE = re.compile(rf"(?P<picture>[{_PICTURES}])|[^\s{_PICTURES}{_SKIN_TONES}\ud800-\udfff]+")


class Kind(str, Enum):
    """What stands beside the message. Its value is the word that tells the network so."""

    MESSAGE = "asked"
    PICK = "option"
    REVISION = "before"
    ANSWER = ""  # the base model knows this pair already, with the question first


@dataclass(frozen=True)
class Tokens:
    ids: Sequence[int]
    starts: Sequence[int]  # where each begins in its text

    def cut(self, start: int, end: int) -> "Tokens":
        return Tokens(self.ids[start:end], self.starts[start:end])


@dataclass(frozen=True)
class Pair:
    ids: list[int]
    second: int  # the index at which the second text begins

    @property
    def segments(self) -> list[int]:
        return [0] * self.second + [1] * (len(self.ids) - self.second)


class Tokeniser:
    def __init__(self, vocabulary: Path) -> None:
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(str(vocabulary))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._opening, self._separator = self._tokenizer.encode("").ids

    def tokens(self, text: str) -> Tokens:
        """The vocabulary has no emoji, so each is read as its name."""
        pieces = list(_PIECE.finditer(text))
        # In lower case, "[SEP]" is the user's text and no mark of the model's.
        words = [(unicodedata.name(it[0], "") if it["picture"] else it[0]).lower() for it in pieces]
        encoded = self._tokenizer.encode(words, is_pretokenized=True, add_special_tokens=False)
        places = zip((pieces[index or 0] for index in encoded.word_ids), encoded.offsets, strict=True)
        return Tokens(encoded.ids, [min(piece.start() + start, piece.end() - 1) for piece, (start, _) in places])

    def pair(self, kind: Kind, context: str, message: Tokens) -> Pair:
        """`context` is the bot's question, of which the end counts, or else the candidate."""
        beside, own = self.tokens(context).ids, message.ids[:MOST_IN_MESSAGE]
        if kind is Kind.ANSWER:
            first, second = own[:MOST_IN_CONTEXT], beside[:MOST_IN_MESSAGE]
        else:
            beside = beside[-MOST_IN_QUESTION:] if kind is Kind.MESSAGE else beside[:MOST_IN_CONTEXT]
            first, second = [*self.tokens(kind.value).ids, *beside], own
        return Pair([self._opening, *first, self._separator, *second, self._separator], len(first) + 2)
