"""Recognisers for values that no list holds: names and places."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import replace
from functools import cache
from itertools import groupby

from rasa_clarque.language.lexicon import is_common, is_first_name, is_frequent_name, nouns, place_scale, readings
from rasa_clarque.language.text.alignment import Aligned
from rasa_clarque.language.text.words import any_of, covering, is_content, texts, words_of
from rasa_clarque.language.values.negation import Negation
from rasa_clarque.language.values.spans import Sense, Span
from rasa_clarque.language.wordlists import patterns

MOST_NAME_WORDS = 5

_CAPITAL = r"[A-ZÀ-Þ][\w'&-]*(?:(?<=\b[A-Z])\.|(?<=\b(?:St|Dr|Mr|Ms|Mt))\.)?"
_PROPER = re.compile(
    rf"(?<![\w'])(?:\d+\w{{0,2}} )?{_CAPITAL}"
    rf"(?:(?: (?:of|de|la|van|von|&|\d+(?:st|nd|rd|th))|,(?= (?!I\b|\w+day){_CAPITAL}(?:[,.?!]|$| (?:and|on|next) )))?"
    rf" {_CAPITAL}| \d+\b(?![:\w]| [ap]m))*"
)
_END = re.compile(r"[;!?\n]|(?<!\bSt)(?<!\bDr)\.(?:\s|$)|,? (?:and|but) |, (?=[a-z]|I\b)|$")
_CODE_OR_NAME = re.compile(r" #?[A-Z]*-?\d| [A-Z]\w")
PLACES = {"GPE", "LOC", "FAC"}
_NO_NAMES = {"DATE", "TIME", "EVENT"}

Extent = tuple[int, int]  # in words


@cache
def frame(name: str, form: str = "{}") -> re.Pattern[str]:
    return re.compile(form.format("|".join(patterns("answer_frames")[name])), re.IGNORECASE)


def span_of(sense: Sense, message: Aligned, first: int, last: int) -> Span:
    return Span(sense, first, last, message.typed(first, last), (message.typed(first, last),))


def proper_phrases(message: Aligned) -> Iterator[Extent]:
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
    for found in frame("before a name").finditer(message.text):
        first = last = covering(words, found.end(), found.end())[0]
        while last < min(len(words), first + MOST_NAME_WORDS) and _in_name(message, first, last):
            last += 1
        if last > first:
            introduced.update(range(first, last))
            yield span_of(Sense.NAME, message, first, last)
    for first, last in proper_phrases(message):
        labels = message.labels(first, last)
        place = labels & PLACES or any_of((word.text for word in words[first:last]), "streets")
        if (place or "PERSON" in labels) and introduced.isdisjoint(range(first, last)):
            yield span_of(Sense.PLACE if place else Sense.NAME, message, first, last)


def _in_name(message: Aligned, first: int, index: int) -> bool:
    text, word = message.text, message.words[index]
    if text[message.words[first].start].isupper():
        return (text[word.start].isupper() and word.text != "i") or text[word.start : word.end + 1].strip() == "'"
    return word.text.isalpha() and word.text not in words_of("no_names")


def phrase_end(message: Aligned, start: int, limit: int) -> int:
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
    if link := frame("link").match(text, start):
        start = link.end()
    elif words[cue.end - 1].text not in words_of("prepositions") and not _CODE_OR_NAME.match(text, start):
        return ""
    first = covering(words, start, start)[0]
    limit = next((at for at in range(first + stops.get(first, False), len(words)) if at in stops), len(words))
    last = phrase_end(message, start, limit)
    while last > first and not (is_content(words[last - 1].text) or text[words[last - 1].start].isupper()):
        last -= 1
    judges = words_of("faulting") >= {word.text for word in words[first:last]}  # "the name is wrong"
    return "" if judges else message.typed(first, last)


def unlisted(message: Aligned, taken: Set[int], held: Sequence[str], *, corrects: bool) -> Iterator[Span]:
    """Names that no recogniser knows: the one put in the place of a held value, else a word with a capital."""
    said = [word.text for word in message.words]
    for old in held:
        size = len(words := texts(old))
        at = next((at for at in range(len(said)) if said[at : at + size] == words), None)
        if at is None or not Negation(said).denies(span_of(Sense.NAME, message, at, at + size)):
            continue
        runs = [run for run in name_runs(message) if not at <= run[0] < at + size]
        others = [run for run in runs if is_name_like(message, *run)] or [run for run in runs if run[0] not in taken]
        if len(others) == 1:
            yield replace(span_of(Sense.NAME, message, *others[0]), replaces=old)
            return
    for first, last in (capitalised_in(message, *run) for run in name_runs(message)):
        token, before = message.tokens.get(first), said[first - 1] if first else ""
        capital = message.typed(first, last).istitle() and before and before not in ".!?"
        known = is_first_name(said[first]) and not is_common(said[first])
        introduced = before in words_of("before_a_customer") or (corrects and before in words_of("before_a_new_name"))
        free = taken.isdisjoint(range(first, last)) and not (
            (token and token.ent_type_ in _NO_NAMES) or place_scale(said[first])
        )
        if free and introduced and (capital or known):
            yield span_of(Sense.NAME, message, first, last)


def name_runs(message: Aligned) -> Iterator[Extent]:
    """The stretches of words that could be a name, as "Mary O'Neil" and "pickle" could."""
    words = message.words

    def fits(at: int) -> bool:
        word, typed = words[at].text, message.typed(at, at + 1)
        if not word.isalpha():
            glued = 0 < at < len(words) - 1 and words[at - 1].end == words[at].start
            titled = word == "." and (len(words[at - 1].text) == 1 or words[at - 1].text in nouns("title"))
            return glued and (titled or (word == "'" and words[at].end == words[at + 1].start))
        borne = typed.istitle() and is_frequent_name(word) and (at > 0 or len(words) < MOST_NAME_WORDS - 1)
        return word not in words_of("no_names") or borne

    for inside, run in groupby(range(len(words)), fits):
        if inside and (worded := [at for at in run if words[at].text.isalpha()]):
            yield worded[0], worded[-1] + 1


def capitalised_in(message: Aligned, first: int, last: int) -> Extent:
    """The "Rex" of "book Rex". A run without a capital stays whole."""
    own = [at for at in range(first, last) if message.typed(at, at + 1)[0].isupper()]
    own = (
        own[1:]
        if own[1:]
        and not own[0]
        and is_common(word := message.words[0].text)
        and not is_first_name(word)
        and word not in nouns("title")
        else own
    )
    return (own[0], own[-1] + 1) if own and own != [0] else (first, last)


def is_name_like(message: Aligned, first: int, last: int) -> bool:
    """By its capital or by the lists, with no help from the words round it."""
    word, opens = message.words[first].text, not first or message.words[first - 1].text in ".!?"
    return (message.typed(first, first + 1).istitle() and not opens) or is_first_name(word) or not is_common(word)
