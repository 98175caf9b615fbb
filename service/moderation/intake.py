"""The steps of a request: look up what its posts need, assess them, record them, answer."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

from sqlalchemy import Connection, select

from agent.assessor import Assessor, community_key
from agent.decision import Decision
from agent.post import Earlier
from agent.runtime.batching import MicroBatcher
from agent.runtime.fair_threads import TENANT
from agent.runtime.metrics import STAGE
from graph_schema.fields import MAX_TEXT
from graph_schema.policy import COMMON
from service.moderation.floods import FloodWatch
from service.moderation.late_reflection import LateReflection
from service.moderation.load_shedding import LoadShedder
from service.moderation.recording import Assessed, Recorded, record
from service.monitoring.metrics import POSTS
from service.policy.communities import Standing, standings
from service.policy.sync import PolicySync
from service.posts import PostRequest
from service.storage.database import Database
from service.storage.decision_rows import IS_READABLE, current
from service.storage.tables import decisions

_REQUESTS_PER_GROUP = 64
_SCREENED_AT_A_STRETCH = 8
_RECENT_POSTS, _RECENT_SECONDS = 3, 3600

Posts = Sequence[PostRequest]


@dataclass(frozen=True, slots=True)
class _Prepared:
    post: PostRequest
    """With what the records add: its community's settings, the post that it answers, and what an edit left out."""
    recent: list[str]
    inherits: bool
    """Its author or context came from an earlier wording."""
    parent_is_stored: bool
    """Its context is the post named by `reply_to`."""


@dataclass(frozen=True, slots=True)
class _LookedUp:
    standings: dict[str, Standing]
    posts: list[_Prepared]


class Intake:
    """Concurrent requests share their look-up and their commit."""

    def __init__(self, database: Database, assessor: Assessor, policy_sync: PolicySync) -> None:
        self._database, self._assessor, self._sync = database, assessor, policy_sync
        self._floods, self.shedder, self.late = FloodWatch(), LoadShedder(), LateReflection(database, assessor)
        self._looking_up: MicroBatcher[Posts, _LookedUp] = MicroBatcher(self._look_up_group, _REQUESTS_PER_GROUP)
        self._recording: MicroBatcher[list[Assessed], list[Recorded]] = MicroBatcher(
            self._record_group, _REQUESTS_PER_GROUP
        )

    async def moderate(self, posts: Posts) -> list[Decision]:
        """All of the decisions are committed before this returns, or none is."""
        with self.shedder.admit(posts) as crowded:
            arrived = time.time()
            assessed = await self._assess(self._assessor, await self._looking_up.submit(posts), shed=crowded)
            # A microsecond apart, so that the later of two wordings in one batch wins.
            timed = [replace(post, arrived=arrived + at * 1e-6) for at, post in enumerate(assessed)]
            recorded = await self._recording.submit(timed)
        for post, (decision, has_case, erased) in zip(posts, recorded, strict=True):
            if erased:  # its assessment was cached after the erasure had cleared the cache
                await self._assessor.cache.clear(community_key(post.community))
            elif has_case and "llm" in decision.degraded:
                self.late.add(decision.decision_id)
        return [result.decision for result in recorded]

    async def try_out(self, posts: Posts, *, llm: bool = True) -> list[Assessed]:
        """Records nothing."""
        with self.shedder.admit(posts):
            looked_up = await self._looking_up.submit([post.model_copy(update={"id": None}) for post in posts])
            return await self._assess(self._assessor if llm else self._assessor.with_llm(None), looked_up)

    async def _assess(self, assessor: Assessor, looked_up: _LookedUp, shed: bool = False) -> list[Assessed]:
        async def assess(prepared: _Prepared) -> Assessed:
            post = prepared.post
            TENANT.set((TENANT.get()[0], post.community))
            assessment, cached = await assessor.assess(post, prepared.recent, keep=post.store, shed=shed)
            settings = looked_up.standings[post.community].in_force
            settings = settings.model_copy(update={"shadow": True}) if post.shadow else settings
            return Assessed(
                post,
                assessment,
                cached,
                settings,
                inherits=prepared.inherits,
                parent_is_stored=prepared.parent_is_stored,
            )

        await self._sync.catch_up(looked_up.standings)
        if len(looked_up.posts) == 1:
            return [await assess(looked_up.posts[0])]
        tasks = []
        try:
            for at, prepared in enumerate(looked_up.posts, 1):
                tasks.append(asyncio.create_task(assess(prepared)))
                if at % _SCREENED_AT_A_STRETCH == 0:  # let other requests in between
                    await asyncio.sleep(0)
            return await asyncio.gather(*tasks)
        finally:
            for task in tasks:
                task.cancel()

    async def _look_up_group(self, group: list[Posts]) -> list[_LookedUp]:
        with STAGE["lookup"].time():
            return await self._database.look_up(_look_up, group, bool(self._assessor.llm))

    async def _record_group(self, group: list[list[Assessed]]) -> list[list[Recorded]]:
        every = [post for request in group for post in request]
        with STAGE["record"].time():
            made = await self._database.write(record, every, self._floods.each_once())
        for decision, *_ in made:
            POSTS[decision.route, decision.action].inc()
        in_turn = iter(made)
        return [[next(in_turn) for _ in request] for request in group]


def _look_up(connection: Connection, group: list[Posts], with_recent: bool) -> list[_LookedUp]:
    every = [post for posts in group for post in posts]
    known = standings(connection, {COMMON, *(post.community for post in every)})
    stored = current(connection, ((post.community, name) for post in every for name in (post.id, post.reply_to)))
    looked_up = []
    for posts in group:
        prepared: list[_Prepared] = []
        in_batch: dict[tuple[str, str | None], PostRequest] = {}
        for sent in posts:
            post, parent_is_stored = sent, False
            earlier = stored.get((sent.community, sent.id))
            if before := in_batch.get((sent.community, sent.id)) or (earlier and earlier.post):
                post = sent.as_edit_of(before)
            inherits = post != sent
            if post.reply_to and post.reply_to != post.id and not post.context:
                row = stored.get((post.community, post.reply_to))
                if parent := in_batch.get((post.community, post.reply_to)) or (row and not row.deleted_at and row.post):
                    context = [Earlier(text=parent.with_title[:MAX_TEXT], author_id=parent.author_id)]
                    post, parent_is_stored = post.model_copy(update={"context": context}), True
            recent = _recent(connection, post) if with_recent else []
            prepared.append(_Prepared(post.under(known[post.community].settings), recent, inherits, parent_is_stored))
            if sent.id and sent.store:
                in_batch[sent.community, sent.id] = post
        looked_up.append(
            _LookedUp({name: known[name] for name in (COMMON, *(post.community for post in posts))}, prepared)
        )
    return looked_up


def _recent(connection: Connection, post: PostRequest) -> list[str]:
    if not post.author_id:
        return []
    query = select(decisions.c.text, decisions.c.created_at).where(
        decisions.c.community == post.community, decisions.c.author_id == post.author_id, *IS_READABLE
    )
    rows = connection.execute(query.order_by(decisions.c.seq.desc()).limit(_RECENT_POSTS))
    return [text for text, at in rows if at > time.time() - _RECENT_SECONDS and text != post.text][::-1]
