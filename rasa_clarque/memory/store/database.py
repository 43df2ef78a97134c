"""Opens the database at a URL, brings its tables up to date, and runs transactions in it."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from hashlib import sha256
from math import inf
from pathlib import Path
from threading import Lock
from time import monotonic
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy.engine import URL, Connection, Engine, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError
from sqlalchemy.pool import QueuePool, StaticPool

from rasa_clarque.errors import ClarqueError, UnavailableError
from rasa_clarque.files import OWNER_ONLY

WAIT_SECONDS = 3
SCRUB_MILLISECONDS = 500
REBUILT_UP_TO = 50_000_000  # bytes: a larger file would keep other turns waiting
CONNECTIONS = 8
# When the caller stops waiting and apologises. What it was told had failed must not be committed afterwards.
DEADLINE: ContextVar[float] = ContextVar("deadline", default=inf)

_LOCK = sa.text("SELECT pg_advisory_xact_lock(:key)")
# These last for the transaction only, so they hold behind a connection pooler too.
_LIMITS = (
    f"SET LOCAL statement_timeout = '{WAIT_SECONDS}s'; "
    f"SET LOCAL idle_in_transaction_session_timeout = '{10 * WAIT_SECONDS}s'"
)
# libpq's defaults would wait many minutes for a server that has vanished.
_LIBPQ = {"connect_timeout": "2", "keepalives_idle": "5", "keepalives_interval": "1", "tcp_user_timeout": "10000"}
_migrating = Lock()  # alembic keeps its context in a global


class Database:
    def __init__(self, url: str, *, create: bool = True) -> None:
        self._engine = engine_at(url)
        self._scrubbing: list[str] = []
        self._opened: tuple[int, int] | None = None
        name = self._engine.url.database if self._engine.name == "sqlite" else None
        self._file = Path(name).absolute() if name and name != ":memory:" and not name.startswith("file:") else None
        # An in-memory database is a single connection, which threads must take in turns.
        self._sole = Lock() if isinstance(self._engine.pool, StaticPool) else None
        # SQLite has one writer, and those that wait for it sleep and retry. Threads do better to queue.
        self._writer = Lock() if self._engine.name == "sqlite" else None
        if not create and not self._exists():
            place = self._file or self._engine.url.render_as_string(hide_password=True)
            raise ClarqueError(f"There is no store at {place}. Run this in the bot's folder, or give --config.")
        if self._file:
            with suppress(OSError):  # SQLite gives its log the same mode. It names any fault better than this could.
                self._file.touch(OWNER_ONLY, exist_ok=False)
        self._migrate()
        self._opened = self._identity()

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        try:
            self._check_file()
            with _holding(self._sole), self._engine.begin() as connection:
                yield connection
                self._check_file()
                _check_deadline()
        except IntegrityError:
            raise
        except DBAPIError as error:
            cause = str(error.orig).partition("\n")[0]  # The lines after it quote rows.
            raise UnavailableError(f"The store cannot be used: {cause}") from error
        except PoolTimeoutError as error:
            raise UnavailableError("The store cannot be used: all its connections are busy.") from error

    @contextmanager
    def turn(self, owner: str) -> Iterator["Deferred"]:
        """A transaction on one owner's facts, in which nothing waits for more than a few seconds."""
        with ExitStack() as until_committed, ExitStack() as transaction:

            def claim(connection: Connection) -> None:
                until_committed.enter_context(_holding(self._writer))
                _lock(connection, owner)

            yield Deferred(lambda: _limited(transaction.enter_context(self.transaction())), claim)

    def scrub(self, *, whatever_the_size: bool = False) -> bool:
        """Takes deleted rows out of SQLite's files. It returns whether it could; if not, `resume_scrubbing` will.

        SQLite zeroes a deleted row, but not the copies that it left when it moved that row between pages.
        """
        if self._file:
            rebuilds = whatever_the_size or self._file.stat().st_size <= REBUILT_UP_TO
            self._scrubbing = ["VACUUM"] * rebuilds + ["PRAGMA wal_checkpoint(TRUNCATE)"]
        return self.resume_scrubbing(SCRUB_MILLISECONDS)

    def resume_scrubbing(self, milliseconds: int = 0) -> bool:
        """Another process's long read or write may stand in the way."""
        if not self._scrubbing:
            return True
        with suppress(DBAPIError, UnavailableError), _holding(self._writer), self._engine.connect() as connection:
            connection.exec_driver_sql(f"PRAGMA busy_timeout = {milliseconds}")
            try:
                while steps := self._scrubbing:
                    if (done := connection.exec_driver_sql(steps[0])).returns_rows and done.one()[0]:
                        break
                    steps.pop(0)
            finally:
                connection.exec_driver_sql(f"PRAGMA busy_timeout = {1000 * WAIT_SECONDS}")
        return not self._scrubbing

    def _exists(self) -> bool:
        if self._file and not self._file.is_file():
            return False
        with self.transaction() as connection:
            return bool(sa.inspect(connection).has_table("clarque_version"))

    def _identity(self) -> tuple[int, int] | None:
        with suppress(OSError):
            return ((found := self._file.stat()).st_dev, found.st_ino) if self._file else None
        return None

    def _check_file(self) -> None:
        """SQLite goes on writing to a file that was deleted, and all of it is lost at the next restart."""
        if self._opened and self._identity() != self._opened:
            raise UnavailableError(f"The store {self._file} was deleted or replaced. Restart the server.")

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
        with _migrating, self.transaction() as connection:
            _lock(connection, "tables")  # Workers that start together must not both create them.
            config.attributes["connection"] = connection
            try:
                command.upgrade(config, "head")
            except CommandError as error:
                raise ClarqueError(f"A newer rasa_clarque wrote this store ({error}). Upgrade the package.") from error


class Deferred:
    """It begins with its first statement, so a turn that needs no facts needs no database."""

    def __init__(self, begin: Callable[[], Connection], claim: Callable[[Connection], None]) -> None:
        self._begin, self._claim = begin, claim
        self._connection: Connection | None = None
        self._claimed = False

    def execute(self, statement: Any, parameters: Any = None) -> Any:
        return self._begun().execute(statement, parameters)

    @property
    def dialect(self) -> Any:
        return self._begun().dialect

    def claim(self) -> None:
        """Wait for any other turn that writes this owner's facts, in any process, and keep later ones waiting."""
        if not self._claimed:
            self._claim(self._begun())
            self._claimed = True

    def _begun(self) -> Connection:
        if self._connection is None:
            self._connection = self._begin()
        return self._connection


@contextmanager
def _holding(lock: "Lock | None") -> Iterator[None]:
    if lock and not lock.acquire(timeout=WAIT_SECONDS):
        raise UnavailableError("The store cannot be used: another turn holds it.")
    try:
        yield
    finally:
        if lock:
            lock.release()


def _limited(connection: Connection) -> Connection:
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(_LIMITS)
    return connection


def _lock(connection: Connection, name: str) -> None:
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        key = int.from_bytes(sha256(f"clarque {name}".encode()).digest()[:8], "big", signed=True)
        connection.execute(_LOCK, {"key": key})


def _check_deadline() -> None:
    if monotonic() > DEADLINE.get():
        raise UnavailableError("The turn took too long, so nothing of it was stored.")


def engine_at(url: str) -> Engine:
    """It has not yet connected."""
    try:
        parsed = make_url(url)
        if parsed.get_backend_name() == "sqlite":
            return _sqlite(parsed)
        if parsed.drivername in ("postgresql", "postgresql+psycopg2"):
            return _postgresql(parsed)
    except (ArgumentError, ValueError) as error:
        raise ClarqueError("The store must be an SQLAlchemy URL, such as sqlite:///clarque.db.") from error
    except ImportError as error:
        raise ClarqueError("The PostgreSQL driver is missing. Install the `postgres` extra.") from error
    raise ClarqueError(f"The store has no driver for {parsed.drivername}. Start its URL with sqlite or postgresql.")


def _postgresql(url: URL) -> Engine:
    return sa.create_engine(
        # SQLAlchemy 2.1 would choose another driver than Rasa's 1.4 does.
        url.set(drivername="postgresql+psycopg2", query={**_LIBPQ, **url.query}),
        future=True,
        hide_parameters=True,  # they are users' words, and errors get logged
        pool_pre_ping=True,
        pool_size=CONNECTIONS,
        pool_timeout=WAIT_SECONDS,
    )


def _sqlite(url: URL) -> Engine:
    in_memory = url.database in (None, "", ":memory:")
    if not in_memory and not (folder := Path(str(url.database)).parent).is_dir():
        raise ClarqueError(f"The store's folder {folder} does not exist. Create it, or name another store.")
    engine = sa.create_engine(
        url,
        future=True,
        hide_parameters=True,
        poolclass=StaticPool if in_memory else QueuePool,
        connect_args={"check_same_thread": False, "timeout": WAIT_SECONDS},
    )
    sa.event.listen(engine, "connect", _configure_sqlite)
    return engine


def _configure_sqlite(connection: Any, _: Any) -> None:
    for pragma in ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")
    # Of workers that open a new file together, SQLite refuses all but one at once. The mode belongs to the file.
    with suppress(sqlite3.OperationalError):
        connection.execute("PRAGMA journal_mode=WAL")
