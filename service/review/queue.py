"""Which case a post sits in. A post is in one open case at most, and near-copies share one."""

import time
from collections.abc import Sequence
from enum import StrEnum
from typing import Any

from sqlalchemy import Connection, Row, delete, exists, func, insert, select, update

from agent.answering import new_id
from agent.decision import Action
from classifiers.near_duplicates import copy_key
from service.policy.communities import Community, standing
from service.storage.counters import count_today
from service.storage.decision_rows import DecisionRow
from service.storage.tables import appeals, cases, decisions, reports, votes
from service.webhooks.events import emit

# The rank of a post at risk level 4. Graver posts, appeals and people at risk rank before it.
GRAVE_RANK = 21
IS_OPEN = cases.c.closed_at.is_(None)
NO_LEASE: dict[str, Any] = {"lease": None, "lease_until": 0, "reviewer": None}
_AUDIT_RANK, _MOST_AUDITS = 30, 50


class Kind(StrEnum):
    """A case with several causes takes the kind that is listed first here."""

    SUPPORT = "support"
    THREAT = "threat"
    APPEAL = "appeal"
    REPORT = "report"
    UNCERTAIN = "uncertain"
    AUDIT = "audit"

    @property
    def protected(self) -> bool:
        """Exempt from the daily budget and from the limit on waiting."""
        return self.urgent or self is Kind.APPEAL

    @property
    def urgent(self) -> bool:
        return self in (Kind.SUPPORT, Kind.THREAT)

    @property
    def personal(self) -> bool:
        """About one person, and so never shared with near-copies."""
        return self in (Kind.SUPPORT, Kind.APPEAL)


def enqueue(
    connection: Connection, stored: DecisionRow, kind: Kind, settings: Community, *, insist: bool = False
) -> bool:
    """Put the post in an open case of at least this kind. False if the day's budget is spent, unless we `insist`."""
    case = get_case(connection, stored.case_id) if stored.case_id else None
    if case and kind.personal and _others(connection, stored):
        dequeue(connection, stored, "split")
        case = None
    post = stored.post
    key = None
    if post and not kind.personal and kind is not Kind.AUDIT and not stored.barred:
        key = (
            copy_key(
                post.with_title,
                post.previous,
                post.author_name if stored.assessment.suspect_name and post.author_name else "",
            )
            + stored.community
        )
    if not case and key:
        alike = select(cases).where(cases.c.copy_key == key, IS_OPEN).limit(1).with_for_update()
        case = connection.execute(alike).first()

    now = time.time()
    appeal = appeal_against(connection, stored) if kind is Kind.APPEAL else None
    not_for = appeal.reviewer if appeal else None
    if case:
        first = min(kind, Kind(case.kind), key=list(Kind).index)
        changes: dict[str, Any] = {"kind": first, "rank": min(case.rank, _rank(first, stored))}
        if first.protected:
            changes["expires_at"] = None
        if kind.personal:
            changes["copy_key"] = None
        if first.urgent and first != case.kind:  # whoever holds it took it for an ordinary case
            changes |= NO_LEASE
        if kind is Kind.APPEAL:  # whoever holds it has not seen the appeal
            changes |= NO_LEASE | {"not_for": not_for or case.not_for, "asked_at": now}
        connection.execute(update(cases).where(cases.c.id == case.id).values(changes))
        stored.save(connection, case_id=case.id)
        if first.urgent and first != case.kind:
            _announce_urgent(connection, stored, first)
        return True
    if not kind.protected and not insist and not _within_budget(connection, stored.community, kind, settings):
        return False
    waits = None if kind.protected else settings.longest_wait_hours
    row = {
        "id": new_id(),
        "community": stored.community,
        "kind": kind,
        "rank": _rank(kind, stored),
        "language": stored.language,
        "decision_id": stored.id,
        "copy_key": key,
        "opened_at": now,
        "asked_at": now,
        "expires_at": now + 3600 * waits if waits else None,
        "not_for": not_for,
        "disputed": False,
    }
    connection.execute(insert(cases).values(row))
    stored.save(connection, case_id=row["id"])
    if kind.urgent:
        _announce_urgent(connection, stored, kind)
    return True


def dequeue(connection: Connection, stored: DecisionRow, why: str) -> None:
    """Take the post out of its case. The case closes if no other post is in it."""
    if not stored.case_id:
        return
    case = get_case(connection, stored.case_id)
    others = _others(connection, stored)
    stored.save(connection, case_id=None)
    if not others:
        close(connection, case.id, why)
    elif case.decision_id == stored.id:
        connection.execute(update(cases).where(cases.c.id == case.id).values(decision_id=others, **NO_LEASE))


def follow_edit(connection: Connection, earlier: DecisionRow, edited: DecisionRow) -> None:
    """An edit voids the lease on the old text. Reports, appeals, threats and support cases stay open."""
    if not earlier.case_id:
        return
    case = get_case(connection, earlier.case_id)
    cause = Kind(case.kind) if Kind(case.kind).urgent else complaint(connection, earlier)
    if not cause and not (edited.action == Action.REVIEW and edited.text is not None):
        dequeue(connection, earlier, "edited")
    elif _others(connection, earlier):
        dequeue(connection, earlier, "edited")
        enqueue(
            connection, edited, cause or Kind.UNCERTAIN, standing(connection, edited.community).settings, insist=True
        )
    else:
        earlier.save(connection, case_id=None)
        edited.save(connection, case_id=case.id)
        moved = {"decision_id": edited.id, "copy_key": None, "language": edited.language}
        connection.execute(update(cases).where(cases.c.id == case.id).values(moved | NO_LEASE))
        connection.execute(delete(votes).where(votes.c.case_id == case.id))


def complaint(connection: Connection, stored: DecisionRow) -> Kind | None:
    """The kind of the post's open complaint. An appeal comes before a report."""
    for kind, table in ((Kind.APPEAL, appeals), (Kind.REPORT, reports)):
        if connection.scalar(select(exists().where(table.c.post_key == stored.post_key, table.c.closed_at.is_(None)))):
            return kind
    return None


def appeal_against(connection: Connection, stored: DecisionRow) -> Row[Any, Any] | None:
    """The action under appeal, and the reviewer who chose it, if one did. It may be about an earlier wording."""
    query = select(appeals.c.against, decisions.c.reviewer).where(
        decisions.c.id == appeals.c.decision_id, appeals.c.post_key == stored.post_key, appeals.c.closed_at.is_(None)
    )
    return connection.execute(query.order_by(decisions.c.reviewer.is_(None))).first()


def close(connection: Connection, case_id: str, outcome: str) -> None:
    closed = {"closed_at": time.time(), "outcome": outcome, "lease": None, "copy_key": None}
    connection.execute(update(cases).where(cases.c.id == case_id).values(closed))
    connection.execute(update(decisions).where(decisions.c.case_id == case_id).values(case_id=None))
    connection.execute(delete(votes).where(votes.c.case_id == case_id))


def get_case(connection: Connection, case_id: str) -> Row[Any]:
    return connection.execute(select(cases).where(cases.c.id == case_id).with_for_update()).one()


def depths(connection: Connection, communities: Sequence[str] = ()) -> dict[Kind, tuple[int, float]]:
    """For each kind, how many cases are open, and the seconds that the oldest has waited. Of all, if none is named."""
    query = select(cases.c.kind, func.count(), func.min(cases.c.opened_at)).where(IS_OPEN).group_by(cases.c.kind)
    rows = connection.execute(query.where(cases.c.community.in_(communities)) if communities else query)
    return dict.fromkeys(Kind, (0, 0.0)) | {Kind(kind): (count, time.time() - at) for kind, count, at in rows}


def _announce_urgent(connection: Connection, stored: DecisionRow, kind: Kind) -> None:
    """In shadow mode too: somebody may be in danger whether or not the agent acts."""
    about = {"case_id": stored.case_id, "post_id": stored.post_id, "decision_id": stored.id}
    emit(connection, stored.community, "case.urgent", **about, kind=kind)


def _others(connection: Connection, stored: DecisionRow) -> str | None:
    """Some other decision in the post's case."""
    query = select(decisions.c.id).where(decisions.c.case_id == stored.case_id, decisions.c.id != stored.id)
    return connection.scalars(query.limit(1)).first()


def _rank(kind: Kind, stored: DecisionRow) -> int:
    """People at risk, threats, appeals, the rest by gravity, and audits last."""
    return {Kind.SUPPORT: 0, Kind.THREAT: 5, Kind.APPEAL: 10, Kind.AUDIT: _AUDIT_RANK}.get(
        kind, 25 - stored.decision.risk_level
    )


def _within_budget(connection: Connection, community: str, kind: Kind, settings: Community) -> bool:
    if kind is Kind.AUDIT:
        waiting = select(func.count()).where(IS_OPEN, cases.c.community == community, cases.c.rank == _AUDIT_RANK)
        if connection.execute(waiting).scalar_one() >= _MOST_AUDITS:
            return False
    if settings.daily_reviews is None:
        return True
    return count_today(connection, f"reviews/{community}") <= settings.daily_reviews
