"""Whether two phrases speak of the same thing."""

from enum import IntEnum

from rasa_clarque.language.frames import BOT, USER, Sort, Value
from rasa_clarque.language.lexicon import modifiers, nouns, synonyms
from rasa_clarque.language.values.fact_dates import time_words


class Likeness(IntEnum):
    SAME = 0
    SYNONYM = 1
    VAGUER = 2  # the fact lacks a detail that was asked about
    AT_ODDS = 3  # the same kind of thing, but another one: the blue jacket for the green
    UNLIKE = 4


def likeness(asked: Value, told: Value) -> Likeness:
    if Sort.TIME in (asked.sort, told.sort) and (asked.day or told.day):
        return Likeness.SAME if time_words(asked) <= time_words(told) else Likeness.UNLIKE
    shared = (asked.heads & told.heads) - (nouns("title") if len(asked.heads) > 1 else frozenset())
    if not shared:
        near = not asked.named and any(told.heads & _synonyms(head, asked.sort) for head in asked.heads)
        renamed = asked.named and told.named and len(asked.words) > 1 and asked.words <= told.words
        return Likeness.SAME if renamed else max(Likeness.SYNONYM, _details(asked, told)) if near else Likeness.UNLIKE
    if asked.named and told.named and asked.heads - told.words and told.heads - asked.words:
        return Likeness.UNLIKE  # John Reed and John Park
    if asked.whose and told.whose and not set(asked.whose.split()) & set(told.whose.split()):
        return Likeness.UNLIKE
    if asked.named and not told.named and asked.heads - told.words:
        return Likeness.UNLIKE  # "my friend Tom" is not just any friend
    return _details(asked, told)


def same(one: Value, other: Value) -> bool:
    """Either may be the fuller description: "the key" and "the spare key", but not "my dog" and "Ben's dog"."""
    return Likeness.SAME in (likeness(one, other), likeness(other, one))


def identical(one: Value, other: Value) -> bool:
    """Sure enough to retire a fact on: "my work number" is not "my number"."""
    if one.named and other.named:
        return same(one, other)
    owners = {one.whose, other.whose}
    return (
        same(one, other)
        and set(one.which) ^ set(other.which) <= modifiers("latest")
        and (len(owners) == 1 or owners <= {"", USER, BOT})
    )


def _details(asked: Value, told: Value) -> Likeness:
    if asked.count and told.count and asked.count != told.count:
        return Likeness.AT_ODDS
    missing = set(asked.which) - told.words
    if missing and set(told.which) - asked.words:
        return Likeness.AT_ODDS
    unowned = asked.whose not in ("", USER, BOT) and not told.whose and asked.whose not in told.which
    return Likeness.VAGUER if missing or unowned or (asked.count and not told.count) else Likeness.SAME


def _synonyms(word: str, sort: Sort) -> frozenset[str]:
    return synonyms("adj" if sort is Sort.QUALITY else "noun", word)
