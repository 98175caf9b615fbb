"""A claim is a lease on a case. Each time a lease lapses, the case returns to the queue."""

import secrets
import time
from typing import Annotated, Any

from pydantic import Field
from sqlalchemy import ColumnElement, Connection, Row, Select, Table, exists, select, true, update

from graph_schema.fields import Name, Record
from service.access.callers import Caller, Role
from service.errors import Problem
from service.review.case_files import Claim, describe
from service.review.queue import IS_OPEN, NO_LEASE, Kind
from service.storage.tables import cases, decisions, keys, users, votes

# This long after an appeal is filed, it goes even to the reviewer whose decision it is. This long after a vote is
# called, it is counted with the votes that are in.
_OVERDUE_AFTER = 3 * 86_400

LeaseSeconds = Annotated[float, Field(gt=0, le=3600, strict=True)]


class ClaimRequest(Record):
    community: Name | None = None
    language: Name | None = None
    kind: Kind | None = None
    lease_seconds: LeaseSeconds = 600
    skip: Annotated[list[Name], Field(max_length=100)] = []
    """Cases that this reviewer has passed over."""
    decision_id: Name | None = None
    """Only the case that this post is in: for going back to it after an undo, or when a lease has lapsed."""


def claim(connection: Connection, by: Caller, request: ClaimRequest) -> Claim | None:
    now = time.time()
    voted = exists().where(votes.c.case_id == cases.c.id, votes.c.reviewer == by.id)
    overdue = cases.c.asked_at < now - _OVERDUE_AFTER
    own_appeal = cases.c.not_for.is_not_distinct_from(by.id)
    query = matching(by, request).where(
        ~cases.c.disputed | ~voted | overdue, ~own_appeal | ~_another_could_hear(connection, by) | overdue
    )
    if request.decision_id:  # the reviewer may still hold it, from before a reload
        holding = select(decisions.c.case_id).where(decisions.c.id == request.decision_id).scalar_subquery()
        query = query.where(cases.c.id == holding, (cases.c.lease_until < now) | (cases.c.reviewer == by.id))
    else:
        query = query.where(cases.c.lease_until < now)
    if request.skip:
        query = query.where(cases.c.id.not_in(request.skip))

    first = query.order_by(cases.c.rank, cases.c.opened_at).limit(1).with_for_update(skip_locked=True, of=cases)
    case = connection.execute(first).first()
    if not case:
        return None
    lease = {"lease": secrets.token_urlsafe(18), "lease_until": now + request.lease_seconds, "reviewer": by.id}
    leased = update(cases).where(cases.c.id == case.id).values(lease).returning(cases)
    return describe(connection, connection.execute(leased).one(), others_for(connection, case, by))


def matching(by: Caller, request: ClaimRequest) -> Select[Any]:
    """The open cases within the caller's communities and the request's filters, whoever holds them."""
    if request.community:
        by.check_community(request.community)
    filters = request.model_dump(include={"community", "language", "kind"}, exclude_none=True)
    query = select(cases).filter_by(**filters).where(IS_OPEN)
    return query.where(cases.c.community.in_(by.communities)) if by.communities else query


def held(connection: Connection, by: Caller, case_id: str, lease: str) -> Row[Any]:
    """Lock and return the case. Raises Problem unless the caller still holds this lease."""
    case = connection.execute(select(cases).where(cases.c.id == case_id).with_for_update()).first()
    if not case:
        raise Problem(404, "there is no such case", "case_id")
    by.check_community(case.community)
    if case.closed_at:
        raise Problem(409, f"the case is closed ({case.outcome})", "lease")
    if case.lease != lease or case.lease_until < time.time() or case.reviewer != by.id:
        raise Problem(409, "the lease has lapsed, or the post has changed; claim a case again", "lease")
    return case


def renew(connection: Connection, by: Caller, case_id: str, lease: str, seconds: float) -> float:
    held(connection, by, case_id, lease)
    until = time.time() + seconds
    connection.execute(update(cases).where(cases.c.id == case_id).values(lease_until=until))
    return until


def release(connection: Connection, by: Caller, case_id: str, lease: str) -> None:
    held(connection, by, case_id, lease)
    connection.execute(update(cases).where(cases.c.id == case_id).values(NO_LEASE))


def is_overdue(case: Row[Any]) -> bool:
    return bool(case.asked_at < time.time() - _OVERDUE_AFTER)


def _another_could_hear(connection: Connection, by: Caller) -> ColumnElement[bool]:
    others = _other_reviewers(connection, by.id)
    if any(not limits for limits in others):  # one of them works in every community
        return true()
    return cases.c.community.in_({community for limits in others for community in limits})


def _other_reviewers(connection: Connection, *besides: str | None) -> list[list[str]]:
    """The communities that each reviewer or admin is limited to.

    An admin's key or login counts only once it has been used, since it may be a spare, or the one made at the start.
    """

    def reviews(table: Table) -> ColumnElement[bool]:
        return (table.c.role == Role.REVIEWER) | ((table.c.role == Role.ADMIN) & table.c.first_used_at.is_not(None))

    queries = {
        "key": select(keys.c.id, keys.c.communities).where(reviews(keys), keys.c.revoked_at.is_(None)),
        "user": select(users.c.name, users.c.communities).where(reviews(users)),
    }
    found = ((f"{kind}:{row[0]}", row[1]) for kind, query in queries.items() for row in connection.execute(query))
    return [limits for caller, limits in found if caller not in besides]


def others_for(connection: Connection, case: Row[Any], by: Caller) -> int:
    """How many other reviewers could hear the case."""
    return sum(not limits or case.community in limits for limits in _other_reviewers(connection, by.id, case.not_for))
