"""One pair of texts, and what is known of it. A label is the set of classes that may be true, since sources say less
than the reader does: Banking77 knows that a message wants something, but not whether it asks or complains."""

from dataclasses import dataclass, field

Label = frozenset[str]


def one_of(*classes: str) -> Label:
    return frozenset(classes)


@dataclass(frozen=True)
class Stretch:
    """A label on the message's words between two characters."""

    output: str
    start: int
    end: int
    label: Label


@dataclass(frozen=True)
class Example:
    kind: str  # message, pick, answer or revision
    first: str  # the bot's question, or the candidate
    message: str
    labels: dict[str, Label] = field(default_factory=dict)  # by output
    stretches: tuple[Stretch, ...] = ()  # a later one overrides an earlier one
    batch: str = ""  # a file, a service or a trade: it is trained on, or held out, whole
    group: str = ""  # shared by the options of one reply
