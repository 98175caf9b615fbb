"""Erase one author's words from the records, the precedents, the graph and the cache."""

import json
import time

from sqlalchemy import Connection, delete, select, update

from service.access.callers import Caller
from service.errors import Problem
from service.policy.communities import next_version
from service.policy.erased_examples import erase_examples
from service.policy.precedents import set_status
from service.records.authors import Author, Quotations
from service.records.retention import forget_words
from service.review.fallback import close_unheard
from service.runtime import Runtime
from service.storage.audit import audit
from service.storage.decision_rows import DecisionRow, load, load_all, without_llm_words
from service.storage.recent_erasures import hold_off_posts, note_erasure
from service.storage.tables import (
    appeals,
    changes,
    decisions,
    deliveries,
    events,
    learned,
    precedents,
    reports,
    strikes,
)

_CHECKPOINT_TRIES = 3


async def erase_author(runtime: Runtime, by: Caller, author: Author) -> int:
    """What stays of a decision is its action and scores, tied to nobody. Returns the number of decisions."""

    def search(connection: Connection) -> tuple[list[str], int]:
        quotations = Quotations(connection, author)
        return [name for name, _ in quotations.find(connection)], quotations.searched

    erased, communities = await runtime.database.write(_erase, by, author, *await runtime.database.read(search))
    await runtime.policy_sync.catch_up_with(*communities)
    for _ in range(_CHECKPOINT_TRIES):
        if await runtime.database.empty_log():
            return erased
    raise Problem(
        503,
        "the records are erased, but a long read keeps SQLite's log from being emptied; send this again",
        retry_after=5,
    )


def _erase(
    connection: Connection, by: Caller, author: Author, quoting: list[str], searched: int
) -> tuple[int, set[str]]:
    hold_off_posts(connection)
    quotations, own = Quotations(connection, author), load_all(connection, author.wrote)
    quoting = [*quoting, *(name for name, _ in list(quotations.find(connection, searched)))]
    replies = load_all(
        connection, decisions.c.parent_id.in_(select(decisions.c.id).where(author.wrote).correlate(None))
    )
    others = {stored.id: stored for stored in (*replies, *(load(connection, name) for name in dict.fromkeys(quoting)))}
    for stored in others.values():
        _forget_context(connection, stored, quotations)
    erase_examples(connection, by, own)
    for stored in own:
        close_unheard(connection, stored, "erased")
        set_status(connection, stored.community, precedents.c.post_key == stored.post_key, "retired")
        forget_words(connection, stored)
        stored.save(connection, author_id=None, thread_id=None)

    communities = {stored.community for stored in (*own, *others.values())}
    for community in sorted(communities):
        next_version(connection, community, "erasures")  # which makes each worker clear the community's cache
        if connection.execute(delete(learned).filter_by(community=community)).rowcount:  # it is refitted without them
            next_version(connection, community, "learned_version")
    connection.execute(delete(strikes).where(author.within(strikes), strikes.c.author_id == author.id))
    for table in (reports, appeals):
        theirs = update(table).where(author.within(table), table.c.reporter_id == author.id)
        connection.execute(theirs.values(reporter_id=f"erased-{time.time()}", reason=""))
    _drop_events(connection, author)
    note_erasure(connection, author.community, author.id)
    audit(connection, by.id, "author.erased", None, author.community, decisions=len(own))
    return len(own), communities


def _forget_context(connection: Connection, stored: DecisionRow, quotations: Quotations) -> None:
    """A finding means nothing without its context, so its precedent goes too; and so does what an LLM wrote of it."""
    set_status(connection, stored.community, precedents.c.post_key == stored.post_key, "retired")
    if not stored.post_json:
        return
    post = json.loads(stored.post_json)
    if "context" in post:
        post["context"] = [
            {"text": ""} if quotations.may_be_theirs(stored.community, earlier) else earlier
            for earlier in post["context"]
        ]
    stored.save(connection, post_json=json.dumps(post, ensure_ascii=False, separators=(",", ":")))
    if columns := without_llm_words(stored.assessment, stored.decision):
        stored.save(connection, **columns)
        connection.execute(update(changes).filter_by(decision_id=stored.id).values(before=None))


def _drop_events(connection: Connection, author: Author) -> None:
    named = events.c.body.contains(json.dumps({"author_id": author.id}, ensure_ascii=False)[1:-1], autoescape=True)
    found = connection.execute(select(events.c.seq, events.c.body).where(author.within(events), named))
    # SQLite's LIKE ignores case.
    naming = [seq for seq, body in found if json.loads(body)["data"]["author_id"] == author.id]
    connection.execute(delete(deliveries).where(deliveries.c.event_seq.in_(naming)))
    connection.execute(delete(events).where(events.c.seq.in_(naming)))
