"""Slips of the finger. A real word is never one: "Mario" does not pick Maria, nor "mail" the mall."""

from rapidfuzz.distance import OSA

from rasa_clarque.language.lexicon import frequencies


def is_typo(word: str, meant: str, *, expected: bool = True) -> bool:
    """A word that the question did not make `expected` must be longer for a wrong letter to be forgiven."""
    if len(word) < 3:
        return False
    shortest = 4 if expected else 6
    allowed = 2 if expected and len(meant) >= 8 else int(len(meant) >= shortest or sorted(word) == sorted(meant))
    return OSA.distance(word, meant, score_cutoff=allowed) <= allowed and not is_known(word)


def is_known(word: str) -> bool:
    return word in frequencies()
