"""The console's pages for running the service: access, webhooks and the records of what was done."""

import json
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from sqlalchemy import Connection, func, select

from service.access.keys import list_keys
from service.access.users import list_users
from service.console.sessions import AdminVisiting
from service.http.routing import RuntimeDep
from service.records.routes import Day, read_transparency
from service.storage.tables import audit_log, deliveries, events, webhooks

pages = APIRouter(prefix="/console", include_in_schema=False)
routers = [pages]

_PAGE, _MISSED_SHOWN = 50, 5


@pages.get("/access")
async def access(visit: AdminVisiting, runtime: RuntimeDep) -> Response:
    return visit.page(
        "access", users=await runtime.database.read(list_users), keys=await runtime.database.read(list_keys)
    )


@pages.get("/webhooks")
async def webhook_page(visit: AdminVisiting, runtime: RuntimeDep) -> Response:
    def read(connection: Connection) -> list[dict[str, Any]]:
        hooks = []
        for hook in connection.execute(select(webhooks).order_by(webhooks.c.id)).all():
            failed = (deliveries.c.webhook_id == hook.id, deliveries.c.error.is_not(None))
            latest = select(events.c.at, events.c.body, deliveries.c.error).where(*failed)
            latest = latest.where(events.c.seq == deliveries.c.event_seq).order_by(events.c.seq.desc())
            missed = [
                (at, json.loads(body)["type"], error)
                for at, body, error in connection.execute(latest.limit(_MISSED_SHOWN))
            ]
            failures = connection.scalar(select(func.count()).where(*failed))
            hooks.append({"hook": hook, "failures": failures, "missed": missed})
        return hooks

    return visit.page("webhooks", hooks=await runtime.database.read(read))


@pages.get("/transparency")
async def transparency_page(
    visit: AdminVisiting, runtime: RuntimeDep, since: Day = None, until: Day = None
) -> Response:
    return visit.page("transparency", report=await read_transparency(runtime, visit.community or None, since, until))


@pages.get("/log")
async def audit_log_page(
    visit: AdminVisiting, runtime: RuntimeDep, before: Annotated[int, Query(ge=0, lt=2**63)] = 2**63 - 1
) -> Response:
    query = select(audit_log).where(audit_log.c.seq < before).order_by(audit_log.c.seq.desc()).limit(_PAGE)
    query = query.filter_by(community=visit.community) if visit.community else query
    entries = await runtime.database.read(lambda connection: connection.execute(query).all())
    return visit.page("log", entries=entries, older=entries[-1].seq if len(entries) == _PAGE else None)
