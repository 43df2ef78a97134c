"""The one reader of values, for facts, tasks and forms alike."""

from collections.abc import Sequence

from rasa_clarque.language.text.words import Word
from rasa_clarque.language.values.contacts import contacts
from rasa_clarque.language.values.dates import Clock, moments
from rasa_clarque.language.values.numbers import numbers
from rasa_clarque.language.values.spans import Span


def read_values(text: str, words: Sequence[Word], clock: Clock, asked: str = "") -> list[Span]:
    """`asked` is the type of value that the bot has asked for."""
    return [*contacts(text, words), *moments(text, words, clock, asked), *numbers(text, words)]
