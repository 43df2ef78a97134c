"""What the words around a value say about it: that it corrects, is refused, or belongs to one slot."""

import re
from collections.abc import Iterable

from rapidfuzz.fuzz import ratio
from spacy.lang.en.stop_words import STOP_WORDS

from rasa_clarque.language.wordlists import word_classes

TYPO_LIKENESS = 80
PREPOSITIONS = ("from", "to")


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:'[^\W_]+)?", text.casefold().replace("’", "'"))


def corrects(text: str) -> bool:
    said = f" {' '.join(words(text))} "
    opens = any(said.startswith(f" {cue} ") for cue in _cues("opening correction"))
    return opens or any(f" {cue} " in said for cue in _cues("correction"))


def refuses(before: str, *, in_form: bool) -> bool:
    """Whether the text before a value ends in a refusal of it."""
    said = _last_clause(before)
    while said and said[-1] in _cues("between"):
        said.pop()
    refusals = _cues("refusal") | (_cues("refusal in a form") if in_form else frozenset())
    return _ends_with(said, refusals) and not _ends_with(said, _cues("proposal"))


def offers_another(between: str, *, listing: bool) -> bool:
    """Whether the text between two values leaves open which is meant. Earlier in such a list, a comma does."""
    said = set(words(between))
    joined = "or" in said or (listing and "," in between)
    return joined and said <= {"or"} | _cues("hesitation") | _cues("between") | _cues("padding")


def preposition_before(before: str) -> str:
    said = [word for word in _last_clause(before) if word not in ("the", "my")]
    return next((name for name in PREPOSITIONS if _ends_with(said, _cues(f"said for {name}"))), "")


def preposition_for(slot_words: Iterable[str]) -> str:
    named = set(slot_words)
    return next((name for name in PREPOSITIONS if named & _cues(name)), "")


def says_only(text: str, known: Iterable[str]) -> bool:
    """Whether a message holds nothing but the known phrases, positions and small words."""
    expected = words(" ".join(known))
    cues = words(" ".join(_cues("opening correction") | _cues("correction") | _cues("padding")))
    rest = (word for word in words(text) if word not in STOP_WORDS and word not in cues and not word[0].isdigit())
    return all(any(ratio(word, other) >= TYPO_LIKENESS for other in expected) for word in rest)


def _cues(name: str) -> frozenset[str]:
    return word_classes("form_cues")[name]


def _last_clause(text: str) -> list[str]:
    return words(re.split(r"[,.;:!?]", text)[-1])


def _ends_with(said: list[str], phrases: Iterable[str]) -> bool:
    return any(said[-len(parts) :] == parts for parts in map(str.split, phrases))
