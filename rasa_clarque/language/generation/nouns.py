"""The form of an owner's label, which decides how a sentence about it is worded."""

from rasa_clarque.language.lexicon import readings
from rasa_clarque.language.text.words import words_of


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
