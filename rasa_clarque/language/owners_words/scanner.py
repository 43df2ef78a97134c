"""Run every recogniser over a message, and keep the spans that stand."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rasa_clarque.language.generation.label_forms import without_article
from rasa_clarque.language.grammar.syntax import annotate
from rasa_clarque.language.message import Act, AnyMessage, Message, Stance
from rasa_clarque.language.owners_words.owners_clauses import clauses_of
from rasa_clarque.language.owners_words.surroundings import with_grammar
from rasa_clarque.language.owners_words.vocabulary import Vocabulary
from rasa_clarque.language.reader.meaning import Meaning, meaning_of
from rasa_clarque.language.references import Pointer, Reference
from rasa_clarque.language.text.alignment import Aligned, aligned
from rasa_clarque.language.text.words import covering, is_content, split, words_of
from rasa_clarque.language.values import names, open_answers
from rasa_clarque.language.values.counts import with_measure
from rasa_clarque.language.values.finder import read_values
from rasa_clarque.language.values.numbers import number_in
from rasa_clarque.language.values.patterns import units
from rasa_clarque.language.values.slot_types import FIGURES, MOMENTS, UNMISTAKABLE
from rasa_clarque.language.values.spans import Sense, Span, by_word
from rasa_clarque.language.values.uses import Uses
from rasa_clarque.language.values.value_rules import Clock

_NAMED = (Sense.NODE, Sense.LITERAL)


def scan(message: AnyMessage, vocabulary: Vocabulary, clock: Clock, asked: str = "") -> AnyMessage:
    """`asked` is the kind of value that the bot waits for: a plain type, a place or prose.

    Values are taken from the words as typed, since a name or a code must not be respelt.
    """
    parsed = aligned(message.text, annotate(message.text))
    words = parsed.words
    if not (clock.ahead or message.does(Act.REQUEST)):
        tensed = {token.tag_ for token in parsed.doc} & {"VBD", "VBP", "VBZ", "MD"}
        clock = replace(clock, past=clock.past or tensed == {"VBD"})
    marked = {covering(words, mark.start, mark.end)[0] for mark in message.marks}
    marked = {at for at in marked if is_content(words[at].text)}
    named = [
        span
        for span in vocabulary.find(parsed.text, words)
        if span.start in marked or _stands(span, parsed, vocabulary)
    ]
    values = [with_measure(span, parsed, named) for span in read_values(parsed.text, words, clock, asked)]
    values = [span for span in values if not (asked and _is_only_a_word(span, parsed, message, named, asked))]
    spans = _longest([*named, *values])
    objects = bool(asked) and (message.corrects or message.stance in (Stance.NO, Stance.TERMS))
    if asked in FIGURES or (objects and not named):
        spans += list(_marked_figures(parsed, message, spans, clock, asked if asked in FIGURES else "number"))
    fixed = by_word(span for span in spans if span.sense in UNMISTAKABLE).keys()
    known = {
        *by_word(spans),
        *(span.end for span in spans if span.unit and span.end < len(words) and words[span.end].text in units()),
    }
    free = list(names.unlisted(parsed, message, fixed, known, naming=asked == "name"))
    in_an_address = by_word(span for span in free if span.sense is Sense.PLACE and asked != "number")
    spans = [span for span in spans if span.sense is not Sense.NUMBER or span.start not in in_an_address]
    spans = Uses(parsed, message, [*spans, *free]).spans()
    if asked in open_answers.OPEN and (answer := open_answers.answer(parsed, message, asked, spans, fixed)):
        spans.append(answer)
    content = tuple(index for index, word in enumerate(words) if is_content(word.text))
    return replace(
        message,
        spans=_in_context(sorted(spans, key=lambda span: span.start), parsed),
        content=content,
        verbs=tuple(index for index in content if index in parsed.tokens and parsed.tokens[index].pos_ == "VERB"),
        clauses=tuple(clauses_of(message, spans)),
        sentence=len(words) > 2 and any(it.dep_.startswith(("nsubj", "expl")) or it.tag_ == "VBD" for it in parsed.doc),
    )


def meaning_after(text: str, result: str) -> Meaning:
    """Of a message that follows a result, such as an order. The reader is trained on these words for it."""
    return meaning_of(text, f"Your {without_article(result)} is confirmed.")


def _is_only_a_word(span: Span, parsed: Aligned, message: Message, named: Sequence[Span], asked: str) -> bool:
    """The "one" of "my new one is ...": it counts nothing, and the reader sees no value in it."""
    is_awaited = span.sense == asked and not message.marks and message.stance is not Stance.UNSURE
    if is_awaited or span.measure or not span.text.isalpha() or number_in(span.text.lower()) is None:
        return False
    word, following = parsed.words[span.start], [it.text for it in parsed.words[span.end : span.end + 1]]
    counts = any(it.start == span.end for it in named) or not words_of("comparing").isdisjoint(following)
    is_marked = any(it.start < word.end and word.start < it.end for it in message.marks)
    return not (is_marked or counts or message.does(Act.REQUEST)) and len(parsed.words) > 3


def _marked_figures(
    parsed: Aligned, message: Message, spans: Sequence[Span], clock: Clock, asked: str
) -> Iterator[Span]:
    """In a sentence the rules pass over "sat" and the "one" of "just the one". The reader says that they are values."""
    numbers = [it for it in spans if it.sense is Sense.NUMBER and (it.measure or asked != "time")]
    found = by_word([*numbers, *(it for it in spans if it.sense in UNMISTAKABLE)])
    for mark in message.marks:
        first, last = covering(parsed.words, mark.start, mark.end)
        first += last - first > 1 and parsed.words[first].text in words_of("article")
        said = parsed.typed(first, last)
        for span in read_values(said, split(said), clock, asked) if found.keys().isdisjoint(range(first, last)) else ():
            yield replace(span, start=first + span.start, end=first + span.end)


def with_references(message: AnyMessage, *, counting: bool) -> AnyMessage:
    """A reference is no part of a name, as in "The Last Waltz", and has no value in it, as in "all three".

    To a question that is `counting`, "just the two" is a number.
    """

    def holds(span: Span, reference: Reference) -> bool:
        is_name = len(span.indices) > 1 or span.text[:1].isupper()
        return is_name and span.end + (span.sense is Sense.NODE) > reference.end

    references = tuple(
        each
        for each in message.references
        if not any(holds(span, each) for span in message.at(each.end - 1, Sense.NODE, Sense.DATE))
        if not (counting and each.pointer is Pointer.BOTH and message.at(each.end - 1, Sense.NUMBER))
    )
    pointing = {index for reference in references for index in range(reference.start, reference.end)}
    spans = tuple(
        it for it in message.spans if it.sense not in (Sense.NUMBER, Sense.PHRASE) or it.start not in pointing
    )
    content = tuple(index for index in message.content if index not in pointing)
    message = replace(message, spans=spans, content=content, references=references)
    return replace(message, spans=tuple(with_grammar(span, message) for span in spans))


def _stands(span: Span, message: Aligned, vocabulary: Vocabulary) -> bool:
    """Curry's dependency filter: a name must be used as a noun phrase, so "I can't stand it" names no film."""
    if span.sense not in _NAMED or len(span.indices) == len(message.words):
        return True
    meaningful, is_phrase = any(is_content(message.words[index].text) for index in span.indices), len(span.indices) > 1
    if span.sense is Sense.NODE and not all(name in vocabulary.proper for name in span.ids):
        return meaningful or is_phrase
    if span.start and span.text[0].isupper() and span.text != "I":
        return True
    token = message.tokens.get(span.start)
    governs = token and any(child.dep_ in ("nsubj", "dobj") and child.pos_ == "PRON" for child in token.children)
    is_verb = token is not None and governs and token.pos_ == "VERB" and span.start > 0
    listed = span.sense is Sense.NODE and any(name in vocabulary.worded for name in span.ids)
    return meaningful and (listed or is_phrase or not is_verb)


def _longest(spans: Sequence[Span]) -> list[Span]:
    """A longer span hides those inside it, except that a task's phrase may hold its type, and a time a name."""

    def hides(outer: Span, inner: Span) -> bool:
        if inner.sense is Sense.OPERATION and outer.sense in (Sense.NODE, Sense.TASK):
            return outer.end >= inner.end  # An "oil change" changes nothing, and an owner's task may be to cancel.
        if outer.end < inner.end or outer.indices == inner.indices:
            return False
        if outer.sense in (Sense.TASK, Sense.PROPERTY, Sense.OPERATION):
            return inner.sense is outer.sense
        if outer.sense in MOMENTS:
            return inner.sense is Sense.NUMBER or inner.sense is Sense.PROPERTY
        return inner.sense is not Sense.TASK or outer.sense is not Sense.NODE or outer.text[0].isupper()

    # One word may hold thousands of spans, as "a1a1a1..." does, and like ones hide the same.
    holders = by_word({(it.sense, it.indices, it.text[:1].isupper()): it for it in spans}.values())
    return [inner for inner in spans if not any(hides(outer, inner) for outer in holders.get(inner.start, ()))]


def _in_context(spans: Sequence[Span], message: Aligned) -> tuple[Span, ...]:
    others = [span for span in spans if span.sense is not Sense.ANSWER]
    prepositions = _prepositions([word.text for word in message.words], others)
    # The word of another property may be the first of a tail: "the address is Level 4".
    stops = {span.start: True for span in others if span.sense is Sense.PROPERTY}
    stops |= {span.start: False for span in others if span.sense in UNMISTAKABLE}
    return tuple(
        replace(
            span,
            preposition=prepositions[span.start],
            tail=names.tail(message, span, stops) if span.sense is Sense.PROPERTY else "",
        )
        for span in spans
    )


def _prepositions(words: Sequence[str], spans: Sequence[Span]) -> list[str]:
    """That of each word. It may stand before an article, a property's word, or earlier members of a list."""
    passed = by_word(span for span in spans if span.sense in (Sense.PROPERTY, Sense.NUMBER))
    owners = {at for span in spans if words[span.end : span.end + 1] in (["'s"], ["'"]) for at in span.indices}
    found = [""]
    for index, word in enumerate(words):
        goes_on = index in passed or index in owners or word in words_of("before_a_value")
        found.append(word if word in words_of("prepositions") else found[-1] if goes_on else "")
    return found
