"""A reply as clauses of words, each word with the classes of data/replies.yml that it belongs to."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import dropwhile

from text_to_num import alpha2digit

from rasa_clarque.language.wordlists import word_classes

_TOKEN = re.compile(r"\d+(?:[:.,]\d+)*(?:st|nd|rd|th)?|[^\W\d_]+(?:'[^\W\d_]+)*|(?<= )-+(?= )|[^\w -]", re.IGNORECASE)
_BREAK = re.compile(r"[.,;:!?…—–\n]|-+")
_NUMBER = re.compile(r"(\d[\d:.,]*)(st|nd|rd|th)?")
_ENDINGS = {"n't": "not", "'ll": "will", "'d": "would", "'re": "are", "'ve": "have", "'m": "am"}
_LONGEST_PHRASE = 5

OPENERS = ("interjection", "hesitation", "and", "contrast")


@dataclass(frozen=True)
class Word:
    """One word, or one phrase of the word lists."""

    text: str
    start: int
    classes: frozenset[str] = frozenset()
    number: str = ""  # in digits, for a cardinal or an ordinal

    def is_(self, *classes: str) -> bool:
        return not self.classes.isdisjoint(classes)

    @property
    def content(self) -> bool:
        return self.classes <= {"time", "irregular past"}


@dataclass(frozen=True)
class Clause:
    words: tuple[Word, ...]
    mark: str = ""  # the punctuation that ends it

    def has(self, *classes: str) -> bool:
        return any(word.is_(*classes) for word in self.words)

    @property
    def bare(self) -> bool:
        """It brings no subject matter of its own."""
        return not any(word.content or word.number or word.is_("inquiry", "pause") for word in self.words)

    @property
    def asks(self) -> bool:
        """It seeks information. "Can you ...?" and "How about ...?" are requests."""
        words = list(dropwhile(lambda word: word.is_(*OPENERS, "approval", "yes", "no"), self.words))
        if self.has("inquiry") or (words and words[0].is_("asking")):
            return True
        if len(words) < 2 or not words[0].is_("auxiliary"):
            return False
        if words[0].text in ("do", "have"):  # also commands: "do the transfer"
            return self.mark == "?" or words[1].is_("subject")
        return not words[1].is_("negation", "approval", "wish", "filler")  # else the subject was left out: "is fine"


@cache
def _lexicon() -> dict[str, frozenset[str]]:
    classes = word_classes("replies")
    phrases = {phrase for members in classes.values() for phrase in members}
    return {p: frozenset(name for name, members in classes.items() if p in members) for p in phrases}


@cache
def _full_forms() -> dict[str, str]:
    return {short: full for full, shorts in word_classes("contractions").items() for short in shorts}


def _spell_out(token: str) -> list[str]:
    word = "".join(c for c in unicodedata.normalize("NFKD", token.casefold()) if not unicodedata.combining(c))
    if word in _full_forms():
        return _full_forms()[word].split()
    for ending, full in _ENDINGS.items():
        if word.endswith(ending):
            return [word.removesuffix(ending), full]
    if re.search(r"([a-z])\1\1", word):  # "yesss", "nooo", "goood"
        shrunk = (re.sub(r"(.)\1+", kept, word) for kept in (r"\1", r"\1\1"))
        return [next((short for short in shrunk if short in _lexicon()), word)]
    return [word.removesuffix("'s")]


def _tokens(text: str) -> list[tuple[str, int]]:
    tokens = [(word, match.start()) for match in _TOKEN.finditer(text) for word in _spell_out(match[0])]
    return [(word, at) for word, at in tokens if word[:1].isalnum() or word in _lexicon() or _BREAK.match(word)]


def _word(tokens: Sequence[str], start: int) -> Word | None:
    text = " ".join(tokens)
    if text in _lexicon():
        return Word(text, start, _lexicon()[text])
    if tokens[0][0].isalnum() and tokens[-1][0].isalnum() and text.isascii():
        digits = alpha2digit(text, "en", 0)
        if number := _NUMBER.fullmatch("2nd" if digits == "second" else digits):
            value = re.sub(r",|[.:]00$", "", number[1])
            return Word(text, start, frozenset({"ordinal" if number[2] else "cardinal"}), value)
    return Word(text, start) if len(tokens) == 1 else None


def _words(text: str, longest: int) -> Iterator[Word]:
    tokens, at = _tokens(text), 0
    while at < len(tokens):
        ahead = [token for token, _ in tokens[at : at + longest]]
        word = next(filter(None, (_word(ahead[:size], tokens[at][1]) for size in range(len(ahead), 0, -1))))
        yield word
        at += word.text.count(" ") + 1


def words_of(text: str) -> tuple[Word, ...]:
    return tuple(word for clause in clauses_of(text) for word in clause.words)


def clauses_of(text: str) -> list[Clause]:
    """Punctuation ends a clause, and "but" starts one."""
    clauses: list[Clause] = []
    words: list[Word] = []
    for word in _words(text, _LONGEST_PHRASE):
        if _BREAK.match(word.text):
            clauses.append(Clause(tuple(words), word.text))
            words = []
        elif word.is_("contrast") and not (words and words[-1].is_("all", "any")):
            clauses.append(Clause(tuple(words)))
            words = [word]
        else:
            words.append(word)
    return [clause for clause in (*clauses, Clause(tuple(words))) if clause.words]
