"""The outbox. An event is written in the transaction of the change that it tells of, so neither exists alone."""

import json
import time
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, case, insert, literal, select

from agent.answering import new_id
from service.storage.counters import count
from service.storage.decision_rows import DecisionRow
from service.storage.tables import deliveries, events, webhooks


def event(seq: int, kind: str, community: str | None, /, **data: Any) -> dict[str, Any]:
    head = {"id": f"evt_{new_id()}", "seq": seq, "type": kind, "timestamp": datetime.now(UTC).isoformat()}
    return head | {"data": {"community": community, **data}}


def emit(connection: Connection, community: str, kind: str, /, **data: Any) -> None:
    # A counter is used because a SQL sequence's numbers can be committed out of order, so readers could skip one.
    seq, now = count(connection, "events"), time.time()
    body = event(seq, kind, community, **data)
    row = {"seq": seq, "id": body["id"], "community": community, "body": json.dumps(body, ensure_ascii=False)}
    connection.execute(insert(events).values(**row, at=now))
    # What a disabled webhook misses is kept as a failure, for a replay.
    due, error = case((webhooks.c.enabled, now)), case((~webhooks.c.enabled, "missed while disabled"))
    listening = select(webhooks.c.id, literal(seq), literal(0), due, error).where(
        webhooks.c.community.is_(None) | (webhooks.c.community == community)
    )
    columns = ["webhook_id", "event_seq", "attempts", "due_at", "error"]
    connection.execute(insert(deliveries).from_select(columns, listening))


def emit_about(connection: Connection, stored: DecisionRow, kind: str, **data: Any) -> None:
    if not stored.shadow:
        state = stored.decision.model_dump(mode="json", include={"decision_id", "action", "visible", "decided_by"})
        emit(connection, stored.community, kind, post_id=stored.post_id, **state, **data)


def feed(connection: Connection, after: int, limit: int, communities: Sequence[str]) -> list[dict[str, Any]]:
    query = select(events.c.body).where(events.c.seq > after).order_by(events.c.seq).limit(limit)
    bodies = connection.scalars(query.where(events.c.community.in_(communities)) if communities else query)
    return [json.loads(body) for body in bodies]
