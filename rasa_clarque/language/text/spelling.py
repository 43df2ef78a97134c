"""Cautious spelling correction: a slip in a frequent word is mended, and anything else is left alone."""

from __future__ import annotations

from functools import cache, lru_cache
from itertools import islice
from typing import TYPE_CHECKING

from rapidfuzz.distance import Levenshtein

from rasa_clarque.language.lexicon import frequencies, is_common, is_first_name, table

if TYPE_CHECKING:
    from symspellpy import SymSpell

# Only these are targets. Against the whole dictionary, every new brand is one letter from some rare word.
FREQUENT_WORDS = 10_000
VOWELS = set("aeiou")


def is_known(word: str) -> bool:
    return word in frequencies() or is_common(word) or is_first_name(word) or word in table("places")


@lru_cache(maxsize=10_000)
def corrected(word: str) -> str:
    if len(word) < 4 or not (word.isascii() and word.isalpha() and word.islower()) or is_known(word):
        return word
    from symspellpy import Verbosity

    near = (found.term for found in _speller().lookup(word, Verbosity.CLOSEST))
    return next((meant for meant in near if _is_slip(word, meant)), word)


def _is_slip(typed: str, meant: str) -> bool:
    """Two letters swapped; or, inside a longer word, a letter left out or doubled, or one vowel for another."""
    if typed[0] != meant[0]:
        return False
    if sorted(typed) == sorted(meant):
        return True
    if len(typed) < 5:
        return False
    edit = next(iter(Levenshtein.editops(typed, meant)))
    if edit.tag == "delete":
        return typed[edit.src_pos] in typed[edit.src_pos - 1] + typed[edit.src_pos + 1 : edit.src_pos + 2]
    if typed[-1] != meant[-1]:
        return False
    return edit.tag == "insert" or (len(typed) > 6 and {typed[edit.src_pos], meant[edit.dest_pos]} <= VOWELS)


@cache
def _speller() -> SymSpell:
    from symspellpy import SymSpell

    speller = SymSpell(max_dictionary_edit_distance=1)
    for word, count in islice(frequencies().items(), FREQUENT_WORDS):
        speller.create_dictionary_entry(word, count)
    return speller
