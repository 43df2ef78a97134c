"""Phone numbers, email addresses and codes, which are kept as typed."""

import re

from rasa_clarque.language.values.value_rules import Meaning, Said

PHONE_DIGITS = range(7, 16)

_SPOKEN = {"dot": ".", "at": "@", "underscore": "_", "dash": "-"}
_NO_LIST = re.compile(r"\d{3}|^[0+]")


def as_typed(said: Said) -> Meaning:
    return Meaning((said.match[0],))


def as_spoken(said: Said) -> Meaning | None:
    written = "".join(_SPOKEN.get(word.lower(), word) for word in said.match[0].split())
    return Meaning((written,)) if written.rpartition(".")[2].isalpha() else None


def phone(said: Said) -> Meaning | None:
    """A list of small numbers is no phone number."""
    typed = said.match[0]
    return as_typed(said) if _NO_LIST.search(typed) and sum(map(str.isdigit, typed)) in PHONE_DIGITS else None


READERS = (as_typed, as_spoken, phone)
