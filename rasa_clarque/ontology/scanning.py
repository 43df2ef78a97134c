"""Run every recogniser over a message, and keep the spans that stand."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from rasa_clarque.ontology import free_text, quantities
from rasa_clarque.ontology.examples import resemblances
from rasa_clarque.ontology.lexicon import lexicon
from rasa_clarque.ontology.model import Ontology
from rasa_clarque.ontology.moments import Clock, moments
from rasa_clarque.ontology.negation import is_doubted, is_negated
from rasa_clarque.ontology.spans import Scan, Sense, Span
from rasa_clarque.ontology.words import Word, covering, is_content, split, words_of

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

_CORRECTION = re.compile(
    r"\b(?:actually|instead|rather|i meant?|make (?:it|that|them|those)|change|switch|swap|correction|scratch that"
    r"|should (?:be|have been)|second thoughts?|oops|wait|my (?:mistake|bad))\b"
    r"|(?:^|, )(?:sorry|no+|nope)\b(?=,| [iI]t?\b)",
    re.IGNORECASE,
)
_REQUEST = re.compile(
    r"\b(?:i|we)(?:'d| would|'ll| will|'m| am|'re| are)?(?: also| just| really| still)? "
    r"(?:want|wanna|need|have to|must|wish|looking|trying|hoping)\b"
    r"|\b(?:i|we)(?:'?d| would)(?: also| really)? (?:like|love|prefer)\b|\b(?:i|we)(?:'ll| will) (?:have|take|get|go)\b"
    r"|\b(?:can|could|may|would|will) (?:i|we|you)\b(?! (?:please )?(?:tell|explain|ask|remind))"
    r"|\bplease\b|\blet'?s\b|^(?:need|want|looking)\b|\bis it possible\b",
    re.IGNORECASE,
)
_TELL_ME = re.compile(
    r"\b(?:tell me|explain|describe|compare|wonder(?:ing)?|(?:to|you) know|(?:talk|learn|hear|curious) (?:more )?about"
    r"|(?:info|information|details) (?:on|about))\b",
    re.IGNORECASE,
)
_WITHDRAWAL = re.compile(
    r"\b(?:cancel|abort|scrap|forget|withdraw|call off|(?:don'?t|do not|no longer|won'?t) (?:want|need|wish))\b",
    re.IGNORECASE,
)
_SUGGESTION = re.compile(r"\b(?:how|what) about\b|^(?:and )?what if\b|\b(?:how (?:do|can) (?:i|we))\b", re.IGNORECASE)
_LEAD_INS = frozenset({"and", "so", "but", "ok", "okay", "hi", "hello", "hey", "wait", "sorry", "also", "actually"})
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
    values = [*quantities.contacts(text, words), *moments(text, words, clock, asked), *quantities.numbers(text, words)]
    spans = [span for span in _longest([*named, *values]) if not is_doubted(span, said)]
    fixed = [span for span in spans if span.sense in _FIXED]
    proper = free_text.names_and_places(text, words, doc)
    spans += [span for span in proper if not any(_within(span, other) for other in spans if other.sense in _FIXED)]
    if asked in ("name", "place", "text", "prose") and (answer := free_text.answer(text, words, doc, asked, fixed)):
        spans.append(answer)
    marks = [covering(words, *found.span())[0] for found in _CORRECTION.finditer(text)]
    spans = [_in_context(span, text, words, spans, marks) for span in sorted(spans, key=lambda span: span.start)]
    content = tuple(index for index, word in enumerate(said) if is_content(word))
    question = _is_question(text, said)
    return Scan(
        said,
        (*spans, *(resemblances(text, ontology, asked=asked in ("opening", "choice")) if content else ())),
        content,
        verbs=tuple(index for index in content if tokens[index].pos_ == "VERB"),
        clause=any(token.dep_.startswith(("nsubj", "expl")) for token in doc) and len(said) > 2,
        question=question,
        preamble=_preamble(said) if question else 0,
        request=not question and (bool(_REQUEST.search(text) or _SUGGESTION.search(text)) or _is_order(doc)),
        correction=bool(marks),
        withdrawal=bool(_WITHDRAWAL.search(text)),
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
        tail=free_text.tail(text, words, span, stops) if span.sense is Sense.PROPERTY else "",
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


def _is_question(text: str, said: Sequence[str]) -> bool:
    """A question that seeks information. "Can I have a pizza?" and "how about Friday?" do not."""
    if _TELL_ME.search(text):
        return True
    if _SUGGESTION.search(text):
        return False
    starts = [0, *(index + 1 for index, word in enumerate(said) if word in ",.!-" or word in _LEAD_INS)]
    openings = [said[start : start + 2] for start in starts if len(said) > start]
    if any(
        opening[0] in words_of("question_words") and (said[-1] == "?" or opening == openings[0]) for opening in openings
    ):
        return True
    first = next((index for index, word in enumerate(said) if word not in _LEAD_INS and word[0].isalnum()), 0)
    opening = said[first : first + 2]
    if len(opening) == 2 and opening[0] in words_of("question_words"):
        return True
    if _REQUEST.search(text):
        return False
    sure = ("is", "are", "does", "did", "isn't", "aren't")
    inverted = len(opening) == 2 and (opening[0] in sure or opening[1] in ("i", "you", "we", "it", "they", "there"))
    asks = any(each[0] in words_of("auxiliaries") for each in openings) and said[-1] == "?"
    return asks or (inverted and opening[0] in words_of("auxiliaries") and opening[0] != "don't")


def _preamble(said: Sequence[str]) -> int:
    starts = [0, *(index + 1 for index, word in enumerate(said[:-1]) if word in (",", ".", "!", "and", "but"))]
    asking = words_of("question_words") | words_of("auxiliaries") | {"tell", "explain", "compare"}
    first = next(
        (start for start in starts if asking & {*said[start : start + 1]} or "tell" in said[start : start + 2]), 0
    )
    return first if any(word not in _LEAD_INS and word[0].isalnum() for word in said[:first]) else 0


def _is_order(doc: Doc) -> bool:
    roots = (token for token in doc if token.dep_ == "ROOT" and token.tag_ == "VB")
    return any(not any(child.dep_.startswith("nsubj") for child in root.children) for root in roots)
