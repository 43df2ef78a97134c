"""Card numbers, passwords and the like, which must not be kept."""

import re
from collections.abc import Iterator
from functools import cache

from rasa_clarque.language.lexicon import closed_words
from rasa_clarque.language.wordlists import patterns, word_classes

_CARD = re.compile(r"(?<![\d+])\d(?:[ .-]?\d){12,18}(?!\d)")


def holds_secret(text: str) -> bool:
    return any(secrets(text))


def secrets(text: str) -> Iterator[tuple[int, int]]:
    """Where each stands, in characters."""
    for found in _CARD.finditer(text):
        if _passes_luhn([int(digit) for digit in found[0] if digit.isdigit()]):
            yield found.span()
    name, *tellings = _patterns()
    for telling in tellings if name.search(text) else ():
        yield from (found.span(1) for found in telling.finditer(text) if _gives_away(found[1].strip(".,!?").lower()))


def _gives_away(word: str) -> bool:
    """ "My password is wrong" and "what is my PIN?" give nothing away."""
    return bool(word) and word not in closed_words() and word not in word_classes("secrets")["states"]


def _passes_luhn(digits: list[int]) -> bool:
    return (sum(digits[-1::-2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[-2::-2])) % 10 == 0


@cache
def _patterns() -> list[re.Pattern[str]]:
    (name,), told = patterns("values/secrets").values()
    return [re.compile(pattern.replace("{name}", name), re.IGNORECASE) for pattern in (name, *told)]
