"""What an owner's own words for a property or a task say about it."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache

from rasa_clarque.language.lexicon import noun_class
from rasa_clarque.language.text.words import any_of, is_content, key, texts, words_of
from rasa_clarque.language.values.slot_types import SLOT_TYPES

_TRADES = ("booking", "ordering", "hiring", "enrolling")
BOOKING = _TRADES[0]


class Trait(Enum):
    QUANTITY = auto()  # of a thing
    HEADS = auto()  # a number of people
    COUNT = auto()  # either of those, or whatever is asked for with "how many"
    DURATION = auto()
    AGE = auto()
    YEAR = auto()
    SUM = auto()
    PRICE = auto()
    PLACE = auto()
    HOME = auto()
    PROSE = auto()
    CODE = auto()
    SITTING = auto()  # it says when, as a slot or a session does
    PAST = auto()  # a day that lies behind: a birthday, the day of a loss
    USERS = auto()  # its question says "your"
    USERS_NAME = auto()
    FROM = auto()
    TO = auto()
    UNTIL = auto()


_BY_TERMS = {
    Trait.QUANTITY: "counts",
    Trait.HEADS: "heads",
    Trait.DURATION: "durations",
    Trait.YEAR: "years",
    Trait.SUM: "sums",
    Trait.PRICE: "prices",
    Trait.PLACE: "places",
    Trait.HOME: "homes",
    Trait.SITTING: "sittings",
}
DIRECTIONS = {"from": Trait.FROM, "to": Trait.TO, "until": Trait.UNTIL}


@lru_cache(maxsize=4096)
def traits_of(label: str, words: tuple[str, ...], questions: tuple[str, ...]) -> frozenset[Trait]:
    terms, asking = " ".join((label, *words)).lower().split(), texts(" ".join(questions))
    endings = [texts(it.rstrip("?"))[-1:] for it in questions]
    named = {trait for trait, word_class in _BY_TERMS.items() if any_of(terms, word_class)}
    named |= {trait for word, trait in DIRECTIONS.items() if any_of(terms, word) or [word] in endings}
    return frozenset({*named, *_implied(label, named, [*terms, *asking], asking)})


def _implied(label: str, named: set[Trait], wording: Sequence[str], asking: Sequence[str]) -> Iterator[Trait]:
    living = {it for it in map(key, wording) if is_content(it) and noun_class(it) in ("animal", "person")}
    tests = {
        Trait.COUNT: bool(named & {Trait.QUANTITY, Trait.HEADS}) or any_of(wording, "asks_count"),
        Trait.PLACE: any_of(asking, "asks_place"),
        # A ticket's title is whatever the user writes, but a film's is chosen.
        Trait.PROSE: any_of(wording, "prose") or (any_of(wording, "titles") and not any_of(asking, "choosing")),
        Trait.AGE: any_of(wording, "age"),
        Trait.SUM: "much" in asking,
        Trait.CODE: any_of(label.split()[-1:], "codes"),
        Trait.PAST: any_of(wording, "birth", "past_auxiliaries"),
        Trait.USERS: "your" in asking,
        Trait.USERS_NAME: living <= words_of("names") and not any_of(wording, "others"),
    }
    return (trait for trait, holds in tests.items() if holds)


def kind_of_slot(label: str) -> str:
    """What the label of a host's text slot says that it holds: a phone, an email, a name, or none of them."""
    words = texts(label)
    is_one_of_several = any_of(words, "conjunction") or "or" in words
    kinds = [it.name for it in SLOT_TYPES.values() if it.labelled and any_of(words, it.labelled)]
    return kinds[0] if len(kinds) == 1 and not is_one_of_several else ""


def trade_of(words: Sequence[str]) -> str:
    """Which kind of dealing a task's words name, if any. A report of trouble is none."""
    return "" if reports_trouble(words) else next((it for it in _TRADES if any_of(words, it)), "")


def reports_trouble(words: Sequence[str]) -> bool:
    return any_of(words, "reporting_trouble")


def words_for(trade: str) -> frozenset[str]:
    """Those of one trade stand for each other."""
    return words_of(trade) if trade else frozenset()


def words_for_cancelling() -> frozenset[str]:
    return words_of("cancelling")


def words_for_amending() -> frozenset[str]:
    return words_of("amending")


def ends_in_a_preposition(label: str) -> bool:
    return any_of(label.split()[-1:], "prepositions")


def opens_with_an_article(text: str) -> bool:
    return any_of(texts(text)[:1], "article")
