"""Frames: what a clause says, as a head with values on the nine wh-edges.

Frames are stored as JSON, so a field may be added, with a default, but never renamed or removed.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum

# Keys for the two parties. The prior's "I" and a message's "you" are both the bot.
USER, BOT = "@user", "@bot"


class Edge(str, Enum):
    WHO = "who"
    WHAT = "what"
    WHOM = "whom"
    WHOSE = "whose"
    WHICH = "which"
    WHEN = "when"
    WHERE = "where"
    WHY = "why"
    HOW = "how"


class Role(str, Enum):
    """The part that a value plays, the same in the active and the passive."""

    SUBJECT = "subject"
    OBJECT = "object"
    RECIPIENT = "recipient"
    COMPLEMENT = "complement"
    ADJUNCT = "adjunct"


class Sort(str, Enum):
    PERSON = "person"
    GROUP = "group"
    PLACE = "place"
    TIME = "time"
    THING = "thing"
    AMOUNT = "amount"
    QUALITY = "quality"
    ACTION = "action"
    CLAUSE = "clause"


class Mood(str, Enum):
    STATEMENT = "statement"
    QUESTION = "question"
    COMMAND = "command"
    UNREAL = "unreal"


class Tense(str, Enum):
    PAST = "past"
    PRESENT = "present"
    FUTURE = "future"


class Status(str, Enum):
    ASSERTED = "asserted"
    HEDGED = "hedged"
    REPORTED = "reported"


@dataclass(frozen=True)
class Value:
    """A phrase on an edge. A noun is itself a head, with the edges `which` and `whose`."""

    edge: Edge
    role: Role
    told: str  # the words as told, without the preposition
    head: str  # USER, BOT, or the lemmas that can each stand for the whole: "number", "friend tom"
    sort: Sort = Sort.THING
    preposition: str = ""
    switched: str = ""  # the words in the bot's voice, where they differ
    which: tuple[str, ...] = ()  # the lemmas that narrow the head
    whose: str = ""  # the owner's head
    count: str = ""
    named: bool = False
    pronoun: bool = False
    plural: bool = False
    indefinite: bool = False
    gender: str = ""  # he or she, where known
    early: bool = False  # stands before the verb, as "often" does
    joiner: str = ""  # the conjunction that ties it to the value before it
    day: str = ""  # the ISO date that "tomorrow" stood for when it was said

    @property
    def said(self) -> str:
        return self.switched or self.told

    @property
    def heads(self) -> frozenset[str]:
        return frozenset(self.head.split())

    @property
    def words(self) -> frozenset[str]:
        return self.heads.union(self.which)

    def in_place_of(self, other: Value) -> Value:
        return replace(self, edge=other.edge, role=other.role, preposition=other.preposition, joiner=other.joiner)


@dataclass(frozen=True)
class Gap:
    """What a question asks for."""

    edge: Edge
    role: Role = Role.ADJUNCT
    preposition: str = ""
    noun: str = ""  # "which song", "how many chairs", "whose car"
    measure: str = ""  # many, much, long, old, often


@dataclass(frozen=True)
class Control:
    """A verb that governs the head: the "want to" of "want to eat"."""

    verb: str
    gerund: bool = False  # "like eating", not "like to eat"


@dataclass(frozen=True)
class Built:
    """The result of an ontology's task."""

    task: str
    reference: str
    values: tuple[tuple[str, tuple[bool | int | float | str, ...]], ...]  # by the paths of its slots
    due: str = ""  # the last day that it is for, as 2031-03-17; it is kept until then, whatever the retention period


@dataclass(frozen=True)
class Frame:
    head: str  # the verb's lemma, with its particle
    values: tuple[Value, ...] = ()
    mood: Mood = Mood.STATEMENT
    tense: Tense = Tense.PRESENT
    perfect: bool = False
    progressive: bool = False
    passive: bool = False
    existential: bool = False
    modal: str = ""
    negated: bool = False
    ended: bool = False  # "not anymore", "used to"
    control: tuple[Control, ...] = ()
    gap: Gap | None = None  # a question without one asks for yes or no
    status: Status = Status.ASSERTED
    source: str = ""  # who made a reported claim
    hedge: str = ""  # the words that hedged it, in the bot's voice: "maybe", "you think that"
    aside: bool = False  # from a relative clause, an apposition or the like, not a main clause
    main: bool = False  # from the clause that the rest of its sentence hangs on
    appositive: bool = False  # says who someone is, which the clause around it does not: "Ben, my landlord, called"
    fluent: bool = False  # the values say the whole clause, so it can be said back
    sentence: str = ""  # where it is not fluent: the sentence that it came from, in the bot's voice
    sentiment: float = 0.0  # of the message that told it, from -1 to 1
    rules: tuple[str, ...] = ()  # those that made it, for people to read
    built: Built | None = None

    def playing(self, *roles: Role) -> tuple[Value, ...]:
        return tuple(value for value in self.values if value.role in roles)

    def on(self, *edges: Edge) -> tuple[Value, ...]:
        return tuple(value for value in self.values if value.edge in edges)

    def with_value(self, old: Value, *new: Value) -> Frame:
        first, *others = (value.in_place_of(old) for value in new)
        joiners = (value.joiner or "and" for value in new[1:])
        placed = [first, *(replace(value, joiner=joiner) for value, joiner in zip(others, joiners, strict=True))]
        return replace(self, values=tuple(v for value in self.values for v in (placed if value == old else [value])))

    @property
    def verb(self) -> str:
        return self.head.partition(" ")[0]

    @property
    def particle(self) -> str:
        return self.head.partition(" ")[2]
