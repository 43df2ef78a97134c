"""The prior: the owner's text of facts that every user shares. It is parsed once, and stored under its hash."""

import logging
from collections.abc import Iterator
from datetime import datetime, timedelta, timezone
from hashlib import sha256
from importlib.metadata import version

import sqlalchemy as sa
from rich.console import Console
from rich.progress import track
from sqlalchemy.exc import IntegrityError

from rasa_clarque.language.frames import Frame, Mood
from rasa_clarque.language.grammar.extraction import frames_in
from rasa_clarque.language.grammar.syntax import annotate_all
from rasa_clarque.language.text.sentences import sentences_in
from rasa_clarque.memory.facts import Fact
from rasa_clarque.memory.store.database import Database
from rasa_clarque.memory.store.schema import priors
from rasa_clarque.memory.store.sql import PRIOR, Store

logger = logging.getLogger(__name__)

RENEW_EVERY, UNUSED_FOR = timedelta(hours=1), timedelta(days=7)
LARGE = 500  # sentences


def load_prior(database: Database, text: str) -> str | None:
    """The owner under which the prior's facts stand. A new release reads it again, with its newer grammar."""
    if not text.strip():
        return None
    owner = PRIOR + sha256(f"{version('rasa-clarque')}\n{text}".encode(errors="replace")).hexdigest()[:20]
    now = datetime.now(timezone.utc)
    opened = {"opened_at": now.replace(tzinfo=None)}
    with database.transaction() as connection:
        if connection.execute(priors.update().where(priors.c.owner == owner), opened).rowcount:
            return owner
    frames = list(read_frames(text, from_user=False))
    try:
        with database.transaction() as connection:
            connection.execute(priors.insert(), {"owner": owner, **opened})
            store = Store(connection, owner)
            for position, frame in enumerate(frames):
                store.add(Fact(frame, now, ""), position)
            stale = sa.select(priors.c.owner).where(priors.c.opened_at < opened["opened_at"] - UNUSED_FOR)
            for old in connection.execute(stale).scalars().all():
                Store(connection, old).erase()
                connection.execute(priors.delete().where(priors.c.owner == old))
    except IntegrityError:
        logger.info("Another worker stored the prior first.")
    return owner


def read_frames(text: str, *, from_user: bool) -> Iterator[Frame]:
    """The facts in a text file. A sentence that holds none is named in a warning."""
    sentences = list(sentences_in(text))
    docs = zip(sentences, annotate_all(sentence for _, sentence in sentences), strict=True)
    console, small = Console(stderr=True), len(sentences) < LARGE
    for done, ((line, sentence), doc) in enumerate(
        track(docs, "Reading facts", len(sentences), console=console, disable=small), start=1
    ):
        frames = [frame for frame in frames_in(doc, from_user=from_user) if frame.mood is Mood.STATEMENT]
        if not frames:
            logger.warning("Line %d states no fact that can be read: %s", line, sentence)
        if not console.is_terminal and done % (10 * LARGE) == 0:
            console.print(f"Read {done:,} of {len(sentences):,} sentences.")
        yield from frames
