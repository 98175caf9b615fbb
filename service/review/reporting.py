"""What a platform tells us about a post afterwards: that someone reported it, or that it is gone."""

import time

from sqlalchemy import Connection, select

from graph_schema.fields import Name, Record, Text
from service.access.callers import Caller
from service.errors import Problem
from service.policy.communities import standing
from service.review import queue
from service.review.fallback import close_reports
from service.storage.audit import audit
from service.storage.database import upsert
from service.storage.decision_rows import DecisionRow, current, latest, load, note_change
from service.storage.tables import reports


class ReportRequest(Record):
    decision_id: Name
    reporter_id: Name
    reason: Text = ""


def report(connection: Connection, by: Caller, request: ReportRequest) -> tuple[bool, str | None]:
    """Whether the report is new, and the post's open case. A reporter counts once, until the post is edited."""
    reported = load(connection, request.decision_id, by)
    require_text(reported)
    stored = latest(connection, reported)
    mine = {"post_key": stored.post_key, "reporter_id": request.reporter_id}
    earlier = connection.execute(select(reports).filter_by(**mine)).first()
    if earlier and (earlier.closed_at is None or earlier.decision_id == reported.id):
        return False, stored.case_id
    now = time.time()
    row = {"decision_id": reported.id, "reason": request.reason, "created_at": now, "closed_at": None}
    statement = upsert(connection, reports).values(**mine, **row, community=stored.community)
    connection.execute(statement.on_conflict_do_update(index_elements=list(mine), set_=row))
    settings = standing(connection, stored.community).settings
    if not queue.enqueue(connection, stored, queue.Kind.REPORT, settings):
        close_reports(connection, stored, now)
    return True, stored.case_id


def require_text(stored: DecisionRow) -> None:
    if stored.text is None:
        raise Problem(409, "the post's text was not stored, or has been erased, so nobody can review it", "decision_id")


def delete_post(connection: Connection, by: Caller, community: str, post_id: str) -> None:
    """Its ordinary case closes. An appeal, a person at risk or a grave post is still heard."""
    by.check_community(community)
    post = community, post_id
    # Query twice, since on PostgreSQL a query that waited for an edit to commit sees neither wording.
    stored = current(connection, [post]).get(post) or current(connection, [post]).get(post)
    if not stored:
        raise Problem(404, f"the community {community} has no such post", "id")
    if stored.deleted_at:
        return
    now = time.time()
    stored.save(connection, deleted_at=now)
    note_change(connection, stored, "deleted", by.id, now)
    # By the case's rank, which an edit does not lower.
    if stored.case_id and queue.get_case(connection, stored.case_id).rank > queue.GRAVE_RANK:
        queue.dequeue(connection, stored, "deleted")
        close_reports(connection, stored, now)
    audit(connection, by.id, "post.deleted", stored.id, community)
