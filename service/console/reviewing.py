"""The console's pages for reviewers."""

import time
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from sqlalchemy import Connection, func, or_, select

from agent.answering import decision_for
from agent.decision import Action
from agent.planner import History, plan
from classifiers.parsing.post import own_words
from graph_schema.fields import Name, Text
from service.access.callers import Caller, Role
from service.console.grounds import grounds_of
from service.console.rendering import render
from service.console.sessions import Visiting
from service.http.routing import CurrentCaller, RuntimeDep, router_for
from service.posts import PostRequest
from service.records.transparency import transparency
from service.review import claims
from service.review.queue import Kind, depths
from service.storage.decision_rows import DECISION_ROWS, DecisionRow, full_record, load
from service.storage.tables import communities, decisions

pages = APIRouter(prefix="/console", include_in_schema=False)
fragments = router_for(Role.REVIEWER, "Console", in_schema=False)
routers = [pages, fragments]

_DAYS = 14
_PAGE = 30
# Searching inside texts reads each one, so it goes back this many decisions at a time.
_SEARCHED = 200_000


@pages.get("")
async def overview(visit: Visiting, runtime: RuntimeDep, community: Text = "") -> Response:
    def read(connection: Connection) -> dict[str, Any]:
        now, chosen = time.time(), _chosen(visit.caller, community)
        days = [(now // 86_400 - back) * 86_400 for back in reversed(range(_DAYS))]
        mine = [decisions.c.community.in_(chosen)] if chosen else []
        tally = select(decisions.c.action, func.count()).where(*mine).group_by(decisions.c.action)
        made = decisions.c.created_at
        queue = depths(connection, chosen)
        return {
            "days": [
                (day, dict(connection.execute(tally.where(made >= day, made < day + 86_400)).all())) for day in days
            ],
            "queue": {kind: count for kind, (count, _) in queue.items()},
            "waited": max(seconds for _, seconds in queue.values()) / 3600,
            "report": transparency(connection, chosen, days[0], now),
            "known": known_communities(connection, visit.caller),
        }

    return visit.page("overview", community=community, actions=list(Action), **await runtime.database.read(read))


@pages.get("/review")
async def review(visit: Visiting, runtime: RuntimeDep) -> Response:
    return visit.page("review", known=await runtime.database.read(known_communities, visit.caller), kinds=list(Kind))


@fragments.post("/console/review/next")
async def next_case(
    wanted: claims.ClaimRequest, request: Request, runtime: RuntimeDep, caller: CurrentCaller
) -> Response:
    case = await runtime.database.write(claims.claim, caller, wanted)
    if not case:
        return Response(status_code=204)

    def read(connection: Connection) -> dict[str, Any]:
        stored = load(connection, case.decision_id)
        grounds = grounds_of(connection, stored.community, stored.assessment if case.decision else None)
        return {"community": stored.community, "grounds": grounds}

    return render(request, "case.html", case=case, **await runtime.database.read(read))


@pages.get("/playground")
async def playground(visit: Visiting, runtime: RuntimeDep) -> Response:
    return visit.page("playground", known=await runtime.database.read(known_communities, visit.caller))


@fragments.post("/console/playground")
async def try_out(post: PostRequest, request: Request, runtime: RuntimeDep, caller: CurrentCaller) -> Response:
    caller.check_community(post.community)
    (tried,) = await runtime.intake.try_out([post.model_copy(update={"store": False})])
    settings, assessment = tried.settings.model_copy(update={"shadow": False}), tried.assessment
    return render(
        request,
        "tried.html",
        post=tried.post,
        read=own_words(post.with_title[:200]),
        assessment=assessment,
        decision=decision_for(assessment, plan(assessment, settings, History(trusted=post.author_trusted)), settings),
        grounds=await runtime.database.read(grounds_of, post.community, assessment),
    )


@pages.get("/decisions")
async def search(
    visit: Visiting,
    runtime: RuntimeDep,
    q: Text = "",
    community: Text = "",
    action: Text = "",
    decided_by: Text = "",
    before: Annotated[int | None, Query(ge=0, lt=2**63)] = None,
) -> Response:
    def read(connection: Connection) -> dict[str, Any]:
        top = before or (connection.scalar(select(func.max(decisions.c.seq))) or 0) + 1
        query = DECISION_ROWS.add_columns(decisions.c.seq).where(decisions.c.seq < top)
        if chosen := _chosen(visit.caller, community):
            query = query.where(decisions.c.community.in_(chosen))
        query = query.filter_by(
            **{name: value for name, value in (("action", action), ("decided_by", decided_by)) if value}
        )
        if words := q.strip():
            ids = (decisions.c[name] == words for name in ("post_id", "author_id"))
            matching = or_(*ids, decisions.c.text.icontains(words, autoescape=True))
            query = query.where((decisions.c.id == words) | (matching & (decisions.c.seq >= top - _SEARCHED)))
        rows = connection.execute(query.order_by(decisions.c.seq.desc()).limit(_PAGE)).all()
        older = rows[-1].seq if len(rows) == _PAGE else top - _SEARCHED if words and top > _SEARCHED else None
        return {
            "found": [DecisionRow(*row[:-1]) for row in rows],
            "older": older,
            "known": known_communities(connection, visit.caller),
        }

    filters = {"q": q, "community": community, "action": action, "decided_by": decided_by}
    return visit.page("decisions", filters=filters, actions=list(Action), **await runtime.database.read(read))


@pages.get("/decisions/{decision_id}")
async def decision(decision_id: Name, visit: Visiting, runtime: RuntimeDep) -> Response:
    def read(connection: Connection) -> dict[str, Any]:
        stored = load(connection, decision_id, visit.caller)
        grounds = grounds_of(connection, stored.community, stored.assessment)
        return {"record": full_record(connection, stored), "community": stored.community, "grounds": grounds}

    return visit.page("decision", **await runtime.database.read(read))


def known_communities(connection: Connection, caller: Caller) -> list[str]:
    """Those with settings or rules, and those of the latest posts."""
    latest = select(decisions.c.community).order_by(decisions.c.seq.desc()).limit(2000)
    names = {*connection.scalars(select(communities.c.id).limit(500)), *connection.scalars(latest)}
    return sorted(caller.communities or names - {""})


def _chosen(caller: Caller, community: str) -> tuple[str, ...]:
    if community:
        caller.check_community(community)
    return (community,) if community else caller.communities
