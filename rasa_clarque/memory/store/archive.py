"""One user's facts as JSON Lines, to keep or to move to another store. Each line is a fact, history included."""

import json
import logging
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Annotated

import msgspec

from rasa_clarque.errors import ClarqueError
from rasa_clarque.language.frames import Frame, Mood
from rasa_clarque.memory.store.sql import Store
from rasa_clarque.memory.store.upgrades import upgraded
from rasa_clarque.memory.stored_facts import Fact, Passage, in_words
from rasa_clarque.plain import from_plain, to_plain

logger = logging.getLogger(__name__)

FORMAT = 2
_Moment = Annotated[datetime, msgspec.Meta(tz=True)]


@dataclass(frozen=True)
class _Line:
    frame: Frame
    told_at: _Moment
    message_id: str
    audience: str = ""
    valid_until: _Moment | None = None
    format: int = 1
    times: Annotated[int, msgspec.Meta(gt=0, lt=2**31)] = 1
    passage: Passage = Passage()


def exported(facts: Iterable[Fact]) -> Iterator[str]:
    """`text` is for people, and is not read back."""
    for fact in facts:
        line = _Line(
            fact.frame, fact.told_at, fact.message_id, fact.audience, fact.valid_until, FORMAT, fact.times, fact.passage
        )
        yield json.dumps(
            {"text": in_words(fact.frame), **to_plain(line)}, ensure_ascii=False, default=datetime.isoformat
        )


def read_archive(text: str, warn: Callable[[str], None] = logger.warning) -> list[Fact]:
    """A secret that an earlier release let through is left out, and the rest is read."""
    facts = {number: _fact(number, line) for number, line in enumerate(text.split("\n"), start=1) if line.strip()}
    for number in [number for number, fact in facts.items() if fact.holds_secret]:
        warn(f"Line {number} holds a password or a card number, and is left out.")
        del facts[number]
    return list(facts.values())


def restore(store: Store, facts: Iterable[Fact]) -> int:
    """Returns how many were new: importing a file twice stores nothing twice."""
    added, times_read = 0, Counter[tuple[str, Frame]]()
    for fact in facts:
        times_read[fact.message_id, fact.frame] += 1
        stored = [other.frame for other in store.of_message(fact.message_id)]
        if stored.count(fact.frame) < times_read[fact.message_id, fact.frame]:
            store.add(replace(fact, id=0), store.next_position(fact.message_id))
            added += 1
    return added


def _fact(number: int, text: str) -> Fact:
    try:
        line = msgspec.json.decode(text.strip(), type=_Line)
    except msgspec.DecodeError as error:
        raise ClarqueError(f"Line {number} is not a fact as `clarque memory export` writes it: {error}.") from error
    frame = line.frame if line.format >= FORMAT else from_plain(Frame, upgraded(to_plain(line.frame)))
    if (
        frame.mood is not Mood.STATEMENT
        or not (frame.head or frame.sentence)
        or not all(it.told for it in frame.values)
    ):
        raise ClarqueError(f"Line {number} holds a frame that states nothing.")
    return Fact(
        frame, line.told_at, line.message_id, line.audience, line.valid_until, times=line.times, passage=line.passage
    )
