"""Webhook addresses, their failures, and the feed."""

import base64
import json
import secrets
import time
from datetime import datetime
from typing import Annotated, Any

from fastapi import Query
from pydantic import BaseModel, Field
from sqlalchemy import Connection, Row, delete, insert, select, update

from agent.answering import new_id
from graph_schema.fields import Name, Prose, Record
from service.access.callers import Role
from service.errors import Problem
from service.http.routing import CurrentCaller, RuntimeDep, router_for
from service.storage.audit import audit
from service.storage.counters import count
from service.storage.tables import deliveries, events, webhooks
from service.webhooks.delivery import note_success, resolve, send
from service.webhooks.events import event, feed

admin, platform = router_for(Role.ADMIN, "Webhooks"), router_for(Role.PLATFORM, "Webhooks")
routers = [admin, platform]

Cursor = Annotated[int, Query(ge=0, lt=2**63)]
PageSize = Annotated[int, Query(ge=1, le=1000)]


class NewWebhook(Record):
    url: Annotated[Prose, Field(max_length=2000)]
    community: Name | None = None
    """Unset, it hears of every community."""


class Webhook(BaseModel):
    id: str
    url: str
    community: str | None
    enabled: bool
    delivered_at: datetime | None = None
    """Its last success."""


class CreatedWebhook(Webhook):
    secret: str
    """Shown this once. Verify deliveries with it."""


class Failure(BaseModel):
    event_id: str
    event_seq: int
    attempts: int
    error: str
    next_attempt_at: datetime | None
    """Null once it has been given up."""


class Tested(BaseModel):
    error: str | None
    """Null if the test arrived."""


class Replayed(BaseModel):
    events: int


class Feed(BaseModel):
    events: list[dict[str, Any]]
    cursor: int
    """Send it as `after` next time."""


@platform.get("/events")
async def read_events(runtime: RuntimeDep, caller: CurrentCaller, after: Cursor = 0, limit: PageSize = 100) -> Feed:
    """The events that webhooks carry, oldest first."""
    found = await runtime.database.read(feed, after, limit, caller.communities)
    return Feed(events=found, cursor=found[-1]["seq"] if found else after)


@admin.post("/webhooks", status_code=201)
async def create_webhook(webhook: NewWebhook, runtime: RuntimeDep, caller: CurrentCaller) -> CreatedWebhook:
    await resolve(webhook.url, runtime.settings.allow_private_webhooks)
    secret = "whsec_" + base64.b64encode(secrets.token_bytes(32)).decode()
    created = CreatedWebhook(id=new_id(), enabled=True, secret=secret, **webhook.model_dump())

    def write(connection: Connection) -> None:
        connection.execute(insert(webhooks).values(created.model_dump()))
        audit(connection, caller.id, "webhook.created", created.id, webhook.community)

    await runtime.database.write(write)
    return created


@admin.get("/webhooks")
async def list_webhooks(runtime: RuntimeDep) -> list[Webhook]:
    return await runtime.database.read(lambda db: [Webhook(**row) for row in db.execute(select(webhooks)).mappings()])


@admin.delete("/webhooks/{webhook_id}", status_code=204)
async def delete_webhook(webhook_id: Name, runtime: RuntimeDep, caller: CurrentCaller) -> None:
    def write(connection: Connection) -> None:
        _require(connection, webhook_id)
        count(connection, "events", 0)  # the lock that `emit` takes, so that it adds no delivery behind our back
        connection.execute(delete(webhooks).filter_by(id=webhook_id))
        connection.execute(delete(deliveries).filter_by(webhook_id=webhook_id))
        audit(connection, caller.id, "webhook.deleted", webhook_id)

    await runtime.database.write(write)


@admin.get("/webhooks/{webhook_id}/failures")
async def list_failures(
    webhook_id: Name, runtime: RuntimeDep, after: Cursor = 0, limit: PageSize = 100
) -> list[Failure]:
    """Events that have not arrived, whether or not they will be tried again."""

    def read(connection: Connection) -> list[Failure]:
        _require(connection, webhook_id)
        query = select(deliveries, events.c.id.label("event_id"), deliveries.c.due_at.label("next_attempt_at"))
        query = query.filter_by(webhook_id=webhook_id).where(deliveries.c.error.is_not(None), events.c.seq > after)
        query = query.join(events, events.c.seq == deliveries.c.event_seq).order_by(events.c.seq).limit(limit)
        return [Failure(**row) for row in connection.execute(query).mappings()]

    return await runtime.database.read(read)


@admin.post("/webhooks/{webhook_id}/test")
async def send_test(webhook_id: Name, runtime: RuntimeDep) -> Tested:
    """Send it one signed `webhook.test` event now, which is not in the feed and is not tried again."""
    hook = await runtime.database.read(_require, webhook_id)
    body, private = event(0, "webhook.test", hook.community), runtime.settings.allow_private_webhooks
    attempt = await send(hook.url, hook.secret, body["id"], json.dumps(body), allow_private=private)
    if not attempt.error:
        await runtime.database.write(note_success, webhook_id)
    return Tested(error=attempt.error)


@admin.post("/webhooks/{webhook_id}/replay")
async def replay(webhook_id: Name, runtime: RuntimeDep, caller: CurrentCaller) -> Replayed:
    """Try every failure again now, and turn the webhook back on if the receiver had said that it was gone."""

    def write(connection: Connection) -> Replayed:
        _require(connection, webhook_id)
        connection.execute(update(webhooks).filter_by(id=webhook_id).values(enabled=True))
        failed = update(deliveries).filter_by(webhook_id=webhook_id).where(deliveries.c.error.is_not(None))
        audit(connection, caller.id, "webhook.replayed", webhook_id)
        return Replayed(events=connection.execute(failed.values(attempts=0, due_at=time.time())).rowcount)

    return await runtime.database.write(write)


def _require(connection: Connection, webhook_id: str) -> Row[Any]:
    if not (hook := connection.execute(select(webhooks).filter_by(id=webhook_id)).first()):
        raise Problem(404, "there is no such webhook", "webhook_id")
    return hook
