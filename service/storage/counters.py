"""Small values that every worker shares."""

import time

from sqlalchemy import Connection, select

from service.storage.database import upsert
from service.storage.tables import counters, notes


def count(connection: Connection, name: str, step: int = 1, expires_at: float | None = None) -> int:
    """The new value. The counter stays locked until the commit, so values are committed in their order."""
    statement = upsert(connection, counters).values(name=name, value=step, expires_at=expires_at)
    statement = statement.on_conflict_do_update(index_elements=["name"], set_={"value": counters.c.value + step})
    return int(connection.execute(statement.returning(counters.c.value)).scalar_one())


def count_today(connection: Connection, name: str, step: int = 1) -> int:
    """Starts from nothing each day, in UTC."""
    day = int(time.time() // 86_400)
    return count(connection, f"{day}/{name}", step, (day + 1) * 86_400)


def counted_today(connection: Connection, name: str) -> int:
    return connection.scalar(select(counters.c.value).filter_by(name=f"{int(time.time() // 86_400)}/{name}")) or 0


def read_note(connection: Connection, name: str) -> str | None:
    return connection.scalars(select(notes.c.value).where(notes.c.name == name)).first()


def write_note(connection: Connection, name: str, value: str) -> None:
    statement = upsert(connection, notes).values(name=name, value=value)
    connection.execute(statement.on_conflict_do_update(index_elements=["name"], set_={"value": value}))
