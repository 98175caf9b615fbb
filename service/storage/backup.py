"""Backups and moves. A backup is an SQLite database, whichever kind it was taken from."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import URL, exc, func, insert, select, text

from service.errors import SetupError
from service.storage.database import Database, cause_of, open_at
from service.storage.tables import metadata

_ROWS_AT_ONCE = 2000


def copy_tables(source: Database, target: Database) -> dict[str, int]:
    """Copy a snapshot of the source into an empty target, in one transaction. Returns each table's row count."""
    snapshot = {"isolation_level": "REPEATABLE READ"} if source.engine.dialect.name == "postgresql" else {}
    copied = dict.fromkeys(metadata.tables, 0)
    try:
        with source.engine.execution_options(**snapshot).begin() as old, target.transaction() as new:
            for table in metadata.sorted_tables:
                if new.execute(select(table).limit(1)).first():
                    raise SetupError(f"{target.engine.url} is in use (it has {table.name}); name a new, empty database")
            for table in metadata.sorted_tables:
                rows = old.execute(select(table), execution_options={"yield_per": _ROWS_AT_ONCE})
                for page in rows.mappings().partitions(_ROWS_AT_ONCE):
                    new.execute(insert(table), [dict(row) for row in page])
                    copied[table.name] += len(page)
                if new.dialect.name == "postgresql" and table.autoincrement_column is table.c.get("seq") is not None:
                    sequence = func.pg_get_serial_sequence(table.name, "seq")
                    new.execute(select(func.setval(sequence, func.max(table.c.seq))))
            new.execute(text("ANALYZE"))
    except exc.DBAPIError as error:
        raise SetupError(f"nothing was copied: {cause_of(error)}") from None
    return copied


def back_up(source: Database, path: Path) -> dict[str, int]:
    """The file appears only once it is whole, and only its owner can read it."""
    if path.exists():
        raise SetupError(f"{path} exists; name a new file")
    if not path.parent.is_dir():
        raise SetupError(f"there is no folder {path.parent}")
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".fencun-") as folder:
        part = Path(folder, "backup")
        os.close(os.open(part, os.O_CREAT, 0o600))
        with closing(open_at(URL.create("sqlite", database=str(part)))) as target:
            copied = copy_tables(source, target)
        with closing(sqlite3.connect(part)) as connection:
            connection.execute("PRAGMA journal_mode=DELETE")  # one file, which opens on read-only storage too
        part.rename(path)
    return copied


@contextmanager
def opened_backup(path: Path) -> Iterator[Database]:
    """A copy, migrated if an earlier release wrote it. The file itself is never changed."""
    path.open("rb").close()
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "backup")
        try:
            with (
                closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as original,
                closing(sqlite3.connect(copy)) as scratch,
            ):
                original.execute("SELECT 1 FROM alembic_version, decisions LIMIT 1")
                original.backup(scratch)
                if (verdict := scratch.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
                    raise sqlite3.DatabaseError(verdict.splitlines()[-1])
        except (sqlite3.Error, UnicodeDecodeError) as error:
            raise SetupError(f"{path} is not a whole Fencun backup: {error}") from None
        with closing(open_at(URL.create("sqlite", database=str(copy)))) as database:
            yield database
