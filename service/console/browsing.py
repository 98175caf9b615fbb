"""The console's pages for looking things up: the overview, decisions and authors."""

import time
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from sqlalchemy import Connection, func, or_, select

from agent.decision import Action
from graph_schema.fields import Name, Text
from service.access.callers import Role
from service.console.grounds import agents_view, grounds_of
from service.console.sessions import Visiting
from service.http.routing import RuntimeDep
from service.policy.communities import standing
from service.records.transparency import transparency
from service.review.case_files import notes_on, open_complaints
from service.review.queue import depths
from service.review.strikes import author_record
from service.storage.decision_rows import DECISION_ROWS, DecisionRow, full_record, load
from service.storage.tables import appeals, decisions, keys

pages = APIRouter(prefix="/console", include_in_schema=False)
routers = [pages]

_DAYS = 14
_PAGE = 30
# Searching inside texts reads each one, so it goes back this many decisions at a time.
_SEARCHED = 200_000


@pages.get("")
async def overview(visit: Visiting, runtime: RuntimeDep) -> Response:
    def read(connection: Connection) -> dict[str, Any]:
        now, chosen = time.time(), visit.communities
        days = [(now // 86_400 - back) * 86_400 for back in reversed(range(_DAYS))]
        mine = [decisions.c.community.in_(chosen)] if chosen else []
        tally = select(decisions.c.action, func.count()).where(*mine).group_by(decisions.c.action)
        made = decisions.c.created_at
        queue = depths(connection, chosen) if visit.community else visit.queue
        return {
            "days": [
                (day, dict(connection.execute(tally.where(made >= day, made < day + 86_400)).all())) for day in days
            ],
            "queue": {kind: count for kind, (count, _) in queue.items()},
            "waited": max(seconds for _, seconds in queue.values()),
            "in_shadow": connection.scalar(select(func.count()).where(*mine, decisions.c.shadow, made >= days[0])),
            "report": transparency(connection, chosen, days[0], now),
            "steps_done": _steps_done(connection),
        }

    return visit.page("overview", actions=list(Action), **await runtime.database.read(read))


@pages.get("/decisions")
async def search(
    visit: Visiting,
    runtime: RuntimeDep,
    q: Text = "",
    author: Text = "",
    thread: Text = "",
    action: Text = "",
    decided_by: Text = "",
    before: Annotated[int | None, Query(ge=0, lt=2**63)] = None,
) -> Response:
    def read(connection: Connection) -> dict[str, Any]:
        top = before or (connection.scalar(select(func.max(decisions.c.seq))) or 0) + 1
        query = DECISION_ROWS.add_columns(decisions.c.seq).where(decisions.c.seq < top)
        if visit.communities:
            query = query.where(decisions.c.community.in_(visit.communities))
        exact = {"action": action, "decided_by": decided_by, "author_id": author.strip(), "thread_id": thread.strip()}
        query = query.filter_by(**{name: value for name, value in exact.items() if value})
        if words := q.strip():
            ids = (decisions.c[name] == words for name in ("post_id", "author_id"))
            matching = or_(*ids, decisions.c.text.icontains(words, autoescape=True))
            query = query.where((decisions.c.id == words) | (matching & (decisions.c.seq >= top - _SEARCHED)))
        rows = connection.execute(query.order_by(decisions.c.seq.desc()).limit(_PAGE)).all()
        older = rows[-1].seq if len(rows) == _PAGE else top - _SEARCHED if words and top > _SEARCHED else None
        return {
            "found": [DecisionRow(*row[:-1]) for row in rows],
            "older": older,
        }

    filters = {"q": q, "author": author, "thread": thread, "action": action, "decided_by": decided_by}
    return visit.page("decisions", filters=filters, actions=list(Action), **await runtime.database.read(read))


@pages.get("/decisions/{decision_id}")
async def decision(decision_id: Name, visit: Visiting, runtime: RuntimeDep) -> Response:
    def read(connection: Connection) -> dict[str, Any]:
        stored = load(connection, decision_id, visit.caller)
        return {
            "stored": stored,
            "record": full_record(connection, stored),
            "agents_view": agents_view(stored),
            "grounds": grounds_of(connection, stored.community, stored.assessment),
            "complaints": open_complaints(connection, [stored.post_key]),
            "notes": notes_on(connection, stored),
        }

    return visit.page("decision", **await runtime.database.read(read))


@pages.get("/author")
async def author(name: Annotated[Name, Query(alias="id")], visit: Visiting, runtime: RuntimeDep) -> Response:
    def read(connection: Connection) -> dict[str, Any]:
        theirs = [decisions.c.author_id == name]
        theirs += [decisions.c.community.in_(visit.communities)] if visit.communities else []
        posts = select(decisions.c.community, func.count()).where(*theirs, decisions.c.superseded_by.is_(None))
        filed = select(appeals).join(decisions, decisions.c.id == appeals.c.decision_id)
        filed = filed.where(*theirs, appeals.c.reporter_id == "").order_by(appeals.c.created_at.desc())
        latest = DECISION_ROWS.where(*theirs).order_by(decisions.c.seq.desc()).limit(_PAGE)
        return {
            "standings": [
                (place, count, author_record(connection, place, name, standing(connection, place).settings))
                for place, count in connection.execute(posts.group_by(decisions.c.community).limit(_PAGE)).all()
            ],
            "appeals": connection.execute(filed.limit(_PAGE)).all(),
            "found": [DecisionRow(*row) for row in connection.execute(latest)],
        }

    return visit.page("author", author=name, **await runtime.database.read(read))


def _steps_done(connection: Connection) -> dict[str, bool]:
    """Which setup steps are done. They are shown until a post has been decided outside shadow mode."""
    recent = select(decisions.c.shadow).order_by(decisions.c.seq.desc()).limit(1000)
    shadows = set(connection.scalars(recent))
    has_key = connection.execute(select(keys.c.id).filter_by(role=Role.PLATFORM, revoked_at=None)).first() is not None
    return {"connect": has_key, "shadow": True in shadows, "live": False in shadows}
