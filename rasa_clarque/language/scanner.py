"""Run every recogniser over a message, and keep the spans that stand."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from rasa_clarque.language.cues.corrections import correction_marks
from rasa_clarque.language.cues.manner import Purpose, Stretch, is_question, preamble, stretches
from rasa_clarque.language.message import Stance
from rasa_clarque.language.reader.meaning import Meaning
from rasa_clarque.language.references import Pointer, Reference, read_references
from rasa_clarque.language.scan import Scan, by_word
from rasa_clarque.language.text.alignment import Aligned
from rasa_clarque.language.text.words import any_of, is_content, words_of
from rasa_clarque.language.values import answers, names
from rasa_clarque.language.values.counts import with_measure
from rasa_clarque.language.values.negation import Negation, doubted
from rasa_clarque.language.values.reader import read_values
from rasa_clarque.language.values.rules import Clock
from rasa_clarque.language.values.spans import Sense, Span
from rasa_clarque.language.vocabulary import Vocabulary

_FIXED = (Sense.EMAIL, Sense.PHONE, Sense.DATE, Sense.TIME)
_NAMED = (Sense.NODE, Sense.LITERAL)


@dataclass(frozen=True)
class Held:
    """What the task in progress has, and a correction may replace without naming it."""

    names: tuple[str, ...] = ()
    texts: tuple[str, ...] = ()
    figure: str = ""  # what a bare number must be, as in "make it 11": a time, where the task has no number


def scan(
    message: Aligned,
    vocabulary: Vocabulary,
    clock: Clock,
    asked: str = "",
    meaning: Meaning = Meaning(),
    held: Held = Held(),
) -> Scan:
    """`asked` is what the pending question wants, if it is open: a plain type, place or prose."""
    text, words, doc = message.text, message.words, message.doc
    said = tuple(word.text for word in words)
    named = [span for span in vocabulary.find(text, words) if _stands(span, message, vocabulary)]
    masked = _masked(message, [span for span in named if span.sense is Sense.NODE and len(span.indices) > 1])
    parts, corrections = stretches(masked, meaning.clauses), correction_marks([word.text for word in masked.words])
    question = is_question(parts, said)
    request = not question and any("request" in it.forms or _is_plain_order(it) for it in parts)
    tensed = {token.tag_ for token in doc} & {"VBD", "VBP", "VBZ", "MD"}
    clock = replace(clock, past=clock.past or (tensed == {"VBD"} and not request and not clock.ahead))
    revising, old = asked in ("confirmation", "change") or bool(corrections), (*held.names, *held.texts)
    expected = held.figure if revising and held.figure and asked not in ("date", "phone") else asked
    values = [with_measure(span, message, named) for span in read_values(text, words, clock, expected)]
    spans, doubts = _longest([*named, *values]), doubted(said)
    spans = [span for span in spans if span.sense is not Sense.PROPERTY or not doubts[span.start]]
    corrections = tuple(sorted({*corrections, *_between_values(said, values)}))
    fixed = by_word(span for span in spans if span.sense in _FIXED)
    spans += [it for it in names.names_and_places(message) if all(it.end > by.end for by in fixed.get(it.start, ()))]
    spans += names.unlisted(message, by_word(spans).keys(), old, corrects=bool(corrections))
    if revising and not any(it.replaces for it in spans) and (new := answers.respelling(message, old, fixed.keys())):
        spans = [*(span for span in spans if not span.overlaps(new)), new]
    elif len(held.names) == 1 and (
        asked == "change"
        or (revising and any_of(said, "before_a_new_name") and (corrections or any_of(said, "faulting")))
    ):
        new = answers.answer(message, "name", by_word(spans).keys())
        spans += [replace(new, sense=Sense.NAME, replaces=held.names[0])] if new else []
    waits = meaning.stance is Stance.WAIT
    is_open = asked == "name" or (
        asked in ("place", "text", "prose") and not (waits and not any(map(str.isdigit, text)))
    )
    if is_open and (answer := answers.answer(message, asked, fixed.keys())):
        spans.append(answer)
    content = tuple(index for index, word in enumerate(said) if is_content(word))
    return Scan(
        said,
        _in_context(sorted(spans, key=lambda span: span.start), message, corrections, parts, replies=bool(asked)),
        content,
        verbs=tuple(index for index in content if index in message.tokens and message.tokens[index].pos_ == "VERB"),
        clause=any(token.dep_.startswith(("nsubj", "expl")) for token in doc) and len(said) > 2,
        question=question,
        preamble=preamble(parts, said) if question else 0,
        request=request,
        correction=bool(corrections),
        withdrawal=any("withdrawal" in it.forms for it in parts),
        stretches=parts,
    )


def _masked(message: Aligned, spans: Sequence[Span]) -> Aligned:
    """An "oil change" changes nothing, and a "price match" asks no price."""
    text, words = list(message.text), list(message.words)
    for index in {index for span in spans for index in span.indices if is_content(words[index].text)}:
        blank = "x" * (words[index].end - words[index].start)
        text[words[index].start : words[index].end], words[index] = blank, replace(words[index], text=blank)
    return replace(message, text="".join(text), words=words)


def _between_values(said: Sequence[str], values: Sequence[Span]) -> list[int]:
    """The "no" of "2 no 3"."""
    pairs = ((one, other) for one, other in pairwise(values) if one.sense is other.sense)
    return [one.end for one, other in pairs if other.start == one.end + 1 and said[one.end] == "no"]


def _is_plain_order(stretch: Stretch) -> bool:
    return stretch.purpose is Purpose.WANTS and "need" not in stretch.forms


def with_references(scanned: Scan, text: str, *, counting: bool = False) -> tuple[Scan, tuple[Reference, ...]]:
    """A reference is no part of a name, as in "The Last Waltz", and has no value in it, as in "all three".

    To a question that is `counting`, "just the two" is a number.
    """

    def holds(span: Span, reference: Reference) -> bool:
        is_name = len(span.indices) > 1 or span.text[:1].isupper()
        return is_name and span.end + (span.sense is Sense.NODE) > reference.end

    references = tuple(
        each
        for each in read_references(text)
        if not any(holds(span, each) for span in scanned.at(each.end - 1, Sense.NODE, Sense.DATE))
        if not (counting and each.pointer is Pointer.BOTH and scanned.at(each.end - 1, Sense.NUMBER))
    )
    pointing = {index for reference in references for index in range(reference.start, reference.end)}
    spans = tuple(span for span in scanned.spans if span.sense is not Sense.NUMBER or span.start not in pointing)
    content = tuple(index for index in scanned.content if index not in pointing)
    return replace(scanned, spans=spans, content=content), references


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
        if outer.end < inner.end or outer.indices == inner.indices:
            return False
        if outer.sense in (Sense.TASK, Sense.PROPERTY):
            return inner.sense is outer.sense
        if outer.sense in (Sense.DATE, Sense.TIME):
            return inner.sense is Sense.NUMBER or inner.sense is Sense.PROPERTY
        return inner.sense is not Sense.TASK or outer.sense is not Sense.NODE or outer.text[0].isupper()

    holders = by_word(spans)
    return [inner for inner in spans if not any(hides(outer, inner) for outer in holders.get(inner.start, ()))]


def _in_context(
    spans: Sequence[Span], message: Aligned, corrections: Sequence[int], parts: Sequence[Stretch], *, replies: bool
) -> tuple[Span, ...]:
    said = [word.text for word in message.words]
    others = [span for span in spans if span.sense is not Sense.ANSWER]
    # A reply that opens "no Friday" lacks a comma, though "no onions" does not.
    opening = next((at for at, word in enumerate(said) if word not in words_of("lead_ins", "comma")), 0)
    commas = {at for at in (*[opening] * replies, *corrections) if said[at] == "no"}
    plain = Negation(["," if at in commas else word for at, word in enumerate(said)], others) if commas else None
    negation, prepositions = Negation(said, others), _prepositions(said, others)
    # The word of another property may be the first of a tail: "the address is Level 4".
    stops = {span.start: True for span in others if span.sense is Sense.PROPERTY}
    stops |= {span.start: False for span in others if span.sense in _FIXED}
    ruled_out = {index for stretch in parts if "unavailable" in stretch.forms for index in stretch.indices}
    return tuple(
        replace(
            span,
            negated=(plain if plain and span.sense not in (*_NAMED, Sense.PROPERTY) else negation).denies(span)
            or (span.sense in (Sense.DATE, Sense.TIME) and span.start in ruled_out),
            revised=bool(corrections) and corrections[-1] < span.start,
            preposition=prepositions[span.start],
            tail=names.tail(message, span, stops) if span.sense is Sense.PROPERTY else "",
        )
        for span in spans
    )


def _prepositions(words: Sequence[str], spans: Sequence[Span]) -> list[str]:
    """That of each word. It may stand before an article, a property's word, or earlier members of a list."""
    passed = by_word(span for span in spans if span.sense in (Sense.PROPERTY, Sense.NUMBER))
    found = [""]
    for index, word in enumerate(words):
        goes_on = index in passed or word in words_of("before_a_value")
        found.append(word if word in words_of("prepositions") else found[-1] if goes_on else "")
    return found
