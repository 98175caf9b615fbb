"""Metrics for Prometheus."""

import asyncio
from contextlib import suppress

from fastapi.responses import PlainTextResponse
from prometheus_client import generate_latest

from service.access.callers import Role
from service.errors import Problem
from service.http.routing import CurrentCaller, RuntimeDep, router_for
from service.monitoring.recorded import database_up, recorded
from service.monitoring.workers import of_all_workers

anyone = router_for(Role.MONITOR, "Health", outlasts_database=True)
routers = [anyone]

_PATIENCE_SECONDS = 4


@anyone.get("/metrics", response_class=PlainTextResponse)
async def metrics(runtime: RuntimeDep, caller: CurrentCaller) -> PlainTextResponse:
    """For a key of any role. Summed over this replica's workers.

    A key that is limited to some communities gets only their queues, appeals and audits. While the database is down,
    a key that worked before still works here.
    """
    content, up = b"" if caller.communities else await asyncio.to_thread(of_all_workers), False
    with suppress(Problem, TimeoutError):
        async with asyncio.timeout(_PATIENCE_SECONDS):
            content += generate_latest(await runtime.database.read(recorded, caller.communities))
            await runtime.database.check_writable()
            up = True
    content += generate_latest(database_up(up))
    return PlainTextResponse(content, media_type="text/plain; version=0.0.4")
