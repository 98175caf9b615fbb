"""Refit a community's own model when its moderators have made enough new decisions."""

import asyncio
import random
import time
from collections import deque

from sqlalchemy import Connection, select

from classifiers.cascade import Classifier
from classifiers.community_model import FEWEST, CommunityModel, Lesson, fit
from graph_schema.policy import Finding
from graph_schema.starter import starter_pack
from service.policy.communities import lock, next_version, standing, standings
from service.policy.stored_precedents import precedent_pages
from service.review.queue import Kind
from service.runtime import Runtime
from service.storage.counters import count
from service.storage.database import upsert
from service.storage.decision_rows import IS_READABLE
from service.storage.tables import cases, changes, decisions, learned

_MOST_DECISIONS = 10_000
_NEW_DECISIONS = 20
_OWN_ANCHORS, _STARTER_ANCHORS, _LONGEST_ANCHOR = 200, 150, 300
_LEASE_SECONDS = 120


async def refit_due(runtime: Runtime) -> None:
    model = runtime.assessor.classifier.version
    attempts = select(learned.c.community, learned.c.cases_version).where(learned.c.model == model)
    fitted = await runtime.database.read(lambda connection: dict(connection.execute(attempts).all()))
    for community, now in (await runtime.database.read(standings)).items():
        last = fitted.get(community, -_NEW_DECISIONS)
        if now.settings.learning and now.cases_version and now.cases_version - last >= _NEW_DECISIONS:
            # Only one worker gets the lease. If it dies, another takes over in the next period.
            period = int(time.time() // _LEASE_SECONDS)
            lease = f"refit/{period}/{model}/{last}/{now.erasures}/{community}"
            if await runtime.database.write(count, lease, 1, (period + 1) * _LEASE_SECONDS) == 1:
                await refit(runtime, community, now.cases_version)


async def refit(runtime: Runtime, community: str, cases_version: int) -> dict[str, float]:
    """Returns what the fit measured, with `used` for whether the model is now in use."""
    classifier = runtime.assessor.classifier
    erasures = (await runtime.database.read(standing, community)).erasures
    blind, unreviewed = await runtime.database.read(_samples, community)
    decided: deque[Lesson] = deque(maxlen=_MOST_DECISIONS)
    async for live, _ in precedent_pages(runtime.database, classifier, community, 0):
        decided += (
            Lesson(case.text[:1000], vector, pooled, risk, case.finding is not Finding.ALLOWED, case.id in blind)
            for case, vector, pooled, risk in live
            if case.finding is not Finding.UNSETTLED
        )
    model: CommunityModel | None = None
    report: dict[str, float] = {"decisions": len(decided)}
    if len(decided) >= FEWEST:
        anchored = await asyncio.to_thread(anchors, classifier, unreviewed)
        model, report = await asyncio.to_thread(fit, [*decided, *anchored], classifier.features)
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


def anchors(classifier: Classifier, unreviewed: list[str]) -> list[Lesson]:
    """Lessons from unreviewed posts and from starter cases, which include grave posts a community may never see."""
    starter = [case.text for case in random.Random(0).sample(starter_pack().cases, _STARTER_ANCHORS)]
    lessons = []
    for text in (*unreviewed, *starter):
        post = classifier.screen(text[:_LONGEST_ANCHOR])
        risk, vector = classifier.judge(post).risk, classifier.embed(post.text, post.trunks)
        lessons.append(Lesson(post.text, vector, classifier.pooled_output(post), risk, None))
    return lessons


def _samples(connection: Connection, community: str) -> tuple[set[str], list[str]]:
    """The precedents that came from blind audits, and the latest posts that nobody has questioned."""
    audited = select(decisions.c.taught).where(decisions.c.id == changes.c.decision_id, changes.c.case_id == cases.c.id)
    audited = audited.where(cases.c.community == community, cases.c.kind == Kind.AUDIT, decisions.c.taught.is_not(None))
    unreviewed = select(decisions.c.text).filter_by(community=community, decided_by="agent", case_id=None, follows=None)
    latest = unreviewed.where(*IS_READABLE).order_by(decisions.c.seq.desc()).limit(_OWN_ANCHORS)
    return set(connection.scalars(audited)), [text for text in connection.scalars(latest) if text.strip()]
