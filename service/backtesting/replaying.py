"""Replay stored posts under a draft. Nothing is stored, cached or sent."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import Field
from sqlalchemy import Connection

from agent.assessment import Assessment
from agent.assessor import Assessor
from agent.planner import History, plan
from agent.policy.knowledge import Knowledge
from classifiers.cascade import Classifier
from evaluation.comparing import Compared, Comparison, compare, with_bands
from evaluation.posts import in_order
from evaluation.suites.items import Progress, no_progress
from graph_schema.fields import Name, Record
from graph_schema.policy import COMMON, Policy
from service.backtesting.past import human_action, past
from service.policy.communities import Community, changed_settings, standings
from service.policy.versions import checked, read_policy
from service.runtime import Runtime
from service.storage.decision_rows import DecisionRow
from service.storage.tables import decisions

MOST_POSTS = 20_000
# Few, so that real posts never wait long behind them.
_AT_ONCE = 8


class Draft(Record):
    community: Name | None = None
    """Unset, the draft is for the common policy, and every community's posts are replayed."""
    policy: Policy | None = None
    """Principles, lists and slang to add, or to stand in place of those with the same id."""
    settings: Community | None = None
    """The settings to change."""
    posts: Annotated[int, Field(ge=1, le=MOST_POSTS, strict=True)] = 1000
    """How many of the latest posts to replay."""
    budget: Annotated[float, Field(ge=0, le=10**9, strict=True)] | None = None
    """Reviews a day to suggest thresholds for. Unset, the community's `daily_reviews`."""


async def backtest(
    runtime: Runtime, draft: Draft, model: Classifier | None = None, progress: Progress = no_progress
) -> Comparison:
    """New thresholds are applied to the stored assessments. For a rule or a model, the posts are assessed again.

    Neither run then uses the LLM or precedents, which would include the post's own verdict.
    """
    owner, again = draft.community or COMMON, bool(draft.policy or model)
    with_text = [decisions.c.text.is_not(None)] if again else []
    found = await runtime.database.read(past, owner, draft.posts, *with_text)
    owners = {COMMON, owner, *(stored.community for stored in found.posts)}
    settings = {name: standing.settings for name, standing in (await runtime.database.read(standings, owners)).items()}
    changes = draft.settings.model_dump(exclude_unset=True) if draft.settings else {}
    drafted = {name: changed_settings(current, changes) for name, current in settings.items()}

    def policies(connection: Connection) -> tuple[dict[str, Policy], Policy]:
        own = {name: read_policy(connection, name) for name in sorted(owners)}
        return own, checked(connection, owner, own[owner].overlaid(draft.policy or Policy()))

    if again or any(_read_with(drafted[name]) != _read_with(settings[name]) for name in owners):
        now, new = await runtime.database.read(policies)
        posts = [_without_scene(stored, settings[stored.community].scene) for stored in found.posts]
        before = await _replay(runtime, None, now, posts, settings, progress)
        after = await _replay(runtime, model, now | {owner: new}, posts, drafted, progress)
    else:
        before = after = await asyncio.to_thread(lambda: [stored.assessment for stored in found.posts])

    def compared() -> Comparison:
        posts = [
            Compared(
                stored.id,
                stored.text,
                new.risk,
                plan(old, settings[stored.community], _history(stored)).action,
                plan(new, drafted[stored.community], _history(stored)).action,
                human_action(stored),
            )
            for stored, old, new in zip(found.posts, before, after, strict=True)
        ]
        budget = drafted[owner].daily_reviews if draft.budget is None else draft.budget
        return with_bands(compare(posts, found.a_day), after, budget, drafted[owner])

    return await asyncio.to_thread(compared)


def _read_with(settings: Community) -> tuple[object, ...]:
    """The settings that bear on an assessment, and not only on the action."""
    return settings.scene, settings.trusted_domains


def _history(stored: DecisionRow) -> History:
    return History(trusted=bool(stored.post and stored.post.author_trusted))


def _without_scene(stored: DecisionRow, default: str | None) -> DecisionRow:
    """A post is stored with its community's scene filled in, which a draft may change."""
    post = stored.post
    if not post or post.scene != default:
        return stored
    return replace(stored, post_json=post.model_dump_json(exclude={"text", "scene"}))


async def _replay(
    runtime: Runtime,
    model: Classifier | None,
    policies: Mapping[str, Policy],
    posts: Sequence[DecisionRow],
    settings: Mapping[str, Community],
    progress: Progress,
) -> list[Assessment]:
    if not posts:
        return []
    classifier, advance = model or runtime.assessor.classifier, progress("Replaying", len(posts))
    knowledge = await asyncio.to_thread(Knowledge, classifier)
    for owner, policy in policies.items():
        if owner == COMMON or policy != Policy():
            await knowledge.set_policy(
                owner, policy, 0, None if model else runtime.assessor.knowledge.state_of(owner).vectors
            )
    assessor = Assessor(classifier, knowledge)

    async def assess(stored: DecisionRow) -> Assessment:
        post = stored.post
        advance()
        if not post:
            return stored.assessment
        return (await assessor.assess(post.under(settings[post.community]), keep=False))[0]

    try:
        return [made async for _, made in in_order(assess, posts, _AT_ONCE)]
    finally:
        await assessor.close()
