"""The console's pages for running the service: access, webhooks and the records of what was done."""

import json
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from sqlalchemy import Connection, case, func, select

from graph_schema.fields import Name
from service.access.callers import Role
from service.access.keys import list_keys
from service.access.users import list_users
from service.console.rendering import language_of
from service.console.rewording import reworded_remark
from service.console.sessions import AdminVisiting
from service.http.routing import RuntimeDep, router_for
from service.records.routes import Day, read_transparency
from service.storage.tables import appeals, audit_log, cases, deliveries, events, keys, webhooks
from service.webhooks.routes import Tested, send_test

pages = APIRouter(prefix="/console", include_in_schema=False)
fragments = router_for(Role.ADMIN, "Console", in_schema=False)
routers = [pages, fragments]

_PAGE, _MISSED_SHOWN = 50, 5

# The log holds only ids. These are the keys' names, and the decision that an entry is about.
_event, _subject = audit_log.c.event, audit_log.c.subject
_LOG_ENTRIES = select(
    audit_log,
    select(keys.c.name).where("key:" + keys.c.id == audit_log.c.actor).label("actor_key"),
    select(keys.c.name).where(keys.c.id == _subject).label("subject_key"),
    case(
        (_event.startswith("decision.") | _event.startswith("post."), _subject),
        (_event.startswith("appeal."), select(appeals.c.decision_id).filter_by(id=_subject).scalar_subquery()),
        (_event.startswith("case."), select(cases.c.decision_id).filter_by(id=_subject).scalar_subquery()),
    ).label("decision_id"),
)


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


@fragments.post("/console/webhooks/{webhook_id}/test")
async def try_webhook(webhook_id: Name, request: Request, runtime: RuntimeDep) -> Tested:
    error = (await send_test(webhook_id, runtime)).error
    return Tested(error=error and reworded_remark(error, language_of(request)))


@pages.get("/transparency")
async def transparency_page(
    visit: AdminVisiting, runtime: RuntimeDep, since: Day = None, until: Day = None
) -> Response:
    return visit.page("transparency", report=await read_transparency(runtime, visit.community or None, since, until))


@pages.get("/log")
async def audit_log_page(
    visit: AdminVisiting, runtime: RuntimeDep, before: Annotated[int, Query(ge=0, lt=2**63)] = 2**63 - 1
) -> Response:
    query = _LOG_ENTRIES.where(audit_log.c.seq < before).order_by(audit_log.c.seq.desc()).limit(_PAGE)
    query = query.where(audit_log.c.community == visit.community) if visit.community else query
    entries = await runtime.database.read(lambda connection: connection.execute(query).all())
    return visit.page("log", entries=entries, older=entries[-1].seq if len(entries) == _PAGE else None)
