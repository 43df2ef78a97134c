"""Every conversation in the tracker store that endpoints.yml names, read through Rasa's own classes."""

import asyncio
import logging
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from botocore.exceptions import BotoCoreError, ClientError
from pymongo.errors import PyMongoError
from rasa.core.tracker_store import (
    DynamoTrackerStore,
    InMemoryTrackerStore,
    MongoTrackerStore,
    RedisTrackerStore,
    SQLTrackerStore,
    TrackerStore,
)
from rasa.shared.exceptions import RasaException
from rasa.utils.endpoints import EndpointConfig, read_endpoint_config
from redis import RedisError
from sqlalchemy.engine import make_url
from sqlalchemy.exc import SQLAlchemyError

from rasa_clarque.errors import ClarqueError
from rasa_clarque.host.events import Event
from rasa_clarque.plain import with_integers

_ADD_ONE = "Add `tracker_store: {type: SQL, dialect: sqlite, db: trackers.db}`, and restart the bot."


def logged_events(endpoints: Path, only: Collection[str] = ()) -> Iterator[tuple[str, list[Event]]]:
    """Each sender with the events of all their sessions, or `only` these senders."""
    # The events are wanted and not their effect, so no domain is loaded, and Rasa would complain of every slot.
    logging.getLogger("rasa.shared.core.trackers").setLevel(logging.CRITICAL)
    with _opened(endpoints, "read") as store, closing(asyncio.new_event_loop()) as loop:
        for sender in only or [_sender(store, key) for key in loop.run_until_complete(store.keys())]:
            if tracker := loop.run_until_complete(store.retrieve_full_tracker(sender)):
                events = [event.as_dict() for event in tracker.events]
                yield sender, with_integers(events) if isinstance(store, DynamoTrackerStore) else events


def erase_conversation(endpoints: Path, sender: str) -> bool:
    """Every session of it, and whether there was one. Rasa's stores have no method for this."""
    with _opened(endpoints, "erase from") as store:
        if isinstance(store, RedisTrackerStore):
            return bool(store.red.delete(store.key_prefix + sender))
        if isinstance(store, MongoTrackerStore):
            return bool(store.conversations.delete_many({"sender_id": sender}).deleted_count)
        if isinstance(store, DynamoTrackerStore):
            return "Attributes" in store.db.delete_item(Key={"sender_id": sender}, ReturnValues="ALL_OLD")
        if not isinstance(store, SQLTrackerStore):
            raise ClarqueError(f"{endpoints}: a custom tracker store cannot be erased from here.")
        events = store.SQLEvent.__table__
        with store.engine.connect() as connection:
            deleted = connection.execute(events.delete().where(events.c.sender_id == sender)).rowcount
            if store.engine.name == "sqlite":  # Its free pages and its log would keep the words.
                connection.exec_driver_sql("VACUUM")
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()
        return bool(deleted)


@contextmanager
def _opened(endpoints: Path, purpose: str) -> Iterator[TrackerStore]:
    if not endpoints.is_file():
        raise ClarqueError(f"There is no {endpoints}. Run this in the bot's folder, or give --endpoints.")
    try:
        yield _open(endpoints)
    except (RasaException, SQLAlchemyError, RedisError, PyMongoError, BotoCoreError, ClientError, ImportError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise ClarqueError(f"Cannot {purpose} the tracker store of {endpoints}: {cause}") from error


def _open(endpoints: Path) -> TrackerStore:
    config = read_endpoint_config(str(endpoints), "tracker_store")
    if config is None or not config.type:
        raise ClarqueError(f"{endpoints} names no tracker store, so Rasa keeps no conversations. {_ADD_ONE}")
    if config.type.lower() == "sql":
        _check_sql(config)
    store = TrackerStore.create(config)
    if isinstance(store, InMemoryTrackerStore):
        raise ClarqueError(f"{endpoints}: a tracker store of type {config.type!r} cannot be read here. {_ADD_ONE}")
    return store


def _check_sql(config: EndpointConfig) -> None:
    """Given `login_db`, Rasa would create a missing database, and retry for ever while the server is down."""
    config.kwargs.pop("login_db", None)
    named = {key: config.kwargs[key] for key in ("dialect", "db") if key in config.kwargs}
    url = make_url(SQLTrackerStore.get_db_url(host=config.url, **named))
    if url.get_backend_name() == "sqlite" and not Path(url.database or "").is_file():
        raise ClarqueError(f"There is no tracker store at {url.database}. Run this in the folder where the bot runs.")


def _sender(store: TrackerStore, key: str | bytes) -> str:
    """Rasa's Redis store lists its keys, and not their senders."""
    text = key.decode() if isinstance(key, bytes) else str(key)
    return text.removeprefix(store.key_prefix) if isinstance(store, RedisTrackerStore) else text
