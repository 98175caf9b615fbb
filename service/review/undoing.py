"""Take back a human decision."""

import time

from sqlalchemy import Connection, select, update

from agent.decision import Action, Decision
from agent.policy.knowledge import own_rules
from service.access.callers import Caller, Role
from service.errors import Problem
from service.policy.communities import standing
from service.policy.precedents import add_precedents, set_status
from service.policy.versions import in_force
from service.review import queue, strikes
from service.review.verdicts import VOTE, Verdict, as_case, finding_of, retire_precedent
from service.storage.audit import audit
from service.storage.decision_rows import DecisionRow, load, note_change
from service.storage.tables import appeals, cases, changes, precedents, reports
from service.webhooks.events import emit_about


def undo(connection: Connection, by: Caller, decision_id: str) -> Decision:
    """Restore the post and the near-copies decided with it, and reopen their case."""
    target = load(connection, decision_id, by)
    last = select(changes).where(changes.c.decision_id == decision_id).order_by(changes.c.seq.desc()).limit(1)
    change = connection.execute(last).first()
    if not change or not change.before:
        raise Problem(409, "the last change to this post was not a reviewer's decision", "decision_id")
    if change.actor == VOTE.id:
        raise Problem(403, "it was put to a vote, so it cannot be undone; an admin can override it")
    if change.actor != by.id and by.role is not Role.ADMIN:
        raise Problem(403, "only whoever decided it, or an admin, can undo it; you can override it")

    settings, now = standing(connection, target.community).settings, time.time()
    closed = connection.execute(select(cases).where(cases.c.id == change.case_id)).first()
    together = select(changes).where(changes.c.case_id == change.case_id, changes.c.at == change.at)
    taught_again: dict[str, str | None] = {}
    for member_change in connection.execute(together).all() if change.case_id else [change]:
        stored = load(connection, member_change.decision_id)
        if stored.decided_at != change.at or stored.superseded_by or not member_change.before:  # it has changed since
            continue
        before, undone = dict(member_change.before), finding_of(stored.action)
        shadow, taught, struck_at = before.pop("shadow"), before.pop("taught"), before.pop("struck_at", None)
        stored.save(connection, **before)
        connection.execute(update(changes).where(changes.c.seq == member_change.seq).values(before=None))
        note_change(connection, stored, "undone", by.id, now)
        emit_about(connection, stored, "decision.changed", cause="undone")
        struck = stored.decision.action is Action.REMOVE and not shadow
        if struck:
            strikes.give(connection, stored, settings, struck_at or stored.decided_at)
        else:
            strikes.take_back(connection, stored, settings)
        if taught != stored.taught:
            if taught and taught not in taught_again:
                taught_again[taught] = _teach_again(connection, stored)
            heir = taught_again.get(taught) if finding_of(stored.action) == undone else None
            retire_precedent(connection, stored, settings, heir)
        # Restore `shadow` last, or the event would be suppressed.
        stored.save(connection, shadow=shadow, taught=taught_again.get(taught, taught))

        closed_then = {"post_key": stored.post_key, "closed_at": change.at}
        connection.execute(update(reports).filter_by(**closed_then).values(closed_at=None))
        still_open = select(appeals.c.reporter_id).filter_by(post_key=stored.post_key, closed_at=None).correlate(None)
        reopening = update(appeals).filter_by(**closed_then).where(appeals.c.reporter_id.not_in(still_open))
        for appeal in connection.execute(reopening.values(closed_at=None, status="open").returning(appeals)).all():
            appealed = load(connection, appeal.decision_id)
            set_status(connection, stored.community, precedents.c.id == appealed.taught, "suspended")
            if appeal.against == Action.REMOVE and appealed.id != stored.id:  # an earlier wording's strike
                strikes.give(connection, appealed, settings, struck_at or appealed.decided_at)
        for cause in filter(None, (queue.Kind(closed.kind) if closed else None, queue.complaint(connection, stored))):
            queue.enqueue(connection, stored, cause, settings, insist=True)
        if closed:  # it keeps its place in the queue
            later = (cases.c.id == stored.case_id) & (cases.c.opened_at > closed.opened_at)
            connection.execute(update(cases).where(later).values(opened_at=closed.opened_at))
        if closed and closed.not_for:  # and its appeal does not wait for a second opinion all over again
            same_appeal = update(cases).filter_by(id=stored.case_id, not_for=closed.not_for)
            connection.execute(same_appeal.values(asked_at=closed.asked_at))
    audit(connection, by.id, "decision.undone", decision_id, target.community)
    return load(connection, decision_id).decision


def _teach_again(connection: Connection, stored: DecisionRow) -> str | None:
    """Rebuild the earlier reviewer's precedent, whose content was erased when the undone verdict retired it."""
    policy = in_force(connection, stored.community)
    known = {principle.id: principle for principle in policy.principles}
    note = connection.scalar(select(changes.c.note).filter_by(decision_id=stored.id, at=stored.decided_at))
    verdict = Verdict.model_validate({"action": stored.action, "note": note or ""})
    case = as_case(
        stored,
        verdict,
        [known[cited.id] for cited in stored.decision.principles if cited.id in known],
        own_rules(policy),
        standing(connection, stored.community).settings.categories,
    )
    if case:
        add_precedents(connection, stored.community, [(case, stored.post_key)])
    return case.id if case else None
