"""Recognisers for values that no list holds: names, places, and the words that answer an open question."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rasa_clarque.language.text.words import Word, covering, is_content, lemmas, words_of
from rasa_clarque.language.values.spans import Sense, Span

if TYPE_CHECKING:
    from spacy.tokens import Doc

MOST_NAME_WORDS = 5

_OPENING = re.compile(
    r"(?:(?:ok(?:ay)?|well|oh|um+|sure|yes|yeah|no|sorry|actually|please|maybe|probably|just|i think|i guess)\b[ ,.!]*"
    r"|(?:how|what) about |let'?s (?:do|try|say|go with) |(?:make|change) (?:it|that)(?: to)? "
    r"|(?:it|that|this|he|she|i|we|they|(?:my|his|her|their|our|the) \w+(?:'s \w+| \w+)??)"
    r"(?:'s|'m|'re| is| am| are| was) "
    r"|(?:its|im|call me|i meant?) |(?:somewhere |right |parked )?(?:at|in|on|to|from|for|under|near|around) )*",
    re.IGNORECASE,
)
_CLOSING = re.compile(
    r"(?:[ ,.!?]+(?:please|thanks|thank you|instead|i think|i guess|right now"
    r"|(?:is|would be|will be|sounds) (?:fine|good|great)(?: with me| for me)?))*"
    r"[ ,.!?]*$",
    re.IGNORECASE,
)
_CAPITAL = r"[A-ZÀ-Þ][\w'&-]*(?:(?<=\b[A-Z])\.|(?<=\b(?:St|Dr|Mr|Ms|Mt))\.)?"
_PROPER = re.compile(
    rf"(?<![\w'])(?:\d+\w{{0,2}} )?{_CAPITAL}"
    rf"(?:(?: (?:of|de|la|van|von|&|\d+(?:st|nd|rd|th))|,(?= (?!I\b|\w+day){_CAPITAL}(?:[,.?!]|$| (?:and|on|next) )))?"
    rf" {_CAPITAL}| \d+\b(?![:\w]| [ap]m))*"
)
_INTRODUCED = re.compile(r"\b(?:name(?:'s| is| was|:| of)|named|called|call me|under(?! the name))\s+", re.IGNORECASE)
_LINK = re.compile(r"\s*(?:(?:is|was|are|should be|will be|to)\s|'s\s|[:=])\s*(?:(?:at|in|on)\s)?", re.IGNORECASE)
_END = re.compile(r"[;!?\n]|(?<!\bSt)(?<!\bDr)\.(?:\s|$)|,? (?:and|but) |, (?=[a-z]|I\b)|$")
_PLACES = ("GPE", "LOC", "FAC")
_STREET = re.compile(
    r"\b(?:street|st|road|rd|avenue|ave|lane|drive|highway|route|boulevard|square|way)\b", re.IGNORECASE
)


def _span(sense: Sense, text: str, words: Sequence[Word], start: int, end: int) -> Span:
    return Span(sense, *covering(words, start, end), text[start:end], (text[start:end],))


def _proper_phrases(text: str, words: Sequence[Word]) -> Iterator[tuple[int, int]]:
    """Runs of capitalised words, without a first word that only owes its capital to the sentence's start."""
    for found in _PROPER.finditer(text):
        first, last = covering(words, *found.span())
        opens = first == 0 or words[first - 1].text in ".!?"
        word = words[first].text
        if word == "i" or (opens and (not is_content(word) or (lemmas(word) and last - first == 1))):
            first += 1
        while first < last and not words[first].text[0].isalnum():
            first += 1
        while first < last and words[last - 1].text in ("i", "'s", "'m", "'d", "'ll", ",", "."):
            last -= 1
        if first < last:
            yield words[first].start, words[last - 1].end


def names_and_places(text: str, words: Sequence[Word], doc: Doc) -> Iterator[Span]:
    introduced = []
    for found in _INTRODUCED.finditer(text):
        first = last = covering(words, found.end(), found.end())[0]
        while last < min(len(words), first + MOST_NAME_WORDS) and _in_name(text, words, first, last):
            last += 1
        if last > first:
            introduced.append(_span(Sense.NAME, text, words, words[first].start, words[last - 1].end))
    yield from introduced
    for start, end in _proper_phrases(text, words):
        labels = {entity.label_ for entity in doc.ents if entity.start_char < end and start < entity.end_char}
        place = labels & {*_PLACES} or _STREET.search(text[start:end])
        span = _span(Sense.PLACE if place else Sense.NAME, text, words, start, end)
        if (place or "PERSON" in labels) and not any(span.overlaps(other) for other in introduced):
            yield span


def _in_name(text: str, words: Sequence[Word], first: int, index: int) -> bool:
    word = words[index]
    if text[words[first].start].isupper():
        return (text[word.start].isupper() and word.text != "i") or text[word.start : word.end + 1].strip() == "'"
    return word.text.isalpha() and is_content(word.text)


def tail(text: str, words: Sequence[Word], cue: Span, values: Sequence[Span]) -> str:
    """What is given after a property's word: "the address is 4 Mill Lane", "deliver to the back door"."""
    start = words[cue.end - 1].end
    if link := _LINK.match(text, start):
        start = link.end()
    elif words[cue.end - 1].text not in words_of("prepositions") and not re.match(
        r" #?[A-Z]*-?\d| [A-Z]\w", text[start:]
    ):
        return ""
    first = covering(words, start, start)[0]
    stop = _END.search(text, start)
    last = covering(words, start, stop.start() if stop else len(text))[1]
    last = min([last, *(span.start for span in values if span.start >= first + (span.sense is Sense.PROPERTY))])
    while last > first and (not is_content(words[last - 1].text)) and not text[words[last - 1].start].isupper():
        last -= 1
    return text[words[first].start : words[last - 1].end] if last > first else ""


def answer(text: str, words: Sequence[Word], doc: Doc, asked: str, taken: Sequence[Span]) -> Span | None:
    """`asked` is name, place, text or prose. `taken` holds the dates, phone numbers and the like beside the answer."""
    if asked == "prose":
        return _span(Sense.ANSWER, text, words, 0, len(text))
    opening, closing = _OPENING.match(text), _CLOSING.search(text)
    start, end = opening.end() if opening else 0, closing.start() if closing else len(text)
    first, last = covering(words, start, end)
    if beside := [span.start for span in taken if first <= span.start and (asked != "text" or span.start > first)]:
        stop = _END.search(text, start)
        last = min(*beside, covering(words, start, stop.start() if stop else end)[1])
        while last > first and not is_content(words[last - 1].text):
            last -= 1
        end = words[last - 1].end if last > first else start
    if start >= end:
        return None
    inside = [token for token in doc if start <= token.idx < end]
    verbal = (
        len(inside) > 1
        and start > 0
        and inside[0].is_lower
        and inside[0].pos_ in ("VERB", "ADJ")
        and inside[0].dep_ in ("ROOT", "acomp")
    )
    if verbal or (len(inside) > 2 and any(token.pos_ in ("VERB", "AUX") and _leads(token.i, doc) for token in inside)):
        within = _within_clause(text, words, doc, asked, taken)
        start, end = within or (start, end)
        if not within and asked == "name":
            return None
    said = text[start:end]
    if asked == "name" and (len(said.split()) > MOST_NAME_WORDS or re.search(r"[\d@]", said)):
        return None
    return _span(Sense.ANSWER, text, words, start, end)


def _leads(index: int, doc: Doc) -> bool:
    """A verb with a subject, or one that gives an order: not the "Reading" of a name."""
    verb = doc[index]
    has_subject = any(child.dep_.startswith(("nsubj", "expl")) for child in verb.children)
    return has_subject or verb.tag_ == "VB" or (verb.is_lower and verb.dep_ == "ROOT" and verb.n_rights > 0)


def _within_clause(
    text: str, words: Sequence[Word], doc: Doc, asked: str, taken: Sequence[Span]
) -> tuple[int, int] | None:
    def free(start: int, end: int) -> bool:
        return not any(_span(Sense.ANSWER, text, words, start, end).overlaps(span) for span in taken)

    def rank(extent: tuple[int, int]) -> tuple[bool, bool]:
        labels = {entity.label_ for entity in doc.ents if entity.start_char < extent[1] and extent[0] < entity.end_char}
        placed = re.search(r"\b(?:in|at|near|around|to|from|on) (?:the )?$", text[: extent[0]], re.IGNORECASE)
        if asked == "place":
            return bool(placed), bool(labels & {*_PLACES})
        return (asked == "name" and "PERSON" in labels), not labels & {*_PLACES}

    if proper := [extent for extent in _proper_phrases(text, words) if free(*extent)]:
        return max(proper, key=rank)
    wanted = ("pobj",) if asked == "place" else ("dobj", "pobj", "attr") if asked == "text" else ()
    for chunk in reversed(list(doc.noun_chunks)):
        if chunk.root.dep_ in wanted and is_content(chunk.root.lower_) and free(chunk.start_char, chunk.end_char):
            return chunk[int(len(chunk) > 1 and chunk[0].lower_ in ("a", "an", "some"))].idx, chunk.end_char
    return None
