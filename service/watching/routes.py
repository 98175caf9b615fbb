"""Metrics for Prometheus."""

import asyncio

from fastapi.responses import PlainTextResponse
from prometheus_client import generate_latest

from service.access.callers import Role
from service.errors import Problem
from service.http.routing import Parts, Who, router_for
from service.watching.recorded import database_down, recorded
from service.watching.workers import of_all_workers

anyone = router_for(Role.MONITOR, "Health", outlasts_database=True)
routers = [anyone]

_PATIENCE_SECONDS = 4


@anyone.get("/metrics", response_class=PlainTextResponse)
async def metrics(parts: Parts, who: Who) -> PlainTextResponse:
    """For a key of any role. Summed over this replica's workers.

    While the database is down, a key that worked before still works here.
    """
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            gauges = await parts.database.read(recorded, who.communities)
    except (Problem, TimeoutError):
        gauges = database_down()
    content = await asyncio.to_thread(of_all_workers) + generate_latest(gauges)
    return PlainTextResponse(content, media_type="text/plain; version=0.0.4")
