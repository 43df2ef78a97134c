"""The one reader of replies."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum


class ReadingKind(str, Enum):
    PICK = "pick"
    YES = "yes"
    NO = "no"
    NONE = "none"
    ANY = "any"
    UNSURE = "unsure"
    CANCEL = "cancel"
    OTHER = "other"


@dataclass(frozen=True)
class Reading:
    kind: ReadingKind
    picks: tuple[int, ...] = ()


def read_reply(text: str, options: Sequence[str] = (), *, last: int | None = None) -> Reading:
    said = text.lower().strip(" .!")
    if picks := tuple(index for index, option in enumerate(options) if said and said in option.lower()):
        return Reading(ReadingKind.PICK, picks)
    return Reading(ReadingKind(said) if said in ("yes", "no") else ReadingKind.OTHER)
