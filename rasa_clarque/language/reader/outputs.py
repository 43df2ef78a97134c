"""What the reader can say, and the decisions that are taken on it. training/data/README.md defines each class."""

from dataclasses import dataclass
from enum import Enum


class Stance(str, Enum):
    """A message's last word on the bot's question."""

    NONE = "none"
    YES = "yes"
    TERMS = "terms"  # a yes with a condition, another value, or a question on the price
    NO = "no"
    WAIT = "wait"
    UNSURE = "unsure"
    ANY = "any"


class Repair(str, Enum):
    """What a message asks of the conversation itself."""

    NONE = "none"
    CANCEL = "cancel"
    BACK = "back"
    RESTART = "restart"
    CHANGE = "change"
    REPEAT = "repeat"
    PERSON = "person"
    SKIP = "skip"


class Act(str, Enum):
    """What a clause does."""

    REPLY = "reply"
    REQUEST = "request"
    QUESTION = "question"
    TELLING = "telling"
    COMPLAINT = "complaint"
    CHAT = "chat"
    GREETING = "greeting"
    THANKS = "thanks"
    GOODBYE = "goodbye"
    FORGET = "forget"
    FORGET_LAST = "forget_last"
    FORGET_ALL = "forget_all"
    RECALL = "recall"
    DISTRESS = "distress"
    SELF_HARM = "self_harm"
    ABUSE = "abuse"


class Meant(str, Enum):
    """Whether the action that a clause names is wanted now."""

    NOW = "now"
    NEGATED = "negated"
    PAST = "past"
    SUPPOSED = "supposed"
    DEFERRED = "deferred"
    REPORTED = "reported"
    SARCASTIC = "sarcastic"


class Use(str, Enum):
    """What a value is doing in its message."""

    NONE = "none"  # the words are no value
    GIVEN = "given"
    REFUSED = "refused"
    REPLACED = "replaced"
    RELATIVE = "relative"
    BOUND = "bound"
    ASIDE = "aside"


class Pick(str, Enum):
    """What a reply does with one option."""

    NONE = "none"
    TAKEN = "taken"
    REFUSED = "refused"


class Revision(str, Enum):
    """What a new telling does to an old one."""

    ADDS = "adds"
    REPEATS = "repeats"
    CORRECTS = "corrects"
    REPLACES = "replaces"
    ENDS = "ends"


def _classes(kind: type[Enum]) -> tuple[str, ...]:
    return tuple(member.value for member in kind)


# In the order of the network's columns: one row for the pair, and one for each token.
PAIR_OUTPUTS = {
    "stance": _classes(Stance),
    "repair": _classes(Repair),
    "pick": _classes(Pick),
    "revision": _classes(Revision),
    "answers": ("no", "yes"),
}
TOKEN_OUTPUTS = {
    "act": _classes(Act),
    "mood": _classes(Meant),
    "use": _classes(Use),
    "detail": ("no", "yes"),
    "opens": ("no", "yes"),
}
OUTPUTS = PAIR_OUTPUTS | TOKEN_OUTPUTS
CANDIDATE_OUTPUTS = ("pick", "revision", "answers")

CONTENT = (Act.TELLING, Act.CHAT, Act.REPLY, Act.GREETING, Act.THANKS, Act.GOODBYE)  # The speaker wants nothing.
FORGETTING = (Act.FORGET, Act.FORGET_LAST, Act.FORGET_ALL)


@dataclass(frozen=True)
class Event:
    """That an output is one of some classes."""

    output: str
    classes: tuple[str, ...]
    false_alarms: float  # the share of held-out examples of the other classes that may pass its threshold
    floor: float = 0.5  # the threshold is never lower


class Call(Enum):
    """The decisions whose mistakes cost more one way than the other. Training gives each a threshold."""

    CONSENTS = Event("stance", (Stance.YES,), 0.005)
    REPAIRS = Event("repair", _classes(Repair)[1:], 0.015)
    TAKES = Event("pick", (Pick.TAKEN,), 0.025)
    TAKES_BY_NAME = Event("pick", (Pick.TAKEN,), 0.1, floor=0.2)
    ANSWERS = Event("answers", ("yes",), 0.05, floor=0)
    SUPERSEDES = Event("revision", (Revision.CORRECTS, Revision.REPLACES, Revision.ENDS), 0.03, floor=0.8)
    MAY_SUPERSEDE = Event("revision", (Revision.CORRECTS, Revision.REPLACES, Revision.ENDS), 0.2, floor=0.1)
    WANTS_NOTHING = Event("act", CONTENT, 0.02)
    FORGETS = Event("act", FORGETTING, 0.001, floor=0.6)
    IN_DANGER = Event("act", (Act.DISTRESS, Act.SELF_HARM), 0.003, floor=0.65)
    MAY_BE_IN_DANGER = Event("act", (Act.DISTRESS, Act.SELF_HARM), 0.006, floor=0.1)
    ABUSES = Event("act", (Act.ABUSE,), 0.002, floor=0.6)
    NOT_MEANT = Event("mood", _classes(Meant)[1:], 0.01)
    NOT_GIVEN = Event("use", _classes(Use)[2:], 0.02)
