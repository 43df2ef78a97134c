"""A fact is a frame that someone told the bot, with when and where it was told."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import datetime
from hashlib import sha256

import numpy as np

from rasa_clarque.language.frames import BOT, USER, Frame, Value
from rasa_clarque.language.generation.realisation import sentence, statement
from rasa_clarque.language.text.search_terms import terms, without
from rasa_clarque.language.values.secrets import holds_secret
from rasa_clarque.language.vectors import Vector

NO_LIMIT = 2**62  # above every id
MOST_FACTS = 200_000  # for one user, unless the owner sets another limit
UNPLACED = "?"  # begins the audience of a chat that cannot be told from other chats, in which nothing is kept or said
_WRITTEN = re.compile(r"/[0-9a-f]{12}$")


@dataclass(frozen=True)
class Passage:
    """The words that told a fact. Without them, the fact's own wording stands in."""

    text: str = ""
    about: str = ""  # what its pronouns stood for, or the words that it stands under
    heading: str = ""  # in the owner's text
    order: int = 0  # within its message, or among the passages of the prior or of the documents
    in_documents: bool = False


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
    def told(self) -> str:
        """In its teller's voice, which is that of their questions."""
        return self.passage.text or self.alone

    @property
    def alone(self) -> str:
        """In its teller's voice, and if the grammar read it whole, without the rest of its sentence."""
        if not self.frame.fluent:
            return self.searched() if self.passage.text else self.frame.sentence
        return statement(replace(self.frame, values=tuple(map(_in_first_person, self.frame.values))))

    @property
    def by_action(self) -> bool:
        """The host's code wrote it, or a task did, so it is not the user's word."""
        return self.frame.built is not None or bool(_WRITTEN.search(self.message_id))

    @property
    def holds_secret(self) -> bool:
        return holds_secret(in_words(self.frame)) or holds_secret(self.searched())

    def searched(self, left_out: Collection[str] = (), quote: str = "") -> str:
        return without(": ".join(filter(None, [self.passage.about, quote or self.told])), left_out)


def written_id(message_id: str, text: str) -> str:
    """One message may have the host write several texts, and each is stored once."""
    return f"{message_id}/{sha256(text.encode()).hexdigest()[:12]}"


def _in_first_person(value: Value) -> Value:
    """The realiser conjugates for an "I" only as the bot's."""
    if value.head == USER:
        return replace(value, head=BOT, switched="", plural=value.told.lower() in ("we", "us"))
    return replace(value, head=USER if value.head == BOT else value.head, switched="")


def packed(vector: Vector) -> bytes:
    return bytes(np.round(vector * 127 / np.abs(vector).max()).astype(np.int8).tobytes())


def unpacked(data: bytes) -> Vector:
    vector = np.frombuffer(data, np.int8).astype(np.float32)
    return np.asarray(vector / np.linalg.norm(vector), np.float32)


def in_words(frame: Frame) -> str:
    return sentence(f"{frame.hedge} {statement(frame)}".strip() if frame.fluent else frame.sentence)


@dataclass(frozen=True)
class Erased:
    """What a turn has erased, so that it can be taken out of the conversation too."""

    messages: tuple[str, ...] = ()  # the ids of those that told the facts
    everything: bool = False
    tasks: tuple[str, ...] = ()  # those of which a result went
    words: tuple[str, ...] = ()  # the terms of the facts' details, without their verbs, which other facts share

    def adding(self, fact: Fact) -> "Erased":
        frame = fact.frame
        details = " ".join(value.told for value in frame.values) if frame.fluent else frame.sentence
        tasks = {*self.tasks, *([frame.built.task] if frame.built else [])}
        words = {*self.words, *terms(details)} - set(terms(frame.head))
        return Erased(tuple({*self.messages, fact.message_id}), self.everything, tuple(tasks), tuple(words))
