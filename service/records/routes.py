"""An author's data, the audit log and the transparency report."""

import time
from datetime import UTC, date, datetime
from typing import Annotated, Any

from fastapi import Query
from pydantic import BaseModel
from sqlalchemy import Connection, select

from agent.post import DEFAULT_COMMUNITY
from graph_schema.fields import Name
from graph_schema.policy import Case
from service.access.callers import Role
from service.http.routing import Parts, Who, router_for
from service.moderation.stored import DecisionRecord, full_record, load_all
from service.policy.communities import next_version
from service.records.forgetting import erase_author, quoted_in
from service.records.transparency import Transparency, transparency
from service.storage.tables import appeals, audit_log, decisions, precedents, reports, strikes
from service.webhooks.routes import Cursor, PageSize

admin = router_for(Role.ADMIN, "Records")
routers = [admin]

Day = Annotated[date | None, Query(ge=date(1970, 1, 1), le=date(2500, 1, 1))]


class Filed(BaseModel):
    decision_id: str
    reason: str
    created_at: datetime


class AuthorExport(BaseModel):
    decisions: list[DecisionRecord]
    precedents: list[Case]
    strikes: list[datetime]
    reports: list[Filed]
    appeals: list[Filed]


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
async def export_author(author_id: Name, parts: Parts, community: Name = DEFAULT_COMMUNITY) -> AuthorExport:
    """All that is held of one author in one community."""

    def read(connection: Connection) -> AuthorExport:
        theirs = {"community": community, "author_id": author_id}
        own = load_all(connection, decisions.c.community == community, decisions.c.author_id == author_id)
        filed = {"community": community, "reporter_id": author_id}
        as_author = (
            select(appeals)
            .filter_by(reporter_id="")
            .where(appeals.c.decision_id.in_(select(decisions.c.id).filter_by(**theirs)))
        )
        return AuthorExport.model_validate(
            {
                "decisions": [full_record(connection, stored) for stored in own],
                "precedents": map(
                    Case.model_validate_json, connection.scalars(select(precedents.c.case_json).filter_by(**theirs))
                ),
                "strikes": connection.scalars(select(strikes.c.created_at).filter_by(**theirs)),
                "reports": map(dict, connection.execute(select(reports).filter_by(**filed)).mappings()),
                "appeals": map(
                    dict, connection.execute(as_author.union(select(appeals).filter_by(**filed))).mappings()
                ),
            }
        )

    return await parts.database.read(read)


@admin.delete("/authors/{author_id:path}")
async def erase(author_id: Name, parts: Parts, who: Who, community: Name = DEFAULT_COMMUNITY) -> Erased:
    """Erase one author's words from the records, the precedents, the graph and the cache."""
    quoting = await parts.database.read(quoted_in, community, author_id)

    def write(connection: Connection) -> int:
        next_version(connection, community, "erasures")
        return erase_author(connection, who, community, author_id, quoting)

    erased = await parts.database.write(write)
    await parts.librarian.catch_up_with(community)
    return Erased(decisions=erased)


@admin.get("/audit")
async def read_audit(parts: Parts, after: Cursor = 0, limit: PageSize = 100) -> list[AuditEntry]:
    """Who did what, oldest first."""
    query = select(audit_log).where(audit_log.c.seq > after).order_by(audit_log.c.seq).limit(limit)

    def read(connection: Connection) -> list[AuditEntry]:
        if connection.dialect.name == "postgresql":  # or the cursor could pass an entry that is yet to commit
            connection.exec_driver_sql(f"LOCK TABLE {audit_log.name} IN SHARE MODE")
        return [AuditEntry(**row) for row in connection.execute(query).mappings()]

    return await parts.database.read(read)


@admin.get("/transparency")
async def read_transparency(
    parts: Parts, community: Name | None = None, since: Day = None, until: Day = None
) -> Transparency:
    """From the start of `since` to the end of `until`, in UTC. Unset, the last 365 days."""
    end = _midnight(until) + 86_400 if until else time.time()
    start = _midnight(since) if since else max(end - 365 * 86_400, 0)
    return await parts.database.read(transparency, [community] if community else [], start, end)


def _midnight(day: date) -> float:
    return datetime(day.year, day.month, day.day, tzinfo=UTC).timestamp()
