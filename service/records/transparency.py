"""The figures of a transparency report."""

from collections.abc import Sequence
from datetime import datetime
from statistics import median
from typing import Any

from pydantic import BaseModel
from sqlalchemy import ColumnElement, Connection, Table, func, select

from agent.decision import RESTRICTING, Action
from service.storage.tables import appeals, cases, decisions, reports


class Transparency(BaseModel):
    since: datetime
    until: datetime
    decisions: int
    by_action: dict[str, int]
    by_decider: dict[str, int]
    by_language: dict[str, int]
    restrictions_by_category: dict[str, int]
    automatic_restrictions_checked: int
    """Automatic restrictions that a human later decided too."""
    automatic_restrictions_reversed: int
    automatic_passes_checked: int
    automatic_passes_reversed: int
    cases_by_kind: dict[str, int]
    cases_expired: int
    reports: int
    median_hours_to_close_a_report: float | None
    appeals_by_status: dict[str, int]
    median_hours_to_decide_an_appeal: float | None


def transparency(connection: Connection, communities: Sequence[str], since: float, until: float) -> Transparency:
    """The report for the named communities, or for all if none is named.

    An edited post counts once, as it now stands. Decisions in shadow mode restricted nobody, and are left out.
    """

    def within(table: Table, time: str = "created_at") -> list[ColumnElement[bool]]:
        place = [table.c.community.in_(communities)] if communities else []
        return [table.c[time] >= since, table.c[time] < until, *place]

    def tally(column: Any, *where: ColumnElement[bool]) -> dict[str, int]:
        return dict(connection.execute(select(column, func.count()).where(*where).group_by(column)).all())

    def median_hours(table: Table) -> float | None:
        waits = select(table.c.closed_at - table.c.created_at).where(*within(table), table.c.closed_at.is_not(None))
        seconds = list(connection.scalars(waits))
        return round(median(seconds) / 3600, 2) if seconds else None

    made = [*within(decisions), ~decisions.c.shadow, decisions.c.superseded_by.is_(None)]
    by_action, by_human = tally(decisions.c.action, *made), [*made, decisions.c.decided_by == "human"]
    restrictions = tally(decisions.c.action, *by_human, decisions.c.first_action.in_(RESTRICTING))
    passes = tally(decisions.c.action, *by_human, decisions.c.first_action.in_([Action.ALLOW, Action.NOTICE]))
    return Transparency.model_validate(
        {
            "since": since,
            "until": until,
            "decisions": sum(by_action.values()),
            "by_action": by_action,
            "by_decider": tally(decisions.c.decided_by, *made),
            "by_language": tally(decisions.c.language, *made),
            "restrictions_by_category": tally(decisions.c.category, *made, decisions.c.action.in_(RESTRICTING)),
            "automatic_restrictions_checked": sum(restrictions.values()),
            "automatic_restrictions_reversed": sum(
                n for action, n in restrictions.items() if action not in RESTRICTING
            ),
            "automatic_passes_checked": sum(passes.values()),
            "automatic_passes_reversed": sum(n for action, n in passes.items() if action in RESTRICTING),
            "cases_by_kind": tally(cases.c.kind, *within(cases, "opened_at")),
            "cases_expired": tally(cases.c.outcome, *within(cases, "opened_at")).get("expired", 0),
            "reports": sum(tally(reports.c.community, *within(reports)).values()),
            "median_hours_to_close_a_report": median_hours(reports),
            "appeals_by_status": tally(appeals.c.status, *within(appeals)),
            "median_hours_to_decide_an_appeal": median_hours(appeals),
        }
    )
