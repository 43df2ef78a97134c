"""A message as an ontology's vocabulary sees it: Waksman's segmented text, with the reader's clauses."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate

from rasa_clarque.language.lexicon import gender, is_common, is_time, noun_class
from rasa_clarque.language.question_forms import QuestionForm, Sought
from rasa_clarque.language.reader.meaning import Clause
from rasa_clarque.language.reader.outputs import Act, Meant
from rasa_clarque.language.references import Pointer, Reference
from rasa_clarque.language.text.words import any_of, key, keys, words_of
from rasa_clarque.language.values.patterns import units
from rasa_clarque.language.values.spans import Measure, Sense, Span

MOST_WORDS_TO_CUE = 3
_KINDS = {"phone": "number_nouns", "name": "asks_name", "date": "days", "number": "counts"}


@dataclass(frozen=True)
class Scan:
    words: tuple[str, ...] = ()
    spans: tuple[Span, ...] = ()
    content: tuple[int, ...] = ()  # the words that carry meaning
    verbs: tuple[int, ...] = ()  # those of them that are verbs
    clauses: tuple[Clause, ...] = ()  # counted in words
    sentence: bool = False  # more than a phrase
    correction: bool = False

    # What it does, as the reader has it.

    @property
    def requests(self) -> list[Clause]:
        return [it for it in self.clauses if it.act is Act.REQUEST and it.meant is Meant.NOW]

    @property
    def questions(self) -> list[Clause]:
        return [it for it in self.clauses if it.act in (Act.QUESTION, Act.RECALL)]

    @property
    def request(self) -> bool:
        return bool(self.requests)

    @property
    def question(self) -> bool:
        """It seeks information, and nothing else."""
        return bool(self.questions) and not self.request

    @property
    def inquires(self) -> bool:
        """It is a question in form too, as a fragment such as "and a pump" is not."""
        return self.question and self.form.is_interrogative

    @cached_property
    def form(self) -> QuestionForm:
        """Of its questions, or else of all that it says."""
        said = (self.words[it.start : it.end] for it in self.questions or self.clauses)
        return QuestionForm(tuple(word for words in said for word in words))

    def clause_of(self, span: Span) -> Clause | None:
        return next((it for it in self.clauses if it.start <= span.start < it.end), None)

    def within(self, clauses: Iterable[Clause], keeping: Iterable[Sense] = ()) -> Scan:
        """As if nothing else had been said, but for the spans of some senses."""
        own, kept = tuple(clauses), {*keeping}
        inside = {index for clause in own for index in range(clause.start, clause.end)}
        spans = tuple(span for span in self.spans if not span.text or span.start in inside or span.sense in kept)
        return replace(self, spans=spans, content=tuple(at for at in self.content if at in inside), clauses=own)

    def has_word(self, index: int) -> bool:
        return any(it.start <= index < it.end for it in self.clauses)

    # Its spans.

    def of(self, *senses: Sense) -> list[Span]:
        return [span for span in self.spans if span.sense in senses]

    def at(self, index: int, *senses: Sense) -> list[Span]:
        """The spans that hold a word: all of them, or those of these senses."""
        return [span for span in self._by_word.get(index, ()) if not senses or span.sense in senses]

    def starting(self, index: int, *senses: Sense) -> list[Span]:
        return [span for span in self.at(index, *senses) if span.start == index]

    def overlapping(self, span: Span, *senses: Sense) -> list[Span]:
        return [other for index in span.indices for other in self.at(index, *senses)]

    def dropping(self, spans: Iterable[Span]) -> Scan:
        gone = {*spans}
        return replace(self, spans=tuple(span for span in self.spans if span not in gone))

    # What they leave unsaid.

    def is_content(self, index: int) -> bool:
        return index in self._content

    def means_much(self, span: Span) -> bool:
        """A property that the owner also calls "for" or "to" is not spoken of whenever that word is."""
        return not self._content.isdisjoint(span.indices)

    def unexplained(self, spans: Iterable[Span] | None = None) -> list[int]:
        """By these spans, or else by any but those of words that only the reader knows for a value."""
        spans = (it for it in self.spans if it.sense is not Sense.PHRASE) if spans is None else spans
        covered = {index for span in spans for index in range(span.start, span.end + self._has_unit_after(span))}
        return [index for index in self.content if index not in covered]

    def loose(self, spans: Iterable[Span] | None = None) -> list[int]:
        """Unexplained, and neither a word for a time nor one with which one asks for anything at all."""
        others = (at for at in self.unexplained(spans) if not is_time(self.words[at]))
        return [at for at in others if not any_of(keys(self.words[at]), "obtaining")]

    def loose_in_a_question(self, spans: Iterable[Span] | None = None, *, of_ones_own: bool = False) -> list[int]:
        """Of the ways to ask a price no list has all, so there only a noun counts: "how much is delivery?"."""
        idle = ("looking_up",) if of_ones_own else ("explaining", "listing", "acquiring", "chat_words")
        loose = [at for at in self.unexplained(spans) if not any_of(keys(self.words[at]), *idle)]
        if Sought.PRICE not in self.form.seeks:
            return loose
        nouns = (at for at in loose if at not in self.verbs and not self._says("possessing", at - 2, at))
        return [at for at in nouns if noun_class(key(self.words[at])) and not self._is(at, "pricing", "lead_ins")]

    def _has_unit_after(self, span: Span) -> bool:
        return bool(span.unit) and span.end < len(self.words) and self.words[span.end] in units()

    # The grammar round a span.

    def exists_already(self, span: Span) -> bool:
        """As "my appointment" and "Biscuit's last order" do."""
        at = span.start - 1
        at -= self.is_content(at) and at not in self.verbs and not self._is(at, "possessing", "obtaining")
        return self._is(at, "possessing") or (at > 0 and self.words[at] == "'s" and self.is_content(at - 1))

    def is_definite(self, span: Span) -> bool:
        return self.exists_already(span) or self._says(
            "definite", span.start - 1 - bool(self.at(span.start - 1)), span.start
        )

    def is_indefinite(self, span: Span) -> bool:
        """As "a bell", "some chews" and "two pies" are."""
        return self._says("indefinite", span.start - 2, span.start) or bool(self.at(span.start - 1, Sense.NUMBER))

    def is_a_topic(self, span: Span) -> bool:
        """As in "advice about the tablets"."""
        return span.preposition in words_of("concerning")

    def is_located(self, span: Span) -> bool:
        return span.preposition in words_of("locating")

    def is_bare(self, span: Span) -> bool:
        """It has no determiner, as a name has none."""
        return not self._is(span.start - 1, "determiners", "indefinite")

    def is_proper(self, span: Span) -> bool:
        """By its capital, or as it is no ordinary word."""
        has_a_capital = span.start > 0 and span.text[0].isupper()
        is_a_name = any(not is_common(self.words[at]) or gender(self.words[at]) for at in span.indices)  # "mum"
        return has_a_capital or (self.is_bare(span) and is_a_name)

    def is_a_recipient(self, span: Span) -> bool:
        return self._is(span.start - 1, "before_a_customer")

    def is_a_companion(self, span: Span) -> bool:
        return span.preposition == "with"

    def is_the_speaker(self, span: Span) -> bool:
        """As in "I'm Sarah" and "my name is Sarah"."""
        before = " ".join(self.words[max(span.start - 3, 0) : span.start])
        return any(f" {before}".endswith(f" {phrase}") for phrase in words_of("introducing"))

    def is_a_label(self, span: Span) -> bool:
        """As the 9 of "size 9" is."""
        return self._is(span.start - 1, "labelling")

    def is_a_goal(self, span: Span) -> bool:
        """As "Monday" is in "move it to Monday"."""
        return span.preposition in ("to", "until", "till")

    def is_a_measure(self, index: int) -> bool:
        """As the "bag" of "a bag of chews" is."""
        return self.words[index + 1 : index + 2] == ("of",)

    def is_a_stand_in(self, index: int) -> bool:
        """The "one" of "the white one"."""
        return self._is(index, "placeholder")

    def counts(self, span: Span) -> bool:
        """Whether a number counts the noun after it, as in "two crowns"."""
        noun = span.end + self._is(span.end, "further")
        follows = noun in self._content and noun not in self.verbs and not self.at(noun, Sense.DATE, Sense.TIME)
        listed = self.starting(span.end + 1, Sense.NUMBER)
        return span.sense is Sense.NUMBER and follows and not listed and span.measure is not Measure.MONEY

    def counts_people(self, span: Span) -> bool:
        return self._is(span.end, "heads") or (self.counts(span) and noun_class(key(self.words[span.end])) == "person")

    def cues(self, span: Span) -> tuple[Span | None, Span | None]:
        """The properties that are named just before a value and just after it."""
        after = self.starting(span.end, Sense.PROPERTY)[:1] if self.is_content(span.end) else []
        before: list[Span] = []
        for index in range(span.start - 1, span.start - 2 - MOST_WORDS_TO_CUE, -1):
            before = [cue for cue in self.at(index, Sense.PROPERTY) if cue.end == index + 1]
            stray = self.is_content(index) and not self._is(index, "number_nouns")
            if before or stray or self.is_a_break(index):
                break
        return next(reversed(before), None), next(iter(after), None)

    def is_a_firm_cue(self, cue: Span) -> bool:
        return self.is_content(cue.start) or self._is(cue.start, "number_signs")

    def refers(self, reference: Reference) -> bool:
        """The "it" of "it was a deer" and "make it two" stands for nothing, and "all night" for no list."""
        start, end = reference.start, reference.end
        if reference.pointer is Pointer.DIFFERENCE or self.is_denied(start):
            return False
        if self.is_content(end) and not self.starting(end):
            return reference.pointer in (Pointer.EXTREME, Pointer.SAME)
        if reference.word == "there":
            return self.request
        if reference.pointer is not Pointer.ONE and not self._is(start, "plural_subjects"):
            return True
        governed = start - 1 in self.verbs or self._is(start - 1, "light_verbs", "acquiring")
        is_object = governed and not self._is(start - 1, "before_empty_it")
        return bool(reference.preposition) or end - start > 1 or is_object

    def is_denied(self, start: int) -> bool:
        """As in "not the white one"."""
        return self._is(start - 1 - self._is(start - 1, "article"), "negators") and self.words[start - 2] != "no"

    def is_a_verb(self, span: Span) -> bool:
        """By the parse, or by the object that follows it."""
        return (
            span.start in self.verbs or self._is(span.end, "indefinite") or bool(self.starting(span.end, Sense.NUMBER))
        )

    def is_bygone(self, index: int) -> bool:
        """Whether a verb may be in the past, as "ordered" is and "orders" and "ordering" are not."""
        return index in self.verbs and self.words[index].endswith("ed")

    def is_participle(self, index: int) -> bool:
        return index in self.verbs and self.words[index].endswith(("ing", "ed"))

    # Lists.

    def is_a_break(self, index: int) -> bool:
        return self._is(index, "phrase_breaks")

    def is_a_conjunction(self, index: int) -> bool:
        return self._is(index, "conjunction")

    def is_a_range(self, low: Span, high: Span) -> bool:
        return low.end + 1 == high.start and self._is(low.end, "range_links")

    def end_of_last_member(self, span: Span) -> int:
        """Where the member of a list before this one would end."""
        return next(end for end in range(span.start, -1, -1) if not self._is(end - 1, "list_links"))

    def distance(self, one: Span, other: Span) -> tuple[int, int]:
        """How many breaks of a list lie between two spans, and how many words."""
        start, end = min(one.end, other.end), max(one.start, other.start)
        return (self._breaks[end] - self._breaks[start], end - start) if start < end else (0, 0)

    @property
    def adds(self) -> bool:
        return self.is_a_conjunction(0) or self._says("additions", 0, len(self.words))

    @property
    def mentions_others(self) -> bool:
        """As "my sister's number" and "his number" do."""
        people = (at for at in self.loose() if noun_class(key(self.words[at])) == "person" and at not in self.verbs)
        return any_of(self.words, "others") or bool(self.of(Sense.NAME)) or next(people, None) is not None

    @property
    def kinds_named(self) -> list[str]:
        """The plain types that it calls by an everyday word: "wrong day", "that's not my number"."""
        return [kind for kind, word_class in _KINDS.items() if any_of(self.words, word_class)]

    def _says(self, word_class: str, start: int, end: int) -> bool:
        return any_of(self.words[max(start, 0) : max(end, 0)], word_class)

    def _is(self, index: int, *classes: str) -> bool:
        return 0 <= index < len(self.words) and self.words[index] in words_of(*classes)

    @cached_property
    def _by_word(self) -> dict[int, list[Span]]:
        return by_word(self.spans)

    @cached_property
    def _content(self) -> frozenset[int]:
        return frozenset(self.content)

    @cached_property
    def _breaks(self) -> Sequence[int]:
        return list(accumulate((word in words_of("list_breaks") for word in self.words), initial=0))


def by_word(spans: Iterable[Span]) -> dict[int, list[Span]]:
    holders = defaultdict(list)
    for span in spans:
        for index in span.indices:
            holders[index].append(span)
    return holders
