"""Appeals and statements of reasons, through the API."""

from typing import Literal

from fastapi import Request, Response
from sqlalchemy import Connection

from graph_schema.fields import Name
from service.access.callers import Role
from service.appeals.filing import Appeal, AppealRequest, file_appeal, get_appeal
from service.appeals.statement import Statement, make_statement
from service.http.routing import CurrentCaller, RuntimeDep, public_url, router_for
from service.storage.decision_rows import load

platform, anyone = router_for(Role.PLATFORM, "Appeals"), router_for(None, "Appeals")
routers = [platform, anyone]


@platform.post("/appeals", status_code=201, responses={200: {"model": Appeal, "description": "Already open"}})
async def appeal(request: AppealRequest, response: Response, runtime: RuntimeDep, caller: CurrentCaller) -> Appeal:
    """The author, or someone who reported the post, can appeal for six months."""
    new, filed = await runtime.database.write(file_appeal, caller, request)
    response.status_code = 201 if new else 200
    return filed


@anyone.get("/appeals/{appeal_id}")
async def read_appeal(appeal_id: Name, runtime: RuntimeDep, caller: CurrentCaller) -> Appeal:
    return await runtime.database.read(get_appeal, caller, appeal_id)


@anyone.get("/decisions/{decision_id}/statement")
async def statement(
    decision_id: Name,
    request: Request,
    runtime: RuntimeDep,
    caller: CurrentCaller,
    language: Literal["zh", "en"] | None = None,
    reporter_id: Name | None = None,
) -> Statement:
    """The statement of reasons, in the post's language unless another is named."""

    def read(connection: Connection) -> Statement:
        stored = load(connection, decision_id, caller)
        return make_statement(connection, stored, public_url(runtime, request), reporter_id or "", language)

    return await runtime.database.read(read)
