"""A claim is a lease on a case. One that lapses puts the case back, however often."""

import secrets
import time
from datetime import datetime
from typing import Annotated, Any

from pydantic import BaseModel, Field
from sqlalchemy import Connection, Row, Select, exists, func, or_, select, update

from agent.assessment import Reflection
from agent.decision import Decision
from agent.post import Earlier
from graph_schema.fields import Name, Record
from service.access.callers import Caller, Role
from service.errors import Problem
from service.policy.communities import standing
from service.posts import PostRequest
from service.review.queue import IS_OPEN, NO_LEASE, Kind
from service.review.strikes import AuthorRecord, author_record
from service.storage.decision_rows import IS_READABLE, DecisionRow, load
from service.storage.tables import appeals, cases, decisions, keys, reports, users, votes

# After this long a case waits for nobody in particular: an appeal goes even to the reviewer whose decision it is, and
# a vote is counted with the votes that are in.
_OVERDUE_AFTER = 3 * 86_400
_MOST_COMPLAINTS, _THREAD_SHOWN = 20, 3

LeaseSeconds = Annotated[float, Field(gt=0, le=3600, strict=True)]


class ClaimRequest(Record):
    community: Name | None = None
    language: Name | None = None
    kind: Kind | None = None
    lease_seconds: LeaseSeconds = 600
    skip: Annotated[list[Name], Field(max_length=100)] = []
    """Cases that this reviewer has passed over."""


class Complaint(BaseModel):
    kind: Kind
    by_author: bool
    reason: str
    text: str | None
    """The post as it read at the time, if it has been edited since."""


class Claim(BaseModel):
    case_id: str
    lease: str
    lease_expires_at: datetime
    kind: Kind
    decision_id: str
    post: PostRequest | None
    decision: Decision | None
    """Null in an audit, which is blind."""
    reflection: Reflection | None
    """With an LLM's answer, if that came only after the decision."""
    thread: list[Earlier]
    """The posts just before it in its thread."""
    author: AuthorRecord | None
    """Null in an audit, and for someone at risk."""
    complaints: list[Complaint]
    copies: int
    """How many posts the decision will apply to."""
    disputed: bool


def claim(connection: Connection, by: Caller, request: ClaimRequest) -> Claim | None:
    now = time.time()
    voted = exists().where(votes.c.case_id == cases.c.id, votes.c.reviewer == by.id)
    query = select(cases).where(
        IS_OPEN, cases.c.lease_until < now, ~cases.c.disputed | ~voted | (cases.c.opened_at < now - _OVERDUE_AFTER)
    )
    if request.community:
        by.check_community(request.community)
    for column, value in request.model_dump(include={"community", "language", "kind"}, exclude_none=True).items():
        query = query.where(cases.c[column] == value)
    if by.communities:
        query = query.where(cases.c.community.in_(by.communities))
    if request.skip:
        query = query.where(cases.c.id.not_in(request.skip))

    # One's own decision is passed over on appeal only where someone else could hear it.
    others = other_reviewers(connection, by.id)
    not_own = cases.c.not_for.is_(None) | (cases.c.not_for != by.id) | (cases.c.opened_at < now - _OVERDUE_AFTER)
    if all(others):
        not_own |= cases.c.community.not_in({community for limits in others for community in limits})
    query = query.where(not_own)

    first = query.order_by(cases.c.rank, cases.c.opened_at).limit(1).with_for_update(skip_locked=True, of=cases)
    case = connection.execute(first).first()
    if not case:
        return None
    lease = {"lease": secrets.token_urlsafe(18), "lease_until": now + request.lease_seconds, "reviewer": by.id}
    leased = update(cases).where(cases.c.id == case.id).values(lease).returning(cases)
    return describe(connection, connection.execute(leased).one())


def held(connection: Connection, by: Caller, case_id: str, lease: str) -> Row[Any]:
    """The case, locked, if the lease is still its own."""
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
    return bool(case.opened_at < time.time() - _OVERDUE_AFTER)


def earlier_wordings(connection: Connection, stored: DecisionRow, kind: str | None) -> list[Row[Any]]:
    """The post's earlier texts that its case is also about: those complained of, and a threat or a cry for help."""
    if stored.id == stored.post_key:
        return []
    edits = (decisions.c.post_key == stored.post_key) & (decisions.c.post_key != decisions.c.id)
    causes = [
        decisions.c.id.in_(select(table.c.decision_id).filter_by(post_key=stored.post_key, closed_at=None))
        for table in (appeals, reports)
    ]
    worrying = [decisions.c.urgent] if kind and Kind(kind).urgent else []
    query = select(decisions.c.text, decisions.c.urgent).where(edits | (decisions.c.id == stored.post_key))
    return list(connection.execute(query.where(decisions.c.id != stored.id, or_(*causes, *worrying))))


def other_reviewers(connection: Connection, *besides: str | None) -> list[list[str]]:
    """The communities that each is limited to. Admins are not counted: they may never open the queue."""
    queries = {
        "key": select(keys.c.id, keys.c.communities).filter_by(role=Role.REVIEWER, revoked_at=None),
        "user": select(users.c.name, users.c.communities).filter_by(role=Role.REVIEWER),
    }
    found = ((f"{kind}:{row[0]}", row[1]) for kind, query in queries.items() for row in connection.execute(query))
    return [limits for caller, limits in found if caller not in besides]


def others_for(connection: Connection, case: Row[Any], by: Caller) -> int:
    """How many other reviewers could hear the case."""
    return sum(not limits or case.community in limits for limits in other_reviewers(connection, by.id, case.not_for))


def _thread(connection: Connection, stored: DecisionRow) -> list[Earlier]:
    if not stored.thread_id:
        return []
    first = select(decisions.c.seq).where(decisions.c.id == stored.post_key).scalar_subquery()
    query = select(decisions.c.text, decisions.c.author_id).filter_by(
        community=stored.community, thread_id=stored.thread_id
    )
    rows = connection.execute(
        query.where(decisions.c.seq < first, *IS_READABLE).order_by(decisions.c.seq.desc()).limit(_THREAD_SHOWN)
    )
    return [Earlier(text=text, author_id=author) for text, author in rows][::-1]


def describe(connection: Connection, case: Row[Any]) -> Claim:
    # Read without a lock: whoever is editing this post holds its row, and waits for the case that we hold.
    stored = load(connection, case.decision_id, lock=False)
    blind = case.kind == Kind.AUDIT
    members = select(decisions.c.post_key).where(decisions.c.case_id == case.id)
    complaints = []
    for kind, table in ((Kind.APPEAL, appeals), (Kind.REPORT, reports)):
        query: Select[Any, Any, Any, Any] = select(
            table.c.reporter_id, table.c.reason, decisions.c.text, decisions.c.superseded_by
        )
        query = query.join(decisions, decisions.c.id == table.c.decision_id)
        query = query.where(table.c.post_key.in_(members), table.c.closed_at.is_(None)).limit(_MOST_COMPLAINTS)
        complaints += [
            Complaint(kind=kind, by_author=not reporter, reason=reason, text=text if edited else None)
            for reporter, reason, text, edited in connection.execute(query.order_by(table.c.created_at))
        ]
    complaints += [
        Complaint(kind=case.kind, by_author=True, reason="", text=wording.text)
        for wording in earlier_wordings(connection, stored, case.kind)[:_MOST_COMPLAINTS]
        if wording.urgent and Kind(case.kind).urgent
    ]
    author = None
    if stored.author_id and not blind and case.kind != Kind.SUPPORT:
        author = author_record(
            connection, case.community, stored.author_id, standing(connection, case.community).settings
        )
    return Claim(
        case_id=case.id,
        lease=case.lease,
        lease_expires_at=case.lease_until,
        kind=case.kind,
        decision_id=stored.id,
        post=stored.post,
        decision=None if blind else stored.decision,
        reflection=None if blind else stored.assessment.reflection,
        thread=_thread(connection, stored),
        author=author,
        complaints=complaints,
        copies=connection.execute(select(func.count()).where(decisions.c.case_id == case.id)).scalar_one(),
        disputed=case.disputed,
    )
