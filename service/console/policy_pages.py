"""The console's pages for rules, lists and settings. Their forms post to the ordinary API."""

from typing import Any

from fastapi import APIRouter, Response
from sqlalchemy import Connection

from classifiers.categories import CATEGORIES, Category
from graph_schema.fields import Text
from graph_schema.policy import COMMON, Policy, Principle
from service.console.sessions import AdminVisiting
from service.http.routing import RuntimeDep
from service.policy.communities import standing
from service.policy.presets import PRESETS
from service.policy.versions import in_force, list_versions, read_policy

pages = APIRouter(prefix="/console", include_in_schema=False)
routers = [pages]


@pages.get("/rules")
async def rules(visit: AdminVisiting, runtime: RuntimeDep, rule: Text = "", fixed: Text = "") -> Response:
    """`rule` or `fixed` names the rule or list to edit."""

    def read(connection: Connection) -> dict[str, Any]:
        own, every = read_policy(connection, visit.community), in_force(connection, visit.community)
        return {
            "own": own,
            "common": read_policy(connection, COMMON) if visit.community else Policy(),
            "rule": next((one for one in every.principles if one.id == rule), None),
            "fixed": next((one for one in own.lists if one.id == fixed), None),
            "columns": _columns(every.principles),
            "versions": list_versions(connection, visit.community),
        }

    return visit.page("rules", **await runtime.database.read(read))


@pages.get("/settings")
async def settings(visit: AdminVisiting, runtime: RuntimeDep) -> Response:
    current = (await runtime.database.read(standing, visit.community)).settings if visit.community else None
    settable = [category for category in CATEGORIES if category is not Category.SELF_HARM]
    return visit.page("settings", current=current, presets=list(PRESETS), categories=settable)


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
