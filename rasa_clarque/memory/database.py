"""Opens the database at a URL, and brings its tables up to date."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from threading import Lock, RLock
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy.engine import Connection, Engine, make_url
from sqlalchemy.exc import ArgumentError
from sqlalchemy.pool import QueuePool, StaticPool

from rasa_clarque.errors import ClarqueError

WAIT_SECONDS = 3
_MIGRATION_LOCK = int.from_bytes(b"clarque", "big")  # the key of PostgreSQL's advisory lock
_migrating = Lock()  # alembic keeps its context in a global


class Database:
    def __init__(self, url: str) -> None:
        self._engine = _engine(url)
        # An in-memory database is a single connection, which threads must take in turns.
        self._turns: AbstractContextManager[Any] = (
            RLock() if isinstance(self._engine.pool, StaticPool) else nullcontext()
        )
        self._migrate()

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        with self._turns, self._engine.begin() as connection:
            yield connection

    def scrub(self) -> None:
        """SQLite's write-ahead log holds deleted rows until it is emptied."""
        if self._engine.name == "sqlite":
            with self.transaction() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
        with _migrating, self.transaction() as connection:
            # Workers that start together must not both create the tables.
            if self._engine.name == "sqlite":
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            elif self._engine.name == "postgresql":
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            config.attributes["connection"] = connection
            try:
                command.upgrade(config, "head")
            except CommandError as error:
                raise ClarqueError(f"A newer rasa_clarque wrote this store ({error}). Upgrade the package.") from error


def _engine(url: str) -> Engine:
    try:
        parsed = make_url(url)
        if parsed.get_backend_name() != "sqlite":
            return sa.create_engine(parsed, future=True, hide_parameters=True, pool_pre_ping=True)
    except (ArgumentError, ValueError) as error:
        raise ClarqueError("The store must be an SQLAlchemy URL, such as sqlite:///clarque.db.") from error
    except ImportError as error:
        raise ClarqueError(f"The store's database driver is missing. Install {error.name}.") from error
    in_memory = parsed.database in (None, "", ":memory:")
    if not in_memory and not (folder := Path(str(parsed.database)).parent).is_dir():
        raise ClarqueError(f"The store's folder {folder} does not exist. Create it, or name another store.")
    engine = sa.create_engine(
        parsed,
        future=True,
        hide_parameters=True,  # they are users' words, and errors get logged
        poolclass=StaticPool if in_memory else QueuePool,
        connect_args={"check_same_thread": False, "timeout": WAIT_SECONDS},
    )
    sa.event.listen(engine, "connect", _configure_sqlite)
    return engine


def _configure_sqlite(connection: Any, _: Any) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")
