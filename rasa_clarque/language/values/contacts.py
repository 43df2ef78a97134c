"""Phone numbers and email addresses."""

import re
from collections.abc import Iterator, Sequence

from rasa_clarque.language.text.words import Word, covering
from rasa_clarque.language.values.spans import Sense, Span

MOST_DIGITS = 15

_EMAIL = re.compile(r"(?<![\w.+-])[\w.+'-]+@[\w-]+(?:\.[\w-]+)+")
_PHONE = re.compile(
    r"(?<![\w$€£#.,])(?!\d{4}-\d\d-\d\d\b)\+?(?:\(\d{1,4}\)|\d)(?:[ .-]?(?:\(\d{1,4}\)|\d)){5,16}(?!\w)"
)


def contacts(text: str, words: Sequence[Word]) -> Iterator[Span]:
    """Both are kept as typed. A phone number has 7 to 15 digits, and is not a list of small numbers."""
    for found in _EMAIL.finditer(text):
        yield Span(Sense.EMAIL, *covering(words, *found.span()), found[0], (found[0],))
    for found in _PHONE.finditer(text):
        if 7 <= sum(map(str.isdigit, found[0])) <= MOST_DIGITS and re.search(r"\d{3}|^[0+]", found[0]):
            yield Span(Sense.PHONE, *covering(words, *found.span()), found[0], (found[0],))
