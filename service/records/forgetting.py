"""Letting go of text: when its time is up, and when its author asks."""

import json
import time
from typing import Any

from sqlalchemy import BindParameter, ColumnElement, Connection, bindparam, delete, exists, func, or_, select, update

from agent.decision import Action
from service.access.callers import Caller
from service.appeals.filing import APPEAL_SECONDS
from service.moderation.stored import Stored, load_all, without_words
from service.policy.communities import next_version
from service.policy.precedents import set_status
from service.review import queue
from service.storage.audit import audit
from service.storage.tables import (
    appeals,
    changes,
    counters,
    decisions,
    deliveries,
    events,
    learned,
    precedents,
    reports,
    sessions,
    strikes,
)

_AT_ONCE = 500
_IN_FLIGHT = 50_000


def old_text(connection: Connection, days: float) -> list[str]:
    """Some decisions whose text is due to go. The search may read every row, so it holds no lock."""
    return list(connection.scalars(select(decisions.c.id).where(*_due(days)).order_by(decisions.c.seq).limit(_AT_ONCE)))


def forget_text(connection: Connection, found: list[str], days: float) -> None:
    for stored in load_all(connection, decisions.c.id.in_(found), *_due(days)):
        _forget_words(connection, stored)


def _due(days: float) -> list[ColumnElement[bool]]:
    """Spares a live precedent's post, one in an open case, and one that its author or a reporter can still appeal."""
    now = time.time()
    of_post = decisions.c.post_key
    appealable = (decisions.c.decided_at > now - APPEAL_SECONDS) & or_(
        decisions.c.action.not_in([Action.ALLOW, Action.SUPPORT]), exists().where(reports.c.post_key == of_post)
    )
    in_use = or_(
        decisions.c.case_id.is_not(None),
        exists().where(precedents.c.post_key == of_post, precedents.c.status != "retired"),
        exists().where(reports.c.post_key == of_post, reports.c.closed_at.is_(None)),
        exists().where(appeals.c.post_key == of_post, appeals.c.closed_at.is_(None)),
    )
    return [decisions.c.text.is_not(None), decisions.c.created_at < now - days * 86_400, ~appealable, ~in_use]


def sweep(connection: Connection, days: float) -> None:
    """Expired sessions and counters, and old events that nothing waits to deliver."""
    now = time.time()
    connection.execute(delete(sessions).where(sessions.c.expires_at < now))
    connection.execute(delete(counters).where(counters.c.expires_at < now))
    if days:
        waiting = exists().where(deliveries.c.event_seq == events.c.seq)
        connection.execute(delete(events).where(events.c.at < now - days * 86_400, ~waiting))


def quoted_in(connection: Connection, community: str, author: str) -> ColumnElement[bool]:
    """Narrows down the decisions that may quote the author. The search reads every row, so it should hold no lock."""
    as_json = json.dumps({"author_id": author}, ensure_ascii=False, separators=(",", ":"))[1:-1]
    quoting = (decisions.c.community == community) & decisions.c.post_json.contains(as_json, autoescape=True)
    # Less a margin, since on PostgreSQL a lower number can be committed later.
    searched = (connection.scalar(select(func.max(decisions.c.seq))) or 0) - _IN_FLIGHT
    found = list(connection.scalars(select(decisions.c.seq).where(quoting)))
    # Written out, since there may be too many for parameters.
    listed: BindParameter[Any] = bindparam("found", found, expanding=True, literal_execute=True)
    return quoting & (decisions.c.seq.in_(listed) | (decisions.c.seq > searched))


def erase_author(connection: Connection, by: Caller, community: str, author: str, quoting: ColumnElement[bool]) -> int:
    """Their posts, their words quoted as others' context, and their precedents, strikes and complaints.

    What stays of a decision is its action and scores, tied to nobody. Returns the number of decisions.
    """
    now = time.time()
    own = load_all(connection, decisions.c.community == community, decisions.c.author_id == author)
    for stored in own:
        queue.leave(connection, stored, "erased")
        connection.execute(update(reports).filter_by(post_key=stored.post_key, closed_at=None).values(closed_at=now))
        connection.execute(delete(appeals).filter_by(post_key=stored.post_key, closed_at=None))  # neither won nor lost
        _forget_words(connection, stored)
        stored.save(connection, author_id=None, thread_id=None)

    for stored in load_all(connection, quoting):
        post = json.loads(stored.post_json or "{}")
        if all(one.get("author_id") != author for one in post.get("context", [])):  # SQLite's LIKE ignores case
            continue
        # A finding means nothing without its context.
        set_status(connection, community, precedents.c.post_key == stored.post_key, "retired")
        post["context"] = [{"text": ""} if one.get("author_id") == author else one for one in post.get("context", [])]
        stored.save(connection, post_json=json.dumps(post, ensure_ascii=False, separators=(",", ":")))
    set_status(connection, community, precedents.c.author_id == author, "retired")

    if connection.execute(delete(learned).filter_by(community=community)).rowcount:  # it is refitted without them
        next_version(connection, community, "learned_version")
    connection.execute(delete(strikes).filter_by(community=community, author_id=author))
    for table in (reports, appeals):
        theirs = update(table).filter_by(community=community, reporter_id=author)
        connection.execute(theirs.values(reporter_id=f"erased-{now}", reason=""))
    mentions = select(events.c.seq, events.c.body).where(
        events.c.community == community,
        events.c.body.contains(json.dumps({"author_id": author}, ensure_ascii=False)[1:-1], autoescape=True),
    )
    naming = [seq for seq, body in connection.execute(mentions) if json.loads(body)["data"]["author_id"] == author]
    connection.execute(delete(deliveries).where(deliveries.c.event_seq.in_(naming)))
    connection.execute(delete(events).where(events.c.seq.in_(naming)))
    audit(connection, by.id, "author.erased", None, community, decisions=len(own))
    return len(own)


def _forget_words(connection: Connection, stored: Stored) -> None:
    blank: dict[str, Any] = {"text": None, "post_json": None}
    stored.save(connection, **blank, **without_words(stored.assessment, stored.decision))
    connection.execute(update(changes).filter_by(decision_id=stored.id).values(note="", before=None))
    for table in (reports, appeals):
        connection.execute(update(table).filter_by(post_key=stored.post_key, decision_id=stored.id).values(reason=""))
