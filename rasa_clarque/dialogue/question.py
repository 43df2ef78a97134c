"""The one kind of question: a gap, the options that could fill it, and what is needed to resume."""

from dataclasses import dataclass
from typing import Any

from rasa_clarque.ambiguity.verdict import Decision, Verdict


@dataclass(frozen=True)
class Option:
    label: str  # worded for people
    value: str  # what the asker knows it by


@dataclass(frozen=True)
class Question:
    asker: str  # the name of whoever resumes when the reply comes
    gap: str  # what is in doubt: where, intent, a pronoun, a slot
    text: str
    verdict: Verdict  # CONFIRM expects yes or no, CHOOSE one of the options, OPEN a phrase
    options: tuple[Option, ...] = ()
    held: Any = None  # plain JSON: what the asker needs to resume
    failures: int = 0  # replies that settled nothing
    last: int | None = None  # the option picked before, for "the other"

    @property
    def labels(self) -> tuple[str, ...]:
        """What a reply is read against: nothing for a question that expects yes or no."""
        return () if self.verdict.decision is Decision.CONFIRM else tuple(option.label for option in self.options)
