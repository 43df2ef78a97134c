"""What the recognisers found in a message. These travel as JSON from the NLU pipeline to the action server."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum

from rasa_clarque.language.reader.outputs import Use
from rasa_clarque.language.text.words import words_of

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
    # The grammar round it, which is read only where there is an ontology.
    exists_already: bool = False  # "my appointment", "Biscuit's last order"
    is_definite: bool = False  # either of those, or "the appointment"
    is_indefinite: bool = False  # "a bell", "some chews", "two pies"
    is_bare: bool = False  # it has no determiner, as a name has none
    is_proper: bool = False  # by its capital, or as it is no ordinary word
    is_a_recipient: bool = False  # "for Sarah"
    is_the_speaker: bool = False  # "I'm Sarah", "my name is Sarah"
    is_a_label: bool = False  # the 9 of "size 9"
    counts: bool = False  # the "two" of "two crowns"
    counts_people: bool = False
    is_a_verb: bool = False  # by the parse, or by the object that follows it
    is_bygone: bool = False  # "ordered", and neither "orders" nor "ordering"
    is_participle: bool = False

    @property
    def negated(self) -> bool:
        return self.use in (Use.REFUSED, Use.REPLACED)

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(map(str, self.readings))

    @property
    def indices(self) -> range:
        return range(self.start, self.end)

    @property
    def is_a_topic(self) -> bool:
        """As in "advice about the tablets"."""
        return self.preposition in words_of("concerning")

    @property
    def is_located(self) -> bool:
        return self.preposition in words_of("locating")

    @property
    def is_a_companion(self) -> bool:
        return self.preposition == "with"

    @property
    def is_a_goal(self) -> bool:
        """As "Monday" is in "move it to Monday"."""
        return self.preposition in ("to", "until", "till")

    def overlaps(self, other: Span) -> bool:
        return self.start < other.end and other.start < self.end


def by_word(spans: Iterable[Span]) -> dict[int, list[Span]]:
    holders = defaultdict(list)
    for span in spans:
        for index in span.indices:
            holders[index].append(span)
    return holders
