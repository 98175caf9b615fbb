"""Appeals and statements of reasons, through the API."""

from typing import Literal

from fastapi import Request, Response
from sqlalchemy import Connection

from graph_schema.fields import Name
from service.access.callers import Role
from service.appeals.filing import Appeal, AppealRequest, file_appeal, get_appeal
from service.appeals.statement import Statement, make_statement
from service.http.routing import Parts, Who, public_url, router_for
from service.moderation.stored import load

platform, anyone = router_for(Role.PLATFORM, "Appeals"), router_for(None, "Appeals")
routers = [platform, anyone]


@platform.post("/appeals", status_code=201, responses={200: {"model": Appeal, "description": "Already open"}})
async def appeal(request: AppealRequest, response: Response, parts: Parts, who: Who) -> Appeal:
    """The author, or someone who reported the post, can appeal for six months."""
    new, filed = await parts.database.write(file_appeal, who, request)
    response.status_code = 201 if new else 200
    return filed


@anyone.get("/appeals/{appeal_id}")
async def read_appeal(appeal_id: Name, parts: Parts, who: Who) -> Appeal:
    return await parts.database.read(get_appeal, who, appeal_id)


@anyone.get("/decisions/{decision_id}/statement")
async def statement(
    decision_id: Name,
    request: Request,
    parts: Parts,
    who: Who,
    language: Literal["zh", "en"] | None = None,
    reporter_id: Name | None = None,
) -> Statement:
    """The statement of reasons, in the post's language unless another is named."""

    def read(connection: Connection) -> Statement:
        stored = load(connection, decision_id, who)
        return make_statement(connection, stored, public_url(parts, request), reporter_id or "", language)

    return await parts.database.read(read)
