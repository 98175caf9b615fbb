"""Delete text when its retention period ends. docs/review.md states how long each copy lives."""

import time
from typing import Any

from sqlalchemy import ColumnElement, Connection, delete, exists, or_, select, update

from agent.decision import Action
from service.appeals.filing import APPEAL_SECONDS
from service.policy.precedents import set_status
from service.review.fallback import close_unheard
from service.review.queue import IS_OPEN
from service.runtime import Runtime
from service.storage.decision_rows import DecisionRow, load_all, without_words
from service.storage.recent_erasures import forget_old_erasures
from service.storage.tables import (
    appeals,
    cases,
    changes,
    counters,
    decisions,
    deliveries,
    events,
    precedents,
    reports,
    sessions,
)

_AT_ONCE = 500
_DAY = 86_400


async def apply_retention(runtime: Runtime) -> None:
    database, days = runtime.database, runtime.settings.retention_days
    await database.write(_sweep, days)
    if not days:
        return
    while await database.write(_close_stale_cases, days):
        pass
    await database.write(_retire_old_precedents, days, runtime.settings.precedent_days)
    # The search may read every row, so it holds no lock.
    due = select(decisions.c.id).where(*_due(days)).order_by(decisions.c.seq).limit(_AT_ONCE)
    while found := await database.read(lambda connection: list(connection.scalars(due))):
        await database.write(_forget_text, found, days)
    await database.empty_log()


def forget_words(connection: Connection, stored: DecisionRow) -> None:
    """Erase the post's text, and all that was written about it."""
    blank: dict[str, Any] = {"text": None, "post_json": None, "parent_id": None}
    stored.save(connection, **blank, **without_words(stored.assessment, stored.decision))
    connection.execute(update(changes).filter_by(decision_id=stored.id).values(note="", before=None))
    for table in (reports, appeals):
        connection.execute(update(table).filter_by(post_key=stored.post_key, decision_id=stored.id).values(reason=""))


def _forget_text(connection: Connection, found: list[str], days: float) -> None:
    for stored in load_all(connection, decisions.c.id.in_(found), *_due(days)):
        forget_words(connection, stored)


def _due(days: float) -> list[ColumnElement[bool]]:
    """Spares a live precedent's post, one in an open case, and one that its author or a reporter can still appeal."""
    now = time.time()
    of_post = decisions.c.post_key
    appealable = (decisions.c.decided_at > now - APPEAL_SECONDS) & or_(
        decisions.c.action.not_in([Action.ALLOW, Action.SUPPORT]), exists().where(reports.c.post_key == of_post)
    )
    in_use = or_(
        decisions.c.case_id.is_not(None),
        exists().where(precedents.c.post_key == of_post, precedents.c.status != "retired"),
        exists().where(reports.c.post_key == of_post, reports.c.closed_at.is_(None)),
        exists().where(appeals.c.post_key == of_post, appeals.c.closed_at.is_(None)),
    )
    return [decisions.c.text.is_not(None), decisions.c.created_at < now - days * _DAY, ~appealable, ~in_use]


def _close_stale_cases(connection: Connection, days: float) -> int:
    """Close the cases that have been open for longer than both the retention period and the appeal period."""
    stale = select(cases.c.id).where(IS_OPEN, cases.c.opened_at < time.time() - max(days * _DAY, APPEAL_SECONDS))
    waiting = load_all(connection, decisions.c.case_id.in_(stale), limit=_AT_ONCE)
    for stored in waiting:
        decided_at = stored.decided_at
        close_unheard(connection, stored, "expired")
        stored.save(connection, decided_at=decided_at)  # otherwise the fallback would restart the appeal period
    return len(waiting)


def _retire_old_precedents(connection: Connection, days: float, precedent_days: float) -> None:
    now = time.time()
    deleted = select(decisions.c.post_key).where(
        decisions.c.deleted_at < now - days * _DAY, decisions.c.text.is_not(None)
    )
    old = (precedents.c.created_at < now - precedent_days * _DAY) | precedents.c.post_key.in_(deleted)
    for community in connection.scalars(
        select(precedents.c.community).where(old, precedents.c.status != "retired").distinct()
    ).all():
        set_status(connection, community, old, "retired")


def _sweep(connection: Connection, days: float) -> None:
    """Delete expired sessions and counters, and old events with no pending delivery."""
    now = time.time()
    connection.execute(delete(sessions).where(sessions.c.expires_at < now))
    connection.execute(delete(counters).where(counters.c.expires_at < now))
    forget_old_erasures(connection)
    if days:
        old = select(events.c.seq).where(events.c.at < now - days * _DAY)
        connection.execute(delete(deliveries).where(deliveries.c.due_at.is_(None), deliveries.c.event_seq.in_(old)))
        waiting = exists().where(deliveries.c.event_seq == events.c.seq)
        connection.execute(delete(events).where(events.c.at < now - days * _DAY, ~waiting))
