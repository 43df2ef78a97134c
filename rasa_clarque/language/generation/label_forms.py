"""The form of an owner's label, which decides how a sentence about it is worded."""

from rasa_clarque.language.lexicon import readings
from rasa_clarque.language.text.words import words_of


def capitalised(text: str) -> str:
    """An address keeps its own spelling, and so does "iPhone"."""
    first = text.partition(" ")[0]
    return text[:1].upper() + text[1:] if first.islower() and "@" not in first else text


def without_article(phrase: str) -> str:
    first, _, rest = phrase.partition(" ")
    return rest if rest and first in words_of("article") else phrase


def feature(label: str) -> str:
    """`is open` and `has parking` without their verbs."""
    return label.removeprefix("is ").removeprefix("has ")


def is_plural(label: str) -> bool:
    last = label.rpartition(" ")[2]
    return last.endswith("s") and readings(last).get("NOUN", ("",))[0] != last


def is_participle(label: str) -> bool:
    last = label.rpartition(" ")[2]
    return last.endswith("ed") and "NOUN" not in readings(last)
