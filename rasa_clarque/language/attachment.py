"""How a value is tied to the words around it. This is structure only: what it is doing there is its mark's `use`."""

from collections.abc import Sequence
from datetime import date
from enum import Enum
from itertools import pairwise, takewhile

from rasa_clarque.language.lexicon import function_words, times
from rasa_clarque.language.message import Act, Mark, Message, Use
from rasa_clarque.language.text.denials import ends_in_a_denial
from rasa_clarque.language.text.spelling import is_slip
from rasa_clarque.language.text.words import Word, any_of, is_content, keys, texts
from rasa_clarque.language.values.finder import values_in
from rasa_clarque.language.values.spans import Span

FROM, TO = "from", "to"
_PERIODS = ("week", "weekend", "fortnight", "month", "year")
_ANY_TWO_DAYS = (date(2001, 2, 6), date(2001, 8, 17))


class Link(Enum):
    """What stands between two values."""

    NOTHING = "nothing"  # they are parts of one
    OR = "or"
    AND = "and"
    COMMA = "comma"
    DASH = "dash"
    WORDS = "words"


def has_only(message: Message, *phrases: str) -> bool:
    """Whether every word that carries content is in the phrases, or points at an option as "the second" does."""
    expected = {form for word in texts(" ".join(phrases)) for form in keys(word)}
    pointing = {at for it in message.references for at in range(it.start, it.end)}
    others = (word.text for at, word in enumerate(message.words) if at not in pointing and _has_content(word))
    return all(keys(word) & expected or any(is_slip(word, it, offered=True) for it in expected) for word in others)


def names(message: Message, phrase: str, start: int = 0, end: int | None = None) -> bool:
    """Whether all the words of a phrase stand between two characters."""
    said = {form for word in _between(message, start, end) for form in keys(word)}
    return all(keys(word) & said for word in texts(phrase) if word[0].isalnum())


def is_part_of(part: str, whole: str) -> bool:
    return {*texts(part)} <= {*texts(whole)}


def spelt_out(text: str, labels: Sequence[str]) -> list[int]:
    """Which of the labels the text has word for word, in its own order."""

    def spaced(words: str) -> str:
        return f" {' '.join(texts(words))} "

    said = spaced(text)
    places = {index: said.find(spaced(label)) for index, label in enumerate(labels)}
    return sorted((index for index in places if places[index] >= 0), key=places.__getitem__)


def mark_of(message: Message, span: Span) -> Mark:
    start, end = message.words[span.start].start, message.words[span.end - 1].end
    return Mark(start, end, message.use_of(start, end))


def follows_not(message: Message, mark: Mark) -> bool:
    return ends_in_a_denial(_between(message, 0, widened(message, mark).start))


def has_a_no(message: Message) -> bool:
    return any_of((word.text for word in message.words), "negators", "denials")


def given_part(message: Message) -> Mark | None:
    """From the first value that is given to the last, leaving out any that a later one replaces."""
    given = [it for it in message.marks if it.use is Use.GIVEN and not follows_not(message, it)]
    replaced = [it.end for it in message.marks if it.use is Use.REPLACED and given and it.end <= given[-1].start]
    given = [it for it in given if it.start >= max(replaced, default=0)]
    return Mark(given[0].start, given[-1].end) if given else None


def name_before(message: Message, other: Mark) -> Mark | None:
    """From the first value that is given to the last word of its phrase, as the reader may mark only a first name."""
    start = next((it.start for it in message.marks if it.use is Use.GIVEN), other.start)
    words = list(takewhile(_has_content, (it for it in message.words if start <= it.start < other.start)))
    return Mark(start, words[-1].end) if words else None


def widened(message: Message, mark: Mark) -> Mark:
    """With all that the reader takes for the same value: "50 euros" for "50"."""
    around = [mark, *(it for it in message.marks if overlap(it, mark))]
    return Mark(min(it.start for it in around), max(it.end for it in around), mark.use)


def overlap(one: Mark, other: Mark) -> bool:
    return one.start < other.end and other.start < one.end


def link(message: Message, one: Mark, other: Mark) -> Link:
    """The second may repeat a word that leads the first: "room 11 and room 15"."""
    leading = _between(message, 0, one.start)[-3:]
    first, second = widened(message, one), widened(message, other)
    said = _between(message, *((first.end, second.start) if first.end <= second.start else (one.end, other.start)))
    if not said:
        return Link.NOTHING
    if said == ["-"]:
        return Link.DASH
    if any(is_content(word) and word not in (*leading, *function_words("hedge")) for word in said):
        return Link.WORDS
    if "or" in said or ("and" in said and "between" in leading):
        return Link.OR
    return Link.AND if "and" in said else Link.COMMA if said == [","] else Link.WORDS


def preposition_before(message: Message, mark: Mark) -> str:
    """FROM, TO or nothing."""
    said = [word for word in _between(message, 0, mark.start) if word not in function_words("determiner")]
    if said[-1:] == [FROM] or said[-2:] == ["out", "of"]:
        return FROM
    return TO if function_words("goal preposition").intersection(said[-1:]) else ""


def preposition_for(slot: str) -> str:
    """FROM for a slot named `origin`, TO for `to_account`."""
    return next((it for it in (FROM, TO) if any_of(texts(slot), it)), "")


def sequels(message: Message) -> list[Mark]:
    """The new requests that follow a yes: "yes, and show my balance"."""
    agrees = message.consents and message.clauses[0].act is Act.REPLY
    return message.wanted if agrees else []


def is_today(span: Span) -> bool:
    """By its words, so whatever the time zone."""

    def means(today: date) -> bool:
        return any(today.isoformat() in it.readings for it in values_in(span.text, today))

    return all(map(means, _ANY_TWO_DAYS))


def recurrences(message: Message) -> list[Mark]:
    """ "Monthly", "every Friday"."""
    words, found = message.words, []
    periods = times("unit") | times("weekday") | times("part of day")
    for at, word in enumerate(words):
        if word.text in times("frequency") and word.text in function_words("determiner"):
            found += [Mark(word.start, it.end) for it in words[at + 1 : at + 3] if keys(it.text) & periods][:1]
        elif word.text in times("frequency") and word.text.removesuffix("ly").replace("dai", "day") in periods:
            found.append(Mark(word.start, word.end))
    return found


def periods_in(message: Message) -> list[Mark]:
    """Times that are no one date, and so no span: "every month", "next week"."""
    pairs = pairwise(message.words)
    coming = [Mark(one.start, other.end) for one, other in pairs if one.text == "next" and other.text in _PERIODS]
    return [*recurrences(message), *coming]


def _between(message: Message, start: int, end: int | None) -> list[str]:
    return [word.text for word in message.words if start <= word.start and (end is None or word.end <= end)]


def _has_content(word: Word) -> bool:
    return is_content(word.text) and word.text not in function_words("discourse")
