"""A reply as clauses of words, each word with the classes of data/replies.yml that it belongs to."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import dropwhile, pairwise

from text_to_num import alpha2digit

from rasa_clarque.language.text.typos import is_known, is_typo
from rasa_clarque.language.wordlists import word_classes

_TOKEN = re.compile(r"\d+(?:[:.,]\d+)*(?:st|nd|rd|th)?|[^\W\d_]+(?:'[^\W\d_]+)*|(?<= )-+(?= )|[^\w -]", re.IGNORECASE)
_TITLE = re.compile(r"\b(dr|mr|mrs|ms|prof|st)\.", re.IGNORECASE)  # its full stop ends no clause
_BREAK = re.compile(r"[.,;:!?…—–\n]|-+")
_NUMBER = re.compile(r"(\d[\d:.,]*)(st|nd|rd|th)?")
_ENDINGS = {"n't": "not", "'ll": "will", "'d": "would", "'re": "are", "'ve": "have", "'m": "am"}
_LONGEST_PHRASE = 6
_PLACES = ("first", "last", "penultimate", "middle")
_BEFORE_PRONOUN = ("determiner", "asking", "any", "none", "approval", "disapproval", "same", "ordinal", *_PLACES)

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
        return self.classes <= {"time", "irregular past", "incidental"}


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
        if self.has("inquiry"):
            return True
        if self.words[0].text.startswith("what i "):  # "what I want is ..."
            return False
        if words and words[0].is_("asking"):
            return not any(word.is_("subject") for word in words[1:2])  # "what I want is ..."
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


@cache
def _answer_words() -> list[str]:
    """The words whose typos are mended, because a reply often has no other."""
    answers = {"yes", "no", "approval", "cancel", "none", "any", "all", "last", "other"}
    words = [word for word, classes in _lexicon().items() if word.isalpha() and classes & answers]
    return sorted([*words, "first", "second", "third", "fourth", "please"])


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
    if not is_known(word) or len(word) == 3:  # "yeahh", "noo"
        single = re.sub(r"(.)\1", r"\1", word)
        if _lexicon().get(single, frozenset()) & {"yes", "no", "approval", "interjection"}:
            return [single]
    word = word.removesuffix("'s")
    if word not in _lexicon():
        word = next((meant for meant in _answer_words() if is_typo(word, meant, expected=False)), word)
    return [word.replace("'", "")]


def _tokens(text: str) -> list[tuple[str, int]]:
    tokens = [
        (word, match.start()) for match in _TOKEN.finditer(_TITLE.sub(r"\1 ", text)) for word in _spell_out(match[0])
    ]
    return [(word, at) for word, at in tokens if word[:1].isalnum() or word in _lexicon() or _BREAK.match(word)]


def _word(tokens: Sequence[str], start: int) -> Word | None:
    text = " ".join(tokens)
    if text in _lexicon():
        return Word(text, start, _lexicon()[text])
    if tokens[0][0].isalnum() and tokens[-1][0].isalnum() and text.isascii():
        digits = alpha2digit(text, "en", 0)
        if number := _NUMBER.fullmatch("2nd" if digits == "second" else digits):
            value = re.sub(r",|[.:]00$", "", number[1]).replace(":", ".")
            return Word(text, start, frozenset({"ordinal" if number[2] else "cardinal"}), value)
    return Word(text, start) if len(tokens) == 1 else None


def _words(text: str) -> Iterator[Word]:
    tokens, at = _tokens(text), 0
    while at < len(tokens):
        ahead = [token for token, _ in tokens[at : at + _LONGEST_PHRASE]]
        word = next(filter(None, (_word(ahead[:size], tokens[at][1]) for size in range(len(ahead), 0, -1))))
        yield word
        at += word.text.count(" ") + 1


def _with_pronouns(words: Sequence[Word]) -> Iterator[Word]:
    """The "one" of "the red one" is no number."""
    edge = Word(".", 0, frozenset({"edge"}))
    padded = [edge, edge, *words, edge]
    for opener, before, word, after in zip(padded, padded[1:], words, padded[3:], strict=False):
        describes = (before.content and before.text.isalpha()) or (before.is_("cardinal") and opener.text == "the")
        described = describes and not (after.content and after.text.isalpha())
        pronoun = word.text == "one" and (described or before.is_(*_BEFORE_PRONOUN) or before.text in ("that", "this"))
        yield replace(word, classes=frozenset({"placeholder"}), number="") if pronoun else word


def words_of(text: str) -> tuple[Word, ...]:
    return tuple(word for clause in clauses_of(text) for word in clause.words)


def clauses_of(text: str) -> list[Clause]:
    """Punctuation ends a clause. A "but" starts one, and so does a conjunction before a new subject."""
    clauses: list[Clause] = []
    words: list[Word] = []
    for word, following in pairwise([*_with_pronouns(list(_words(text))), Word("", len(text))]):
        joins = word.is_("and", "subordinating") and following.is_("subject", "pointer", "auxiliary", "request")
        if _BREAK.match(word.text):
            clauses.append(Clause(tuple(words), word.text))
            words = []
        elif joins or (word.is_("contrast") and not (words and words[-1].is_("all", "any"))):
            clauses.append(Clause(tuple(words)))
            words = [word]
        else:
            words.append(word)
    return [clause for clause in (*clauses, Clause(tuple(words))) if clause.words]
