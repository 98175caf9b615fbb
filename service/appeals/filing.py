"""Filing an appeal, and looking one up."""

import time
from typing import Literal

from pydantic import BaseModel
from sqlalchemy import Connection, insert, select

from agent.answering import new_id
from agent.decision import Action
from graph_schema.fields import Name, Prose, Record
from service.access.callers import Caller
from service.errors import Problem
from service.policy.communities import standing
from service.policy.precedents import set_status
from service.review import queue
from service.review.reporting import require_text
from service.review.verdicts import favours
from service.storage.audit import audit
from service.storage.decision_rows import DecisionRow, latest, load
from service.storage.tables import appeals, precedents, reports
from service.webhooks.events import emit_about

# Any six calendar months fit in this.
APPEAL_SECONDS = 184 * 86_400


class AppealRequest(Record):
    decision_id: Name
    reason: Prose
    reporter_id: Name | None = None
    """Set if a reporter appeals against leaving the post up. Unset, it is the author's appeal."""


class Appeal(BaseModel):
    appeal_id: str
    decision_id: str
    status: Literal["open", "upheld", "overturned", "void"]
    """`overturned`: the appellant won. `upheld`: they lost. `void`: it closed before anyone heard it."""


def file_appeal(connection: Connection, by: Caller, request: AppealRequest) -> tuple[bool, Appeal]:
    """Whether the appeal is new, and the appeal."""
    party = request.reporter_id or ""
    appealed = after_appeal(connection, load(connection, request.decision_id, by), party)
    stored = latest(connection, appealed)
    earlier = last_appeal(connection, appealed, party)
    if earlier and earlier.status == "open":
        return False, earlier
    check_appealable(connection, appealed, party)
    appeal = Appeal(appeal_id=new_id(), decision_id=appealed.id, status="open")
    connection.execute(
        insert(appeals).values(
            id=appeal.appeal_id,
            post_key=stored.post_key,
            decision_id=appealed.id,
            community=stored.community,
            reporter_id=party,
            reason=request.reason,
            against=appealed.decision.action,
            status="open",
            created_at=time.time(),
        )
    )
    queue.enqueue(connection, stored, queue.Kind.APPEAL, standing(connection, stored.community).settings)
    # Suspend the decision's precedent, so that it affects no other post while the appeal is open.
    set_status(connection, stored.community, precedents.c.id == appealed.taught, "suspended")
    emit_about(connection, stored, "appeal.filed", appeal_id=appeal.appeal_id)
    audit(connection, by.id, "appeal.filed", appeal.appeal_id, stored.community)
    return True, appeal


def check_appealable(connection: Connection, stored: DecisionRow, party: str) -> None:
    require_text(stored)
    if time.time() > stored.decided_at + APPEAL_SECONDS:
        raise Problem(409, "the six months in which it could be appealed are over", "decision_id")
    if party and not connection.execute(select(reports).filter_by(post_key=stored.post_key, reporter_id=party)).first():
        raise Problem(409, "only the author, or someone who reported the post, can appeal", "reporter_id")
    action = stored.decision.action  # in shadow mode, the one that people see
    if action in ((Action.REMOVE,) if party else (Action.ALLOW, Action.SUPPORT)):
        raise Problem(409, f"the action is {action}, so there is nothing to appeal", "decision_id")
    heard = select(appeals.c.against).filter_by(post_key=stored.post_key, reporter_id=party)
    appealed_actions = connection.scalars(heard.where(appeals.c.closed_at >= stored.decided_at)).all()
    # An appeal that left the appellant worse off made a new decision, which they can appeal in turn.
    if not all(favours(party, appealed, over=action) for appealed in appealed_actions):
        raise Problem(409, "an appeal against this decision has already been heard", "decision_id")


def after_appeal(connection: Connection, stored: DecisionRow, party: str) -> DecisionRow:
    """The decision that concerns them now. An appeal is decided on the post as it then reads, which may be an edit."""
    appeal, current = last_appeal(connection, stored, party), latest(connection, stored)
    heard = appeal and (appeal.status == "overturned" or (appeal.status == "upheld" and current.decided_by == "human"))
    return current if heard else stored


def last_appeal(connection: Connection, stored: DecisionRow, party: str) -> Appeal | None:
    query = select(appeals).filter_by(post_key=stored.post_key, reporter_id=party)
    row = connection.execute(query.order_by(appeals.c.closed_at.is_not(None), appeals.c.created_at.desc())).first()
    return Appeal(appeal_id=row.id, decision_id=row.decision_id, status=row.status) if row else None


def get_appeal(connection: Connection, by: Caller, appeal_id: str) -> Appeal:
    row = connection.execute(select(appeals).where(appeals.c.id == appeal_id)).first()
    if not row:
        raise Problem(404, "there is no such appeal", "appeal_id")
    by.check_community(row.community)
    return Appeal(appeal_id=row.id, decision_id=row.decision_id, status=row.status)
