"""The owner's texts, which every user shares: the prior and the documents. Each is stored once, by its hash."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta, timezone
from hashlib import sha256
from importlib.metadata import version
from typing import TypeVar

import sqlalchemy as sa
from rich.console import Console
from rich.progress import track
from sqlalchemy.exc import IntegrityError

from rasa_clarque.language.frames import Frame, Mood
from rasa_clarque.language.grammar.extraction import frames_in
from rasa_clarque.language.grammar.syntax import annotate_all
from rasa_clarque.language.text.layout import days_in, entries_in, own_name
from rasa_clarque.language.vectors import encoder
from rasa_clarque.memory.facts import Fact, Passage, packed
from rasa_clarque.memory.store.database import Database
from rasa_clarque.memory.store.schema import priors
from rasa_clarque.memory.store.sql import MOST_SCANNED, PRIOR, Store

logger = logging.getLogger(__name__)
T = TypeVar("T")

RENEW_EVERY, UNUSED_FOR = timedelta(hours=1), timedelta(days=7)
LARGE = 500  # sentences
FORMAT = 2

Read = list[tuple[Passage, Sequence[Frame]]]


@dataclass(frozen=True)
class Stored:
    owner: str
    name: frozenset[str]  # the terms of the business's own


def load_prior(database: Database, text: str) -> Stored | None:
    return _loaded(database, text, lambda: _read(text)) if text.strip() else None


def load_documents(database: Database, passages: Sequence[Passage]) -> Stored | None:
    return _loaded(database, repr(passages), lambda: [(it, ()) for it in passages]) if passages else None


def _loaded(database: Database, text: str, read: Callable[[], Read]) -> Stored:
    """A new release reads the text again, with its newer grammar."""
    owner = PRIOR + sha256(f"{version('rasa-clarque')} {FORMAT}\n{text}".encode(errors="replace")).hexdigest()[:20]
    now = datetime.now(timezone.utc)
    opened, this = {"opened_at": now.replace(tzinfo=None)}, priors.c.owner == owner
    with database.transaction() as connection:
        if connection.execute(priors.update().where(this), opened).rowcount:
            return Stored(
                owner, frozenset(connection.execute(sa.select(priors.c.name).where(this)).scalar_one().split())
            )
    passages = read()
    name = own_name([passage.text for passage, _ in passages])
    facts = list(_facts(passages, name, now))
    try:
        with database.transaction() as connection:
            connection.execute(priors.insert(), {"owner": owner, "name": " ".join(sorted(name)), **opened})
            store = Store(connection, owner)
            for position, fact in enumerate(facts):
                store.add(fact, position)
            stale = sa.select(priors.c.owner).where(priors.c.opened_at < opened["opened_at"] - UNUSED_FOR)
            for old in connection.execute(stale).scalars().all():
                Store(connection, old).erase()
                connection.execute(priors.delete().where(priors.c.owner == old))
    except IntegrityError:
        logger.info("Another worker stored the prior first.")
    return Stored(owner, name)


def _facts(passages: Read, name: frozenset[str], now: datetime) -> Iterator[Fact]:
    model = encoder()
    for number, (passage, frames) in enumerate(_tracked(passages, "Indexing passages", len(passages))):
        passage = replace(passage, about=f"{passage.about} {days_in(passage.text)}".strip())
        first, *others = (Fact(frame, now, "", passage=passage) for frame in frames or [Frame("")])
        yield (
            replace(first, vector=packed(model.encode([first.searched(name)])[0])) if number < MOST_SCANNED else first
        )
        yield from others


def _read(text: str) -> Read:
    entries = list(entries_in(text))
    sentences = [sentence for entry in entries if entry.prose for sentence in entry.sentences]
    docs = iter(_tracked(annotate_all(sentences), "Reading facts", len(sentences)))
    read: Read = []
    for entry in entries:
        frames = [it for _ in entry.sentences * entry.prose for it in frames_in(next(docs), from_user=False)]
        passage = Passage(" ".join(entry.sentences), entry.heading or entry.comment, entry.heading)
        read.append((passage, [frame for frame in frames if frame.mood is Mood.STATEMENT]))
    return read


def _tracked(items: Iterable[T], doing: str, total: int) -> Iterator[T]:
    console = Console(stderr=True)
    for done, item in enumerate(track(items, doing, total, console=console, disable=total < LARGE), start=1):
        if not console.is_terminal and done % (10 * LARGE) == 0:
            console.print(f"{doing}: {done:,} of {total:,}.")
        yield item
