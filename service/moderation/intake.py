"""A request's way: look up what its posts need, assess them, record them, answer."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

from sqlalchemy import Connection, select

from agent.assessor import Assessor
from agent.decision import Decision
from agent.gathering import Gatherer
from agent.meters import STAGE
from agent.post import Earlier
from agent.reflection.precedent import PrecedentReflector
from graph_schema.policy import COMMON
from service.moderation.admission import Admission
from service.moderation.floods import FloodWatch
from service.moderation.recording import Assessed, record
from service.moderation.requests import PostRequest
from service.moderation.stored import current
from service.policy.communities import Standing, standings
from service.policy.librarian import Librarian
from service.storage.database import Database
from service.storage.tables import decisions
from service.watching.meters import POSTS

_REQUESTS_PER_GROUP = 64
_THREAD_CONTEXT = 3
_RECENT_POSTS, _RECENT_SECONDS = 3, 3600

Posts = Sequence[PostRequest]


@dataclass(frozen=True, slots=True)
class _Prepared:
    standings: dict[str, Standing]
    posts: list[tuple[PostRequest, list[str], bool]]
    """Each with its scene and context filled in; its author's recent posts; whether the context is from the records."""
    repeated: list[Decision] | None = None
    """Set if every post is a repeat."""


class Intake:
    """Concurrent requests share their look-up and their commit."""

    def __init__(self, database: Database, assessor: Assessor, librarian: Librarian, *, with_recent: bool) -> None:
        self._database, self._assessor, self._librarian = database, assessor, librarian
        self._with_recent = with_recent
        self._floods, self.admission = FloodWatch(), Admission()
        self._looking_up: Gatherer[Posts, _Prepared] = Gatherer(self._prepare_group, _REQUESTS_PER_GROUP)
        self._recording: Gatherer[list[Assessed], list[Decision]] = Gatherer(self._record_group, _REQUESTS_PER_GROUP)

    async def moderate(self, posts: Posts) -> list[Decision]:
        """All of the decisions are committed before this returns, or none is."""
        with self.admission.of(posts) as crowded:
            arrived, prepared = time.time(), await self._looking_up.submit(posts)
            if prepared.repeated is not None:
                return prepared.repeated
            assessed = await self._assess(prepared, shed=crowded)
            return await self._recording.submit([replace(one, arrived=arrived) for one in assessed])

    async def try_out(self, post: PostRequest, *, llm: bool = True) -> Assessed:
        """Records nothing."""
        with self.admission.of([post]):
            return (await self._assess(await self._looking_up.submit([post.model_copy(update={"id": None})]), llm))[0]

    async def _assess(self, prepared: _Prepared, llm: bool = True, shed: bool = False) -> list[Assessed]:
        async def assess(post: PostRequest, recent: list[str], borrowed: bool) -> Assessed:
            assessment, cached = await self._assessor.assess(
                post, recent, keep=post.store, reflector=None if llm else PrecedentReflector(), shed=shed
            )
            standing = prepared.standings[post.community]
            erasures = standing.erasures if borrowed else None
            return Assessed(post, assessment, cached, standing.in_force, erasures=erasures)

        await self._librarian.catch_up(prepared.standings)
        return await asyncio.gather(*(assess(*one) for one in prepared.posts))

    async def _prepare_group(self, group: list[Posts]) -> list[_Prepared]:
        with STAGE["lookup"].time():
            return await self._database.read(_prepare, group, self._with_recent)

    async def _record_group(self, group: list[list[Assessed]]) -> list[list[Decision]]:
        every = [one for request in group for one in request]
        with STAGE["record"].time():
            made = await self._database.write(record, every, self._floods.each_once())
        for decision in made:
            POSTS[decision.route, decision.action].inc()
        in_turn = iter(made)
        return [[next(in_turn) for _ in request] for request in group]


def _prepare(connection: Connection, group: list[Posts], with_recent: bool) -> list[_Prepared]:
    every = [post for posts in group for post in posts]
    known = standings(connection, {COMMON, *(post.community for post in every)})
    earlier = current(connection, ((post.community, post.id) for post in every))
    prepared = []
    for posts in group:
        own = {name: known[name] for name in (COMMON, *(post.community for post in posts))}
        same = [one for post in posts if (one := earlier.get((post.community, post.id))) and one.text == post.text]
        if len(same) == len(posts):
            prepared.append(_Prepared(own, [], [stored.decision for stored in same]))
            continue
        filled = []
        for at, post in enumerate(posts):
            before, context = earlier.get((post.community, post.id)), post.context
            if not context and before and (first := before.post):  # an edit still answers what it first answered
                context = first.context
            elif not context and post.thread_id:
                context = _thread(connection, post, posts[:at])
            whole = post if context is post.context else post.model_copy(update={"context": context})
            recent = _recent(connection, post) if with_recent else []
            filled.append((whole.by_default_in(known[post.community].settings.scene), recent, context != post.context))
        prepared.append(_Prepared(own, filled))
    return prepared


_READABLE = (decisions.c.text.is_not(None), decisions.c.superseded_by.is_(None), decisions.c.deleted_at.is_(None))


def _thread(connection: Connection, post: PostRequest, before_in_batch: Posts) -> list[Earlier]:
    query = select(decisions.c.text, decisions.c.author_id).where(
        decisions.c.community == post.community, decisions.c.thread_id == post.thread_id, *_READABLE
    )
    rows = connection.execute(query.order_by(decisions.c.seq.desc()).limit(_THREAD_CONTEXT)).all()
    place = (post.community, post.thread_id)
    batched = [one for one in before_in_batch if one.store and (one.community, one.thread_id) == place]
    return [Earlier(text=one.text, author_id=one.author_id) for one in (*reversed(rows), *batched)][-_THREAD_CONTEXT:]


def _recent(connection: Connection, post: PostRequest) -> list[str]:
    if not post.author_id:
        return []
    query = select(decisions.c.text, decisions.c.created_at).where(
        decisions.c.community == post.community, decisions.c.author_id == post.author_id, *_READABLE
    )
    rows = connection.execute(query.order_by(decisions.c.seq.desc()).limit(_RECENT_POSTS))
    return [text for text, at in rows if at > time.time() - _RECENT_SECONDS and text != post.text][::-1]
