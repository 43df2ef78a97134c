"""A fact is a frame that someone told the bot, with when and where it was told."""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import datetime

import numpy as np

from rasa_clarque.language.frames import Frame
from rasa_clarque.language.generation.realisation import sentence, statement
from rasa_clarque.language.queries import without
from rasa_clarque.language.values.secrets import holds_secret
from rasa_clarque.language.vectors import Vector

NO_LIMIT = 2**62  # above every id
MOST_FACTS = 200_000  # for one user, unless the owner sets another limit
UNPLACED = "?"  # begins the audience of a chat that cannot be told from other chats, in which nothing is kept or said


@dataclass(frozen=True)
class Passage:
    """The words that told a fact. Without them, the fact's own wording stands in."""

    text: str = ""
    about: str = ""  # what its pronouns stood for, or the words that it stands under
    heading: str = ""  # in the owner's text
    order: int = 0  # within its message, or among the documents' passages


@dataclass(frozen=True)
class Fact:
    """A sentence in which the grammar found nothing is a fact too, whose frame has no head."""

    frame: Frame
    told_at: datetime  # in UTC, as is `valid_until`
    message_id: str
    audience: str = ""  # the shared channel in which it was told; empty in private
    valid_until: datetime | None = None  # when a newer fact replaced it
    id: int = 0  # grows with time; 0 until it is stored
    prior: bool = False
    times: int = 1  # that it was told
    passage: Passage = Passage()
    vector: bytes = field(default=b"", compare=False, repr=False)  # the passage's, a byte to a dimension

    @property
    def wording(self) -> str:
        return self.passage.text or in_words(self.frame)

    @property
    def holds_secret(self) -> bool:
        return holds_secret(in_words(self.frame)) or holds_secret(self.searched())

    def searched(self, left_out: Collection[str] = (), quote: str = "") -> str:
        return without(": ".join(filter(None, [self.passage.about, quote or self.wording])), left_out)


def packed(vector: Vector) -> bytes:
    return bytes(np.round(vector * 127 / np.abs(vector).max()).astype(np.int8).tobytes())


def unpacked(data: bytes) -> Vector:
    vector = np.frombuffer(data, np.int8).astype(np.float32)
    return np.asarray(vector / np.linalg.norm(vector), np.float32)


def in_words(frame: Frame) -> str:
    return sentence(f"{frame.hedge} {statement(frame)}".strip() if frame.fluent else frame.sentence)


@dataclass(frozen=True)
class Erased:
    """What a turn has erased, in none of its words."""

    messages: tuple[str, ...] = ()  # the ids of those that told the facts
    everything: bool = False
