"""A community's decisions from before it used Fencun."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass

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
from service.policy.communities import refuse_misspelt, standing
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
    post, fields = post_of(row, community=community), row.fields
    action = str(fields.get("action", "")).strip().lower()
    if Category.SELF_HARM in labels_of(row)[1] and action != Action.REMOVE:
        action = Action.SUPPORT
    elif action not in (Action.NOTICE, Action.FOLD):
        action = Action.REMOVE if labels_of(row)[0] else Action.ALLOW
    try:
        request = PostRequest(
            **dict(post),
            id=fields.get("id") or None,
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
    await runtime.database.read(refuse_misspelt, community)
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
    names = (name for item in page for name in (_name(item.post), _old_name(item.post)))
    known = current(connection, ((community, name) for name in names))
    keys = [stored.post_key for stored in known.values()]
    taught = set(connection.scalars(select(precedents.c.post_key).where(precedents.c.post_key.in_(keys))))
    policy, agreements, cases = in_force(connection, community), [], []
    for assessed, verdict in zip(page, verdicts, strict=True):
        name, old = _name(assessed.post), known.get((community, _old_name(assessed.post)))
        stored = old if old and _may_be(old, assessed.post) else known.get((community, name))
        if not stored:
            stored, *_ = as_row(assessed)
            stored.post_id = name
            connection.execute(insert(decisions).values(stored.columns))
            state_verdict(connection, by, stored, verdict, cited_for(policy, stored, verdict), assessed.settings)
            # Fencun restricted nobody here, so it owes no notice and reports none.
            stored.save(connection, shadow=True, imported=True)
            known[community, name] = stored
            agreements.append((stored.risk >= 0.5) == (verdict.action in FOR_HARM))
        teaches = as_precedents and stored.post_key not in taught and stored.text == assessed.post.text
        categories = assessed.settings.categories
        if teaches and (case := as_case(stored, verdict, cited_for(policy, stored, verdict), categories=categories)):
            taught.add(stored.post_key)
            stored.save(connection, taught=case.id)
            cases.append((case, stored.post_key))
    if cases:
        add_precedents(connection, community, cases)
    audit(connection, by.id, "history.imported", None, community, decisions=len(agreements))
    return agreements


def _name(post: PostRequest) -> str:
    """The id to store a row under. Its own may be a mere row number, which other files and live posts use too."""
    return content_id(f"imported-{post.id or ''}", post)


def _old_name(post: PostRequest) -> str:
    """The id that the row has if it was imported before migration 0002."""
    return f"imported:{post.id or content_id('history', post.model_copy(update={'author_id': None, 'title': None}))}"


def _may_be(stored: DecisionRow, post: PostRequest) -> bool:
    """If its words are gone it is taken to be the same post, so that erased words are not brought back."""
    return stored.text in (None, post.text) and stored.author_id in (None, post.author_id)
