"""An author's data, the audit log and the transparency report."""

import time
from datetime import UTC, date, datetime
from typing import Annotated, Any

from fastapi import Query
from pydantic import BaseModel
from sqlalchemy import Connection, select

from graph_schema.fields import Name
from service.access.callers import Role
from service.errors import Problem
from service.http.routing import CurrentCaller, RuntimeDep, router_for
from service.records.authors import Author
from service.records.erasure import erase_author
from service.records.export import AuthorExport, export_author
from service.records.transparency import Transparency, transparency
from service.storage.tables import audit_log
from service.webhooks.routes import Cursor, PageSize

admin = router_for(Role.ADMIN, "Records")
routers = [admin]

Day = Annotated[date | None, Query(ge=date(1970, 1, 1), le=date(2500, 1, 1))]


class Erased(BaseModel):
    decisions: int


class AuditEntry(BaseModel):
    seq: int
    at: datetime
    actor: str
    event: str
    community: str | None
    subject: str | None
    detail: dict[str, Any]


@admin.get("/authors/{author_id:path}/export")
async def export(author_id: Name, runtime: RuntimeDep, community: Name | None = None) -> AuthorExport:
    """All that is held of one author, in one community or in all."""
    return await runtime.database.read(export_author, Author(author_id, community))


@admin.delete("/authors/{author_id:path}")
async def erase(author_id: Name, runtime: RuntimeDep, caller: CurrentCaller, community: Name | None = None) -> Erased:
    """Erase one author's words from the records, precedents, graph and cache, in one community or in all."""
    return Erased(decisions=await erase_author(runtime, caller, Author(author_id, community)))


@admin.get("/audit")
async def read_audit(runtime: RuntimeDep, after: Cursor = 0, limit: PageSize = 100) -> list[AuditEntry]:
    """Who did what, oldest first."""
    query = select(audit_log).where(audit_log.c.seq > after).order_by(audit_log.c.seq).limit(limit)

    def read(connection: Connection) -> list[AuditEntry]:
        if connection.dialect.name == "postgresql":  # or the cursor could pass an entry that is yet to commit
            connection.exec_driver_sql(f"LOCK TABLE {audit_log.name} IN SHARE MODE")
        return [AuditEntry(**row) for row in connection.execute(query).mappings()]

    return await runtime.database.read(read)


@admin.get("/transparency")
async def read_transparency(
    runtime: RuntimeDep, community: Name | None = None, since: Day = None, until: Day = None
) -> Transparency:
    """From the start of `since` to the end of `until`, in UTC. Unset, the last 365 days."""
    end = _midnight(until) + 86_400 if until else time.time()
    start = _midnight(since) if since else max(end - 365 * 86_400, 0)
    if start >= end:
        raise Problem(422, "must not be after until, or after today", "since")
    return await runtime.database.read(transparency, [community] if community else [], start, end)


def _midnight(day: date) -> float:
    return datetime(day.year, day.month, day.day, tzinfo=UTC).timestamp()
