"""A message in its conversation, as understood without the database."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Any

from rasa_clarque.language.message import Message, parsed
from rasa_clarque.language.replies import Reading, ReadingKind
from rasa_clarque.plain import from_plain


class Answers(str, Enum):
    """Which question it was read against, when the host and the plugin may both have asked one."""

    PENDING = "pending"  # the state's, if there is one
    PRESSED = "pressed"  # the same, by one of its buttons
    SETTLED = "settled"  # the one answered last: "no, the other"
    BUTTONS = "buttons"  # the host's own
    EXPIRED = "expired"  # a button of a question that is no longer open


@dataclass(frozen=True)
class Forecast:
    """The ontology has a use for the message."""

    chance: float  # that the message is meant for it
    task: str = ""  # the one that it starts, goes on with or ends
    finds: bool = False
    sure: bool = False  # it plainly answers the pending question


@dataclass(frozen=True)
class Parse(Message):
    reading: Reading | None = None  # as a reply to that question
    answers: Answers = Answers.PENDING
    digest: str | None = None  # of the ontology whose words it was scanned for
    forecast: Forecast | None = None

    @property
    def is_scanned(self) -> bool:
        return self.digest is not None

    @property
    def reply(self) -> Reading:
        return self.reading or Reading(ReadingKind.OTHER)


def read_parse(notes: Mapping[str, Any]) -> Parse:
    """A message that the extractor did not read, such as a reminder, has no notes. One that it skimmed is parsed."""
    return parsed(from_plain(Parse, {"text": "", **notes}))
