"""A reply as clauses of terms, each with the classes of data/replies.yml that it belongs to."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from itertools import dropwhile, filterfalse, pairwise

from rasa_clarque.language.text.normal_form import written_out
from rasa_clarque.language.text.spelling import is_known, meant_by, undoubled
from rasa_clarque.language.text.words import compounds, expanded
from rasa_clarque.language.values.numbers import number_in
from rasa_clarque.language.wordlists import word_classes

_UNIT = re.compile(r"(?<=\d)(?!(?:st|nd|rd|th)$)(?=[^\W\d])|(?<=[^\W\d])(?=\d)")  # the joint in "5pm" and "A4"
_TITLE = re.compile(r"\b(dr|mr|mrs|ms|prof|st)\.", re.IGNORECASE)  # its full stop ends no clause
_BREAK = re.compile(r"[.,;:!?…—–\n]|-+")
_FIGURES = re.compile(r"\d[\d:.,]*")
_ENDINGS = {"n't": "not", "'ll": "will", "'d": "would", "'re": "are", "'ve": "have", "'m": "am"}
_LONGEST_PHRASE = 6
_PLACES = ("first", "last", "penultimate", "middle")
_BEFORE_PRONOUN = ("determiner", "asking", "any", "none", "approval", "disapproval", "same", "ordinal", *_PLACES)

OPENERS = ("interjection", "hesitation", "and", "contrast")


@dataclass(frozen=True)
class Term:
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
    words: tuple[Term, ...]
    mark: str = ""  # the punctuation that ends it

    def has(self, *classes: str) -> bool:
        return not self._classes.isdisjoint(classes)

    @cached_property
    def _classes(self) -> frozenset[str]:
        return frozenset().union(*(word.classes for word in self.words))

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
    classes = {name: expanded(members) for name, members in word_classes("replies").items()}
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


@lru_cache(maxsize=10_000)
def _spell_out(word: str) -> list[str]:
    if word not in _lexicon():
        word = written_out().get(word, word).lower()
    if word in _full_forms():
        return _full_forms()[word].split()
    for ending, full in _ENDINGS.items():
        if word.endswith(ending):
            return [word.removesuffix(ending), full]
    if re.search(r"([a-z])\1\1", word):  # "yesss", "nooo", "goood"
        shrunk = (re.sub(r"(.)\1+", kept, word) for kept in (r"\1", r"\1\1"))
        return [next((short for short in shrunk if short in _lexicon()), word)]
    stretched = _lexicon().get(undoubled(word), frozenset()) & {"yes", "no", "approval", "interjection"}
    if stretched and (len(word) == 3 or not is_known(word)):  # "yeahh", "noo"
        return [undoubled(word)]
    word = word.removesuffix("'s")
    if word not in _lexicon():
        word = next(iter(meant_by(word, _answer_words())), word)
    return word.replace("'", "").split(" ")


def _spelt_out(text: str) -> Iterator[tuple[str, int]]:
    for word in compounds(_TITLE.sub(r"\1 ", text)):
        hyphen = word.text == "-" and text[word.start - 1] != " "
        for part in (part for piece in _UNIT.split(word.text) for part in _spell_out(piece)):
            if part[:1].isalnum() or part in _lexicon() or (_BREAK.match(part) and not hyphen):
                yield part, word.start


@lru_cache(maxsize=10_000)
def _number(text: str) -> Term | None:
    value: str | float | None = number_in(text)
    if _FIGURES.fullmatch(text):  # as typed, for a time or a code: "2:30", "007"
        value = re.sub(r",|[.:]00$", "", text).replace(":", ".")
    kind = "ordinal" if text.endswith(("st", "second", "2nd", "rd", "th")) else "cardinal"
    return None if value is None else Term(text, 0, frozenset({kind}), str(value))


def _longest_term(words: Sequence[str], start: int) -> Term:
    counts = bool(_number(words[0]))
    for size in range(len(words), 0, -1):
        if (text := " ".join(words[:size])) in _lexicon():
            return Term(text, start, _lexicon()[text])
        if counts and (number := _number(text)):
            return replace(number, start=start)
    return Term(words[0], start)


def _terms(text: str) -> Iterator[Term]:
    words, at = list(_spelt_out(text)), 0
    while at < len(words):
        term = _longest_term([word for word, _ in words[at : at + _LONGEST_PHRASE]], words[at][1])
        yield term
        at += term.text.count(" ") + 1


def _with_pronouns(words: Sequence[Term]) -> Iterator[Term]:
    """The "one" of "the red one" is no number."""
    edge = Term(".", 0, frozenset({"edge"}))
    padded = [edge, edge, *words, edge]
    for opener, before, word, after in zip(padded, padded[1:], words, padded[3:], strict=False):
        describes = (before.content and before.text.isalpha()) or (before.is_("cardinal") and opener.text == "the")
        described = describes and not (after.content and after.text.isalpha())
        pronoun = word.text == "one" and (described or before.is_(*_BEFORE_PRONOUN) or before.text in ("that", "this"))
        yield replace(word, classes=frozenset({"placeholder"}), number="") if pronoun else word


def without(words: Sequence[Term], others: Sequence[Term]) -> list[Term]:
    return list(filterfalse(set(others).__contains__, words))


def terms_of(text: str) -> tuple[Term, ...]:
    return tuple(word for clause in clauses_of(text) for word in clause.words)


def clauses_of(text: str) -> list[Clause]:
    """Punctuation ends a clause. A "but" starts one, and so does a conjunction before a new subject."""
    clauses: list[Clause] = []
    words: list[Term] = []
    for word, following in pairwise([*_with_pronouns(list(_terms(text))), Term("", len(text))]):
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
