"""The console's pages for admins. Their forms post to the ordinary API."""

from typing import Any

from fastapi import APIRouter, Response
from sqlalchemy import Connection

from agent.post import DEFAULT_COMMUNITY
from graph_schema.fields import Text
from graph_schema.policy import Principle
from service.access.keys import list_keys
from service.access.users import list_users
from service.console.reviewing import known_communities
from service.console.sessions import AdminVisiting
from service.http.routing import RuntimeDep
from service.policy.communities import standing
from service.policy.versions import in_force, list_versions, read_policy

pages = APIRouter(prefix="/console", include_in_schema=False)
routers = [pages]


@pages.get("/rules")
async def rules(visit: AdminVisiting, runtime: RuntimeDep, community: Text = "", edit: Text = "") -> Response:
    def read(connection: Connection) -> dict[str, Any]:
        own, every = read_policy(connection, community), in_force(connection, community)
        return {
            "own": own,
            "rule": next((one for one in every.principles if one.id == edit), None),
            "fixed": next((one for one in own.lists if one.id == edit), None),
            "columns": _columns(every.principles),
            "versions": list_versions(connection, community)[:20],
            "known": known_communities(connection, visit.caller),
        }

    return visit.page("rules", community=community, **await runtime.database.read(read))


@pages.get("/settings")
async def settings(visit: AdminVisiting, runtime: RuntimeDep, community: Text = "") -> Response:
    community = community or DEFAULT_COMMUNITY
    known = await runtime.database.read(known_communities, visit.caller)
    return visit.page(
        "settings",
        community=community,
        known=known,
        current=(await runtime.database.read(standing, community)).settings,
    )


@pages.get("/access")
async def access(visit: AdminVisiting, runtime: RuntimeDep) -> Response:
    return visit.page(
        "access", users=await runtime.database.read(list_users), keys=await runtime.database.read(list_keys)
    )


def _columns(principles: list[Principle]) -> dict[str, Any]:
    """Restricting principles beside protecting ones, each of those level with what it opposes, so few lines cross."""
    left = [one for one in principles if one.stance == "restrict"]
    row = {one.id: at for at, one in enumerate(left)}
    pairs = {(one.id, other) for one in principles for other in one.conflicts_with}
    pairs = {pair if pair[0] in row else pair[::-1] for pair in pairs}

    def level(principle: Principle) -> float:
        rows = [row[one] for one, other in pairs if other == principle.id and one in row]
        return sum(rows) / len(rows) if rows else len(left)

    right = sorted((one for one in principles if one.stance == "protect"), key=level)
    across = {one.id: at for at, one in enumerate(right)}
    return {
        "left": left,
        "right": right,
        "lines": sorted((row[a], across[b]) for a, b in pairs if a in row and b in across),
    }
