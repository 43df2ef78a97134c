"""What the recognisers found in a message. These travel as JSON from the NLU pipeline to the action server."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

from rasa_clarque.language.reader.outputs import Use

Scalar = bool | int | float | str


class Sense(str, Enum):
    NODE = "node"  # a type or an instance
    PROPERTY = "property"
    TASK = "task"
    OPERATION = "operation"  # a word for what can be done to a task's result: cancel, move
    LIKENESS = "likeness"  # the message as a whole is somewhat like a request for this task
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
    PHRASE = "phrase"  # any other words that the reader takes for a value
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
    AGE = "age"
    OTHER = "other"  # a label or a count of something else: "size 9", "my 2 dogs"


@dataclass(frozen=True)
class Span:
    sense: Sense
    start: int  # in words; a span from a type's examples covers none
    end: int
    text: str
    readings: tuple[Scalar, ...]  # ids or values; several where the words are ambiguous
    use: Use = Use.GIVEN  # a relative one reads as a signed step: days for a date, and minutes for a time
    preposition: str = ""
    tail: str = ""  # after a property's word, the text given for it: "the address is ..."
    unit: str = ""  # of a number: "dollar", "kilogram", "night"
    measure: Measure | None = None
    replaces: str = ""  # the value of a task that it is said in the place of: "Juno, not Mabel"

    @property
    def negated(self) -> bool:
        return self.use in (Use.REFUSED, Use.REPLACED)

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(map(str, self.readings))

    @property
    def indices(self) -> range:
        return range(self.start, self.end)

    def overlaps(self, other: Span) -> bool:
        return self.start < other.end and other.start < self.end
