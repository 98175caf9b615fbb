"""API keys. Only a hash is stored; a key is random enough that a fast hash is safe."""

import hashlib
import secrets
import time
from contextlib import suppress
from datetime import datetime

from cachetools import LRUCache, TTLCache
from pydantic import BaseModel
from sqlalchemy import Connection, insert, select, update

from graph_schema.fields import Name
from service.access.callers import Caller, Role
from service.access.grants import Grant, free_cases
from service.errors import Problem
from service.storage.audit import audit
from service.storage.database import Database
from service.storage.tables import keys

# How long keys are cached, so a revoked one may work for this long.
_REMEMBER_SECONDS = 1


class NewKey(Grant):
    name: Name


class Key(BaseModel):
    id: str
    name: str
    role: Role
    communities: list[str]
    created_at: datetime
    revoked_at: datetime | None


def create_key(connection: Connection, by: Caller, key: NewKey) -> str:
    key_id = secrets.token_hex(6)
    secret = f"fc_{key_id}_{secrets.token_hex(24)}"
    row = {"id": key_id, "digest": digest(secret), **key.model_dump()}
    connection.execute(insert(keys).values(**row, created_at=time.time()))
    audit(connection, by.id, "key.created", key_id, role=key.role)
    return secret


def list_keys(connection: Connection) -> list[Key]:
    return [Key(**row) for row in connection.execute(select(keys).order_by(keys.c.created_at)).mappings()]


def revoke_key(connection: Connection, by: Caller, id_or_name: str) -> None:
    named = (keys.c.id == id_or_name) | (keys.c.name == id_or_name) | (keys.c.digest == digest(id_or_name))
    found = connection.scalars(select(keys.c.id).where(named, keys.c.revoked_at.is_(None))).all()
    if not found:
        raise Problem(404, "no working key has that id or name")
    if len(found) > 1:
        raise Problem(409, f"several keys have that name; give one of the ids {', '.join(found)}")
    connection.execute(update(keys).where(keys.c.id == found[0]).values(revoked_at=time.time()))
    free_cases(connection, f"key:{found[0]}")
    audit(connection, by.id, "key.revoked", found[0])


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class Keyring:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: TTLCache[str, Caller] = TTLCache(10_000, _REMEMBER_SECONDS)
        self._once_known: LRUCache[str, Caller] = LRUCache(10_000)

    async def caller(self, secret: str, *, or_remembered: bool = False) -> Caller | None:
        """With `or_remembered`, a key that worked when it was last tried works while the database is down."""
        hashed = digest(secret)
        if known := self._known.get(hashed):
            return known
        query = select(keys).where(keys.c.digest == hashed, keys.c.revoked_at.is_(None))
        try:
            row = await self._database.look_up(lambda connection: connection.execute(query).first())
        except Problem:
            if or_remembered and hashed in self._once_known:
                return self._once_known[hashed]
            raise
        if not row:
            self._once_known.pop(hashed, None)
            return None
        if row.role == Role.ADMIN and not row.first_used_at:
            used = update(keys).filter_by(id=row.id).values(first_used_at=time.time())
            with suppress(Problem):  # the key works all the same, and its next use is noted
                await self._database.write(lambda connection: connection.execute(used))
        caller = Caller(f"key:{row.id}", Role(row.role), tuple(row.communities))
        self._known[hashed] = self._once_known[hashed] = caller
        return caller
