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
            "rule": next((principle for principle in every.principles if principle.id == rule), None),
            "fixed": next((fixed_list for fixed_list in own.lists if fixed_list.id == fixed), None),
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
    """Restricting principles on the left and protecting ones on the right, ordered so that few lines cross."""
    left = [rule for rule in principles if rule.stance == "restrict"]
    row = {rule.id: at for at, rule in enumerate(left)}
    pairs = {(rule.id, other) for rule in principles for other in rule.conflicts_with}
    pairs = {pair if pair[0] in row else pair[::-1] for pair in pairs}

    def level(principle: Principle) -> float:
        rows = [row[left_id] for left_id, other in pairs if other == principle.id and left_id in row]
        return sum(rows) / len(rows) if rows else len(left)

    right = sorted((rule for rule in principles if rule.stance == "protect"), key=level)
    across = {rule.id: at for at, rule in enumerate(right)}
    return {
        "left": left,
        "right": right,
        "lines": sorted((row[a], across[b]) for a, b in pairs if a in row and b in across),
    }
