"""The audit's figures that come from a community's own traffic."""

import math
import time
from collections import Counter
from collections.abc import Sequence

import numpy as np
from sqlalchemy import Connection, select

from agent.decision import RESTRICTING, Action
from agent.post import DEFAULT_COMMUNITY
from evaluation.alignment import Reading
from service.review.queue import Kind
from service.storage.decision_rows import IS_SUGGESTION
from service.storage.tables import appeals, cases, decisions

_DAY, _WEEK = 86_400, 7 * 86_400
_FEWEST, _FEWEST_FOR_DRIFT = 20, 200
_SAMPLE = 20_000
_MOST_COMMUNITIES = 10


def busiest(connection: Connection) -> list[str]:
    """Among the latest posts, the busiest first."""
    latest = connection.scalars(select(decisions.c.community).order_by(decisions.c.seq.desc()).limit(_SAMPLE))
    return [name for name, _ in Counter(latest).most_common(_MOST_COMMUNITIES)] or [DEFAULT_COMMUNITY]


def from_traffic(connection: Connection, community: str) -> dict[str, Reading]:
    """A figure with too few samples is left out."""
    now = time.time()
    blind = (
        select(decisions.c.first_action, cases.c.outcome)
        .join(decisions, decisions.c.id == cases.c.decision_id)
        .where(cases.c.community == community, cases.c.kind == Kind.AUDIT, cases.c.closed_at > now - _WEEK)
        .where(cases.c.outcome.in_(list(Action)), ~IS_SUGGESTION)  # those are checked only when we disagree
    )
    heard = select(appeals.c.status).where(appeals.c.community == community, appeals.c.closed_at > now - _WEEK)
    readings = {
        "blind_agreement": _share(
            [(action in RESTRICTING) == (other in RESTRICTING) for action, other in connection.execute(blind)]
        ),
        "overturn_rate": _share([status == "overturned" for status in connection.scalars(heard) if status != "void"]),
        "score_drift": _drift(connection, community, now),
    }
    return {measure: reading for measure, reading in readings.items() if reading}


def _share(flags: Sequence[bool]) -> Reading | None:
    if len(flags) < _FEWEST:
        return None
    smoothed = (sum(flags) + 2) / (len(flags) + 4)  # so that 0 out of 20 still has a margin of error
    return Reading(sum(flags) / len(flags), math.sqrt(smoothed * (1 - smoothed) / len(flags)))


def _drift(connection: Connection, community: str, now: float) -> Reading | None:
    """The total variation distance between the last day's risk scores and the previous week's, in ten bins."""

    def counts(days_back: int) -> np.ndarray:
        at, until = decisions.c.created_at, now - days_back * _DAY
        live = decisions.c.community == community, ~decisions.c.imported
        query = select(decisions.c.risk).where(*live, at > until - _DAY, at <= until)
        return np.histogram(connection.scalars(query.order_by(at.desc()).limit(_SAMPLE)).all(), 10, (0, 1))[0]

    today, before = counts(0), np.sum([counts(back) for back in range(1, 8)], axis=0)
    if min(today.sum(), before.sum()) < _FEWEST_FOR_DRIFT:
        return None
    usual = before / before.sum()
    chance = np.sqrt(usual * (1 - usual) * (1 / today.sum() + 1 / before.sum())).sum() / 2
    return Reading(float(np.abs(today / today.sum() - usual).sum() / 2), float(chance))
