"""One implementation for SQLite and PostgreSQL."""

import asyncio
import math
import os
import sqlite3
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, closing
from functools import partial
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, exc, make_url, text
from sqlalchemy.dialects import postgresql, sqlite

from service.errors import Problem, SetupError
from service.settings import Settings

P = ParamSpec("P")
T = TypeVar("T")

_MIGRATION_LOCK = 0x66656E63
_ATTEMPTS = 5
_LOCK_SECONDS = 4
_TOUCH = text("INSERT INTO notes (name, value) VALUES ('checked', :now) ON CONFLICT (name) DO UPDATE SET value = :now")
_DEADLOCK, _READ_ONLY = "40P01", "25006"
# A server that has vanished from the network is given up on within seconds, not the kernel's quarter of an hour.
_TIMEOUTS = {"connect_timeout": 3, "tcp_user_timeout": 10_000, "keepalives_idle": 5, "keepalives_interval": 2}


class Database:
    """Work is a function of a connection. It runs in one transaction, in a thread, off the event loop."""

    def __init__(self, url: URL) -> None:
        self.engine = _engine(url)
        self._writing = self.engine.execution_options(writes=True)
        self._looking_up = self.engine.execution_options(looks_up=True)
        self._readers, self._for_posts = ThreadPoolExecutor(4, "read"), ThreadPoolExecutor(3, "look-up")
        self._write_failed_at = -math.inf
        # SQLite has one writer at a time, and waiting in line beats polling for its lock.
        self._writers = ThreadPoolExecutor(1 if self.engine.dialect.name == "sqlite" else 4, "write")

    async def read(self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._run(self._readers, lambda connection: work(connection, *args, **kwargs))

    async def look_up(self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """A read that a post waits for. These have threads of their own, which no slow page or export can take.

        Each of its statements sees what is committed by then.
        """
        return await self._run(self._for_posts, lambda connection: work(connection, *args, **kwargs))

    async def check_writable(self) -> None:
        """Raises Problem. A full disk can still take a small write, so a recent failed write counts too."""
        if time.monotonic() - self._write_failed_at < _LOCK_SECONDS:
            raise Problem(503, "the database is unavailable: a write has just failed", retry_after=1)
        await self.write(lambda connection: connection.execute(_TOUCH, {"now": str(time.time())}))

    async def empty_log(self) -> bool:
        """Truncate SQLite's write-ahead log, whose old pages may still hold erased text.

        False if a reader is in the way.
        """
        if self.engine.dialect.name != "sqlite":
            return True

        def checkpoint() -> bool:
            with closing(self.engine.raw_connection()) as connection, closing(connection.cursor()) as cursor:
                cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
                return not cursor.fetchall()[0][0]

        return await asyncio.get_running_loop().run_in_executor(self._writers, checkpoint)

    async def write(self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Committed when it returns. If it loses a race with another process, `work` is run again."""
        return await self._run(self._writers, lambda connection: work(connection, *args, **kwargs))

    def transaction(self, *, writes: bool = True) -> AbstractContextManager[Connection]:
        """For where there is no event loop."""
        return (self._writing if writes else self.engine).begin()

    def migrate(self) -> None:
        with self.transaction() as connection:
            if connection.dialect.name == "postgresql":  # replicas that start together take turns
                connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
            command.upgrade(alembic_config(connection), "head")

    def close(self) -> None:
        self._readers.shutdown()
        self._for_posts.shutdown()
        self._writers.shutdown()
        self.engine.dispose()

    async def _run(self, threads: ThreadPoolExecutor, work: Callable[[Connection], T]) -> T:
        writes, asked = threads is self._writers, time.monotonic()
        connect = self._looking_up.connect if threads is self._for_posts else partial(self.transaction, writes=writes)

        def transact(attempt: int = 1) -> T:
            if writes and self._write_failed_at > asked:  # fail fast, so queued writes do not each time out
                raise Problem(503, "the database is unavailable: a write has just failed", retry_after=1)
            try:
                with connect() as connection:
                    return work(connection)
            except exc.DBAPIError as error:
                state = getattr(error.orig, "sqlstate", "")
                if (isinstance(error, exc.IntegrityError) or state == _DEADLOCK) and attempt < _ATTEMPTS:
                    return transact(attempt + 1)
                if state == _READ_ONLY:  # after a failover, new connections may reach the new primary
                    self.engine.dispose()
                if isinstance(error, exc.OperationalError | exc.InterfaceError) or state == _READ_ONLY:
                    if writes:
                        self._write_failed_at = time.monotonic()
                    raise Problem(503, f"the database is unavailable: {cause_of(error)}", retry_after=1) from error
                raise

        return await asyncio.get_running_loop().run_in_executor(threads, transact)


def open_database(settings: Settings) -> Database:
    """Created if it is new, and migrated if it is old."""
    return open_at(settings.database_url.get_secret_value() if settings.database_url else _in_folder(settings))


def open_at(address: str | URL, name: str = "FENCUN_DATABASE_URL") -> Database:
    try:
        url = make_url(address)
        database = Database(url)
        database.migrate()
    except (exc.ArgumentError, ValueError):
        raise SetupError(f"{name} must look like postgresql://user:password@host/database") from None
    except ModuleNotFoundError:
        raise SetupError("PostgreSQL needs its driver: install Fencun with the `postgres` extra") from None
    except exc.DBAPIError as error:
        raise SetupError(f"cannot open the database {url}: {cause_of(error)}") from None
    except CommandError as error:
        raise SetupError(f"the database {url} was written by a newer Fencun ({error})") from None
    return database


def is_new(settings: Settings) -> bool:
    return not settings.database_url and not sqlite_path(settings).exists()


def sqlite_path(settings: Settings) -> Path:
    return settings.data_dir / "fencun.db"


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return config


def upsert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that takes ON CONFLICT, which both databases spell alike."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def _in_folder(settings: Settings) -> URL:
    try:
        settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=settings.data_dir).close()
        # Only while it is new: closing any descriptor of the file would drop the locks that SQLite holds on it.
        if not sqlite_path(settings).exists():
            os.close(os.open(sqlite_path(settings), os.O_CREAT, 0o600))
    except OSError as error:
        raise SetupError(
            f"cannot write to the data folder {settings.data_dir}: {error.strerror}; set FENCUN_DATA_DIR to another"
        ) from None
    return URL.create("sqlite", database=str(sqlite_path(settings)))


def _engine(url: URL) -> Engine:
    # Parameters are hidden because they are users' text, and errors reach the log.
    if url.get_backend_name() in ("postgres", "postgresql"):
        url = url.set(drivername="postgresql+psycopg")
        # No prepared statements: through a pooler such as PgBouncer, the next transaction may be on another connection.
        options = {name: value for name, value in _TIMEOUTS.items() if name not in url.query} | {
            "prepare_threshold": None
        }
        return create_engine(url, hide_parameters=True, pool_size=11, pool_pre_ping=True, connect_args=options)
    if url.get_backend_name() != "sqlite":
        raise ValueError(url.get_backend_name())
    engine = create_engine(
        url,
        hide_parameters=True,
        pool_size=8,
        pool_use_lifo=True,  # each connection fills a page cache of its own, so as few as possible should work
        connect_args={"timeout": _LOCK_SECONDS, "isolation_level": None},
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: Any) -> None:
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # A transaction that reads and then writes must hold the lock from its start, or it can fail halfway.
        options = connection.get_execution_options()
        if not options.get("looks_up"):
            connection.exec_driver_sql("BEGIN IMMEDIATE" if options.get("writes") else "BEGIN")

    return engine


def cause_of(error: exc.DBAPIError) -> str:
    return str(error.orig).strip().splitlines()[0]
