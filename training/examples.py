"""One pair of texts, and what is known of it. A label is the set of classes that may be true, since sources say less
than the reader does: Banking77 knows that a message wants something, but not whether it asks or complains."""

from dataclasses import dataclass, field

from rasa_clarque.language.reader.tokens import Kind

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
    kind: Kind
    first: str  # the bot's question, or the candidate
    message: str
    labels: dict[str, Label] = field(default_factory=dict)  # by output
    stretches: tuple[Stretch, ...] = ()  # a later one overrides an earlier one
    batch: str = ""  # a file, a service or a trade: it is trained on, or held out, whole
    group: str = ""  # shared by the options of one reply, or by pairs that are variants of each other

    def label_at(self, output: str, place: int) -> Label | None:
        covering = (it for it in reversed(self.stretches) if it.output == output and it.start <= place < it.end)
        return next((it.label for it in covering), None)


def throughout(text: str, **labels: Label) -> tuple[Stretch, ...]:
    """An empty label says nothing."""
    return tuple(Stretch(output, 0, len(text), label) for output, label in labels.items() if label)
