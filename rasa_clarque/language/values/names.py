"""Values that no list holds: names, places and other phrases. The reader finds them, in any typing."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Set
from functools import cache
from itertools import groupby

from rasa_clarque.language.lexicon import is_common, is_first_name, nouns, place_scale
from rasa_clarque.language.reader.meaning import Meaning
from rasa_clarque.language.text.alignment import Aligned
from rasa_clarque.language.text.spelling import is_known
from rasa_clarque.language.text.words import any_of, covering, is_content, words_of
from rasa_clarque.language.values.spans import Sense, Span
from rasa_clarque.language.wordlists import patterns

UNLISTED = (Sense.NAME, Sense.PLACE, Sense.PHRASE)

_END = re.compile(r"[;!?\n]|(?<!\bSt)(?<!\bDr)\.(?:\s|$)|,? (?:and|but) |, (?=[a-z]|I\b)|$")
_CODE_OR_NAME = re.compile(r" #?[A-Z]*-?\d| [A-Z]\w")
_PLACES = {"GPE", "LOC"}

Extent = tuple[int, int]  # in words


@cache
def frame(name: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns("answer_frames")[name]), re.IGNORECASE)


def span_of(sense: Sense, message: Aligned, first: int, last: int) -> Span:
    return Span(sense, first, last, message.typed(first, last), (message.typed(first, last),))


def unlisted(message: Aligned, meaning: Meaning, taken: Set[int], known: Set[int], *, naming: bool) -> Iterator[Span]:
    """`taken` are the words of dates, phone numbers and the like, and `known` those of any span.

    Where the bot is `naming` someone, a word that is no English is a name too.
    """
    words = message.words
    marked = {at for mark in meaning.marks for at in range(*covering(words, mark.start, mark.end))}
    proper = {at for at in range(len(words)) if _is_proper(message, at) or (naming and _is_strange(words[at].text))}
    leading = {at + 1 for at in known if any_of((it.text for it in words[at + 1 : at + 2]), "prepositions")}
    inside = (marked | (proper - known)) - taken - leading
    joinable = (at for at in range(1, len(words) - 1) if at + 1 not in known)
    inside |= {at for at in joinable if {at - 1, at + 1} <= inside and _joins(message, at)}
    for is_value, run in groupby(range(len(words)), inside.__contains__):
        own = [at for at in run if is_value and (is_content(words[at].text) or message.is_capitalised(at))]
        if any(at not in known and words[at].text.isalpha() for at in own):
            first, last = _whole(message, own[0], own[-1] + 1, known)
            sense = _sense(message, first, last)
            marks = (
                at
                for at in range(first + 1, last)
                if _is_a_possessive(message, at) and not known.isdisjoint((at + 1, at + 2))
            )
            yield span_of(sense, message, first, next(marks, last))  # "Diego's savings" names Diego.


def _is_a_possessive(message: Aligned, at: int) -> bool:
    return "".join(it.text for it in message.words[at : at + 2]) == "'s" or message.words[at].text == "'s"


def _is_proper(message: Aligned, at: int) -> bool:
    """By a capital that it does not owe to its place, or by the word that introduces it."""
    words = message.words
    if not at or not words[at].text.isalpha() or not is_content(words[at].text):
        return False
    return (message.is_capitalised(at) and words[at - 1].text not in ".!?") or words[at - 1].text in words_of("calling")


def _is_strange(word: str) -> bool:
    is_chat = word in words_of("lead_ins", "chat_words") or not (word.isalpha() and word[1:] and is_content(word))
    return not is_chat and not is_common(word) and (is_first_name(word) or not is_known(word))


def _joins(message: Aligned, at: int) -> bool:
    """As the marks of "O'Neil" and "Dr. Vale" do."""
    before, word, after = message.words[at - 1 : at + 2]
    shortened = word.text == "." and (len(before.text) == 1 or before.text in nouns("title"))
    return shortened or word.text == "&" or (word.text in ("'", "'s") and before.end == word.start and after.text != "")


def _whole(message: Aligned, first: int, last: int, known: Set[int]) -> Extent:
    """With the rest of a name of which the reader has marked a part."""
    words = message.words

    def belongs(at: int, beside: int) -> bool:
        if not 0 <= at < len(words) or at in known or not is_content(words[at].text):
            return False
        touches = message.text[words[min(at, beside)].end : words[max(at, beside)].start] == "-"
        return (
            touches
            or words[at].text in nouns("title") | words_of("styles")
            or (not is_common(words[at].text) and at > beside)
        )

    while belongs(first - 1, first):
        first -= 1
    while belongs(last, last - 1):
        last += 1
    is_possessive = last < len(words) and words[last].text == "'s" and words[last].start == words[last - 1].end
    ends_there = last + 1 >= len(words) or not words[last + 1].text.isalnum()
    return first, last + (is_possessive and ends_there)  # "at Luigi's"


def _sense(message: Aligned, first: int, last: int) -> Sense:
    said, labels = [it.text for it in message.words[first:last]], message.labels(first, last)
    before = [it.text for it in message.words[max(first - 3, 0) : first]]
    if (
        any_of(before[-1:], "calling")
        or any_of(before[-2:], "asks_name")
        or said[0] in nouns("title") | words_of("styles")
    ):
        return Sense.NAME
    located = any_of(before[-1:], "locating")
    if any_of(said[1:], "streets") or (located and (labels & _PLACES or place_scale(" ".join(said)))):
        return Sense.PLACE
    if is_first_name(said[0]) and (message.is_capitalised(first) or not is_common(said[0])) and len(said) <= 3:
        return Sense.NAME
    return Sense.PLACE if labels & _PLACES or place_scale(" ".join(said)) else Sense.PHRASE


def tail(message: Aligned, cue: Span, stops: Mapping[int, bool]) -> str:
    """What is given after a property's word: "the address is 4 Mill Lane", "deliver to the back door".

    It ends at the first of the `stops`, which are words, each with whether it may be the tail's own first.
    """
    text, words = message.text, message.words
    start = words[cue.end - 1].end
    if link := frame("link").match(text, start):
        start = link.end()
    elif words[cue.end - 1].text not in words_of("prepositions") and not _CODE_OR_NAME.match(text, start):
        return ""
    first = covering(words, start, start)[0]
    limit = next((at for at in range(first + stops.get(first, False), len(words)) if at in stops), len(words))
    # A little of what follows the limit is in sight, since it tells whether a comma or a full stop ends the phrase.
    sight = words[limit + 1].end + 1 if limit + 1 < len(words) else len(text)
    stop = _END.search(text, start, sight)
    last = min(limit, covering(words, start, stop.start() if stop else sight)[1])
    while last > first and not (is_content(words[last - 1].text) or message.is_capitalised(last - 1)):
        last -= 1
    judges = words_of("faulting") >= {word.text for word in words[first:last]}  # "the name is wrong"
    return "" if judges else message.typed(first, last)
