"""What a reviewer is shown of a case."""

from datetime import datetime
from typing import Any

from pydantic import BaseModel
from sqlalchemy import Connection, Row, Select, func, or_, select

from agent.assessment import Reflection
from agent.decision import Action, Decision
from agent.post import Earlier
from service.policy.communities import standing
from service.posts import PostRequest
from service.review.queue import Kind, appeal_against
from service.review.strikes import AuthorRecord, author_record
from service.storage.decision_rows import (
    IS_READABLE,
    DecisionRow,
    ever_at_risk,
    load,
    load_all,
    other_wordings,
    with_title,
)
from service.storage.tables import appeals, changes, decisions, reports

_MOST_COMPLAINTS, _THREAD_SHOWN = 20, 3


class Complaint(BaseModel):
    kind: Kind
    by_author: bool
    reason: str
    text: str | None
    """The post as it read at the time, if it has been edited since."""


class Note(BaseModel):
    actor: str
    at: datetime
    note: str


class Appealed(BaseModel):
    action: Action
    reviewer: str | None
    """Null if the agent decided."""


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
    others: int
    """How many others could hear the case, or vote on it."""
    appealed: Appealed | None
    notes: list[Note]
    """Colleagues' notes on the post."""


def earlier_wordings(connection: Connection, stored: DecisionRow, kind: str | None) -> list[DecisionRow]:
    """The post's earlier texts that its case is also about: those complained of, and a threat or a cry for help."""
    causes = [
        decisions.c.id.in_(select(table.c.decision_id).filter_by(post_key=stored.post_key, closed_at=None))
        for table in (appeals, reports)
    ]
    worrying = [decisions.c.urgent] if kind and Kind(kind).urgent else []
    return load_all(connection, other_wordings(stored), or_(*causes, *worrying), lock=False)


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


def open_complaints(connection: Connection, post_keys: Select[Any] | list[str]) -> list[Complaint]:
    complaints = []
    for kind, table in ((Kind.APPEAL, appeals), (Kind.REPORT, reports)):
        query: Select[Any, Any, Any, Any, Any] = select(
            table.c.reporter_id, table.c.reason, decisions.c.text, decisions.c.post_json, decisions.c.superseded_by
        )
        query = query.join(decisions, decisions.c.id == table.c.decision_id)
        query = query.where(table.c.post_key.in_(post_keys), table.c.closed_at.is_(None)).limit(_MOST_COMPLAINTS)
        complaints += [
            Complaint(kind=kind, by_author=not reporter, reason=reason, text=with_title(text, rest) if edited else None)
            for reporter, reason, text, rest, edited in connection.execute(query.order_by(table.c.created_at))
        ]
    return complaints


def notes_on(connection: Connection, stored: DecisionRow) -> list[Note]:
    query = select(changes).where(changes.c.decision_id.in_([stored.id, stored.post_key]), changes.c.note != "")
    return [Note(**row) for row in connection.execute(query.order_by(changes.c.seq)).mappings()]


def describe(connection: Connection, case: Row[Any], others: int) -> Claim:
    # Read without a lock: whoever is editing this post holds its row, and waits for the case that we hold.
    stored = load(connection, case.decision_id, lock=False)
    blind = case.kind == Kind.AUDIT
    complaints = open_complaints(connection, select(decisions.c.post_key).where(decisions.c.case_id == case.id))
    complaints += [
        Complaint(kind=case.kind, by_author=True, reason="", text=wording.with_title)
        for wording in earlier_wordings(connection, stored, case.kind)[:_MOST_COMPLAINTS]
        if wording.urgent and Kind(case.kind).urgent
    ]
    author = None
    if stored.author_id and not blind and case.kind != Kind.SUPPORT and not ever_at_risk(connection, stored):
        author = author_record(
            connection, case.community, stored.author_id, standing(connection, case.community).settings
        )
    appeal = appeal_against(connection, stored)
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
        others=others,
        appealed=Appealed(action=appeal.against, reviewer=appeal.reviewer) if appeal else None,
        notes=[] if blind else notes_on(connection, stored),
    )
