"""Which statements tell something worth keeping, and which of those can be said back in good English."""

import re
from functools import cache
from itertools import pairwise

from rasa_clarque.language.frames import BOT, USER, Frame, Mood, Role, Sort, Value
from rasa_clarque.language.lexicon import closed_words, function_words, nouns, verbs
from rasa_clarque.language.text.normal_form import restore
from rasa_clarque.language.wordlists import word_classes

LONGEST_ECHO = 18  # words
_WORD = re.compile(r"\w+")
_CLAUSE_BREAK = re.compile(r"[,;!?()]|\.(?: |$)|\b(?:but|and|so|because|though|since|when|if)\b")


def is_informative(frame: Frame) -> bool:
    """ "I see", "that's great" and "you are funny" keep the talk going, and say nothing of the user's world."""
    subjects = frame.playing(Role.SUBJECT) or frame.playing(Role.OBJECT)
    others = [value for value in frame.values if value not in subjects and not _is_empty(value)]
    if frame.mood is not Mood.STATEMENT or any(BOT in (value.head, value.whose) for value in subjects):
        return False
    if not others and frame.verb in function_words("modal") | {"do", "have"}:
        return False  # "my son can" leaves out what he can do
    if subjects and all(map(_is_empty, subjects)) and frame.verb not in verbs("weather"):
        concrete = [value for value in others if value.sort is not Sort.QUALITY and not value.heads & nouns("vague")]
        return bool(concrete) and (frame.verb not in verbs("remarking") or any(map(_is_specific, others)))
    if any(value.head == USER for value in subjects) and frame.verb in verbs("backchannel"):
        return any(not value.heads & nouns("courtesy") for value in others)
    return bool(frame.values)


def says_all_of(echo: str, text: str) -> bool:
    """Whether every content word of a text comes back, in its form and order. If not, the parser may have erred."""
    echoed = iter(_content_words(echo))
    return len(echo.split()) <= LONGEST_ECHO and all(word in echoed for word in _content_words(restore(text)))


def says_a_clause_of(echo: str, text: str) -> bool:
    echoed = _content_words(echo)
    parts = [_content_words(part) for part in _CLAUSE_BREAK.split(restore(text))]
    return echoed in parts or any(one + other == echoed for one, other in pairwise(parts))


def _content_words(text: str) -> list[str]:
    spent = _idle_words()
    return [word for word in _WORD.findall(text.lower().replace("'", " ")) if word not in spent]


@cache
def _idle_words() -> frozenset[str]:
    fillers = (
        word for phrases in word_classes("fillers").values() for phrase in phrases for word in _WORD.findall(phrase)
    )
    negated = {f"{word}n" for name in ("be", "do", "have", "modal") for word in function_words(name)}
    return (closed_words() - function_words("hedge")).union(fillers, verbs("reworded in an echo"), negated)


def _is_empty(value: Value) -> bool:
    pointing = value.pronoun and value.head in function_words("pointing") | {"it", BOT}
    return pointing or value.head in function_words("degree") | function_words("anything")


def _is_specific(value: Value) -> bool:
    return value.named or bool(value.count) or value.whose == USER or value.sort is Sort.AMOUNT


def holds_a_clause(value: Value) -> bool:
    *before, _ = value.told.lower().split()
    return bool(function_words("be").union(["its", "i", "it's"]).intersection(before)) or "'ll" in value.told


def quotation_of(text: str) -> str:
    return 'you said "' + text.replace('"', "'").rstrip(".") + '"'
