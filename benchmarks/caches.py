"""The plugin keeps its work on the last few texts. A benchmark that repeats a text would time only the look-up."""

from rasa_clarque.language.grammar.syntax import annotate
from rasa_clarque.language.reader import judge
from rasa_clarque.language.reader.meaning import meaning_of
from rasa_clarque.language.vectors import encoder


def forget_texts() -> None:
    for cached in (annotate, meaning_of, judge._read, encoder().encoding):
        cached.cache_clear()
