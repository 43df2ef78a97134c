"""The one kind of question: a gap, the options that could fill it, and what is needed to resume."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from rasa_clarque.ambiguity.verdict import Decision, Verdict
from rasa_clarque.dialogue.held import HELD
from rasa_clarque.plain import from_plain

Held = TypeVar("Held", covariant=True)


@dataclass(frozen=True)
class Option:
    label: str  # worded for people
    value: str  # what the asker knows it by


@dataclass(frozen=True)
class Question(Generic[Held]):
    asker: str  # the name of whoever resumes when the reply comes
    gap: str  # what is in doubt: where, intent, a pronoun, a slot
    text: str
    verdict: Verdict  # CONFIRM expects yes or no, CHOOSE one of the options, OPEN a phrase
    options: tuple[Option, ...] = ()
    held: Held = None  # type: ignore[assignment]  # what the asker needs to resume
    failures: int = 0  # replies that settled nothing
    last: int | None = None  # the option picked before, for "the other"
    lead: str = ""  # the words that `text` opens with when it is put again after a hitch

    def __post_init__(self) -> None:
        """JSON does not say what type is held, but the asker does."""
        if isinstance(self.held, (dict, list)) and self.asker in HELD:
            object.__setattr__(self, "held", from_plain(HELD[self.asker], self.held))

    @property
    def labels(self) -> tuple[str, ...]:
        """What a reply is read against: nothing for a question that expects yes or no."""
        return () if self.verdict.decision is Decision.CONFIRM else tuple(option.label for option in self.options)
