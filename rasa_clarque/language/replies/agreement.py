"""A reply to a question that offered no options. The reader decides, and a new value vetoes its yes."""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import pairwise

from rasa_clarque.language.lexicon import is_common, is_first_name
from rasa_clarque.language.reader.meaning import Mark, Meaning, meaning_of
from rasa_clarque.language.reader.outputs import Act, Meant, Repair, Stance, Use
from rasa_clarque.language.reader.tokens import UNKNOWN_QUESTION
from rasa_clarque.language.replies.bots_questions import has_question, is_polar, seeks_consent
from rasa_clarque.language.replies.reading import Hitch, Reading, ReadingKind
from rasa_clarque.language.text.words import Word, any_of, is_content, keys, split, texts, words_of
from rasa_clarque.language.values.finder import read_values
from rasa_clarque.language.values.value_rules import Clock

_BARE = dict.fromkeys(("yes", "y", "yeah", "yep", "yup", "yes please"), ReadingKind.YES)
_BARE |= dict.fromkeys(("no", "n", "nope", "nah", "no thanks"), ReadingKind.NO)
_THUMBS = {"👍": ReadingKind.YES, "👎": ReadingKind.NO}
_SKIN_TONES = "🏻🏼🏽🏾🏿\ufe0f"
_EVASIONS = {Stance.UNSURE: ReadingKind.UNSURE, Stance.ANY: ReadingKind.ANY}
_TO_THE_POINT = (Act.REPLY, Act.REQUEST)


def read_agreement(text: str, meaning: Meaning, asked: str) -> Reading:
    if kind := _BARE.get(text.lower().replace(",", "").rstrip(" .!")) or _THUMBS.get(text.rstrip(f" .!{_SKIN_TONES}")):
        return Reading(kind)
    if meaning.stance is Stance.WAIT:
        return Reading(ReadingKind.OTHER, hitch=Hitch.WAIT)
    if meaning.stance in (Stance.YES, Stance.TERMS):
        return _agreeing(text, meaning, asked)
    if meaning.stance in _EVASIONS:
        return Reading(_EVASIONS[meaning.stance])
    if meaning.repair in (Repair.CANCEL, Repair.SKIP):
        return Reading(ReadingKind.CANCEL)
    proposes = meaning.repair is Repair.CHANGE and meaning.marks and (asked == UNKNOWN_QUESTION or is_polar(asked))
    opens_with_a_no = text.lower().partition(",")[0] in ("no", "nope", "neither", "none") and bool(meaning.marks)
    if meaning.stance is Stance.NO or proposes or opens_with_a_no:
        return _refusing(text, meaning)
    return Reading(ReadingKind.OTHER, hitch=Hitch.QUESTION if meaning.does(Act.QUESTION) else None)


def _agreeing(text: str, meaning: Meaning, asked: str) -> Reading:
    rest = _rest(text, meaning)
    if meaning.repair is Repair.CHANGE and meaning.marks:
        return Reading(ReadingKind.NO, rest=rest, hitch=Hitch.LEFTOVER)
    if not seeks_consent(asked):
        return Reading(ReadingKind.YES, rest=rest)
    if any(new_values(text, meaning, asked)):
        return Reading(ReadingKind.YES, rest=rest, hitch=Hitch.LEFTOVER)
    if _ends_in_a_hold(text, asked):
        return Reading(ReadingKind.OTHER, hitch=Hitch.WAIT)
    if meaning.consents and "👎" not in text:
        return Reading(ReadingKind.YES, rest=rest)
    if meaning.does(Act.QUESTION) or has_question(text) or any_of(texts(text), "wh"):
        return Reading(ReadingKind.YES, rest=rest, hitch=Hitch.QUESTION)
    if meaning.stance is Stance.TERMS:
        return Reading(ReadingKind.UNSURE, hitch=Hitch.CONDITION)
    return Reading(ReadingKind.YES, rest=rest, hitch=Hitch.LEFTOVER)


def _ends_in_a_hold(text: str, asked: str) -> bool:
    """The last word of "yes please wait" is read by itself, as the yes may drown it. "Can't wait" holds nothing up."""
    *before, last = [word for word in texts(text) if word[0].isalnum()] or [""]
    stands_alone = bool(before) and is_content(last) and not any_of(before[-1:], "negators", "failures")
    return stands_alone and meaning_of(last, asked).stance is Stance.WAIT


def _refusing(text: str, meaning: Meaning) -> Reading:
    """ "Make it four" says no without the word."""
    before_any_value = text[: meaning.marks[0].start] if meaning.marks else ""
    if meaning.marks and not any_of(texts(before_any_value), "negators", "denials"):
        return Reading(ReadingKind.NO, rest=text, implied=True)
    return Reading(ReadingKind.NO, rest=_rest(text, meaning))


def _rest(text: str, meaning: Meaning) -> str:
    """From the last pause before the first value, or before the first clause that is more than a reply."""
    others = (it.start for it in meaning.clauses[1:] if it.act not in (Act.REPLY, Act.THANKS))
    first = min([*others, *(it.start for it in meaning.marks)], default=None)
    if first is None:
        return ""
    pauses = [word.end for word in split(text[:first]) if word.text in ",.;!"]
    return text[pauses[-1] if pauses else first :].strip()


def new_values(text: str, meaning: Meaning, known: str) -> Iterator[str]:
    """The values of a reply that are not in `known`. Those of its small talk, and of its questions, do not count."""
    words, clock = split(text), Clock(date.today())
    known_readings = {it for span in read_values(known, split(known), clock) for it in span.readings}
    known_words = {form for word in texts(known) for form in keys(word)}

    def is_to_the_point(start: int) -> bool:
        clause = meaning.clause_at(start)
        return clause is None or (clause.act in _TO_THE_POINT and clause.meant is Meant.NOW)

    def is_echo(said: str) -> bool:
        return all(keys(word) & known_words for word in texts(said) if is_content(word))

    figures = [(words[it.start].start, words[it.end - 1].end, it) for it in read_values(text, words, clock)]
    echoes = [(start, end) for start, end, span in figures if known_readings.intersection(span.readings)]
    for start, end, span in figures:
        # The "one" of "that's the one" is a figure only to the rules.
        is_value = any(map(str.isdigit, span.text)) or any(it.start < end and start < it.end for it in meaning.marks)
        if is_value and is_to_the_point(start) and (start, end) not in echoes and not is_echo(span.text):
            yield span.text
    for mark in (*(it for it in meaning.marks if it.use is not Use.ASIDE), *_names(text, words)):
        said, clause = text[mark.start : mark.end], meaning.clause_at(mark.start)
        repeats = is_echo(said) or any(start < mark.end and mark.start < end for start, end in echoes)
        if clause and clause.act is Act.REPLY and not repeats:
            yield said


def _names(text: str, words: Sequence[Word]) -> Iterator[Mark]:
    """Those that follow a preposition, as in "sure to Mei". The reader may not know a name for one."""
    for before, word in pairwise(words):
        is_name = text[word.start : word.end].istitle() or (is_first_name(word.text) and not is_common(word.text))
        if is_name and before.text in words_of("preposition"):
            yield Mark(word.start, word.end)
