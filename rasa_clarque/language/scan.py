"""A message as an ontology's vocabulary sees it. Code outside language/ asks it for classes of words by their names."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, pairwise

from rasa_clarque.language.cues.manner import Purpose, Stretch
from rasa_clarque.language.lexicon import noun_class
from rasa_clarque.language.references import Pointer, Reference
from rasa_clarque.language.text.words import any_of, is_content, key, keys, words_of
from rasa_clarque.language.values.negation import Negation
from rasa_clarque.language.values.patterns import units
from rasa_clarque.language.values.spans import Measure, Sense, Span

MOST_WORDS_TO_CUE = 3


@dataclass(frozen=True)
class Scan:
    """Waksman's segmented text, and the manner in which it was said."""

    words: tuple[str, ...] = ()
    spans: tuple[Span, ...] = ()
    content: tuple[int, ...] = ()  # the words that carry meaning
    verbs: tuple[int, ...] = ()  # those of them that are verbs
    clause: bool = False  # more than a phrase
    question: bool = False
    preamble: int = 0  # the words before the question: "Titanium. When do you close?"
    request: bool = False
    correction: bool = False
    withdrawal: bool = False
    stretches: tuple[Stretch, ...] = ()

    def doing(self, *purposes: Purpose) -> list[Stretch]:
        return [stretch for stretch in self.stretches if stretch.purpose in purposes]

    def has(self, form: str) -> bool:
        return any(form in stretch.forms for stretch in self.stretches)

    def inside(self, stretches: Iterable[Stretch], *senses: Sense) -> list[Span]:
        indices = {index for stretch in stretches for index in stretch.indices}
        return [span for span in self.of(*senses) if span.text and span.start in indices]

    def without(self, stretches: Iterable[Stretch], keeping: Iterable[Sense] = ()) -> Scan:
        """As if these had not been said, but for their spans of some senses."""
        gone, kept = {index for stretch in stretches for index in stretch.indices}, {*keeping}
        return replace(
            self,
            spans=tuple(span for span in self.spans if not span.text or span.start not in gone or span.sense in kept),
            content=tuple(index for index in self.content if index not in gone),
            stretches=tuple(stretch for stretch in self.stretches if stretch.start not in gone),
        )

    def exists_already(self, span: Span) -> bool:
        """As "my appointment" and "Biscuit's last order" do."""
        at = span.start - 1
        at -= self.is_content(max(at, 0)) and at not in self.verbs and not self.is_(at, "possessing", "obtaining")
        return self.is_(at, "possessing") or (at > 0 and self.words[at] == "'s" and self.is_content(at - 1))

    def is_object(self, index: int, verbs: Iterable[Span]) -> bool:
        """As "flight" is in "book a flight"."""
        return any(
            0 < index - span.end <= 3 and self.says("indefinite", span.end, min(index, span.end + 2)) for span in verbs
        )

    def only_urges(self, verbs: Iterable[Span], start: int = 0) -> bool:
        """As "just order it" and "great, book him in" do."""
        own = {index for span in verbs for index in span.indices if index >= start}
        rest = (index for index in range(start, len(self.words)) if index not in own)
        holds = self.says("wait_words", start) or self.words[-1:] == ("?",)
        return (
            bool(own or self.says("through", start)) and not holds and all(self.is_(it, "going_ahead") for it in rest)
        )

    def is_in_passing(self, span: Span) -> bool:
        """A bare figure in a remark beside the request: "I need tyres, the car failed on 3"."""
        remarks = (it for it in self.doing(Purpose.TELLS) if span.start in it.indices and self.doing(Purpose.WANTS))
        return not span.measure and any(at in self._unexplained for it in remarks for at in it.indices)

    def is_a_goal(self, span: Span) -> bool:
        """As "Monday" is in "move it to Monday"."""
        return span.preposition in ("to", "until", "till") and self.has("moving")

    def is_forbidden(self, stretch: Stretch) -> bool:
        """ "Don't cancel it", "I didn't cancel", "I might cancel", "you cancelled it"."""
        verb = next((at for at in stretch.indices if self.words[at].startswith("cancel")), None)
        if verb is None:
            return False
        undone = self.words[verb] != "cancel" and not {"request", "need"} & {*stretch.forms}
        return undone or "supposing" in stretch.forms or self.says("negators", stretch.start, verb)

    def is_a_noun_asked_of(self, index: int) -> bool:
        """As "delivery" is in "how much is delivery for the tent?"."""
        priced = any("price" in it.forms and index in it.indices for it in self.stretches)
        return (
            priced
            and index not in self.verbs
            and not self.is_(index, "pricing")
            and not self.says("possessing", index - 2, index)
        )

    def is_a_topic(self, span: Span) -> bool:
        """As in "advice about the tablets"."""
        return span.preposition in words_of("concerning") - {"of", "with"}

    def of(self, *senses: Sense) -> list[Span]:
        return [span for span in self.spans if span.sense in senses]

    def at(self, index: int, *senses: Sense) -> list[Span]:
        """The spans that hold a word: all of them, or those of these senses."""
        return [span for span in self._by_word.get(index, ()) if not senses or span.sense in senses]

    def starting(self, index: int, *senses: Sense) -> list[Span]:
        return [span for span in self.at(index, *senses) if span.start == index]

    def overlapping(self, span: Span, *senses: Sense) -> list[Span]:
        return [other for index in span.indices for other in self.at(index, *senses)]

    def says(self, word_class: str, start: int = 0, end: int | None = None) -> bool:
        """Whether any of these words is of the class."""
        return any_of(self.words[max(start, 0) : end], word_class)

    def says_only(self, word_class: str, start: int, end: int) -> bool:
        return all(self.is_(index, word_class) for index in range(start, end))

    def is_(self, index: int, *classes: str) -> bool:
        return 0 <= index < len(self.words) and self.words[index] in words_of(*classes)

    def is_form_of(self, index: int, word_class: str) -> bool:
        return any_of(keys(self.words[index]), word_class)

    def is_content(self, index: int) -> bool:
        return index < len(self.words) and is_content(self.words[index])

    def refuses(self, start: int) -> bool:
        """Whether what is said from this word on is turned down: "not the white one"."""
        return self._negation.refuses(start)

    def without_question(self) -> Scan:
        spans = tuple(span for span in self.spans if 0 < span.end <= self.preamble)
        content = tuple(index for index in self.content if index < self.preamble)
        return replace(self, words=self.words[: self.preamble], spans=spans, content=content, question=False)

    def means_much(self, span: Span) -> bool:
        """A property that the owner also calls "for" or "to" is not spoken of whenever that word is."""
        return not self._content.isdisjoint(span.indices)

    def unexplained(self, spans: Iterable[Span]) -> list[int]:
        covered = {index for span in spans for index in range(span.start, span.end + self._has_unit_after(span))}
        return [index for index in self.content if index not in covered]

    def _has_unit_after(self, span: Span) -> bool:
        return bool(span.unit) and self.words[span.end : span.end + 1] != () and self.words[span.end] in units()

    def fit(self, spans: Iterable[Span]) -> float:
        """The goodness of fit: the share of the content words that these spans account for."""
        return 1 - len(self.unexplained(spans)) / len(self.content) if self.content else 1.0

    def distance(self, one: Span, other: Span) -> tuple[int, int]:
        """How many breaks of a list lie between two spans, and how many words."""
        start, end = min(one.end, other.end), max(one.start, other.start)
        return (self._breaks[end] - self._breaks[start], end - start) if start < end else (0, 0)

    def cues(self, span: Span) -> tuple[Span | None, Span | None]:
        """The properties that are named just before a value and just after it."""
        after = self.starting(span.end, Sense.PROPERTY)[:1] if self.is_content(span.end) else []
        before: list[Span] = []
        for index in range(span.start - 1, span.start - 2 - MOST_WORDS_TO_CUE, -1):
            before = [cue for cue in self.at(index, Sense.PROPERTY) if cue.end == index + 1]
            stray = self.is_content(max(index, 0)) and not self.is_(index, "number_nouns")
            if before or stray or self.is_(index, "phrase_breaks"):
                break
        return next(reversed(before), None), next(iter(after), None)

    def is_money(self, span: Span) -> bool:
        return span.measure is Measure.MONEY

    def states_a_price(self, span: Span) -> bool:
        """As in "it costs 5" and "it is only 30"."""
        bare = not span.measure and not self.counts(span)
        return self.is_money(span) or (
            bare and (self.has("price") or self.says("before_a_price", span.start - 2, span.start))
        )

    def counts(self, span: Span) -> bool:
        """Whether a number counts the noun after it, as in "two crowns"."""
        noun = span.end + self.is_(span.end, "further")
        follows = noun in self._content and noun not in self.verbs and not self.at(noun, Sense.DATE, Sense.TIME)
        listed = self.starting(span.end + 1, Sense.NUMBER)
        return span.sense is Sense.NUMBER and follows and not listed and not self.is_money(span)

    def names_people(self, index: int) -> bool:
        return noun_class(key(self.words[index])) == "person"

    def step(self, span: Span) -> int:
        """Which way "one more" and "2 fewer" change a count."""
        more = self.is_(span.end, "adding") or self.is_(span.start - 1, "adding_before")
        return more - self.is_(span.end, "lessening")

    def bound(self, span: Span) -> str:
        """ "Under $20" is "at most", and "3 or more" is "at least"."""
        after = self.words[span.end : span.end + 3]
        near = {*self.words[max(span.start - 3, 0) : span.start], *(after if "or" in after else ())}
        sides = ("at least", "at most") if any_of(near, "bare_negators") else ("at most", "at least")
        said = (side for side, words in zip(sides, ("at most", "at least"), strict=True) if any_of(near, words))
        return next(said, "") if span.sense is Sense.NUMBER else ""

    def refers(self, reference: Reference) -> bool:
        """The "it" of "it was a deer" and "make it two" stands for nothing, and "all night" for no list."""
        start, end = reference.start, reference.end
        if reference.pointer is Pointer.DIFFERENCE or self.refuses(start):
            return False
        if self.is_content(end) and not self.starting(end):
            return reference.pointer in (Pointer.EXTREME, Pointer.SAME)
        if reference.word == "there":
            return self.request
        if reference.pointer is not Pointer.ONE and not self.is_(start, "plural_subjects"):
            return True
        governed = start - 1 in self.verbs or self.is_(start - 1, "light_verbs", "acquiring")
        is_object = governed and not self.is_(start - 1, "before_empty_it")
        return bool(reference.preposition) or end - start > 1 or is_object

    def is_bygone(self, index: int) -> bool:
        """Whether a verb may be in the past, as "ordered" is and "orders" and "ordering" are not."""
        passive = self.says("passive_wish", index - 3, index)
        return index in self.verbs and not (passive or self.words[index].endswith(("s", "ing")))

    def is_participle(self, index: int) -> bool:
        return index in self.verbs and self.words[index].endswith(("ing", "ed"))

    @property
    def is_polar(self) -> bool:
        return not (self.says("question_words") or self.says("explaining"))

    @property
    def is_personal(self) -> bool:
        """As "do I like Solaris?" is."""
        return "my" in self.words or any_of(map(" ".join, pairwise(self.words)), "personal_questions")

    @property
    def asks_of_mine(self) -> bool:
        """As "what did I order?" and "how many was it?" do."""
        said = f" {' '.join(self.words)} "
        return any(f" {phrase} " in said for phrase in words_of("about_mine"))

    @property
    def is_about_the_user(self) -> bool:
        return any_of(self.words, "user")

    @property
    def asks_advice(self) -> bool:
        """As "do I have to book?" and "how much is it?" do, which ask about no booking that there is."""
        asking = self.doing(Purpose.ASKS)
        return any("request" in it.forms and "tell me" not in it.forms for it in asking) or self.says("advising")

    @property
    def is_elliptic(self) -> bool:
        """As "and Solaris?" and "what about Friday?" are."""
        return self.words[:1] == ("and",) or self.words[1:2] == ("about",)

    @property
    def wants_description(self) -> bool:
        if self.has("on sale") and not self.says("question_words"):
            return True
        if self.says("asks_detail") or (self.says("having_or_liking") and "about" not in self.words):
            return False
        return (self.says("asks_identity") and self.says("defining")) or self.says("explaining") or not self.question

    @property
    def says_all_is_well(self) -> bool:
        """ "We're fine" tells how people are. "I think that's fine" and "I'm good to go" give consent."""
        if not self.says("people", 0, 2) or self.says("negators") or self.says("consenting"):
            return False
        subject = ""
        for word, after in pairwise([*self.words, ""]):
            if word in words_of("well") and subject in words_of("people"):
                return after != "to"
            subject = word if word in words_of("people", "things") and word != "all" else subject or word
        return False

    @cached_property
    def _by_word(self) -> dict[int, list[Span]]:
        return by_word(self.spans)

    @cached_property
    def _unexplained(self) -> frozenset[int]:
        return frozenset(self.unexplained(self.spans))

    @cached_property
    def _content(self) -> frozenset[int]:
        return frozenset(self.content)

    @cached_property
    def _breaks(self) -> list[int]:
        return list(accumulate((word in words_of("list_breaks") for word in self.words), initial=0))

    @cached_property
    def _negation(self) -> Negation:
        return Negation(self.words, self.of(Sense.NODE, Sense.LITERAL))


def by_word(spans: Iterable[Span]) -> dict[int, list[Span]]:
    holders = defaultdict(list)
    for span in spans:
        for index in span.indices:
            holders[index].append(span)
    return holders
