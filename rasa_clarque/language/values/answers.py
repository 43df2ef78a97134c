"""The words that answer an open question. A reply in which no value stands out has none."""

from __future__ import annotations

from collections.abc import Sequence, Set
from dataclasses import replace
from typing import TYPE_CHECKING

from rapidfuzz.fuzz import ratio

from rasa_clarque.language.lexicon import is_first_name, noun_class, readings, verb_forms
from rasa_clarque.language.text.alignment import Aligned
from rasa_clarque.language.text.words import any_of, covering, is_content, words_of
from rasa_clarque.language.values import names
from rasa_clarque.language.values.names import MOST_NAME_WORDS, PLACES, Extent, frame
from rasa_clarque.language.values.spans import Sense, Span

if TYPE_CHECKING:
    from spacy.tokens import Token

NEARLY_THE_SAME = 72  # in a hundred
MOST_PHRASE_WORDS, MOST_OBJECT_WORDS = 9, 4
_MARKS = " ,.!?"
_LONGEST_CLOSING = 30  # characters


def answer(message: Aligned, asked: str, taken: Set[int]) -> Span | None:
    """`asked` is name, place, text or prose. `taken` is the words of dates, phone numbers and the like."""
    if asked != "name" and (dictated := frame("dictation").fullmatch(message.text.rstrip(_MARKS))):
        return names.span_of(Sense.ANSWER, message, *covering(message.words, *dictated.span("words")))
    if asked == "prose":
        return Span(Sense.ANSWER, 0, len(message.words), message.text, (message.text,))
    extent = _name(message, taken) if asked == "name" else _phrase(message, asked, taken)
    return names.span_of(Sense.ANSWER, message, *extent) if extent else None


def respelling(message: Aligned, held: Sequence[str], taken: Set[int]) -> Span | None:
    """A value that is nearly one of those held takes its place: "no, it's Mable", "19 Bridge Road"."""
    extents = filter(None, (_phrase(message, "place", taken), *names.name_runs(message)) if held else ())
    spans = [names.span_of(Sense.NAME, message, *extent) for extent in extents]
    pairs = [(ratio(span.text.lower(), old.lower()), span, old) for span in spans for old in held]
    likeness, span, old = max(pairs, key=lambda pair: pair[0], default=(0, None, ""))
    return replace(span, replaces=old) if span and NEARLY_THE_SAME <= likeness < 100 else None


def _name(message: Aligned, taken: Set[int]) -> Extent | None:
    """The one that is introduced as a name, else the one that looks like one, else the words that stand alone."""
    words, best = message.words, list[tuple[int, Extent]]()
    for first, last in names.name_runs(message):
        last = next((at for at in range(first, last) if at in taken), last)
        first, last = names.capitalised_in(message, first, last)
        if (
            first
            and last - first > 1
            and not is_first_name(words[first].text)
            and noun_class(words[first].text) == "animal"
            and message.typed(first, last).islower()
        ):
            first += 1  # "my dog rex"
        if not 0 < sum(word.text.isalpha() for word in words[first:last]) <= MOST_NAME_WORDS:
            continue
        lead = message.text[max(words[first].start - _LONGEST_CLOSING, 0) : words[first].start]
        if frame("no name", "(?:{})$").search(lead) and not message.typed(first, last).istitle():
            continue
        like = names.is_name_like(message, first, last)
        alone = _stands_alone(message, first, last) and (like or _could_be_a_pet_name(message, first, last))
        named = bool(frame("before a name", "(?:{})$").search(lead))
        capital = like and message.typed(first, first + 1).istitle()
        if score := 4 * named + 2 * alone + (capital or (like and is_first_name(words[first].text))):
            best.append((-score, (first, last)))
    return min(best)[1] if best else None


def _stands_alone(message: Aligned, first: int, last: int) -> bool:
    """Nothing but an opening is before it in its clause, and the clause ends with it or goes on with a small word."""
    start = message.words[first].start
    clause = max(message.text.rfind(mark, 0, start) for mark in ",.!?") + 1
    lead = message.text[clause:start].lstrip()
    follows = message.words[last].text if last < len(message.words) else "."
    return bool(frame("opening", "(?:{})*").fullmatch(lead)) and follows not in words_of("after_a_verb")


def _could_be_a_pet_name(message: Aligned, first: int, last: int) -> bool:
    """As "pickle" and "lucky" could, and "he's limping" and "she's poorly" are not."""
    said = [word.text for word in message.words[first:last]]
    of_a_state = any_of((word.text for word in message.words[max(first - 2, 0) : first]), "aged")
    nominal = all(
        "NOUN" in readings(word) or ("ADJ" in readings(word) and not of_a_state) or not readings(word) for word in said
    )
    return len(said) <= 2 and nominal and not (said[0].endswith(("ing", "ed")) and verb_forms(said[0]) - {"VB"})


def _unframed(text: str) -> tuple[int, int]:
    """In characters. The closings come off one at a time, since a pattern for a run of them takes quadratic time."""
    opening, end = frame("opening", "(?:{})*").match(text), len(text.rstrip(_MARKS))
    while closing := frame("closing", f"[{_MARKS}](?:{{}})$").search(text, max(end - _LONGEST_CLOSING, 0), end):
        end = len(text[: closing.start()].rstrip(_MARKS))
    return opening.end() if opening else 0, end


def _phrase(message: Aligned, asked: str, taken: Set[int]) -> Extent | None:
    words, (start, end) = message.words, _unframed(message.text)
    first, last = covering(words, start, end)
    if beside := [index for index in taken if index >= first + (asked == "text") and index - 1 not in taken]:
        last = names.phrase_end(message, start, min(beside))
        while last > first and not is_content(words[last - 1].text):
            last -= 1
    if start >= end or first >= last:
        return None
    if more := frame("something else").search(message.text, start, end):
        last = min(last, covering(words, start, more.start())[1]) if more.start() > start else last
    proper = [it for it in _titles(message) if it[1] > first and taken.isdisjoint(range(*it))]
    if _is_clause(message, first, last):
        return _best(message, asked, proper) if proper else _object(message, asked, taken)
    small = [at for at in range(first, last) if is_content(words[at].text) and message.typed(at, at + 1).islower()]
    inner = [it for it in proper if first < it[0] < last]
    if asked == "text" and len(inner) == 1 and len(small) > 1 and _is_chatter(message, first, inner[0][0]):
        return _best(message, asked, inner)
    if last - first > MOST_PHRASE_WORDS and len(small) > MOST_PHRASE_WORDS // 2:
        return None
    # "A house in San Diego" is no town, but "the lift on Deck 3" is all of one place.
    placed = [it for it in inner if asked == "place" and _is_located(message, it)]
    towns = [it for it in placed if message.labels(*it) & {"GPE"} or message.typed(*it).isupper()]
    return towns[0] if towns and _is_vague(message, first) else (first, last)


def _is_chatter(message: Aligned, first: int, last: int) -> bool:
    """As "something like" is before a title, and "blue" before "Ford" is not."""
    said = [word.text for word in message.words[first:last]]
    return len(said) > 1 and not all(map(is_content, said[1:]))


def _is_vague(message: Aligned, first: int) -> bool:
    word = message.words[first].text
    return word in words_of("before_a_vague_thing") or (
        bool(readings(word)) and message.typed(first + 1, first + 2).islower()
    )


def _titles(message: Aligned) -> list[Extent]:
    """Phrases with capitals, joined over the small words that a title has: "Girl in Red", "Cubs vs Mariners"."""
    found: list[Extent] = []
    for first, last in names.proper_phrases(message):
        between = [word.text for word in message.words[found[-1][1] : first]] if found else []
        joins = found and len(between) <= 2 and words_of("inside_a_title") >= {*between}
        placing = any_of(between, "before_a_place") and message.labels(first, last) & PLACES
        found[-1:] = [(found[-1][0], last)] if joins and not placing else [*found[-1:], (first, last)]
    return found


def _is_located(message: Aligned, extent: Extent) -> bool:
    before = [word.text for word in message.words[max(extent[0] - 2, 0) : extent[0]] if word.text != "the"]
    return any_of(before[-1:], "before_a_place")


def _best(message: Aligned, asked: str, proper: list[Extent]) -> Extent | None:
    """Of two that fit equally well, neither is taken, nor is the "Property" of "Property viewing"."""

    def rank(extent: Extent) -> tuple[bool, bool]:
        labels = message.labels(*extent)
        if asked == "place":
            return _is_located(message, extent), bool(labels & PLACES)
        return "NORP" not in labels, not labels & PLACES

    best = max(proper, key=rank)
    following = message.tokens.get(best[1])
    cut_short = (
        asked == "text"
        and best[1] - best[0] == 1
        and following is not None
        and following.pos_ in ("NOUN", "VERB")
        and following.is_lower
    )
    return best if [*map(rank, proper)].count(rank(best)) == 1 and not cut_short else None


def _is_clause(message: Aligned, first: int, last: int) -> bool:
    """It goes on the predicate of its opening, or has a verb that leads. A title may have one too."""
    own = [index for index in range(first, last) if index in message.tokens]
    lower = [message.words[at].text for at in range(first, last) if message.typed(at, at + 1).islower()]
    if len(own) < 2 or (words_of("inside_a_title") >= {*lower} and not _is_order(message, first, last)):
        return False
    inside = message.doc[message.tokens[own[0]].i : message.tokens[own[-1]].i + 1]
    predicate = inside[0].pos_ in ("VERB", "ADJ") and inside[0].dep_ in ("ROOT", "acomp")
    if (predicate and first and message.typed(first, first + 1).islower()) or _is_order(message, first, last):
        return True
    verbal = any(token.pos_ in ("VERB", "AUX") and _leads(token) for token in inside)
    return last - first > 2 and (verbal or any_of(lower, "in_a_clause"))


def _is_order(message: Aligned, first: int, last: int) -> bool:
    """The parse may hide one: it lacks the "please" of "please search in Rome", and the "look" of "look for Rome"."""
    verb = message.words[first].text
    urged = first > 0 and message.words[first - 1].text == "please" and not message.typed(first, first + 1).istitle()
    known = verb in words_of("acquiring", "light_verbs") and message.typed(first + 1, first + 2).islower()
    return last - first > 2 and (urged or known or first not in message.tokens) and "VB" in verb_forms(verb)


def _leads(verb: Token) -> bool:
    """A verb with a subject, or one that gives an order: not the "Reading" of a name."""
    has_subject = any(child.dep_.startswith(("nsubj", "expl")) for child in verb.children)
    governs = verb.is_lower and verb.dep_ == "ROOT" and any(not right.is_punct for right in verb.rights)
    return has_subject or verb.tag_ == "VB" or governs


def _object(message: Aligned, asked: str, taken: Set[int]) -> Extent | None:
    """The one noun phrase of a clause that could be the value. Of several, none is."""
    wanted, found = ("pobj",) if asked == "place" else ("dobj", "pobj", "attr"), list[Extent]()
    said, places = [word.text for word in message.words], {token.i: at for at, token in message.tokens.items()}
    for chunk in message.doc.noun_chunks:
        own = [places[token.i] for token in chunk if token.i in places]
        if own and chunk.root.dep_ in wanted and is_content(chunk.root.lower_) and taken.isdisjoint(own):
            first, last = own[len(own) > 1 and chunk[0].lower_ in words_of("before_an_answer")], own[-1] + 1
            joined = found and any_of(said[found[-1][1] - 1 : first], "joining_a_name")
            found[-1:] = [(found[-1][0], last)] if joined else [*found[-1:], (first, last)]
    # A phrase that goes on, as "london, england" and "tickets for the game" do, would be cut short.
    goes_on = found and any(map(is_content, said[found[0][1] : found[0][1] + 3]))
    return found[0] if len(found) == 1 and not goes_on and found[0][1] - found[0][0] <= MOST_OBJECT_WORDS else None
