"""Whether a message asks, requests, corrects or withdraws."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rasa_clarque.language.cues.corrections import correction_marks
from rasa_clarque.language.text.words import Word, words_of

if TYPE_CHECKING:
    from spacy.tokens import Doc


@dataclass(frozen=True)
class Manner:
    question: bool
    preamble: int
    request: bool
    corrections: tuple[int, ...]  # the words at which each begins
    withdrawal: bool


def manner_of(text: str, words: Sequence[Word], doc: Doc) -> Manner:
    said = [word.text for word in words]
    question = _is_question(text, said)
    request = not question and (bool(_REQUEST.search(text) or _SUGGESTION.search(text)) or _is_order(doc))
    marks = correction_marks(said)
    return Manner(question, _preamble(said) if question else 0, request, marks, bool(_WITHDRAWAL.search(text)))


_REQUEST = re.compile(
    r"\b(?:i|we)(?:'d| would|'ll| will|'m| am|'re| are)?(?: also| just| really| still)? "
    r"(?:want|wanna|need|have to|must|wish|looking|trying|hoping)\b"
    r"|\b(?:i|we)(?:'?d| would)(?: also| really)? (?:like|love|prefer)\b|\b(?:i|we)(?:'ll| will) (?:have|take|get|go)\b"
    r"|\b(?:can|could|may|would|will) (?:i|we|you)\b(?! (?:please )?(?:tell|explain|ask|remind))"
    r"|\bplease\b|\blet'?s\b|^(?:need|want|looking)\b|\bis it possible\b",
    re.IGNORECASE,
)


_TELL_ME = re.compile(
    r"\b(?:tell me|explain|describe|compare|wonder(?:ing)?|(?:to|you) know|(?:talk|learn|hear|curious) (?:more )?about"
    r"|(?:info|information|details) (?:on|about))\b",
    re.IGNORECASE,
)


_WITHDRAWAL = re.compile(
    r"\b(?:cancel|abort|scrap|forget|withdraw|call off|(?:don'?t|do not|no longer|won'?t) (?:want|need|wish))\b",
    re.IGNORECASE,
)


_SUGGESTION = re.compile(r"\b(?:how|what) about\b|^(?:and )?what if\b|\b(?:how (?:do|can) (?:i|we))\b", re.IGNORECASE)


_LEAD_INS = frozenset({"and", "so", "but", "ok", "okay", "hi", "hello", "hey", "wait", "sorry", "also", "actually"})


def _is_question(text: str, said: Sequence[str]) -> bool:
    """A question that seeks information. "Can I have a pizza?" and "how about Friday?" do not."""
    if _TELL_ME.search(text):
        return True
    if _SUGGESTION.search(text):
        return False
    starts = [0, *(index + 1 for index, word in enumerate(said) if word in ",.!-" or word in _LEAD_INS)]
    openings = [said[start : start + 2] for start in starts if len(said) > start]
    if any(
        opening[0] in words_of("question_words") and (said[-1] == "?" or opening == openings[0]) for opening in openings
    ):
        return True
    first = next((index for index, word in enumerate(said) if word not in _LEAD_INS and word[0].isalnum()), 0)
    opening = said[first : first + 2]
    if len(opening) == 2 and opening[0] in words_of("question_words"):
        return True
    if _REQUEST.search(text):
        return False
    sure = ("is", "are", "does", "did", "isn't", "aren't")
    inverted = len(opening) == 2 and (opening[0] in sure or opening[1] in ("i", "you", "we", "it", "they", "there"))
    asks = any(each[0] in words_of("auxiliaries") for each in openings) and said[-1] == "?"
    return asks or (inverted and opening[0] in words_of("auxiliaries") and opening[0] != "don't")


def _preamble(said: Sequence[str]) -> int:
    starts = [0, *(index + 1 for index, word in enumerate(said[:-1]) if word in (",", ".", "!", "and", "but"))]
    asking = words_of("question_words") | words_of("auxiliaries") | {"tell", "explain", "compare"}
    first = next(
        (start for start in starts if asking & {*said[start : start + 1]} or "tell" in said[start : start + 2]), 0
    )
    return first if any(word not in _LEAD_INS and word[0].isalnum() for word in said[:first]) else 0


def _is_order(doc: Doc) -> bool:
    roots = (token for token in doc if token.dep_ == "ROOT" and token.tag_ == "VB")
    return any(not any(child.dep_.startswith("nsubj") for child in root.children) for root in roots)
