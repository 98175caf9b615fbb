"""The console's audit page, and the backtests that its forms offer."""

from typing import Any

from fastapi import APIRouter, Request, Response
from sqlalchemy import Connection

from agent.post import DEFAULT_COMMUNITY
from graph_schema.policy import Policy
from service.access.callers import Role
from service.auditing.history import Point, history, latest
from service.backtesting.replaying import Draft
from service.backtesting.routes import run_backtest
from service.backtesting.shadow import against_baseline
from service.console.rendering import render
from service.console.sessions import AdminVisiting
from service.http.routing import RuntimeDep, router_for
from service.policy.communities import Community
from service.policy.routes import EntryId, ListRequest, NameId, RuleRequest
from service.policy.rule_checks import checked_rule
from service.runtime import Runtime

pages = APIRouter(prefix="/console", include_in_schema=False)
fragments = router_for(Role.ADMIN, "Console", in_schema=False)
routers = [pages, fragments]

_RUNS, _SHADOW_POSTS = 60, 1000


@pages.get("/audit")
async def audit(visit: AdminVisiting, runtime: RuntimeDep) -> Response:
    def read(connection: Connection) -> dict[str, Any]:
        chosen = visit.community or next((figure.community for figure in latest(connection)), DEFAULT_COMMUNITY)
        series: dict[str, list[Point]] = {}
        for point in history(connection, chosen, _RUNS):
            series.setdefault(point.measure, []).append(point)
        return {
            "audited": chosen,
            "series": series,
            "made": against_baseline(connection, visit.community, _SHADOW_POSTS, None),
        }

    return visit.page("audit", **await runtime.database.read(read))


@fragments.post("/console/backtest/principles/{id}")
async def try_rule(name: EntryId, rule: RuleRequest, request: Request, runtime: RuntimeDep) -> Response:
    checked, _ = await checked_rule(runtime, rule.community, rule.as_policy(name).principles[0])
    return await _tried(request, runtime, Draft(community=rule.community, policy=Policy(principles=[checked])))


@fragments.post("/console/check/principles/{id}")
async def check_rule(name: EntryId, rule: RuleRequest, request: Request, runtime: RuntimeDep) -> Response:
    _, check = await checked_rule(runtime, rule.community, rule.as_policy(name).principles[0])
    return render(request, "rule_check.html", check=check)


@fragments.post("/console/backtest/lists/{id}")
async def try_list(name: EntryId, fixed: ListRequest, request: Request, runtime: RuntimeDep) -> Response:
    return await _tried(request, runtime, Draft(community=fixed.community, policy=fixed.as_policy(name)))


@fragments.post("/console/backtest/communities/{id:path}")
async def try_settings(name: NameId, settings: Community, request: Request, runtime: RuntimeDep) -> Response:
    return await _tried(request, runtime, Draft(community=name, settings=settings))


async def _tried(request: Request, runtime: Runtime, draft: Draft) -> Response:
    return render(request, "backtest.html", made=await run_backtest(draft, runtime), sides=("now", "with_draft"))
