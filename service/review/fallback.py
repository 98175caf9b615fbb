"""What becomes of a case that nobody can hear in time. It teaches the agent nothing."""

import time

from sqlalchemy import Connection, select, update

from agent.decision import Action
from agent.planner import plan
from agent.wording import Words
from service.policy.communities import Community, standing
from service.policy.precedents import set_status
from service.review import queue
from service.review.restating import restate
from service.storage.audit import audit
from service.storage.decision_rows import DecisionRow, load_all, note_change
from service.storage.tables import appeals, cases, decisions, precedents, reports
from service.webhooks.events import emit_about

_AT_ONCE = 200


def fall_back(connection: Connection, stored: DecisionRow, settings: Community, *, announce: bool = True) -> None:
    """Only a post that is under `review`, or is hidden until a human has looked, changes."""
    is_held = stored.action in (Action.FOLD, Action.SUPPORT) and not stored.decision.visible
    if (stored.action != Action.REVIEW and not is_held) or stored.superseded_by:
        return
    words = Words(stored.language)
    reason = words.join(stored.assessment.reason, words.say("fallback"))
    restate(connection, stored, _unheard(stored, settings), settings, reason=reason)
    note_change(connection, stored, "fallback", "agent", stored.decided_at)
    if announce:
        emit_about(connection, stored, "decision.changed", cause="fallback")


def _unheard(stored: DecisionRow, settings: Community) -> Action:
    """A post that a human had removed stays removed, and a held one gets what it would have got with no hold."""
    if stored.barred:
        return Action.REMOVE
    if stored.action == Action.REVIEW:
        return Action(settings.fallback)
    display = plan(stored.assessment, settings).display
    return display if display in (Action.FOLD, Action.REMOVE) else Action(stored.action)


def expire_cases(connection: Connection) -> int:
    """A case that a reviewer holds is left to them."""
    now = time.time()
    due = select(cases).where(
        queue.IS_OPEN, cases.c.expires_at.is_not(None), cases.c.expires_at < now, cases.c.lease_until < now
    )
    expired = connection.execute(due.limit(_AT_ONCE).with_for_update(skip_locked=True)).all()
    for case in expired:
        settings = standing(connection, case.community).settings
        for stored in load_all(connection, decisions.c.case_id == case.id):
            fall_back(connection, stored, settings)
            close_reports(connection, stored, now)
        queue.close(connection, case.id, "expired")
        audit(connection, "agent", "case.expired", case.id, case.community)
    return len(expired)


def close_unheard(connection: Connection, stored: DecisionRow, why: str) -> None:
    """Take the post out of its case. It gets the fallback, and an appeal about it is neither won nor lost."""
    now = time.time()
    fall_back(connection, stored, standing(connection, stored.community).settings)
    queue.dequeue(connection, stored, why)
    close_reports(connection, stored, now)
    voiding = update(appeals).filter_by(post_key=stored.post_key, closed_at=None).values(status="void", closed_at=now)
    for appeal in connection.execute(voiding.returning(appeals)).all():
        # The appeal suspended the decision's precedent, and now nobody will confirm it.
        taught = select(decisions.c.taught).filter_by(id=appeal.decision_id)
        set_status(connection, stored.community, precedents.c.id.in_(taught), "retired")
        emit_about(connection, stored, "appeal.decided", appeal_id=appeal.id, status="void")


def close_reports(connection: Connection, stored: DecisionRow, at: float) -> None:
    closing = update(reports).where(reports.c.post_key == stored.post_key, reports.c.closed_at.is_(None))
    if closed := connection.execute(closing.values(closed_at=at)).rowcount:
        emit_about(connection, stored, "report.closed", reports=closed)
