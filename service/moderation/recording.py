"""Plan each assessed post's action and record it, with all that follows from it, in one transaction."""

import random
import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from sqlalchemy import Connection, insert

from agent.assessment import Assessment
from agent.decision import Action, Decision
from agent.planner import decide, needs_support, plan
from agent.wording import Words
from classifiers.evidence import NOTABLE
from service.moderation.floods import See
from service.moderation.requests import PostRequest
from service.moderation.stored import Stored, current, note_change, without_words
from service.policy.communities import Community, set_columns, standings
from service.review import queue, strikes
from service.review.fallback import fall_back
from service.storage.tables import decisions
from service.webhooks.events import emit


@dataclass(frozen=True, slots=True)
class Assessed:
    post: PostRequest
    assessment: Assessment
    cached: bool
    settings: Community
    arrived: float = field(default_factory=time.time)
    erasures: int | None = None
    """If its context was copied from the records: how many erasures its community had seen by then."""


def record(connection: Connection, group: Sequence[Assessed], see: See) -> list[Decision]:
    known = current(connection, ((one.post.community, one.post.id) for one in group))
    authors = {one.post.author_id for one in group} | {stored.author_id for stored in known.values()}
    records = strikes.Records(connection, {author for author in authors if author})
    borrowing = {one.post.community for one in group if one.erasures is not None}
    now = standings(connection, borrowing) if borrowing else {}
    waiting: list[Stored] = []  # most posts have no sequel, and go in with one statement

    def flush() -> None:
        if waiting:
            connection.execute(insert(decisions), [vars(stored) for stored in waiting])
            waiting.clear()

    answers = []
    for at, one in enumerate(group):
        if one.erasures is not None and one.erasures != now[one.post.community].erasures:
            one = replace(one, post=one.post.model_copy(update={"context": []}))  # it may hold the erased words
        post, settings = one.post, one.settings
        earlier = known.get((post.community, post.id))
        if earlier and earlier.text == post.text:
            answers.append(earlier.decision)
            continue
        if earlier:  # an edit need not say again whose post it is
            same = {"author_id": post.author_id or earlier.author_id, "thread_id": post.thread_id or earlier.thread_id}
            post = post.model_copy(update=same)
            one = replace(one, post=post)
        pressure = see(at, post, one.assessment.risk)
        weight = records.weight(post.community, post.author_id, settings) + pressure.weight
        stored, decision = as_stored(one, weight, earlier)
        if earlier and earlier.created_at > one.arrived:  # a later edit overtook it while it was being assessed
            waiting.append(replace(stored, superseded_by=earlier.id))
            answers.append(decision)
            continue
        if earlier:
            flush()
            earlier.save(connection, superseded_by=stored.id)
            note_change(connection, earlier, "edited", "author", stored.created_at)
        waiting.append(stored)
        if post.id is not None:
            known[post.community, post.id] = stored

        kind = _case_kind(stored, one)
        if earlier or kind or stored.action == Action.REMOVE:
            flush()
            if earlier:
                queue.follow_edit(connection, earlier, stored)
            if kind and not queue.seat(connection, stored, kind, settings) and kind is queue.Kind.UNCERTAIN:
                fall_back(connection, stored, settings, announce=False)
                decision = stored.decision
            if stored.action == Action.REMOVE and strikes.give(connection, stored, settings):
                records.add(post.community, stored.author_id)
        if pressure.raid and not settings.shadow:
            _raise_alarm(connection, post, pressure.raid, settings)
        answers.append(decision)
    flush()
    return answers


def as_stored(one: Assessed, weight: float, earlier: Stored | None) -> tuple[Stored, Decision]:
    post, assessment = one.post, one.assessment
    action, barred = plan(assessment, one.settings, weight), bool(earlier and earlier.barred)
    # The agent never reverses a human. With the earlier text gone, this may be the very post that one allowed.
    if earlier and earlier.text is None and earlier.decided_by == "human" and action in (Action.FOLD, Action.REMOVE):
        action = Action.REVIEW
    if barred:
        words = Words(assessment.first.language)
        reason = words.join(assessment.reason, words.say("edited_after_removal"))
        action, assessment = Action.REVIEW, assessment.model_copy(update={"reason": reason})
    settings = one.settings.model_copy(update={"hold_first": True}) if barred else one.settings
    decision, now = decide(assessment, action, settings, cached=one.cached), time.time()
    if post.store:
        columns = {"assessment_json": assessment.model_dump_json(), "decision_json": decision.model_dump_json()}
    else:
        columns = without_words(assessment, decision)
    stored = Stored(
        id=decision.decision_id,
        post_key=earlier.post_key if earlier else decision.decision_id,
        community=post.community,
        post_id=post.id,
        author_id=post.author_id,
        thread_id=post.thread_id,
        text=post.text if post.store else None,
        post_json=post.model_dump_json(exclude={"text"}, exclude_defaults=True) if post.store else None,
        assessment_json=columns["assessment_json"],
        decision_json=columns["decision_json"],
        action=action.value,
        first_action=action.value,
        decided_by="agent",
        language=decision.language,
        category=assessment.first.harms[0].value if assessment.first.risk >= NOTABLE else "other",
        risk=decision.risk,
        shadow=settings.shadow,
        barred=barred,
        baseline=post.baseline,
        follows=assessment.reflection.follows if assessment.reflection else None,
        created_at=one.arrived,
        decided_at=now,
    )
    return stored, decision


def _case_kind(stored: Stored, one: Assessed) -> queue.Kind | None:
    if stored.text is None:
        return None
    if needs_support(one.assessment):
        return queue.Kind.SUPPORT
    if stored.action == Action.REVIEW:
        return queue.Kind.UNCERTAIN
    return queue.Kind.AUDIT if stored.text.strip() and random.random() < one.settings.audit_rate else None


def _raise_alarm(connection: Connection, post: PostRequest, sign: str, settings: Community) -> None:
    strict_until = time.time() + 60 * settings.strict_minutes if settings.strict_minutes else None
    if strict_until:
        set_columns(connection, post.community, strict_until=strict_until)
    emit(connection, post.community, "community.raid", sign=sign, thread_id=post.thread_id, strict_until=strict_until)
