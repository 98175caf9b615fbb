"""Plan each assessed post's action and record it, with all that follows from it, in one transaction."""

import json
import random
import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from sqlalchemy import Connection, insert

from agent.answering import decision_for
from agent.assessment import Assessment
from agent.decision import Action, Decision
from agent.planner import History, Plan, plan
from classifiers.evidence import NOTABLE
from service.moderation.floods import Pressure, See
from service.policy.communities import Community, set_columns
from service.posts import PostRequest
from service.review import queue, strikes
from service.review.fallback import fall_back
from service.storage.decision_rows import DecisionRow, current, note_change, without_words
from service.storage.recent_erasures import RecentErasures
from service.storage.tables import decisions
from service.webhooks.events import emit

_INSERT = insert(decisions)


@dataclass(frozen=True, slots=True)
class Assessed:
    post: PostRequest
    assessment: Assessment
    cached: bool
    settings: Community
    arrived: float = field(default_factory=time.time)
    inherits: bool = False
    """Its author or context came from an earlier wording."""
    parent_is_stored: bool = False
    """Its context is the post named by `reply_to`, which is referred to rather than copied."""


class Recorded(NamedTuple):
    decision: Decision
    has_case: bool = False
    erased: bool = False
    """Words in it were erased while it was being assessed."""


def record(connection: Connection, group: Sequence[Assessed], see: See) -> list[Recorded]:
    erasures = RecentErasures(connection)
    names = ((item.post.community, name) for item in group for name in (item.post.id, item.post.reply_to))
    known = current(connection, names)
    # Strikes only harden the action on a harmful post, so most groups need not read them.
    suspects = {item.post.author_id for item in group if item.assessment.risk_level > 1}
    authors = suspects | {stored.author_id for stored in known.values()}
    records = strikes.Records(connection, {author for author in authors if author})
    waiting: list[DecisionRow] = []  # most posts need no further writes, so they are inserted in bulk

    def flush() -> None:
        if waiting:
            connection.execute(_INSERT, [stored.columns for stored in waiting])
            waiting.clear()

    results = []
    for at, sent in enumerate(group):
        settings, earlier = sent.settings, known.get((sent.post.community, sent.post.id))
        if earlier and earlier.text == sent.post.text and earlier.post and earlier.post.title == sent.post.title:
            flush()
            earlier.save(connection, repeated_at=max(sent.arrived, earlier.repeated_at or 0))
            if not earlier.author_id:
                _name_author(connection, earlier, erasures.applied_to(sent.post, sent.arrived, inherits=sent.inherits))
            results.append(Recorded(earlier.decision))
            continue
        post = sent.post
        if earlier:  # it may have been recorded since the look-up, or have lost its text
            same = {"author_id": post.author_id or earlier.author_id, "thread_id": post.thread_id or earlier.thread_id}
            post = post.model_copy(update=same)
        kept = erasures.applied_to(post, sent.arrived, inherits=sent.inherits)
        item, erased, post = replace(sent, post=kept), kept is not post, kept
        pressure = Pressure() if earlier else see(at, post, item.assessment.risk)  # an edit is not a new post
        weight = records.weight(post.community, post.author_id, settings) + pressure.weight
        stored, decision, planned = as_row(item, weight, earlier)
        if item.parent_is_stored and post.context and (parent := known.get((post.community, post.reply_to))):
            stored.answers(parent)
        if earlier and max(earlier.created_at, earlier.repeated_at or 0) > item.arrived:
            # A later wording overtook it while it was being assessed.
            waiting.append(replace(stored, superseded_by=earlier.id))
            if planned.urgent and earlier.text is not None and (kind := _case_kind(stored, planned, settings)):
                flush()
                queue.enqueue(connection, earlier, kind, settings)
            results.append(Recorded(decision, erased=erased))
            continue
        if earlier:
            flush()
            earlier.save(connection, superseded_by=stored.id)
            note_change(connection, earlier, "edited", "author", stored.created_at)
        waiting.append(stored)
        if post.id is not None:
            known[post.community, post.id] = stored

        kind = _case_kind(stored, planned, settings)
        if earlier or kind or stored.action == Action.REMOVE:
            flush()
            if earlier:
                queue.follow_edit(connection, earlier, stored)
            if kind and not queue.enqueue(connection, stored, kind, settings) and kind is queue.Kind.UNCERTAIN:
                fall_back(connection, stored, settings, announce=False)
                decision = stored.decision
            if stored.action == Action.REMOVE and strikes.give(connection, stored, settings):
                records.add(post.community, stored.author_id)
        if pressure.raid and not settings.shadow:
            _raise_alarm(connection, post, pressure.raid, settings)
        results.append(Recorded(decision, stored.case_id is not None, erased))
    flush()
    return results


def as_row(item: Assessed, weight: float = 0, earlier: DecisionRow | None = None) -> tuple[DecisionRow, Decision, Plan]:
    post, assessment, barred = item.post, item.assessment, bool(earlier and earlier.barred)
    unseen = bool(earlier and earlier.text is None and earlier.decided_by == "human")
    planned = plan(assessment, item.settings, History(weight, post.author_trusted, barred, unseen))
    decision = decision_for(assessment, planned, item.settings, cached=item.cached)
    if post.store:
        columns = {
            "assessment_json": assessment.model_dump_json(exclude_defaults=True),
            "decision_json": decision.model_dump_json(),
        }
    else:
        columns = without_words(assessment, decision)
    elsewhere = {"text", "context"} if item.parent_is_stored else {"text"}
    stored = DecisionRow(
        id=decision.decision_id,
        post_key=earlier.post_key if earlier else decision.decision_id,
        community=post.community,
        post_id=post.id,
        author_id=post.author_id,
        thread_id=post.thread_id,
        text=post.text if post.store else None,
        post_json=post.model_dump_json(exclude=elsewhere, exclude_defaults=True) if post.store else None,
        assessment_json=columns["assessment_json"],
        decision_json=columns["decision_json"],
        action=planned.action.value,
        first_action=planned.action.value,
        decided_by="agent",
        language=decision.language,
        category=assessment.first.harms[0].value if assessment.first.risk >= NOTABLE else "other",
        risk=decision.risk,
        shadow=item.settings.shadow,
        barred=barred,
        baseline=post.baseline,
        follows=assessment.reflection.follows if assessment.reflection else None,
        created_at=item.arrived,
        decided_at=time.time(),
        urgent=planned.urgent,
    )
    return stored, decision, planned


def _name_author(connection: Connection, stored: DecisionRow, repeat: PostRequest) -> None:
    """A repeat may be the first to name the author, without whom export and erasure would miss the post."""
    if repeat.author_id:
        rest = json.loads(stored.post_json or "{}") | {"author_id": repeat.author_id}
        stored.save(connection, author_id=repeat.author_id, post_json=json.dumps(rest, ensure_ascii=False))


def _case_kind(stored: DecisionRow, planned: Plan, settings: Community) -> queue.Kind | None:
    if stored.text is None:
        return None
    if planned.urgent:
        return queue.Kind.SUPPORT if planned.offer_help else queue.Kind.THREAT
    if planned.ask_human:
        return queue.Kind.UNCERTAIN
    return queue.Kind.AUDIT if stored.text.strip() and random.random() < settings.audit_rate else None


def _raise_alarm(connection: Connection, post: PostRequest, sign: str, settings: Community) -> None:
    strict_until = time.time() + 60 * settings.strict_minutes if settings.strict_minutes else None
    if strict_until:
        set_columns(connection, post.community, strict_until=strict_until)
    emit(connection, post.community, "community.raid", sign=sign, thread_id=post.thread_id, strict_until=strict_until)
