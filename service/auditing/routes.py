"""The audit's history."""

from typing import Annotated

from fastapi import Query

from agent.post import DEFAULT_COMMUNITY
from graph_schema.fields import Name
from service.access.callers import Role
from service.auditing.history import Point, history
from service.http.routing import RuntimeDep, router_for

admin = router_for(Role.ADMIN, "Evaluation")
routers = [admin]


@admin.get("/audits")
async def list_audits(
    runtime: RuntimeDep, community: Name = DEFAULT_COMMUNITY, runs: Annotated[int, Query(ge=1, le=1000)] = 30
) -> list[Point]:
    """The figures of a community's latest audits, oldest first."""
    return await runtime.database.read(history, community, runs)
