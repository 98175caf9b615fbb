"""Let an LLM that missed its deadline finish, for the reviewer of the post's case."""

import asyncio
import time
from contextlib import suppress

from sqlalchemy import Connection, select

from agent.answering import decision_for
from agent.assessment import Assessment
from agent.assessor import Assessor
from agent.decision import Action
from agent.planner import History, plan
from service.errors import Problem
from service.policy.communities import Community, standing
from service.review import queue, strikes
from service.review.restating import restate
from service.storage.database import Database
from service.storage.decision_rows import DecisionRow, load, note_change, other_wordings
from service.storage.tables import decisions
from service.webhooks.events import emit_about

_MOST_WAITING = 200


class LateReflection:
    """Queues only ids, so that text erased meanwhile is never sent. When the queue is full, a case is skipped."""

    def __init__(self, database: Database, assessor: Assessor) -> None:
        self._database, self._assessor = database, assessor
        self._waiting: asyncio.Queue[str] = asyncio.Queue(_MOST_WAITING)

    def add(self, decision_id: str) -> None:
        with suppress(asyncio.QueueFull):
            if self._assessor.llm and not self._assessor.llm.chat.is_down:
                self._waiting.put_nowait(decision_id)

    async def reflect_on_next(self) -> None:
        decision_id = await self._waiting.get()
        with suppress(Problem):
            stored, settings, is_wanted = await self._database.read(_look_up, decision_id)
            if is_wanted and stored.post:
                assessment, _ = await self._assessor.assess(stored.post.under(settings), keep=False, patient=True)
                if assessment.reflection and assessment.reflection.reasoner == "llm":
                    await self._database.write(_save, stored, assessment)


def _look_up(connection: Connection, decision_id: str) -> tuple[DecisionRow, Community, bool]:
    """Copies share a case, which shows one of them. The others need an answer only if it may settle them."""
    stored = load(connection, decision_id)
    settings = standing(connection, stored.community).settings
    is_wanted = _still_waits(stored) and (
        settings.llm_settles or queue.get_case(connection, str(stored.case_id)).decision_id == stored.id
    )
    return stored, settings, is_wanted


def _still_waits(stored: DecisionRow) -> bool:
    return stored.case_id is not None and stored.decided_by == "agent" and not stored.superseded_by


def _save(connection: Connection, read: DecisionRow, assessment: Assessment) -> None:
    """The case is settled only if the community has opted in, and no human has complained of, held or decided it."""
    stored = load(connection, read.id)
    if not _still_waits(stored) or not stored.post or stored.post != read.post:
        return
    stored.save(connection, assessment_json=assessment.model_dump_json(exclude_defaults=True))
    settings, case = standing(connection, stored.community).in_force, queue.get_case(connection, str(stored.case_id))
    weight = strikes.Records(connection, [stored.author_id or ""]).weight(stored.community, stored.author_id, settings)
    planned = plan(assessment, settings, History(weight, stored.post.author_trusted, stored.barred))
    free = case.kind == queue.Kind.UNCERTAIN and case.lease_until < time.time() and not case.disputed
    if planned.urgent:
        stored.save(
            connection, urgent=True, decision_json=stored.decision.model_copy(update={"urgent": True}).model_dump_json()
        )
        queue.enqueue(connection, stored, queue.Kind.SUPPORT if planned.offer_help else queue.Kind.THREAT, settings)
    if not settings.llm_settles or not free or planned.ask_human or stored.action != Action.REVIEW:
        return
    if connection.scalar(select(decisions.c.id).where(other_wordings(stored), decisions.c.decided_by == "human")):
        return
    said = {"reason", "principles", "conflicts", "risk", "risk_level", "route", "reasoner", "degraded"}
    decision = decision_for(assessment, planned, settings)
    restate(connection, stored, planned.action, settings, **{name: getattr(decision, name) for name in said})
    queue.dequeue(connection, stored, "reflected")
    note_change(connection, stored, "reflected", "agent", stored.decided_at)
    emit_about(connection, stored, "decision.changed", cause="reflected")
    if planned.action is Action.REMOVE:
        strikes.give(connection, stored, settings)
