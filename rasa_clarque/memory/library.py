"""All that a bot remembers: the database, the prior in it, and the rule for how long facts are kept."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from rasa_clarque.memory.database import Database
from rasa_clarque.memory.memory import Memory, Occasion
from rasa_clarque.memory.prior import load_prior
from rasa_clarque.memory.store import Store, remove_told_before, user_owner

SWEEP_EVERY = timedelta(hours=1)


class Library:
    def __init__(self, url: str, prior: str = "", retention: timedelta | None = None) -> None:
        self.database = Database(url)
        self._prior = load_prior(self.database, prior)
        self._retention = retention
        self._swept_at: datetime | None = None

    @contextmanager
    def memory(self, user: str, now: datetime, message_id: str, audience: str = "") -> Iterator[Memory]:
        """One transaction: all that a turn changes is committed when the block ends, or none of it."""
        self._sweep(now)
        with self.database.transaction() as connection:
            prior = Store(connection, self._prior) if self._prior else None
            occasion = Occasion(now, message_id, audience, self._retention)
            memory = Memory(Store(connection, user_owner(user)), prior, occasion)
            yield memory
        if memory.removed_any:
            self.database.scrub()

    def _sweep(self, now: datetime) -> None:
        """Memory hides a fact from the moment that it expires; this deletes it, for users who never return too."""
        if self._retention and (self._swept_at is None or now - self._swept_at >= SWEEP_EVERY):
            with self.database.transaction() as connection:
                remove_told_before(connection, now - self._retention)
            self._swept_at = now
