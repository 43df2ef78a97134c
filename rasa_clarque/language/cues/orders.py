"""Orders to memory: to forget one thing, a subject or everything, perhaps with an exception; or to show what it has."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from rasa_clarque.language.lexicon import closed_words, function_words
from rasa_clarque.language.reader.meaning import Mark, Meaning
from rasa_clarque.language.reader.outputs import FORGETTING, Act, Meant, Use
from rasa_clarque.language.text.words import key, keys, texts
from rasa_clarque.language.wordlists import word_classes


@dataclass(frozen=True)
class Subject:
    words: tuple[str, ...]
    own: bool = False  # "my address", and not "the address"
    former: bool = False  # "my old address"

    @property
    def groups(self) -> list[frozenset[str]]:
        """A fact that speaks of it has a word of each."""
        return [frozenset(keys(word)).union(*_related(word), *_related(word, "kinds")) for word in self.words]

    @property
    def is_detail(self) -> bool:
        """An address, a number or the like, which others have too."""
        return self.own and all(map(_related, self.words))

    def allows(self, narrowing: Iterable[str]) -> bool:
        """ "My mobile number" is my number, and "my order number" is not."""
        return word_classes("order_words")["setting off a detail"].union(*self.groups).issuperset(narrowing)


@dataclass(frozen=True)
class Order:
    act: str = ""  # forget_all, forget_last, forget or recall; none where a message only spares something
    about: str = ""  # as typed
    subjects: tuple[Subject, ...] = ()
    spared: tuple[Subject, ...] = ()


def order_in(text: str, meaning: Meaning) -> Order:
    """The reader finds the order, and marks what it names as a value."""
    orders = [it for it in meaning.clauses if it.act in (*FORGETTING, Act.RECALL) and it.meant is Meant.NOW]
    refused = [it for it in meaning.marks if it.use is Use.REFUSED]
    spared = tuple(subject for it in refused for subject in [*_subjects(text, it)] or [Subject(())])
    if not orders:
        return Order(spared=spared)
    given = [it for it in meaning.marks if it.use is Use.GIVEN]
    named = [it for it in given if meaning.clause_at(it.start) in orders]
    act = next(act for act in (*FORGETTING, Act.RECALL) if any(it.act is act for it in orders))
    if act is Act.FORGET and not named:
        named = given  # "I gave you my address, delete it"
    if act in (Act.FORGET_ALL, Act.FORGET_LAST) or not named:
        return Order(act.value, spared=spared)
    subjects = tuple(dict.fromkeys(subject for it in named for subject in _subjects(text, it)))
    return Order(act.value, text[named[0].start : named[-1].end], subjects, spared)


def _subjects(text: str, mark: Mark) -> Iterator[Subject]:
    former, user = word_classes("order_words")["former"], function_words("user")
    own = not user.isdisjoint(texts(text[: mark.start])[-1:])
    for joins, group in groupby(texts(text[mark.start : mark.end]), key=("and", "or", ",").__contains__):
        part = [] if joins else list(group)
        content = tuple(word for word in part if word[0].isalnum() and word not in closed_words() | former)
        own = not user.isdisjoint(part) or (own and len(part) <= len(content))
        if content or not (function_words("he") | function_words("she")).isdisjoint(part):
            yield Subject(content, own, not former.isdisjoint(part))


def _related(word: str, table: str = "details") -> list[frozenset[str]]:
    entries = (entry.partition("|") for entry in word_classes("order_words")[table])
    return [frozenset(f"{names} {telling}".split()) for names, _, telling in entries if key(word) in names.split()]
