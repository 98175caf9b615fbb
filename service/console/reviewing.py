"""The console's pages for deciding: the queue, overrides, and the playground."""

import time
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import Field
from sqlalchemy import Connection, func, select

from agent.answering import decision_for
from agent.planner import History, plan
from agent.post import DEFAULT_COMMUNITY
from agent.wording import Words
from classifiers.parsing.post import own_words
from graph_schema.fields import Name
from service.access.callers import Caller, Role
from service.console.grounds import agents_view, grounds_of
from service.console.rendering import render
from service.console.sessions import Visiting, logged_in, urgent_cases
from service.errors import Problem
from service.http.routing import CurrentCaller, RuntimeDep, router_for
from service.policy.communities import standing
from service.posts import PostRequest
from service.review import claims, verdicts
from service.review.case_files import open_complaints
from service.review.queue import Kind, depths
from service.storage.decision_rows import ever_at_risk, load
from service.storage.tables import cases

pages = APIRouter(prefix="/console", include_in_schema=False)
fragments = router_for(Role.REVIEWER, "Console", in_schema=False)
routers = [pages, fragments]


class Overrides(verdicts.Verdict):
    decision_ids: Annotated[list[Name], Field(min_length=1, max_length=100)]
    appeals_read: int = 0
    """How many open appeals the page showed."""


@pages.get("/review")
async def review(visit: Visiting) -> Response:
    return visit.page("review", kinds=list(Kind))


@pages.get("/urgent")
async def urgent_banner(request: Request, runtime: RuntimeDep) -> Response:
    """Every open page polls this, so it reads nothing else."""

    def read(connection: Connection) -> tuple[int, float]:
        return urgent_cases(depths(connection, logged_in(connection, request).communities))

    return render(request, "urgent.html", urgent=await runtime.database.read(read))


@fragments.post("/console/review/next")
async def next_case(
    wanted: claims.ClaimRequest, request: Request, runtime: RuntimeDep, caller: CurrentCaller
) -> Response:
    case = await runtime.database.write(claims.claim, caller, wanted)
    if not case:
        return render(request, "no_case.html", **await runtime.database.read(_still_waiting, caller, wanted))

    def read(connection: Connection) -> dict[str, Any]:
        stored = load(connection, case.decision_id)
        grounds = grounds_of(connection, stored.community, stored.assessment if case.decision else None)
        help_ = Words(stored.language).help(standing(connection, stored.community).settings.helplines)
        return {
            "community": stored.community,
            "grounds": grounds,
            "shadow": stored.shadow,
            "help": help_,
            "agents_view": agents_view(stored),
        }

    template = "support_case.html" if case.kind is Kind.SUPPORT else "case.html"
    return render(request, template, case=case, **await runtime.database.read(read))


@fragments.post("/console/override", status_code=204)
async def override(chosen: Overrides, runtime: RuntimeDep, caller: CurrentCaller) -> None:
    """Override all or none. Refuses a post with an unread appeal, and a bulk override of an author at risk."""
    verdict = verdicts.Verdict(**chosen.model_dump(include=set(verdicts.Verdict.model_fields)))

    def write(connection: Connection) -> None:
        for name in sorted(set(chosen.decision_ids)):
            stored = load(connection, name, caller)
            complaints = open_complaints(connection, [stored.post_key])
            if sum(complaint.kind is Kind.APPEAL for complaint in complaints) > chosen.appeals_read:
                raise Problem(409, "a post has an appeal that you have not read")
            if len(chosen.decision_ids) > 1 and ever_at_risk(connection, stored):
                raise Problem(409, "the author of one of these posts may be at risk")
            verdicts.override(connection, caller, name, verdict)

    await runtime.database.write(write)


@pages.get("/playground")
async def playground(visit: Visiting) -> Response:
    return visit.page("playground", tried_in=(*visit.communities, DEFAULT_COMMUNITY)[0])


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


def _still_waiting(connection: Connection, by: Caller, wanted: claims.ClaimRequest) -> dict[str, Any]:
    """Count the open cases that were not offered, by reason."""

    def count(query: Any) -> int:
        return int(connection.execute(select(func.count()).select_from(query.subquery())).scalar_one())

    matching = claims.matching(by, wanted)
    free = matching.where(cases.c.lease_until < time.time())
    counts = {"skipped": count(free.where(cases.c.id.in_(wanted.skip))), "held": count(matching) - count(free)}
    filtered_out = count(claims.matching(by, claims.ClaimRequest())) - count(matching)
    return counts | {"for_others": count(free) - counts["skipped"], "filtered_out": filtered_out}
