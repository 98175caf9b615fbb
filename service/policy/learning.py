"""Refit a community's own model when its moderators have decided enough that is new."""

import asyncio
import time
from collections import deque

from sqlalchemy import Connection, select

from classifiers.community_model import FEWEST, CommunityModel, HumanDecision, fit
from graph_schema.policy import Finding
from service.policy.communities import lock, next_version, standing, standings
from service.runtime import Runtime
from service.storage.counters import count
from service.storage.database import upsert
from service.storage.tables import learned

_MOST_DECISIONS = 10_000
_NEW_DECISIONS = 20
_LEASE_SECONDS = 120


async def refit_due(runtime: Runtime) -> None:
    model = runtime.assessor.classifier.version
    attempts = select(learned.c.community, learned.c.cases_version).where(learned.c.model == model)
    fitted = await runtime.database.read(lambda connection: dict(connection.execute(attempts).all()))
    for community, now in (await runtime.database.read(standings)).items():
        last = fitted.get(community, -_NEW_DECISIONS)
        if now.settings.learning and now.cases_version and now.cases_version - last >= _NEW_DECISIONS:
            # One worker has it. If that one dies, another does in the next period.
            period = int(time.time() // _LEASE_SECONDS)
            lease = f"refit/{period}/{model}/{last}/{now.erasures}/{community}"
            if await runtime.database.write(count, lease, 1, (period + 1) * _LEASE_SECONDS) == 1:
                await refit(runtime, community, now.cases_version)


async def refit(runtime: Runtime, community: str, cases_version: int) -> dict[str, float]:
    """Returns what the fit measured, with `used` for whether the model is now in use."""
    classifier = runtime.assessor.classifier
    erasures = (await runtime.database.read(standing, community)).erasures
    decided: deque[HumanDecision] = deque(maxlen=_MOST_DECISIONS)
    async for live, _ in runtime.policy_sync.precedent_pages(community, 0):
        decided += (
            HumanDecision(case.text[:1000], vector, pooled, risk, case.finding is not Finding.ALLOWED)
            for case, vector, pooled, risk in live
            if case.finding is not Finding.UNSETTLED
        )
    model: CommunityModel | None = None
    report: dict[str, float] = {"decisions": len(decided)}
    if len(decided) >= FEWEST:
        model, report = await asyncio.to_thread(fit, list(decided), classifier.features)
    report["used"] = bool(model)

    def save(connection: Connection) -> None:
        lock(connection, community)
        if standing(connection, community).erasures != erasures:  # it may have learned from what is now erased
            return
        had_one = connection.scalar(select(learned.c.weights.is_not(None)).filter_by(community=community))
        if model or had_one:
            next_version(connection, community, "learned_version")
        row = {
            "cases_version": cases_version,
            "model": classifier.version,
            "weights": model and model.dump(),
            "report": report,
        }
        statement = upsert(connection, learned).values(community=community, **row)
        connection.execute(statement.on_conflict_do_update(index_elements=["community"], set_=row))

    await runtime.database.write(save)
    return report
