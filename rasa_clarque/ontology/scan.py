"""Run every recogniser over a message, and keep the spans that stand."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from rasa_clarque.language.cues.manner import manner_of
from rasa_clarque.language.text.words import Word, is_content, split, words_of
from rasa_clarque.language.values import names
from rasa_clarque.language.values.dates import Clock
from rasa_clarque.language.values.negation import is_doubted, is_negated
from rasa_clarque.language.values.reader import read_values
from rasa_clarque.language.values.spans import Scan, Sense, Span
from rasa_clarque.ontology.examples import resemblances
from rasa_clarque.ontology.model import Ontology
from rasa_clarque.ontology.vocabulary import lexicon

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

_FIXED = (Sense.EMAIL, Sense.PHONE, Sense.DATE, Sense.TIME)
_NAMED = (Sense.NODE, Sense.LITERAL)


def scan(doc: Doc, ontology: Ontology, clock: Clock, asked: str = "") -> Scan:
    """`asked` is what the pending question wants, if it is open: a plain type, place or prose."""
    text = doc.text
    words = split(text)
    said = tuple(word.text for word in words)
    tokens = _tokens(doc, words)
    tensed = [token for token in doc if token.tag_ in ("VBD", "VBP", "VBZ", "MD")]
    clock = replace(clock, past=clock.past or (bool(tensed) and all(token.tag_ == "VBD" for token in tensed)))
    named = [span for span in lexicon(ontology).find(text, words) if _stands(span, words, tokens, ontology)]
    values = read_values(text, words, clock, asked)
    spans = [span for span in _longest([*named, *values]) if not is_doubted(span, said)]
    fixed = [span for span in spans if span.sense in _FIXED]
    proper = names.names_and_places(text, words, doc)
    spans += [span for span in proper if not any(_within(span, other) for other in spans if other.sense in _FIXED)]
    if asked in ("name", "place", "text", "prose") and (answer := names.answer(text, words, doc, asked, fixed)):
        spans.append(answer)
    manner = manner_of(text, words, doc)
    marks = manner.corrections
    spans = [_in_context(span, text, words, spans, marks) for span in sorted(spans, key=lambda span: span.start)]
    content = tuple(index for index, word in enumerate(said) if is_content(word))
    return Scan(
        said,
        (*spans, *(resemblances(text, ontology, asked=asked in ("opening", "choice")) if content else ())),
        content,
        verbs=tuple(index for index in content if tokens[index].pos_ == "VERB"),
        clause=any(token.dep_.startswith(("nsubj", "expl")) for token in doc) and len(said) > 2,
        question=manner.question,
        preamble=manner.preamble,
        request=manner.request,
        correction=bool(marks),
        withdrawal=manner.withdrawal,
    )


def _tokens(doc: Doc, words: Sequence[Word]) -> list[Token]:
    by_character = [token for token in doc for _ in token.text_with_ws]
    return [by_character[word.start] for word in words]


def _stands(span: Span, words: Sequence[Word], tokens: Sequence[Token], ontology: Ontology) -> bool:
    """Curry's dependency filter: a name must be used as a noun phrase, so "I can't stand it" names no film."""
    if span.sense not in _NAMED or span.end - span.start == len(words):
        return True
    if span.sense is Sense.NODE and not all(ontology[name].instance and ontology[name].title for name in span.ids):
        return any(is_content(word.text) for word in words[span.start : span.end]) or span.end - span.start > 1
    if span.start and span.text[0].isupper() and span.text != "I":
        return True
    if not any(is_content(word.text) for word in words[span.start : span.end]):
        return False
    token = tokens[span.start]
    governs = any(child.dep_ in ("nsubj", "dobj") and child.pos_ == "PRON" for child in token.children)
    listed = span.sense is Sense.NODE and any(ontology[name].words for name in span.ids)
    return listed or span.end - span.start > 1 or not (token.pos_ == "VERB" and governs and token.i > 0)


def _within(inner: Span, outer: Span) -> bool:
    return outer.start <= inner.start and inner.end <= outer.end


def _longest(spans: Sequence[Span]) -> list[Span]:
    """A longer span hides those inside it, except that a task's phrase may hold its type, and a time a name."""

    def hides(outer: Span, inner: Span) -> bool:
        if not _within(inner, outer) or (outer.start, outer.end) == (inner.start, inner.end):
            return False
        if outer.sense in (Sense.TASK, Sense.PROPERTY):
            return inner.sense is outer.sense
        if outer.sense in (Sense.DATE, Sense.TIME):
            return inner.sense is Sense.NUMBER or inner.sense is Sense.PROPERTY
        return inner.sense is not Sense.TASK or outer.sense is not Sense.NODE or outer.text[0].isupper()

    return [inner for inner in spans if not any(hides(outer, inner) for outer in spans)]


def _in_context(span: Span, text: str, words: Sequence[Word], spans: Sequence[Span], marks: Sequence[int]) -> Span:
    said = [word.text for word in words]
    others = [other for other in spans if other.sense is not Sense.ANSWER]
    stops = [other for other in others if other.sense in _FIXED or other.sense is Sense.PROPERTY]
    return replace(
        span,
        negated=is_negated(span, said, others),
        revised=any(mark < span.start for mark in marks[-1:]),
        preposition=preposition_before(span.start, said, others),
        tail=names.tail(text, words, span, stops) if span.sense is Sense.PROPERTY else "",
    )


def preposition_before(start: int, words: Sequence[str], spans: Sequence[Span]) -> str:
    """It may stand before an article, a property's word, or earlier members of a list."""
    passed = {i for span in spans if span.sense in (Sense.PROPERTY, Sense.NUMBER) for i in range(span.start, span.end)}
    for index in reversed(range(start)):
        if (word := words[index]) in words_of("prepositions"):
            return word
        if index not in passed and word not in words_of("determiners") and word not in (",", "and", "#", "$", "both"):
            break
    return ""
