"""A question as something to look for among passages, and what a passage says of whom."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from itertools import pairwise

from rasa_clarque.language.frames import BOT, USER, Frame, Role, Sort, Value
from rasa_clarque.language.lexicon import antonyms, function_words, noun_class
from rasa_clarque.language.pronouns import is_bare
from rasa_clarque.language.text.normal_form import restore
from rasa_clarque.language.text.search_terms import terms
from rasa_clarque.language.text.words import split
from rasa_clarque.language.wordlists import composed, patterns, word_classes

_ANSWERS = ("a time", "an amount", "a name", "a colour")
_DETAILS = ("an email", "an address", "a phone number")  # To look like one of these is to be the answer.
_KINDS = ("a place", "a person")


class Change(Enum):
    CORRECTED = "a correction"
    POINTED_AT = "a change to it"
    ENDED = "an end"
    SWITCHED = "a switch"
    MOVED = "gives a new home"
    PRESENT = "the present"


@dataclass(frozen=True)
class Query:
    text: str
    about: tuple[frozenset[str], ...] = ()  # for each person or pet that it asks about, the terms that name them
    of_a_thing: bool = False  # it names nobody, so that a word in common is some sign of an answer
    free: frozenset[str] = frozenset()  # the terms that an answer may well lack: the "make" and "drive" of a question
    role: frozenset[str] = frozenset()  # the "dentist" of "who is my dentist?", which "I see Dr Vale" answers too

    @cached_property
    def terms(self) -> list[str]:
        telling = [term for term in dict.fromkeys(terms(self.text)) if not _has("idle", term)]
        return telling or terms(self.text)

    @property
    def is_past(self) -> bool:
        return _has("past", self.text)

    @property
    def is_of_before(self) -> bool:
        return _has("a former habit", self.text) or _has("a former time", self.text)

    @property
    def wants_a_day(self) -> bool:
        return _has("asks for a day", self.text)

    @property
    def is_personal(self) -> bool:
        return _has("first person", self.text)

    def could_be_answered_by(self, passage: str) -> bool:
        """ "When?" wants a time, and "my number" is not "her number"."""
        if any(self._lacks(it, passage) for it in _ANSWERS + _DETAILS) or self.opposes(passage):
            return False
        if _has("a former habit", self.text) and _has("the present", passage) and not _has("past", passage):
            return False
        alike = points_at_someone(self.text) and points_at_someone(passage.partition(" ")[0])  # the same unknown "she"
        return alike or not any(names.isdisjoint(terms(passage)) for names in self.about)

    def is_of_its_kind(self, passage: str) -> bool:
        """A looser sign than `could_be_answered_by` asks for: "where?" wants a place."""
        return not any(self._lacks(it, passage) for it in _KINDS)

    def is_changed_by(self, passage: str) -> bool:
        if not (_has("asks for a home", self.text) and _has("gives a new home", passage)):
            return False
        return self.could_be_answered_by(passage) if self.about else self.is_personal and not points_at_someone(passage)

    def names_another(self, passage: str) -> bool:
        """ "Google Pay" is no answer on "Apple Pay": the two share a word, and a name tells them apart."""
        texts = (self.text, passage)
        asked, said = ({*terms(text)} for text in texts)
        ours, theirs = (
            {after: name for name, after in _pairs(text) if others.isdisjoint(terms(name)) and after in others}
            for text, others in zip(texts, (said, asked), strict=True)
        )
        return any(ours[it].istitle() and theirs[it].istitle() for it in ours.keys() & theirs.keys())

    def opposes(self, passage: str) -> bool:
        """ "My left eye" is no answer on "my right eye"."""
        asked, said = ([word.text for word in split(text)] for text in (self.text, passage))
        opposites = {
            (other, noun)
            for word, noun in pairwise(asked)
            if word not in said and terms(noun)
            for other in antonyms("adj", word)
        }
        return _has("asks for a detail", self.text) and not opposites.isdisjoint(pairwise(said))

    def is_settled_by(self, passage: str) -> bool:
        asked = (it for it in _DETAILS if _has(f"asks for {it}", self.text))
        return self.is_personal and not self.about and any(_has(f"gives {it}", passage) for it in asked)

    def is_about_another(self, sentence: str, frame: Frame) -> bool:
        """ "My son is allergic to eggs" does not say what I am allergic to."""
        subjects = frame.playing(Role.OBJECT if frame.passive else Role.SUBJECT)
        others = [
            it
            for it in subjects
            if (it.whose or it.named) and is_someone(it) and set(terms(it.told)).isdisjoint(self.terms)
        ]
        leaves_me_out = _has("asks of oneself", self.text) and not speaks_of_oneself(sentence)
        if leaves_me_out and (others or self._is_done_by_another(frame)):
            return True
        if self._is_only_supposed_in(sentence) or self._is_anothers(frame) or self._has_another_role(sentence, frame):
            return True
        persons = [(_has("first person", it), _has("third person", it)) for it in (self.text, sentence)]
        return not self.about and sorted(persons) == [(False, True), (True, False)]

    def _is_done_by_another(self, frame: Frame) -> bool:
        """ "Next door pays 22" does not say what I pay."""
        doers = [it for it in frame.playing(Role.SUBJECT) if not it.pronoun and it.head not in (USER, BOT)]
        unasked = all(set(terms(it.told)).isdisjoint(self.terms) for it in doers)
        return bool(doers and frame.playing(Role.OBJECT) and unasked and set(terms(frame.verb)) & set(self.terms))

    def _is_only_supposed_in(self, sentence: str) -> bool:
        """ "Thinking of getting a dog" does not say what dog I have."""
        if not _has("asks what holds", self.text):
            return False
        marks = [found.start() for it in composed("queries", "a supposition") if (found := it.search(sentence))]
        shared = set(self.terms).intersection(terms(sentence))
        return bool(marks and shared) and set(self.terms).isdisjoint(terms(sentence[: min(marks)]))

    def _is_anothers(self, frame: Frame) -> bool:
        """ "My cousin had her wedding in Bath" does not say where mine is."""
        if not _has("asks of one's own", self.text):
            return False
        asked = set(self.terms)
        own = asked.intersection(frozenset().union(*self.about)) if self.about else asked
        holders = [it for it in frame.playing(Role.SUBJECT) if frame.verb == "have" and it.head != USER]
        people = (it for it in holders if is_someone(it) or noun_class(it.head) == "person")
        holder = next((it.head for it in people if not it.pronoun), "")
        owners = {it.whose or holder * it.indefinite for it in frame.values if own.intersection(terms(it.head))}
        return bool(owners) and all(it not in ("", "it", USER, BOT) and asked.isdisjoint(terms(it)) for it in owners)

    def _has_another_role(self, sentence: str, frame: Frame) -> bool:
        """ "My doctor is Dr Vale" does not say who my dentist is."""
        unnamed = self.role and self.role.isdisjoint(terms(sentence))
        names = any(it.named for it in frame.playing(Role.COMPLEMENT))
        return bool(unnamed) and any(it.whose and (names or is_someone(it)) for it in frame.values)

    def _lacks(self, kind: str, passage: str) -> bool:
        return _has(f"asks for {kind}", self.text) and not _has(f"gives {kind}", passage)


def is_someone(value: Value) -> bool:
    """A particular person or pet."""
    if value.pronoun or value.head.startswith("@") or value.indefinite:
        return False
    kinds = [noun_class(value.head)] if noun_class(value.head) else map(noun_class, value.which)  # "my mate baz"
    living = value.sort is Sort.PERSON or not {"animal", "person"}.isdisjoint(kinds)
    return (living and (value.named or value.whose == USER)) or (value.role is Role.SUBJECT and is_bare(value))


def plain_question(text: str) -> str:
    """Respelt, and without its "remind me"."""
    plain = composed("queries", "preamble")[0].sub("", restore(text)).strip()
    for pattern, meant in zip(composed("queries", "idioms"), patterns("queries")["meant by idioms"], strict=True):
        plain = pattern.sub(meant, plain)
    return plain


def bare(text: str) -> str:
    """Respelt, and less its "oh" and "lol"."""
    idle = function_words("discourse") | word_classes("fillers")["anywhere"] | word_classes("fillers")["openers"]
    return " ".join(word for word in restore(text).split() if word.lower().strip(",.!") not in idle)


def without(text: str, left_out: Collection[str]) -> str:
    """Less the words that have one of these terms."""
    return " ".join(word for word in text.split() if not any(term in left_out for term in terms(word)))


def addresses_the_listener(text: str) -> bool:
    return _has("second person", text)


def change_in(text: str) -> Change | None:
    """ "I play chess now too" changes nothing."""
    change = next((it for it in Change if _has(it.value, text)), None)
    return None if not change or _has("an addition", text) or supposes(text) else change


def supposes(text: str) -> bool:
    return _has("a supposition", text)


def reports_a_switch(text: str) -> bool:
    """The speaker's own, as in "I've changed my broadband to Sky". Unheard, it leaves a fact untrue."""
    return _has("a switch of one's own", text)


def states_something(text: str) -> bool:
    return _has("a plain statement", text)


def speaks_of_oneself(text: str) -> bool:
    return _has("oneself", text)


def points_at_someone(text: str) -> bool:
    return _has("third person", text)


def _pairs(text: str) -> list[tuple[str, str]]:
    """Each word as written, with the term that follows it."""
    words = pairwise(text.split())
    return [(word, terms(after)[0]) for word, after in words if word.isalpha() and terms(word) and terms(after)]


def _has(name: str, text: str) -> bool:
    return any(pattern.search(text) for pattern in composed("queries", name))
