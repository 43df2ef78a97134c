"""What the recognisers found in a message. These travel as JSON from the NLU pipeline to the action server."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum

Scalar = bool | int | float | str


class Sense(str, Enum):
    NODE = "node"  # a type or an instance
    PROPERTY = "property"
    TASK = "task"
    LITERAL = "literal"  # text that some instance has as a value
    NUMBER = "number"
    DATE = "date"
    TIME = "time"
    PHONE = "phone"
    EMAIL = "email"
    CODE = "code"  # a reference such as AX-20931
    SECRET = "secret"
    NAME = "name"
    PLACE = "place"
    ANSWER = "answer"  # the words that answer an open question


class Measure(str, Enum):
    """What a unit measures."""

    MONEY = "money"
    DURATION = "duration"
    WEIGHT = "weight"
    LENGTH = "length"
    VOLUME = "volume"
    SHARE = "share"
    TEMPERATURE = "temperature"
    PEOPLE = "people"


@dataclass(frozen=True)
class Span:
    sense: Sense
    start: int  # in words; a span from a type's examples covers none
    end: int
    text: str
    readings: tuple[Scalar, ...]  # ids or values; several where the words are ambiguous
    negated: bool = False
    revised: bool = False  # it follows "actually", "I mean" or the like
    preposition: str = ""
    tail: str = ""  # after a property's word, the text given for it: "the address is ..."
    unit: str = ""  # of a number: "dollar", "kilogram", "night"
    measure: Measure | None = None

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(map(str, self.readings))

    def overlaps(self, other: Span) -> bool:
        return self.start < other.end and other.start < self.end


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

    def of(self, *senses: Sense) -> list[Span]:
        return [span for span in self.spans if span.sense in senses]

    def without_question(self) -> Scan:
        spans = tuple(span for span in self.spans if 0 < span.end <= self.preamble)
        content = tuple(index for index in self.content if index < self.preamble)
        return replace(self, words=self.words[: self.preamble], spans=spans, content=content, question=False)

    def means_much(self, span: Span) -> bool:
        """A property that the owner also calls "for" or "to" is not spoken of whenever that word is."""
        return any(index in self.content for index in range(span.start, span.end))

    def unexplained(self, spans: Iterable[Span]) -> list[int]:
        covered = {index for span in spans for index in range(span.start, span.end)}
        return [index for index in self.content if index not in covered]

    def fit(self, spans: Iterable[Span]) -> float:
        """The goodness of fit: the share of the content words that these spans account for."""
        return 1 - len(self.unexplained(spans)) / len(self.content) if self.content else 1.0
