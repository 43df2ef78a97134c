"""All that a bot remembers: the database, the prior in it, and the rules for how many facts are kept, and how long."""

import logging
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import Context
from datetime import date, datetime, timedelta, timezone
from functools import cache
from time import monotonic
from uuid import uuid4

from rasa_clarque.errors import UnavailableError
from rasa_clarque.language.frames import Frame
from rasa_clarque.memory.audiences import connector_of, is_shared, platform_named, platform_of
from rasa_clarque.memory.recall.retriever import Shelf
from rasa_clarque.memory.store.database import Database
from rasa_clarque.memory.store.prior import NO_TEXT, RENEW_EVERY, Stored, Text, load_text
from rasa_clarque.memory.store.sql import Sketches, Store, told_before, user_owner
from rasa_clarque.memory.store.terms import terms_of
from rasa_clarque.memory.stored_facts import MOST_FACTS, UNPLACED, Fact
from rasa_clarque.memory.user_memory import Memory, Occasion

SWEEP_EVERY = timedelta(hours=1)
SWEEP_SECONDS = 0.25  # of any one turn


class Library:
    def __init__(
        self,
        url: str,
        text: Text = NO_TEXT,
        retention: timedelta | None = None,
        most_facts: int = MOST_FACTS,
        private: Collection[str] = (),
        *,
        passages: bool = True,
        same_users: Mapping[str, str] | None = None,
    ) -> None:
        """`same_users` names, for a connector, another whose sender ids are the same people's."""
        self.database = Database(url)
        self._text, self._passages, self._renewed_at = text, passages, monotonic()
        self._sketches: dict[str, Sketches] = {}
        self._stored = self._load()
        self._retention, self._most_facts = retention, most_facts
        self._private, self._same_users = private, same_users or {}
        self._swept_at: datetime | None = None
        self._swept_any = False

    @contextmanager
    def memory(self, user: str, now: datetime, message_id: str, audience: str = "") -> Iterator[Memory]:
        """One transaction: all that a turn changes is committed when the block ends, or none of it."""
        self._renew()
        self._sweep(now)
        owner = user_owner(user, self._platform(audience))
        with self.database.turn(owner) as connection:
            stored = self._stored
            text = Shelf(Store(connection, stored.owner, self._sketches), stored.name) if stored else None
            audience = self._vouched(audience) if user else UNPLACED
            occasion = Occasion(now, message_id, audience, self._retention, self._most_facts, self._passages)
            memory = Memory(Store(connection, owner), text, occasion)
            yield memory
        self.database.scrub() if memory.removed_any else self.database.resume_scrubbing()

    def identity(self, user: str, audience: str) -> str:
        """For the owner's own systems: "telegram:4242". A REST client cannot pass for that by choosing its id."""
        platform = self._platform(audience)
        return f"{platform or 'rest'}:{user}" if user and (platform or ":" in user) else user

    def check(self) -> None:
        """Write a fact, find it and delete it, as a turn would. A full or read-only store fails here too."""
        self._renew()
        owner, frame = f"health:{uuid4().hex}", Frame("check")
        with self.database.turn(owner) as connection:
            store = Store(connection, owner)
            store.add(Fact(frame, datetime.now(timezone.utc), ""), 1)
            if not store.find([terms_of(frame)]):
                raise UnavailableError("The store did not return a fact that it was just given.")
            store.erase()

    def _platform(self, audience: str) -> str:
        platform = platform_of(audience)
        return platform_named(self._same_users.get(platform, platform))

    def _vouched(self, audience: str) -> str:
        """To a fact, every one-to-one chat of its user is the same."""
        if not is_shared(audience) or audience.removeprefix(UNPLACED) in self._private:
            return ""
        if audience.startswith(UNPLACED) and (connector := connector_of(audience)):
            _explain(connector)
        return audience

    def _load(self) -> Stored | None:
        stored = load_text(self.database, self._text)
        self._sketches.clear()
        return stored

    def _renew(self) -> None:
        """Shows that the prior is in use. One that was dropped while this bot stood idle is stored again."""
        if self._stored and monotonic() - self._renewed_at > RENEW_EVERY.total_seconds():
            with suppress(UnavailableError):
                Context().run(self._load)  # It must outlast a turn's deadline.
                self._renewed_at = monotonic()

    def _sweep(self, now: datetime) -> None:
        """Memory hides a fact from the moment that it expires; this deletes it, for users who never return too."""
        if not self._retention or (self._swept_at and now - self._swept_at < SWEEP_EVERY):
            return
        stop = monotonic() + SWEEP_SECONDS
        while expired := self._expired(now - self._retention, now.date()):
            for owner, fact_ids in expired.items():
                with self.database.turn(owner) as connection:
                    Store(connection, owner).remove(fact_ids)
                self._swept_any = True
                if monotonic() > stop:
                    return  # The next turn goes on.
        if self._swept_any:
            self.database.scrub()
        self._swept_at, self._swept_any = now, False

    def _expired(self, moment: datetime, today: date) -> dict[str, list[int]]:
        with self.database.transaction() as connection:
            return told_before(connection, moment, today)


@cache
def _explain(connector: str) -> None:
    logging.getLogger(__name__).warning(
        "The connector %r did not say who wrote a message or who can read it, so no facts are kept or said for such "
        "messages. Use the plugin's class for it in credentials.yml or, if its chats are all one-to-one, name it under "
        "`private_channels` in clarque.yml.",
        connector,
    )
