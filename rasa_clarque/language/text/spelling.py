"""Typos. A real word or name is never one: "Mario" does not pick Maria, nor "mail" the mall."""

from collections.abc import Collection
from functools import cache, lru_cache
from itertools import groupby, islice

from rapidfuzz import process
from rapidfuzz.distance import OSA, Levenshtein

from rasa_clarque.language.lexicon import frequencies, is_common, is_first_name, table

# Only these are targets. Against the whole dictionary, every new brand is one letter from some rare word.
FREQUENT_WORDS = 10_000
VOWELS = set("aeiou")


def is_known(word: str) -> bool:
    return word in frequencies() or is_first_name(word) or word in table("places") or is_common(word)


def is_slip(typed: str, meant: str, *, offered: bool = False) -> bool:
    """Letters may be swapped or doubled in any word, and wrong in a long one. Less length will do if it was `offered`.

    Few English words end in i or o, and many names do: "venmo" is no slip of "venom".
    """
    edits = OSA.distance(typed, meant, score_cutoff=2)
    if len(typed) < 3 or not 0 < edits <= 1 + (offered and len(meant) >= 8):
        return False
    fumbled = sorted(typed) == sorted(meant) or (len(typed) > len(meant) > 3 and undoubled(typed) == undoubled(meant))
    name_like = typed[-1] in "io" and meant[-1] not in VOWELS | {"y"} and not meant.startswith(typed)
    return (fumbled or len(meant) >= (4 if offered else 6)) and not name_like and not is_known(typed)


def meant_by(typed: str, expected: Collection[str]) -> list[str]:
    """Those of many words that it is a slip of."""
    near = process.extract(typed, expected, scorer=OSA.distance, score_cutoff=1)
    return sorted(meant for meant, *_ in near if is_slip(typed, meant))


def undoubled(word: str) -> str:
    return "".join(letter for letter, _ in groupby(word))


@lru_cache(maxsize=10_000)
def corrected(word: str) -> str:
    """Where no word is expected, only the commonest slips in a frequent word are mended."""
    if len(word) < 4 or not (word.isascii() and word.isalpha() and word.islower()) or is_known(word):
        return word
    found = process.extract(word, _frequent(word[0]), scorer=OSA.distance, score_cutoff=1, limit=None)
    near = (meant for meant, *_ in found)
    return next((meant for meant in near if is_slip(word, meant) and _is_common_slip(word, meant)), word)


def _is_common_slip(typed: str, meant: str) -> bool:
    """Two letters swapped or one doubled; or, inside a word, a letter left out or one vowel for another."""
    edit = next(iter(Levenshtein.editops(typed, meant)))
    if sorted(typed) == sorted(meant) or (edit.tag == "delete" and undoubled(typed) == undoubled(meant)):
        return typed[0] == meant[0]
    vowels = edit.tag == "replace" and len(typed) > 6 and {typed[edit.src_pos], meant[edit.dest_pos]} <= VOWELS
    return (typed[0], typed[-1]) == (meant[0], meant[-1]) and (edit.tag == "insert" or vowels)


@cache
def _frequent(initial: str) -> list[str]:
    """The commonest first."""
    return [word for word in islice(frequencies(), FREQUENT_WORDS) if word[0] == initial]
