"""Annotation: text to sentences of words in a dependency tree, which repairs may rearrange."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING

from rasa_clarque.language import lexicon
from rasa_clarque.language.spacy_model import english
from rasa_clarque.language.text.fillers import trimmed
from rasa_clarque.language.text.normal_form import restore
from rasa_clarque.language.text.sentences import abbreviations_in, is_abbreviation

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

_CODE = re.compile(r"(?<![\w$.,])(?=[\w-]*\d)(?!\d+-[a-z])\w+(?:-\w+)+|#\w+|(?<![\w.,:])\d+[A-Z]\w*")
SIGNED = re.compile(r"[-+−–]\d[\d,.]*")
_SENTENCE_END = re.compile(r"[.!?]+|\s*\n\s*")
SUBJECTS = ("nsubj", "nsubjpass", "expl", "csubj")
_NAME_TYPES = ("PERSON", "GPE", "LOC")
MANY_SENTENCES = 20
# What one text may spend on parsing again, in words. Starting the parser costs as much as reading fifteen.
REPARSED_WORDS, PARSER_START = 600, 15
_allowance = ContextVar("allowance", default=0)


class OutOfParsesError(Exception):
    """The text has used up its allowance. What is left of it is read as the parser first saw it."""


@dataclass(eq=False)
class Node:
    index: int
    text: str
    lemma: str
    tag: str
    dep: str
    entity: str
    spaced: bool  # a space stands before it
    parent: Node | None = field(default=None, repr=False)
    children: list[Node] = field(default_factory=list, repr=False)

    @property
    def lower(self) -> str:
        return self.text.lower()

    @property
    def is_verb(self) -> bool:
        return self.tag.startswith("VB")

    @property
    def is_noun(self) -> bool:
        return self.tag.startswith("NN")

    @property
    def is_mark(self) -> bool:
        marked = self.dep == "punct" or self.tag in (".", ",", ":", "``", "''", "-LRB-", "-RRB-", "_SP")
        return marked and not self.text[-1].isdigit()

    def having(self, *deps: str) -> list[Node]:
        return [child for child in self.children if child.dep in deps]

    def child(self, *deps: str) -> Node | None:
        return next((child for child in self.children if child.dep in deps), None)

    def subtree(self, without: Iterable[Node] = ()) -> list[Node]:
        skipped, found, waiting = set(without), [], [self]
        while waiting:
            found.append(word := waiting.pop())
            waiting += (child for child in word.children if child not in skipped)
        return sorted(found, key=lambda word: word.index)

    def attach(self, parent: Node | None, dep: str) -> None:
        if self.parent:
            self.parent.children.remove(self)
        self.parent, self.dep = parent, dep
        if parent:
            parent.children = sorted([*parent.children, self], key=lambda word: word.index)


Sentence = list[Node]


def root_of(sentence: Sentence) -> Node:
    return next(word for word in sentence if word.parent is None)


def is_clause(verb: Node) -> bool:
    return (verb.is_verb or verb.tag == "MD") and verb.child(*SUBJECTS) is not None


@lru_cache(maxsize=2)  # The grammar and the ontology read the same parse of a message.
def annotate(text: str) -> Doc:
    """Entity recognition is half the work, so it is spared where the word lists know all that it could find."""
    from spacy.tokens import Span

    doc = _tokenised(text)
    labels = {token.i: _listed_entity(token) for token in doc if _may_be_an_entity(token)}
    if not all(label and at + 1 not in labels for at, label in labels.items()):
        return english()(doc)
    doc.set_ents([Span(doc, at, at + 1, label) for at, label in labels.items()])
    return english()(doc, disable=["ner"])


def annotate_all(texts: Iterable[str]) -> Iterator[Doc]:
    return english().pipe(map(_tokenised, texts), batch_size=256)


def sentences(doc: Doc) -> Iterator[Sentence]:
    for span in doc.sents if len(doc) else ():
        words = _linked(list(span))
        _settle_case(words)
        yield words


@contextmanager
def reparsing() -> Iterator[None]:
    """Around the reading of one text."""
    start = _allowance.set(REPARSED_WORDS)
    try:
        yield
    finally:
        _allowance.reset(start)


def reparse(words: Sequence[Node], stand_ins: dict[int, str] | None = None) -> Sentence:
    """Parse words in a new order. The parser sees each stand-in in place of the word at its position."""
    from spacy.tokens import Doc

    if (left := _allowance.get() - PARSER_START - len(words)) < 0:
        raise OutOfParsesError
    _allowance.set(left)
    model, stand_ins = english(), stand_ins or {}
    texts = [stand_ins.get(position, word.text) for position, word in enumerate(words)]
    starts: list[bool | int | None] = [position == 0 for position in range(len(texts))]
    parsed = _linked(list(model(Doc(model.vocab, texts, sent_starts=starts), disable=["ner"])))
    for new, old in zip(parsed, words, strict=True):
        new.text, new.entity, new.spaced = old.text, old.entity, old.spaced
        if new.index in stand_ins:
            new.lemma = lexicon.readings(old.lower).get("VERB" if new.is_verb else "NOUN", (old.lower,))[0]
            new.entity = ""
    return parsed


def _may_be_an_entity(token: Token) -> bool:
    word = token.lower_
    if token.is_punct or word == "i":
        return False
    opens = token.is_sent_start and word in lexicon.closed_words()
    plain = (token.is_lower or opens) and lexicon.is_common(word)
    return not plain or token.like_num or lexicon.is_time(word) or lexicon.is_time(word.removesuffix("s"))


def _listed_entity(token: Token) -> str:
    """The label of a word that can only be a place, or only a first name."""
    word = token.lower_
    if not token.is_title or lexicon.is_common(word) or lexicon.is_time(word):
        return ""
    if scale := lexicon.place_scale(word):
        return "GPE" if scale != "place" and not lexicon.is_frequent_name(word) else ""
    return "PERSON" if lexicon.is_frequent_name(word) else ""


def _tokenised(text: str) -> Doc:
    """Sentences end where the punctuation says: left to itself, the parser cuts short messages in odd places."""
    from spacy.tokens import Doc

    model = english()
    held = abbreviations_in(text := restore(text))
    spans = [*(code.span() for code in _CODE.finditer(text)), *((start, end) for end, start in held.items())]
    raw = _with_whole(model.make_doc(text), spans)
    texts, spaces, starts = list[str](), list[bool](), list[bool | int | None]()
    parts = list(filter(None, map(trimmed, _split(list(raw), held))))
    # One word states nothing, and hundreds of them would keep the parser busy.
    for part in parts[:MANY_SENTENCES] + [it for it in parts[MANY_SENTENCES:] if len(it) - it[-1].is_punct > 1]:
        # The parser saw few sentences without a full stop, and misreads their last word.
        stop = [] if part[-1].is_punct and part[-1].text not in "%)" else ["."]
        texts += [*(token.text for token in part), *stop]
        spaces += [*(bool(token.whitespace_) for token in part[:-1]), *[False] * len(stop), True]
        starts += [True, *[False] * (len(part) + len(stop) - 1)]
    return Doc(model.vocab, texts, spaces, sent_starts=starts)


def _with_whole(doc: Doc, spans: Iterable[tuple[int, int]]) -> Doc:
    """spaCy's own `retokenize` would add a row to the word vectors for every new code, and never free it."""
    from spacy.tokens import Doc

    codes = filter(None, (doc.char_span(*span) for span in spans))
    inner = {token.i for code in codes for token in code[1:]}
    if not inner:
        return doc
    bounds = [at for at in range(len(doc) + 1) if at not in inner]
    words = [doc[start:end] for start, end in pairwise(bounds)]
    return Doc(doc.vocab, [word.text for word in words], [bool(word[-1].whitespace_) for word in words])


def _split(tokens: list[Token], held: Container[int]) -> Iterator[list[Token]]:
    sentence: list[Token] = []
    for token, after in zip(tokens, [*tokens[1:], None], strict=False):
        sentence += [] if token.is_space else [token]
        opens = after is not None and after.is_title and after.lower_ in lexicon.closed_words()
        stopped = (opens and token.text.endswith(".")) or (token.whitespace_ and is_abbreviation(token.text))
        abbreviated = stopped and token.idx + len(token) not in held
        closing = after is not None and after.is_punct and not token.whitespace_ and not token.is_space
        if after is None or abbreviated or (_SENTENCE_END.fullmatch(token.text) and not closing):
            yield sentence
            sentence = []


def _linked(tokens: list[Token]) -> Sentence:
    start = tokens[0].i
    words = []
    for t in tokens:
        tag, spaced = "CD" if SIGNED.fullmatch(t.text) else t.tag_, t.i == start or bool(t.nbor(-1).whitespace_)
        words.append(Node(t.i - start, t.text, _lemma(t), tag, t.dep_, t.ent_type_, spaced))
    for word, token in zip(words, tokens, strict=True):
        if token.head.i != token.i:
            word.parent = words[token.head.i - start]
            word.parent.children.append(word)
    return words


def _lemma(token: Token) -> str:
    """spaCy strips endings by rule, and makes "hated" into "hat"."""
    lemma = token.lemma_.lower()
    listed = lexicon.readings(token.lower_).get("VERB", ()) if token.tag_.startswith("VB") else ()
    return listed[0] if listed and lemma not in (*listed, *lexicon.verbs("auxiliary")) else lemma


def _settle_case(words: Sentence) -> None:
    """A capital is kept only where it marks a name, since a phrase may move within a reply."""
    first = words[0]
    leads_a_name = first.tag.startswith("NNP") and len(words) > 1 and words[1].text.istitle()
    a_name = (lexicon.is_frequent_name(first.lower) and first.tag.startswith("NNP")) or first.lower in lexicon.nouns(
        "kin"
    )
    common = lexicon.is_common(first.lower) and not (first.entity in _NAME_TYPES and len(words) > 2)
    if first.text.istitle() and first.text != "I" and common and not (leads_a_name or a_name):
        first.text = first.lower
    for word in words:
        lettered = word.text.islower() and not any(map(str.isdigit, word.text))
        if word.entity in _NAME_TYPES and lettered and not lexicon.is_common(word.lower):
            word.text = word.text.capitalize()
