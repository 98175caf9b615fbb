"""Human decisions as cases in their community's graph."""

import time
from collections.abc import Sequence
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, Row, and_, insert, or_, select, update

from graph_schema.policy import Case
from service.policy.communities import next_version
from service.storage.tables import precedents

PAGE = 1000


def add_precedents(connection: Connection, community: str, cases: Sequence[tuple[Case, str | None]]) -> None:
    """Each case with the key of its post, where there is one."""
    shared = {"community": community, "status": "live", "created_at": time.time()}
    shared["version"] = next_version(connection, community, "cases_version")
    rows = [
        shared | {"id": case.id, "case_json": case.model_dump_json(), "post_key": post_key} for case, post_key in cases
    ]
    connection.execute(insert(precedents), rows)


def set_status(
    connection: Connection, community: str, which: ColumnElement[bool], status: Literal["live", "suspended", "retired"]
) -> list[str]:
    """Returns the ids that changed. A retired precedent keeps no text or vector, and never comes back."""
    chosen = and_(precedents.c.community == community, which, precedents.c.status.not_in([status, "retired"]))
    ids = list(connection.scalars(select(precedents.c.id).where(chosen)))
    if ids:
        erased = dict.fromkeys(("case_json", "vector", "gist") if status == "retired" else ())
        version = next_version(connection, community, "cases_version")
        connection.execute(update(precedents).where(chosen).values(status=status, version=version, **erased))
    return ids


def changed_since(connection: Connection, community: str, version: int, after_id: str | None) -> Sequence[Row[Any]]:
    """A page of the rows past `version`, or, with `after_id`, past that row of that version."""
    later: ColumnElement[bool] = precedents.c.version > version
    if after_id:
        later = and_(precedents.c.version >= version, or_(later, precedents.c.id > after_id))
    query = select(precedents).where(precedents.c.community == community, later)
    return connection.execute(query.order_by(precedents.c.version, precedents.c.id).limit(PAGE)).all()
