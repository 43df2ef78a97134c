"""What a reply amounts to."""

from dataclasses import dataclass, field
from enum import Enum


class ReadingKind(str, Enum):
    PICK = "pick"
    YES = "yes"
    NO = "no"
    NONE = "none"  # refuses all the options
    ANY = "any"  # accepts any of them
    UNSURE = "unsure"  # an attempt that settles nothing
    CANCEL = "cancel"  # drops the matter
    OTHER = "other"  # a new subject, or the phrase that an open question asked for

    def __str__(self) -> str:
        return self.value


class Hitch(str, Enum):
    """What keeps a reply from being consent, the gravest first."""

    WAIT = "wait"
    CONDITION = "condition"
    QUESTION = "question"
    LEFTOVER = "leftover"  # a value, or other words that nothing accounts for

    def __str__(self) -> str:
        return self.value


@dataclass(frozen=True)
class Reading:
    kind: ReadingKind
    picks: tuple[int, ...] = ()  # indices of the options, in the options' order
    rest: str = ""  # what a yes, no or none goes on to say: the "the park" of "no, the park"
    implied: bool = False  # a no that was not said: the reply proposes something else, and `rest` is all of it
    out_of_range: bool = False  # unsure because it points past the options: "the third one" of two
    hitch: Hitch | None = field(default=None, compare=False)  # a yes or a pick is consent only without one
