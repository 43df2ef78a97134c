"""The business's text, which every user shares: the prior and the documents. It is stored once, by its hash."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta, timezone
from hashlib import sha256
from importlib.metadata import version
from itertools import groupby
from typing import TypeVar

import sqlalchemy as sa
from rich.console import Console
from rich.progress import track
from sqlalchemy.engine import Connection
from sqlalchemy.exc import IntegrityError

from rasa_clarque.language.frames import Frame
from rasa_clarque.language.layout import Entry, days_in, own_name
from rasa_clarque.language.tellings import statements_in
from rasa_clarque.language.vectors import encoder
from rasa_clarque.memory.store.database import Database
from rasa_clarque.memory.store.schema import priors
from rasa_clarque.memory.store.sql import MOST_SCANNED, PRIOR, Store
from rasa_clarque.memory.stored_facts import Fact, Passage, packed

logger = logging.getLogger(__name__)
T = TypeVar("T")

RENEW_EVERY, UNUSED_FOR = timedelta(hours=1), timedelta(days=7)
LARGE = 200  # sentences
FORMAT = 3
MOST_CONSULTED = 3  # earlier texts, since bots with different ones may share a store


@dataclass(frozen=True)
class Text:
    """The prior's sentences are read as facts too. The documents' are only quoted."""

    prior: Sequence[Entry] = ()
    documents: Sequence[Entry] = ()


NO_TEXT = Text()


@dataclass(frozen=True)
class Stored:
    owner: str
    name: frozenset[str]  # the terms of the business's own


@dataclass
class _Known:
    """What has been worked out for a passage, by its words. An edit leaves most of it as it was."""

    frames: dict[str, list[Frame]] = field(default_factory=dict)
    vectors: dict[str, bytes] = field(default_factory=dict)


def load_text(database: Database, text: Text) -> Stored | None:
    """A new release reads it all again, with its newer grammar."""
    if not (text.prior or text.documents):
        return None
    release = PRIOR + _digest(f"{version('rasa-clarque')} {FORMAT}")[:6]
    owner, now = release + _digest(repr(text)), datetime.now(timezone.utc)
    opened, this = {"opened_at": now.replace(tzinfo=None)}, priors.c.owner == owner
    with database.transaction() as connection:
        if connection.execute(priors.update().where(this), opened).rowcount:
            return Stored(
                owner, frozenset(connection.execute(sa.select(priors.c.name).where(this)).scalar_one().split())
            )
        known = _known(connection, release)
    name = own_name([entry.text for entry in (*text.prior, *text.documents)])
    facts = _facts(text, name, known, now)
    try:
        with database.transaction() as connection:
            connection.execute(priors.insert(), {"owner": owner, "name": " ".join(sorted(name)), **opened})
            Store(connection, owner).fill(facts)
            _drop_unused(connection, opened["opened_at"] - UNUSED_FOR)
    except IntegrityError:
        logger.info("Another worker stored the business's text first.")
    return Stored(owner, name)


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:20]


def _known(connection: Connection, release: str) -> _Known:
    known = _Known()
    latest = sa.select(priors.c.owner, priors.c.name).where(priors.c.owner.startswith(release))
    for owner, name in connection.execute(latest.order_by(priors.c.opened_at.desc()).limit(MOST_CONSULTED)).all():
        for passage, run in groupby(Store(connection, owner).oldest_first(), key=lambda it: it.passage):
            facts = list(run)
            if facts[0].vector:
                known.vectors[facts[0].searched(name.split())] = facts[0].vector
            if frames := [it.frame for it in facts if it.frame.head]:
                known.frames[passage.text] = frames
    return known


def _facts(text: Text, name: frozenset[str], known: _Known, now: datetime) -> list[Fact]:
    known.frames |= _read({it.text: it.sentences for it in text.prior if it.text not in known.frames})
    told = [(_passage(it, at), known.frames[it.text] if it.sentences else []) for at, it in enumerate(text.prior)]
    told += [(replace(_passage(it, at), in_documents=True), []) for at, it in enumerate(text.documents)]
    by_passage = [[Fact(it, now, "", passage=passage) for it in frames or [Frame("")]] for passage, frames in told]
    searched = [facts[0].searched(name) for facts in by_passage[:MOST_SCANNED]]
    new = [it for it in dict.fromkeys(searched) if it not in known.vectors]
    known.vectors |= {it: packed(encoder().encoding(it).vector) for it in _tracked(new, "Indexing passages", len(new))}
    for facts, words in zip(by_passage, searched, strict=False):
        facts[0] = replace(facts[0], vector=known.vectors[words])
    return [fact for facts in by_passage for fact in facts]


def _passage(entry: Entry, order: int) -> Passage:
    about = filter(None, [entry.context, entry.heading, days_in(entry.text)])
    return Passage(entry.text, ", ".join(about), entry.heading, order)


def _read(passages: dict[str, tuple[str, ...]]) -> dict[str, list[Frame]]:
    sentences = [sentence for each in passages.values() for sentence in each]
    read = _tracked(statements_in(sentences), "Reading facts", len(sentences))
    return {text: [it for _ in each for it in next(read)] for text, each in passages.items()}


def _drop_unused(connection: Connection, since: datetime) -> None:
    for old in connection.execute(sa.select(priors.c.owner).where(priors.c.opened_at < since)).scalars().all():
        Store(connection, old).erase()
        connection.execute(priors.delete().where(priors.c.owner == old))


def _tracked(items: Iterable[T], doing: str, total: int) -> Iterator[T]:
    """A bar on a terminal, and a line now and then in a log."""
    console = Console(stderr=True)
    has_bar = console.is_terminal and total >= LARGE
    for done, item in enumerate(track(items, doing, total, console=console, disable=not has_bar), start=1):
        if not has_bar and done % (5 * LARGE) == 0:
            console.print(f"{doing}: {done:,} of {total:,}.")
        yield item
