"""Backtests, and shadow mode's disagreements."""

import asyncio
from typing import Annotated

from fastapi import Query

from evaluation.comparing import Comparison
from graph_schema.fields import Name
from graph_schema.policy import COMMON
from service.access.callers import Role
from service.backtesting.replaying import MOST_POSTS, Draft, backtest
from service.backtesting.shadow import against_baseline
from service.errors import Problem
from service.http.routing import RuntimeDep, router_for

admin = router_for(Role.ADMIN, "Evaluation")
routers = [admin]

_running = asyncio.Lock()


@admin.post("/backtest")
async def run_backtest(draft: Draft, runtime: RuntimeDep) -> Comparison:
    """What a draft would change among the latest stored posts. Nothing is saved."""
    if _running.locked():
        raise Problem(429, "another backtest is under way", retry_after=5)
    async with _running:
        return await backtest(runtime, draft)


@admin.get("/shadow")
async def shadow(
    runtime: RuntimeDep,
    community: Name | None = None,
    posts: Annotated[int, Query(ge=1, le=MOST_POSTS)] = 1000,
    budget: Annotated[float | None, Query(ge=0, le=10**9)] = None,
) -> Comparison:
    """The latest posts that came in shadow mode or with a `baseline`. `before` is the baseline; `after` is Fencun."""
    return await runtime.database.read(against_baseline, community or COMMON, posts, budget)
