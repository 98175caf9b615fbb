"""Bring the agent's knowledge, and Neo4j's, up to what the database records."""

import asyncio
import logging
from collections import Counter, defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from sqlalchemy import Connection, select

from agent.assessor import Assessor, community_key
from classifiers.community_model import CommunityModel
from graph_schema.graph import GraphUnavailable
from graph_schema.policy import COMMON
from graph_schema.starter import starter_version, text_digest
from service.policy.communities import Standing, standings
from service.policy.stored_precedents import packed, precedent_pages, unpacked
from service.policy.versions import read_policy
from service.storage.database import Database, upsert
from service.storage.tables import decisions, learned, vectors

if TYPE_CHECKING:  # its driver is slow to import
    from graph_schema.neo4j_graph import Neo4jGraph

# How long a post waits for a change to reach Neo4j before the fallback graph answers it.
_PATIENCE_SECONDS = 2
IDLE_SECONDS = 1800
_LOADED_AT_START, _LATEST_POSTS = 20, 2000

log = logging.getLogger(__name__)


class PolicySync:
    """A community is loaded when a post needs it, and unloaded when it has been idle for a while."""

    def __init__(self, database: Database, assessor: Assessor) -> None:
        self._database, self._assessor = database, assessor
        self._classifier, self._knowledge = assessor.classifier, assessor.knowledge
        self._embedder = self._classifier.manifest.embedding_version
        self._locks: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._mirroring: dict[str, asyncio.Task[None]] = {}
        # For each community: the erasures that the cache was cleared for, and the versions last seen in Neo4j.
        self._cleared_for: Counter[str] = Counter()
        self._seen_in_graph: dict[str, tuple[int, int]] = {}

    async def start(self) -> None:
        for owner, standing in (await self._database.read(standings)).items():
            # Each erasure cleared the shared cache, so a new worker must not do it again.
            self._cleared_for[owner] = standing.erasures
        await self._load_policy(COMMON, 0)
        await self.catch_up_with(COMMON)
        await self._mirror_loaded()

    async def load_busiest(self) -> None:
        """So that after a restart, most posts need not wait for their community to load."""
        latest = select(decisions.c.community).order_by(decisions.c.seq.desc()).limit(_LATEST_POSTS)
        posts = await self._database.read(lambda connection: Counter(connection.scalars(latest)))
        await self.catch_up_with(*(community for community, _ in posts.most_common(_LOADED_AT_START)))

    async def catch_up(self, wanted: Mapping[str, Standing]) -> None:
        """When this returns, the agent knows at least these versions."""
        for owner in sorted(wanted):  # COMMON first
            await self._update(owner, wanted[owner])
            self._knowledge.mark_used(owner)
            await self._clear_cache(owner, wanted[owner])

    async def catch_up_with(self, *owners: str) -> None:
        await self.catch_up(await self._database.read(standings, {COMMON, *owners}))

    async def catch_up_with_all(self) -> None:
        """Run periodically, so that erased data leaves this process even if its community sends no more posts."""
        if self._assessor.cache.failed:
            await self._assessor.cache.get("probe")  # so that even an idle worker notices when the cache is back
        for owner in self._knowledge.unused_for(IDLE_SECONDS):
            if not self._locks[owner].locked() and (owner not in self._mirroring or self._mirroring[owner].done()):
                self._knowledge.unload(owner)
        every, loaded = await self._database.read(standings), set(self._knowledge.owners)
        for owner in sorted(every):
            if owner in loaded:
                await self._update(owner, every[owner])
            await self._clear_cache(owner, every[owner])

    async def check_graph(self) -> None:
        """Refill Neo4j wherever it has missed a change. An idle community is loaded only for as long as that takes."""
        if not (graph := self._knowledge.remote):
            return
        await self._mirror_loaded()
        every, loaded = await self._database.read(standings), set(self._knowledge.owners)
        with suppress(GraphUnavailable):  # mirroring has logged it
            for owner in sorted(every.keys() - loaded):
                versions = every[owner].policy_version, every[owner].cases_version
                if self._seen_in_graph.get(owner, (0, 0)) != versions:
                    stamp = await graph.stamp(owner)
                    self._seen_in_graph[owner] = stamp.policy, stamp.cases
                    if stamp.policy < versions[0] or stamp.cases < versions[1]:
                        await self._update(owner, every[owner])

    async def rebuild_graph(self) -> int:
        """Returns the number of owners."""
        graph = self._knowledge.remote
        assert graph
        everyone = {COMMON: Standing()} | await self._database.read(standings)
        await self.catch_up(everyone)
        await asyncio.gather(*self._mirroring.values())
        for owner in set(await graph.owners()) - everyone.keys():  # as after restoring an older backup
            await graph.clear(owner)
        for owner in sorted(everyone):
            await graph.clear(owner)
            await self._mirror(graph, owner)
        return len(everyone)

    async def close(self) -> None:
        for task in self._mirroring.values():
            task.cancel()
        await asyncio.gather(*self._mirroring.values(), return_exceptions=True)

    async def _clear_cache(self, owner: str, wanted: Standing) -> None:
        cache = self._assessor.cache
        if self._cleared_for[owner] < wanted.erasures and not cache.failed:
            async with self._locks[owner]:
                if self._cleared_for[owner] < wanted.erasures and await cache.clear(community_key(owner)):
                    self._cleared_for[owner] = wanted.erasures

    async def _update(self, owner: str, wanted: Standing) -> None:
        # While the lock is held, a change may still be on its way to Neo4j.
        if self._is_behind(owner, wanted) or (owner in self._locks and self._locks[owner].locked()):
            async with self._locks[owner]:
                if self._is_behind(owner, wanted):
                    await self._load(owner, wanted)

    def _is_behind(self, owner: str, wanted: Standing) -> bool:
        held = self._knowledge.state_of(owner)
        return (
            held.policy_version < wanted.policy_version
            or held.cases_version < wanted.cases_version
            or held.learned_version < wanted.learned_version
        )

    async def _load(self, owner: str, wanted: Standing) -> None:
        held, was_behind = self._knowledge.state_to_change(owner), owner in self._knowledge.behind
        if self._knowledge.remote:
            self._knowledge.behind.add(owner)
        if held.policy_version < wanted.policy_version:
            await self._load_policy(owner, wanted.policy_version)
        if held.cases_version < wanted.cases_version:
            async for live, gone in precedent_pages(self._database, self._classifier, owner, held.cases_version):
                await self._knowledge.change_precedents(owner, [row[:2] for row in live], gone)
            held.cases_version = wanted.cases_version
        if held.learned_version < wanted.learned_version:
            query = select(learned.c.weights).where(
                learned.c.community == owner, learned.c.model == self._classifier.version
            )
            weights = await self._database.look_up(lambda connection: connection.scalar(query))
            held.model, held.learned_version = CommunityModel.load(weights) if weights else None, wanted.learned_version
        if self._knowledge.remote:
            await asyncio.wait([self._mirror_soon(owner)], timeout=0 if was_behind else _PATIENCE_SECONDS)

    async def _load_policy(self, owner: str, version: int) -> None:
        policy = await self._database.look_up(read_policy, owner, version)
        texts = {text_digest(text): text for text in self._knowledge.unembedded(owner, policy)}
        stored = await self._database.look_up(self._stored_vectors, list(texts))
        new = await asyncio.to_thread(
            lambda: {digest: packed(self._classifier.embed(texts[digest])) for digest in texts.keys() - stored}
        )
        if new:
            rows = [{"embedder": self._embedder, "digest": digest, "vector": new[digest]} for digest in new]
            await self._database.write(lambda db: db.execute(upsert(db, vectors).on_conflict_do_nothing(), rows))
        known = {texts[digest]: unpacked(vector) for digest, vector in (stored | new).items()}
        await self._knowledge.set_policy(owner, policy, version, known)

    def _stored_vectors(self, connection: Connection, digests: list[str]) -> dict[str, bytes]:
        query = select(vectors.c.digest, vectors.c.vector).where(vectors.c.embedder == self._embedder)
        pages = (query.where(vectors.c.digest.in_(digests[at : at + 500])) for at in range(0, len(digests), 500))
        return {digest: vector for page in pages for digest, vector in connection.execute(page)}

    async def _mirror_loaded(self) -> None:
        if self._knowledge.remote:
            await asyncio.wait(map(self._mirror_soon, self._knowledge.owners), timeout=_PATIENCE_SECONDS)

    def _mirror_soon(self, owner: str) -> asyncio.Task[None]:
        async def mirror() -> None:
            assert self._knowledge.remote
            try:
                await self._mirror(self._knowledge.remote, owner)
            except GraphUnavailable as error:
                log.warning("Neo4j cannot be brought up to date: %s", error)

        if owner not in self._mirroring or self._mirroring[owner].done():
            self._mirroring[owner] = asyncio.create_task(mirror())
        return self._mirroring[owner]

    async def _mirror(self, graph: "Neo4jGraph", owner: str) -> None:
        from graph_schema.neo4j_graph import LAYOUT, Stamp

        basis = f"{LAYOUT}.{self._embedder}.{starter_version() if owner == COMMON else ''}"
        while True:
            stamp, held = await graph.stamp(owner), replace(self._knowledge.state_of(owner))
            if stamp.basis == basis and stamp.policy >= held.policy_version and stamp.cases >= held.cases_version:
                self._knowledge.behind.discard(owner)
                return
            self._knowledge.behind.add(owner)
            if stamp.basis != basis:
                await graph.clear(owner)
                stamp = Stamp(basis)
            if stamp.policy < held.policy_version:
                await graph.set_policy(owner, held.policy, held.vectors)
            async for live, gone in precedent_pages(self._database, self._classifier, owner, stamp.cases):
                await graph.put_precedents(owner, [row[:2] for row in live])
                await graph.drop_precedents(owner, gone)
            await graph.set_stamp(
                owner, Stamp(basis, max(stamp.policy, held.policy_version), max(stamp.cases, held.cases_version))
            )
