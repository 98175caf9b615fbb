"""A community's decisions from before it used Fencun."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from pydantic import ValidationError
from sqlalchemy import Connection, insert, select

from agent.decision import FOR_HARM, RESTRICTING, Action
from classifiers.categories import Category
from evaluation.posts import labels_of, post_of
from graph_schema.fields import first_fault
from readers.decoding import FileError
from readers.rows import Row
from service.access.callers import Caller
from service.moderation.recording import Assessed, as_row
from service.policy.communities import standing
from service.policy.learning import refit
from service.policy.precedents import add_precedents
from service.policy.versions import in_force
from service.posts import PostRequest, content_id
from service.review.verdicts import Verdict, as_case, cited_for, state_verdict
from service.runtime import Runtime
from service.storage.audit import audit
from service.storage.decision_rows import DecisionRow, current
from service.storage.tables import decisions, precedents

_AT_ONCE = 200


@dataclass(frozen=True, slots=True)
class Past:
    post: PostRequest
    verdict: Verdict


@dataclass
class Imported:
    new: int = 0
    agreed: int = 0
    fit: dict[str, float] | None = None


def past_decision(row: Row, community: str) -> Past:
    """A row with no id gets one from its content, so that importing a file twice adds nothing."""
    post, fields = post_of(row, community=community), row.fields
    action = str(fields.get("action", "")).strip().lower()
    if Category.SELF_HARM in labels_of(row)[1] and action != Action.REMOVE:
        action = Action.SUPPORT
    elif action not in (Action.NOTICE, Action.FOLD):
        action = Action.REMOVE if labels_of(row)[0] else Action.ALLOW
    try:
        request = PostRequest(
            **dict(post),
            id=fields.get("id") or content_id("history", post),
            baseline="remove" if action in RESTRICTING else "allow",
        )
        return Past(request, Verdict.model_validate({"action": str(action), "note": str(fields.get("note") or "")}))
    except ValidationError as error:
        raise FileError(f"{row.place}: {first_fault(error)}") from None


async def import_history(
    runtime: Runtime,
    by: Caller,
    community: str,
    past: Sequence[Past],
    as_precedents: bool,
    advance: Callable[[int], None],
) -> Imported:
    """If it is interrupted, it can safely be run again."""
    imported, assessor = Imported(), runtime.assessor.with_llm(None)
    await runtime.policy_sync.catch_up_with(community)
    settings = (await runtime.database.read(standing, community)).settings.model_copy(update={"shadow": False})
    for at in range(0, len(past), _AT_ONCE):
        page = past[at : at + _AT_ONCE]
        posts = [entry.post.under(settings) for entry in page]
        found = await asyncio.gather(*(assessor.assess(post, keep=False) for post in posts))
        assessed = [Assessed(post, made, False, settings) for post, (made, _) in zip(posts, found, strict=True)]
        agreements = await runtime.database.write(
            _record, by, community, assessed, [entry.verdict for entry in page], as_precedents
        )
        imported.new += len(agreements)
        imported.agreed += sum(agreements)
        advance(len(page))
    if as_precedents:
        imported.fit = await refit(runtime, community, (await runtime.database.read(standing, community)).cases_version)
    return imported


def _record(
    connection: Connection,
    by: Caller,
    community: str,
    page: list[Assessed],
    verdicts: list[Verdict],
    as_precedents: bool,
) -> list[bool]:
    """For each new decision, whether the agent agreed."""
    known = current(connection, ((community, name) for item in page for name in _names(item.post)))
    keys = [stored.post_key for stored in known.values()]
    taught = set(connection.scalars(select(precedents.c.post_key).where(precedents.c.post_key.in_(keys))))
    policy, agreements, cases = in_force(connection, community), [], []
    for assessed, verdict in zip(page, verdicts, strict=True):
        # Each file numbers its rows from 1, so the same id with different text is not a repeat.
        name = next(
            name for name in _names(assessed.post) if _is_free_or_same(known.get((community, name)), assessed.post)
        )
        assessed = replace(assessed, post=assessed.post.model_copy(update={"id": name}))
        stored = known.get((community, name))
        if not stored:
            stored, *_ = as_row(assessed)
            connection.execute(insert(decisions).values(stored.columns))
            state_verdict(connection, by, stored, verdict, cited_for(policy, stored, verdict), assessed.settings)
            # Fencun restricted nobody here, so it owes no notice and reports none.
            stored.save(connection, shadow=True, imported=True)
            known[community, assessed.post.id] = stored
            agreements.append((stored.risk >= 0.5) == (verdict.action in FOR_HARM))
        teaches = as_precedents and stored.post_key not in taught and stored.text == assessed.post.text
        if teaches and (case := as_case(stored, verdict, cited_for(policy, stored, verdict))):
            taught.add(stored.post_key)
            stored.save(connection, taught=case.id)
            cases.append((case, stored.post_key, stored.author_id))
    if cases:
        add_precedents(connection, community, cases)
    audit(connection, by.id, "history.imported", None, community, decisions=len(agreements))
    return agreements


def _names(post: PostRequest) -> list[str]:
    """The ids that a post may be stored under: its own, and one made from its id and content."""
    return [str(post.id), content_id(str(post.id)[:100], post)]


def _is_free_or_same(stored: DecisionRow | None, post: PostRequest) -> bool:
    """Words that have been erased or have expired are not brought back."""
    if not stored or stored.post_id != post.id or stored.text is None:
        return True
    return stored.text == post.text and post.author_id in (None, stored.author_id)
