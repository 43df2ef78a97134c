"""A fact is a frame that someone told the bot, with when and where it was told."""

from dataclasses import dataclass
from datetime import datetime

from rasa_clarque.language.frames import Frame
from rasa_clarque.language.generation.realisation import sentence, statement

NO_LIMIT = 2**62  # above every id
MOST_FACTS = 200_000  # for one user, unless the owner sets another limit
UNPLACED = "?"  # begins the audience of a chat that cannot be told from other chats, in which nothing is kept or said


@dataclass(frozen=True)
class Fact:
    frame: Frame
    told_at: datetime  # in UTC, as is `valid_until`
    message_id: str
    audience: str = ""  # the shared channel in which it was told; empty in private
    valid_until: datetime | None = None  # when a newer fact replaced it
    id: int = 0  # grows with time; 0 until it is stored
    prior: bool = False
    times: int = 1  # that it was told


def in_words(frame: Frame) -> str:
    return sentence(f"{frame.hedge} {statement(frame)}".strip() if frame.fluent else frame.sentence)
