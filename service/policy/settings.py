"""Save a community's settings, and apply them to the cases that are already waiting."""

from typing import Any

from sqlalchemy import Connection, update

from service.access.callers import Caller
from service.policy.communities import Community, changed_settings, lock, refuse_misspelt, set_columns, standing
from service.review.queue import Kind
from service.storage.audit import audit
from service.storage.tables import cases


def change_settings(connection: Connection, by: Caller, community: str, changes: dict[str, Any]) -> Community:
    """Settings that `changes` does not name stay as they are."""
    refuse_misspelt(connection, community)
    lock(connection, community)
    settings = changed_settings(standing(connection, community).settings, changes)
    set_columns(connection, community, settings_json=settings.model_dump_json(exclude_unset=True))
    if "longest_wait_hours" in changes:
        hours, ordinary = settings.longest_wait_hours, [kind for kind in Kind if not kind.protected]
        waiting = update(cases).filter_by(community=community, closed_at=None).where(cases.c.kind.in_(ordinary))
        connection.execute(waiting.values(expires_at=cases.c.opened_at + 3600 * hours if hours else None))
    audit(connection, by.id, "community.changed", community, community, **changes)
    return settings
