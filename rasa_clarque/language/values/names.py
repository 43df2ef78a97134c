"""Recognisers for values that no list holds: names, places, and the words that answer an open question."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Set
from functools import cache
from typing import TYPE_CHECKING

from rasa_clarque.language.lexicon import readings, verb_forms
from rasa_clarque.language.text.alignment import Aligned
from rasa_clarque.language.text.words import any_of, covering, is_content, words_of
from rasa_clarque.language.values.spans import Sense, Span
from rasa_clarque.language.wordlists import patterns

if TYPE_CHECKING:
    from spacy.tokens import Token

MOST_NAME_WORDS = 5

_CAPITAL = r"[A-ZÀ-Þ][\w'&-]*(?:(?<=\b[A-Z])\.|(?<=\b(?:St|Dr|Mr|Ms|Mt))\.)?"
_PROPER = re.compile(
    rf"(?<![\w'])(?:\d+\w{{0,2}} )?{_CAPITAL}"
    rf"(?:(?: (?:of|de|la|van|von|&|\d+(?:st|nd|rd|th))|,(?= (?!I\b|\w+day){_CAPITAL}(?:[,.?!]|$| (?:and|on|next) )))?"
    rf" {_CAPITAL}| \d+\b(?![:\w]| [ap]m))*"
)
_END = re.compile(r"[;!?\n]|(?<!\bSt)(?<!\bDr)\.(?:\s|$)|,? (?:and|but) |, (?=[a-z]|I\b)|$")
_CODE_OR_NAME = re.compile(r" #?[A-Z]*-?\d| [A-Z]\w")
_PLACES = {"GPE", "LOC", "FAC"}
_MARKS = " ,.!?"
_LONGEST_CLOSING = 30  # characters

_Extent = tuple[int, int]  # in words


@cache
def _frame(name: str, form: str = "{}") -> re.Pattern[str]:
    return re.compile(form.format("|".join(patterns("answer_frames")[name])), re.IGNORECASE)


def _span(sense: Sense, message: Aligned, first: int, last: int) -> Span:
    return Span(sense, first, last, message.typed(first, last), (message.typed(first, last),))


def _proper_phrases(message: Aligned) -> Iterator[_Extent]:
    """Runs of capitalised words, without a first word that only owes its capital to the sentence's start."""
    words = message.words
    for found in _PROPER.finditer(message.text):
        first, last = covering(words, *found.span())
        opens = first == 0 or words[first - 1].text in ".!?"
        word = words[first].text
        ordinary = not is_content(word) or (readings(word) and last - first == 1)
        if word == "i" or (opens and ordinary):
            first += 1
        while first < last and not words[first].text[0].isalnum():
            first += 1
        while first < last and words[last - 1].text in words_of("after_a_name"):
            last -= 1
        if first < last:
            yield first, last


def names_and_places(message: Aligned) -> Iterator[Span]:
    words, introduced = message.words, set[int]()
    for found in _frame("before a name").finditer(message.text):
        first = last = covering(words, found.end(), found.end())[0]
        while last < min(len(words), first + MOST_NAME_WORDS) and _in_name(message, first, last):
            last += 1
        if last > first:
            introduced.update(range(first, last))
            yield _span(Sense.NAME, message, first, last)
    for first, last in _proper_phrases(message):
        labels = message.labels(first, last)
        place = labels & _PLACES or any_of((word.text for word in words[first:last]), "streets")
        if (place or "PERSON" in labels) and introduced.isdisjoint(range(first, last)):
            yield _span(Sense.PLACE if place else Sense.NAME, message, first, last)


def _in_name(message: Aligned, first: int, index: int) -> bool:
    text, word = message.text, message.words[index]
    if text[message.words[first].start].isupper():
        return (text[word.start].isupper() and word.text != "i") or text[word.start : word.end + 1].strip() == "'"
    return word.text.isalpha() and is_content(word.text)


def _phrase_end(message: Aligned, start: int, limit: int) -> int:
    """Where a phrase that starts at this character ends, at word `limit` at the latest."""
    # A little of what follows the limit is in sight, since it tells whether a comma or a full stop ends the phrase.
    sight = message.words[limit + 1].end + 1 if limit + 1 < len(message.words) else len(message.text)
    stop = _END.search(message.text, start, sight)
    return min(limit, covering(message.words, start, stop.start() if stop else sight)[1])


def tail(message: Aligned, cue: Span, stops: Mapping[int, bool]) -> str:
    """What is given after a property's word: "the address is 4 Mill Lane", "deliver to the back door".

    It ends at the first of the `stops`, which are words, each with whether it may be the tail's own first.
    """
    text, words = message.text, message.words
    start = words[cue.end - 1].end
    if link := _frame("link").match(text, start):
        start = link.end()
    elif words[cue.end - 1].text not in words_of("prepositions") and not _CODE_OR_NAME.match(text, start):
        return ""
    first = covering(words, start, start)[0]
    limit = next((at for at in range(first + stops.get(first, False), len(words)) if at in stops), len(words))
    last = _phrase_end(message, start, limit)
    while last > first and not (is_content(words[last - 1].text) or text[words[last - 1].start].isupper()):
        last -= 1
    return message.typed(first, last) if last > first else ""


def _unframed(text: str) -> tuple[int, int]:
    """In characters. The closings come off one at a time, since a pattern for a run of them takes quadratic time."""
    opening, end = _frame("opening", "(?:{})*").match(text), len(text.rstrip(_MARKS))
    while closing := _frame("closing", f"[{_MARKS}](?:{{}})$").search(text, max(end - _LONGEST_CLOSING, 0), end):
        end = len(text[: closing.start()].rstrip(_MARKS))
    return opening.end() if opening else 0, end


def answer(message: Aligned, asked: str, taken: Set[int]) -> Span | None:
    """`asked` is name, place, text or prose. `taken` is the words of dates, phone numbers and the like."""
    text, words = message.text, message.words
    start, end = (0, len(text)) if asked == "prose" else _unframed(text)
    first, last = covering(words, start, end)
    beside = [index for index in taken if index >= first + (asked == "text") and index - 1 not in taken]
    if beside and asked != "prose":
        last = _phrase_end(message, start, min(beside))
        while last > first and not is_content(words[last - 1].text):
            last -= 1
        end = words[last - 1].end if last > first else start
    if start >= end:
        return None
    if asked != "prose" and _is_clause(message, first, last):
        if within := _within_clause(message, asked, taken):
            (first, last), start, end = within, words[within[0]].start, words[within[1] - 1].end
        elif asked == "name":
            return None
    said = text[start:end]
    if asked == "name" and (len(said.split()) > MOST_NAME_WORDS or re.search(r"[\d@]", said)):
        return None
    return Span(Sense.ANSWER, first, last, said, (said,))


def _is_clause(message: Aligned, first: int, last: int) -> bool:
    """It goes on the predicate of its opening, or has a verb that leads."""
    own = [index for index in range(first, last) if index in message.tokens]
    if len(own) < 2:
        return False
    inside = message.doc[message.tokens[own[0]].i : message.tokens[own[-1]].i + 1]
    predicate = inside[0].pos_ in ("VERB", "ADJ") and inside[0].dep_ in ("ROOT", "acomp")
    if (predicate and first and message.typed(first, first + 1).islower()) or _is_order(message, first, last):
        return True
    return last - first > 2 and any(token.pos_ in ("VERB", "AUX") and _leads(token) for token in inside)


def _is_order(message: Aligned, first: int, last: int) -> bool:
    """The parse may hide one: it lacks the "please" of "please search in Rome", and the "look" of "look for Rome"."""
    verb = message.words[first].text
    urged = first > 0 and message.words[first - 1].text == "please" and not message.typed(first, first + 1).istitle()
    return last - first > 2 and (urged or first not in message.tokens) and "VB" in verb_forms(verb)


def _leads(verb: Token) -> bool:
    """A verb with a subject, or one that gives an order: not the "Reading" of a name."""
    has_subject = any(child.dep_.startswith(("nsubj", "expl")) for child in verb.children)
    governs = verb.is_lower and verb.dep_ == "ROOT" and any(not right.is_punct for right in verb.rights)
    return has_subject or verb.tag_ == "VB" or governs


def _within_clause(message: Aligned, asked: str, taken: Set[int]) -> _Extent | None:
    def rank(extent: _Extent) -> tuple[bool, bool]:
        labels = message.labels(*extent)
        before = [word.text for word in message.words[max(extent[0] - 2, 0) : extent[0]] if word.text != "the"]
        if asked == "place":
            return any_of(before[-1:], "before_a_place"), bool(labels & _PLACES)
        return (asked == "name" and "PERSON" in labels), not labels & _PLACES

    if proper := [extent for extent in _proper_phrases(message) if taken.isdisjoint(range(*extent))]:
        return max(proper, key=rank)
    wanted = ("pobj",) if asked == "place" else ("dobj", "pobj", "attr") if asked == "text" else ()
    for chunk in reversed(list(message.doc.noun_chunks)):
        if chunk.root.dep_ in wanted and is_content(chunk.root.lower_):
            own = [index for index, token in message.tokens.items() if chunk.start <= token.i < chunk.end]
            if own and taken.isdisjoint(own):
                return own[len(own) > 1 and chunk[0].lower_ in words_of("before_an_answer")], own[-1] + 1
    return None
