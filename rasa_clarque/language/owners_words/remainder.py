"""The words of a message that its spans leave unexplained, by their places in it."""

from collections.abc import Iterable

from rasa_clarque.language.lexicon import is_time, noun_class
from rasa_clarque.language.message import Message, Use
from rasa_clarque.language.question_forms import Sought
from rasa_clarque.language.text.words import any_at, any_of, key, keys
from rasa_clarque.language.values.patterns import units
from rasa_clarque.language.values.slot_types import SLOT_TYPES
from rasa_clarque.language.values.spans import Sense, Span
from rasa_clarque.language.wordlists import word_classes


def unexplained(message: Message, spans: Iterable[Span] | None = None) -> list[int]:
    """By these spans, or else by any but those of words that only the reader knows for a value."""
    spans = (it for it in message.spans if it.sense is not Sense.PHRASE) if spans is None else spans
    covered = {index for span in spans for index in range(span.start, span.end + _has_unit_after(span, message))}
    return [index for index in message.content if index not in covered]


def loose_words(message: Message, spans: Iterable[Span] | None = None) -> list[int]:
    """Unexplained, and neither a word for a time nor one with which one asks for anything at all."""
    words = message.plain_words
    return [
        at for at in unexplained(message, spans) if not (is_time(words[at]) or any_of(keys(words[at]), "obtaining"))
    ]


def loose_in_a_question(
    message: Message, spans: Iterable[Span] | None = None, *, of_ones_own: bool = False
) -> list[int]:
    """Of the ways to ask a price no list has all, so there only a noun counts: "how much is delivery?"."""
    words = message.plain_words
    idle = ("looking_up",) if of_ones_own else ("explaining", "listing", "acquiring", "chat_words")
    loose = [at for at in unexplained(message, spans) if not any_of(keys(words[at]), *idle)]
    if Sought.PRICE not in message.form.seeks:
        return loose
    nouns = (at for at in loose if at not in message.verbs and noun_class(key(words[at])))
    unowned = (at for at in nouns if not any_of(words[max(at - 2, 0) : at], "possessing"))
    return [at for at in unowned if not any_at(words, at, "pricing", "lead_ins")]


def mentions_others(message: Message) -> bool:
    """As "my sister's number" and "his number" do."""
    nouns = (message.plain_words[at] for at in loose_words(message) if at not in message.verbs)
    names_a_person = bool(message.of(Sense.NAME)) or any(noun_class(key(noun)) == "person" for noun in nouns)
    return names_a_person or any_of(message.plain_words, "others")


def kinds_named(message: Message) -> list[str]:
    """The plain types that it calls by an everyday word: "wrong day", "that's not my number", "a bit later"."""
    called = [it.name for it in SLOT_TYPES.values() if it.called and any_of(message.plain_words, it.called)]
    steps = (message.plain_words[at] for it in message.marks if it.use is Use.RELATIVE for at in message.indices(it))
    return called if word_classes("directions")["of time"].isdisjoint(steps) else [*called, "time", "date"]


def _has_unit_after(span: Span, message: Message) -> bool:
    return bool(span.unit) and not units().keys().isdisjoint(message.plain_words[span.end : span.end + 1])
