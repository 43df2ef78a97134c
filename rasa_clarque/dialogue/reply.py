"""What the bot says."""

from dataclasses import dataclass
from enum import Enum
from typing import Any


class Kind(str, Enum):
    ANSWER = "answer"
    QUALIFIED = "qualified"
    QUESTION = "question"
    ACKNOWLEDGE = "acknowledge"
    UNKNOWN = "unknown"

    def __str__(self) -> str:
        return self.value


@dataclass(frozen=True)
class Reply:
    text: str
    kind: Kind
    values: tuple[str, ...] = ()  # the short answers, as told, the best or newest first
    options: tuple[str, ...] = ()  # the labels that a question offers
    result: dict[str, Any] | None = None  # the finished instance, on the turn that completes a task
