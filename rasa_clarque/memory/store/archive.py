"""One user's facts as JSON Lines, to keep or to move to another store. Each line is a fact, history included."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Annotated

import msgspec

from rasa_clarque.errors import ClarqueError
from rasa_clarque.language.frames import Frame, Mood
from rasa_clarque.language.generation.realisation import sentence, statement
from rasa_clarque.language.values.secrets import holds_secret
from rasa_clarque.memory.facts import Fact
from rasa_clarque.memory.store.sql import Store
from rasa_clarque.memory.store.upgrades import upgraded
from rasa_clarque.plain import from_plain, to_plain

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


def in_words(fact: Fact) -> str:
    frame = fact.frame
    return sentence(f"{frame.hedge} {statement(frame)}".strip() if frame.fluent else frame.sentence)


def exported(facts: Iterable[Fact]) -> Iterator[str]:
    """`text` is for people, and is not read back."""
    for fact in facts:
        line = _Line(fact.frame, fact.told_at, fact.message_id, fact.audience, fact.valid_until, FORMAT)
        yield json.dumps({"text": in_words(fact), **to_plain(line)}, ensure_ascii=False, default=datetime.isoformat)


def read_archive(text: str) -> list[Fact]:
    return [_fact(number, line) for number, line in enumerate(text.split("\n"), start=1) if line.strip()]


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
    if frame.mood is not Mood.STATEMENT or not frame.head or not all(it.told and it.head for it in frame.values):
        raise ClarqueError(f"Line {number} holds a frame that states nothing.")
    fact = Fact(frame, line.told_at, line.message_id, line.audience, line.valid_until)
    if holds_secret(in_words(fact)):
        raise ClarqueError(f"Line {number} holds a password or a card number. Remove it, then try again.")
    return fact
