"""The tracker store that endpoints.yml names, opened as Rasa opens it, except that nothing is created."""

import asyncio
import logging
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import boto3
import sqlalchemy as sa
from botocore.exceptions import BotoCoreError, ClientError
from pymongo.errors import PyMongoError
from rasa.core import lock_store
from rasa.core.lock_store import InMemoryLockStore, LockStore
from rasa.core.tracker_store import (
    DynamoTrackerStore,
    InMemoryTrackerStore,
    MongoTrackerStore,
    RedisTrackerStore,
    SQLTrackerStore,
    TrackerStore,
    create_engine_kwargs,
    validate_port,
)
from rasa.shared.core.domain import Domain
from rasa.shared.exceptions import RasaException
from rasa.utils.endpoints import EndpointConfig, read_endpoint_config
from redis import RedisError
from sqlalchemy.engine import make_url
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.orm import sessionmaker

from rasa_clarque.errors import ClarqueError
from rasa_clarque.host.events import Event
from rasa_clarque.plain import with_integers

MOST_RETURNS = 3
_ADD_ONE = "Add `tracker_store: {type: SQL, dialect: sqlite, db: trackers.db}`, and restart the bot."
_AS_THE_BOT = "Run this in the folder where the bot runs, with its endpoints and its environment."
_SCHEMAS = """SELECT table_schema FROM information_schema.columns
    WHERE table_name = 'events' AND column_name = 'sender_id' AND table_schema <> current_schema()"""
_FAULTS = (RasaException, SQLAlchemyError, RedisError, PyMongoError, BotoCoreError, ClientError, ImportError)


def unwrapped(store: TrackerStore) -> TrackerStore:
    while hasattr(store, "_tracker_store"):  # Rasa's wrappers
        store = store._tracker_store
    return store


def logged_events(endpoints: Path, only: Collection[str] = ()) -> Iterator[tuple[str, list[Event]]]:
    """Each sender with the events of all their sessions, or `only` these senders."""
    # The events are wanted and not their effect, so no domain is loaded, and Rasa would complain of every slot.
    logging.getLogger("rasa.shared.core.trackers").setLevel(logging.CRITICAL)
    with _opened(endpoints, "read") as store, closing(asyncio.new_event_loop()) as loop:
        for sender in only or [_sender(store, key) for key in loop.run_until_complete(store.keys())]:
            if tracker := loop.run_until_complete(store.retrieve_full_tracker(sender)):
                events = [event.as_dict() for event in tracker.events]
                yield sender, with_integers(events) if isinstance(store, DynamoTrackerStore) else events


def erase_conversation(
    endpoints: Path,
    sender: str,
    erase_facts: Callable[[], None] = lambda: None,
    *,
    stopped: bool = False,
    report: Callable[[str], None] = lambda _: None,
) -> bool:
    """Every session of it, and whether there was one. A turn that is under way would write both back."""
    with _opened(endpoints, "erase from") as store, closing(asyncio.new_event_loop()) as loop:
        if not isinstance(store, RedisTrackerStore | MongoTrackerStore | DynamoTrackerStore | SQLTrackerStore):
            raise ClarqueError(f"{endpoints}: a custom tracker store cannot be erased from here.")
        locks = LockStore.create(None if stopped else read_endpoint_config(str(endpoints), "lock_store"))

        async def erase() -> bool:
            async with locks.lock(sender):
                erase_facts()
                return _delete(store, sender)

        found = loop.run_until_complete(erase())
        if not found and isinstance(store, RedisTrackerStore) and not any(store.red.scan_iter(f"{store.key_prefix}*")):
            raise ClarqueError(f"The Redis store of {endpoints} has no conversation of anybody's. {_AS_THE_BOT}")
        if isinstance(store, SQLTrackerStore):
            _check_other_schemas(store, sender)
        if isinstance(locks, InMemoryLockStore) and not stopped:
            report(
                f"{endpoints} has no lock store, so a turn may be under way. Watching for {lock_store.LOCK_LIFETIME} "
                "seconds, as long as Rasa's lock would last. If the bot is not running, give --stopped."
            )
            found |= _outlast_turns(lambda: _delete(store, sender), erase_facts)
        return found


def _outlast_turns(delete: Callable[[], bool], erase_facts: Callable[[], None]) -> bool:
    """Whether it came back. Each time the watch begins again, as the next turn may have loaded it."""
    returns, until = 0, time.monotonic() + lock_store.LOCK_LIFETIME
    while (left := until - time.monotonic()) > 0:
        time.sleep(min(left, 1))
        if delete():
            returns, until = returns + 1, time.monotonic() + lock_store.LOCK_LIFETIME
        if returns > MOST_RETURNS:
            raise ClarqueError("The user is still talking to the bot, so the conversation comes back. Try again later.")
    erase_facts()
    return returns > 0


def _delete(store: TrackerStore, sender: str) -> bool:
    """Rasa's stores have no method for this."""
    if isinstance(store, RedisTrackerStore):
        return bool(store.red.delete(store.key_prefix + sender))
    if isinstance(store, MongoTrackerStore):
        return bool(store.conversations.delete_many({"sender_id": sender}).deleted_count)
    if isinstance(store, DynamoTrackerStore):
        return "Attributes" in store.db.delete_item(Key={"sender_id": sender}, ReturnValues="ALL_OLD")
    events = store.SQLEvent.__table__
    with store.engine.connect() as connection:
        deleted = connection.execute(events.delete().where(events.c.sender_id == sender)).rowcount
        if deleted and store.engine.name == "sqlite":  # Its free pages and its log would keep the words.
            connection.exec_driver_sql("VACUUM")
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()
    return bool(deleted)


def _check_other_schemas(store: SQLTrackerStore, sender: str) -> None:
    """The schema comes from $POSTGRESQL_SCHEMA, which the bot may have and this shell lack."""
    with store.engine.connect() as connection:
        for schema in connection.exec_driver_sql(_SCHEMAS).scalars().all() if store.engine.name == "postgresql" else ():
            events = sa.table("events", sa.column("sender_id"), schema=schema)
            if connection.execute(sa.select(events).where(events.c.sender_id == sender).limit(1)).first():
                raise ClarqueError(
                    f"The schema {schema} still has a conversation of this sender, which was left alone. "
                    f"If it is this bot's, run this again with POSTGRESQL_SCHEMA={schema} and without `login_db`."
                )


@contextmanager
def _opened(endpoints: Path, purpose: str) -> Iterator[TrackerStore]:
    if not endpoints.is_file():
        raise ClarqueError(f"There is no {endpoints}. Run this in the bot's folder, or give --endpoints.")
    try:
        yield _open(endpoints)
    except _FAULTS as error:
        cause = str(error).strip().partition("\n")[0]
        raise ClarqueError(f"Cannot {purpose} the tracker store of {endpoints}: {cause}") from error


def _open(endpoints: Path) -> TrackerStore:
    config = read_endpoint_config(str(endpoints), "tracker_store")
    if config is None or not config.type:
        raise ClarqueError(f"{endpoints} names no tracker store, so Rasa keeps no conversations. {_ADD_ONE}")
    match config.type.lower():
        case "sql":
            return _ExistingSQL(config)
        case "mongod":
            return _ExistingMongo(Domain.empty(), config.url, **config.kwargs)
        case "dynamo":
            return _ExistingDynamo(Domain.empty(), **config.kwargs)
    store = TrackerStore.create(config)
    if isinstance(store, InMemoryTrackerStore):
        raise ClarqueError(f"{endpoints}: a tracker store of type {config.type!r} cannot be read here. {_ADD_ONE}")
    return store


class _ExistingSQL(SQLTrackerStore):
    """Rasa's would create the database and the table, and retry for ever while the server is down."""

    def __init__(self, config: EndpointConfig) -> None:
        given = config.kwargs
        named = {key: given[key] for key in ("dialect", "db", "username", "password", "query") if key in given}
        url = make_url(self.get_db_url(host=config.url, port=validate_port(given.get("port")), **named))
        if url.get_backend_name() == "sqlite" and not Path(url.database or "").is_file():
            raise ClarqueError(f"There is no tracker store at {url.database}. {_AS_THE_BOT}")
        # After `login_db` Rasa makes a second engine, and forgets the schema.
        self.engine = sa.create_engine(url, **({} if given.get("login_db") else create_engine_kwargs(url)))
        if not sa.inspect(self.engine).has_table(self.SQLEvent.__tablename__):
            raise ClarqueError(f"The tracker store's database {url.database} has no table of events. {_AS_THE_BOT}")
        self.sessionmaker = sessionmaker(bind=self.engine)
        TrackerStore.__init__(self, Domain.empty())


class _ExistingMongo(MongoTrackerStore):
    def _ensure_indices(self) -> None:
        if self.collection not in self.db.list_collection_names():
            raise ClarqueError(f"The database {self.db.name} has no collection {self.collection}. {_AS_THE_BOT}")


class _ExistingDynamo(DynamoTrackerStore):
    def get_or_create_table(self, table_name: str) -> Any:
        try:
            self.client.describe_table(TableName=table_name)
        except self.client.exceptions.ResourceNotFoundException:
            raise ClarqueError(f"DynamoDB has no table {table_name} in {self.region}. {_AS_THE_BOT}") from None
        return boto3.resource("dynamodb", region_name=self.region).Table(table_name)


def _sender(store: TrackerStore, key: str | bytes) -> str:
    """Rasa's Redis store lists its keys, and not their senders."""
    text = key.decode() if isinstance(key, bytes) else str(key)
    return text.removeprefix(store.key_prefix) if isinstance(store, RedisTrackerStore) else text
