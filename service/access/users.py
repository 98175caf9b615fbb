"""Logins for the console."""

import asyncio
import secrets
import time
from contextlib import suppress
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from pydantic import BaseModel
from sqlalchemy import Connection, delete, func, insert, select, update

from graph_schema.fields import Slug
from service.access.callers import Caller, Role
from service.access.grants import ADMINS_ARE_UNLIMITED, Grant, free_cases
from service.access.keys import digest
from service.errors import Problem
from service.storage.audit import audit
from service.storage.counters import count
from service.storage.database import Database
from service.storage.tables import sessions, users

SESSION_SECONDS = 12 * 3600
SHORTEST_PASSWORD = 10
_WINDOW_SECONDS = 300
_TRIES_PER_NAME, _TRIES_PER_ADDRESS = 8, 40

# OWASP's argon2id profile. The default takes 64 MB for each login under way.
_hasher = PasswordHasher(time_cost=2, memory_cost=19_456, parallelism=1)


class NewUser(Grant):
    name: Slug


class User(BaseModel):
    name: str
    role: Role
    communities: list[str]


def new_password() -> str:
    return secrets.token_urlsafe(15)


def create_user(connection: Connection, by: Caller, user: NewUser) -> str:
    """Returns the password."""
    name, role = user.name, user.role
    if role in (Role.PLATFORM, Role.MONITOR):
        raise Problem(422, "a login is for a reviewer or an admin; a program uses a key", "role")
    if connection.scalar(select(users.c.name).where(users.c.name == name)):
        raise Problem(409, f"there is already a login called {name}", "name")
    password = new_password()
    row = {**user.model_dump(), "password_hash": _hasher.hash(password)}
    connection.execute(insert(users).values(**row, created_at=time.time()))
    audit(connection, by.id, "user.created", name, role=role)
    return password


def set_password(connection: Connection, by: Caller, name: str, password: str) -> None:
    """Signs the user out everywhere."""
    if len(password) < SHORTEST_PASSWORD:
        raise Problem(422, f"must have at least {SHORTEST_PASSWORD} characters", "password")
    change = update(users).where(users.c.name == name).values(password_hash=_hasher.hash(password))
    if not connection.execute(change).rowcount:
        raise Problem(404, f"there is no login called {name}")
    connection.execute(delete(sessions).where(sessions.c.user_name == name))
    audit(connection, by.id, "user.password_set", name)


def delete_user(connection: Connection, by: Caller, name: str) -> None:
    if not connection.execute(delete(users).where(users.c.name == name)).rowcount:
        raise Problem(404, f"there is no login called {name}")
    if not connection.scalar(select(func.count()).where(users.c.role == Role.ADMIN)):
        raise Problem(409, "the last admin cannot be removed")
    connection.execute(delete(sessions).where(sessions.c.user_name == name))
    free_cases(connection, f"user:{name}")
    audit(connection, by.id, "user.deleted", name)


def set_communities(connection: Connection, by: Caller, name: str, communities: list[str]) -> None:
    role = connection.scalar(select(users.c.role).where(users.c.name == name))
    if not role:
        raise Problem(404, f"there is no login called {name}")
    if role == Role.ADMIN and communities:
        raise Problem(422, ADMINS_ARE_UNLIMITED, "communities")
    connection.execute(update(users).where(users.c.name == name).values(communities=communities))
    free_cases(connection, f"user:{name}")
    audit(connection, by.id, "user.changed", name, communities=communities)


def list_users(connection: Connection) -> list[User]:
    return [User(**row) for row in connection.execute(select(users).order_by(users.c.name)).mappings()]


async def log_in(database: Database, name: str, password: str, address: str) -> str:
    """Returns the session's token."""
    now = time.time()
    ends = (now // _WINDOW_SECONDS + 1) * _WINDOW_SECONDS
    limits = {f"login/{ends}/name/{digest(name)}": _TRIES_PER_NAME, f"login/{ends}/from/{address}": _TRIES_PER_ADDRESS}

    # A try is counted before it is checked, so that many at once cannot slip past the limit.
    def begin(connection: Connection) -> str | None:
        if any(count(connection, counter, 1, ends) > limit for counter, limit in limits.items()):
            raise Problem(429, "too many failed logins; wait a few minutes", retry_after=ends - now)
        return connection.scalars(select(users.c.password_hash).where(users.c.name == name)).first()

    def admit(connection: Connection) -> str:
        for counter in limits:
            count(connection, counter, -1, ends)
        token = secrets.token_urlsafe(32)
        connection.execute(
            insert(sessions).values(digest=digest(token), user_name=name, expires_at=now + SESSION_SECONDS)
        )
        connection.execute(update(users).filter_by(name=name, first_used_at=None).values(first_used_at=now))
        audit(connection, f"user:{name}", "user.logged_in", name)
        return token

    stored = await database.write(begin)
    with suppress(VerificationError):
        # An unknown name takes as long as a known one.
        if await asyncio.to_thread(lambda: _hasher.verify(stored or _decoy(), password)) and stored:
            return await database.write(admit)
    raise Problem(401, "wrong name or password")


def log_out(connection: Connection, token: str) -> None:
    connection.execute(delete(sessions).where(sessions.c.digest == digest(token)))


def session_caller(connection: Connection, token: str) -> Caller | None:
    query = select(users).join(sessions, sessions.c.user_name == users.c.name)
    row = connection.execute(
        query.where(sessions.c.digest == digest(token), sessions.c.expires_at > time.time())
    ).first()
    return Caller(f"user:{row.name}", Role(row.role), tuple(row.communities)) if row else None


@cache
def _decoy() -> str:
    return _hasher.hash(new_password())
