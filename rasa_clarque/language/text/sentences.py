"""Where sentences end: in a message, and in a file of prose or of lists."""

import re
from collections.abc import Iterator
from itertools import pairwise

from rasa_clarque.errors import ClarqueError
from rasa_clarque.language.lexicon import (
    closed_words,
    function_words,
    is_time,
    nouns,
    pronouns,
    readings,
    short_forms,
    verb_forms,
    verbs,
)
from rasa_clarque.language.text.cleaning import MOST_CHARACTERS, clean

WRAPPED_AT = 60
REACH = 80  # characters on each side of a full stop
_BULLET = re.compile(r"^(?:[-*•]|\d{1,3}[.)]) ")
_BREAK = re.compile(r"(?<=[\w)]{3}[.!?]) (?=[A-Z])")
_STOPPED = re.compile(r"(?<![\w.'-])([A-Za-z]{1,6}|e\.g|i\.e)\.(?=[ ,])")
_NUMBER = re.compile(r"[#$£€]?[A-Za-z]?-?\d.*|[A-HJ-Z]")
_STRETCH = re.compile(r"(?:[^,;:.!?\n]|\.(?=\d))*")


def abbreviations_in(text: str) -> dict[int, int]:
    """The start of each abbreviation whose full stop ends no sentence, by where it ends."""
    return {found.end(): found.start() for found in _STOPPED.finditer(text) if _goes_on(found)}


def is_abbreviation(word: str) -> bool:
    """Of those that may end a sentence."""
    return word.endswith(".") and word[:-1].lower() in short_forms("street") | short_forms("anywhere")


def _goes_on(found: re.Match[str]) -> bool:
    word, text = found[1].lower(), found.string
    before = re.split(r"[.!?\n]", text[max(found.start() - REACH, 0) : found.start()])[-1].split()
    after = _STRETCH.findall(text[found.end() : found.end() + REACH])[0].split()
    numbered = bool(after and _NUMBER.fullmatch(after[0]))
    if word == "no" and numbered:  # It is a reply in "No. 4pm", and in "I said no. 3 were left".
        said = bool(before) and not verbs("saying").isdisjoint(readings(before[-1].lower()).get("VERB", ()))
        return not said if before else len(after) > 1 and (after[1].istitle() or "VBZ" in verb_forms(after[1]))
    if word in short_forms("before a number") | short_forms("month") | short_forms("part of a building"):
        return numbered
    street = word in short_forms("street") and (
        word not in short_forms("before a word") or _names_a_street(before, word)
    )
    if street or word in short_forms("anywhere"):
        return not _opens_a_sentence(after, named=bool(before) and before[-1].lower() in function_words("article"))
    return word in short_forms("before a word") and not _opens_a_sentence(after, named=True)


def _names_a_street(before: list[str], kind: str) -> bool:
    """ "12 Elm Dr." and "on Elm St." are streets; "yesterday Dr. Vale" and "in St. Louis" have none."""
    if len(before) < 2 or before[-1].lower() in closed_words() or is_time(before[-1].lower()):
        return False
    numbered = any(map(str.isdecimal, before[-3:-1]))
    return before[-1].isalnum() and (numbered or (kind not in nouns("title") and before[-1].istitle()))


def _opens_a_sentence(words: list[str], *, named: bool) -> bool:
    """`named`: a name here would belong to the abbreviation before it."""
    if len(words) < 2:
        return False
    first = words[0].lower().partition("'")[0]
    personal = first in pronouns("subject") | function_words("wh") | function_words("user")
    if named:
        return personal or (words[0].istitle() and first in closed_words() - function_words("place adverb"))
    stated = first in closed_words() or any(verb_forms(word) for word in words[1:])
    return personal or (words[0][0].isupper() and stated)


def sentences_in(text: str) -> Iterator[tuple[int, str]]:
    """Each with its line number, and short enough to be read as a message."""
    for number, sentence in numbered_sentences(text):
        if len(sentence) > MOST_CHARACTERS:
            raise ClarqueError(f"Line {number} has a sentence of over {MOST_CHARACTERS} characters. Split it.")
        yield number, sentence


def numbered_sentences(text: str) -> Iterator[tuple[int, str]]:
    """Lines may be wrapped prose, a list, or one fact each with no full stop."""
    punctuated = 2 * text.count(".") > text.count("\n")
    passages: list[tuple[int, str]] = []
    before = ""
    for number, raw in enumerate(text.splitlines(), start=1):
        line = "" if raw.lstrip("\ufeff \t").startswith("# ") else clean(raw)
        if line and before and not _BULLET.match(line) and _runs_on(before, line, punctuated):
            passages[-1] = (passages[-1][0], f"{passages[-1][1]} {line}")
        elif line:
            passages.append((number, _BULLET.sub("", line)))
        before = line
    for number, passage in passages:
        held = abbreviations_in(passage)
        breaks = [found.start() for found in _BREAK.finditer(passage) if found.start() not in held]
        yield from ((number, passage[start + 1 : end]) for start, end in pairwise([-1, *breaks, len(passage)]))


def _runs_on(before: str, line: str, punctuated: bool) -> bool:
    last = before.rsplit(" ", 1)[-1].lower()
    abbreviated = last.rstrip(".") in nouns("title") or len(before) in abbreviations_in(f"{before} {line}")
    if abbreviated or last.endswith(",") or last in function_words("article") | {"and", "of"}:
        return True
    if last.endswith((".", "!", "?", ":")) or not punctuated:
        return False
    if line[0].isupper() and (first := line.split()[0].lower()) != "i" and first in closed_words():
        return False
    return not line[0].isupper() or len(before) >= WRAPPED_AT or last in function_words("preposition") | {"is"}
