"""Bring the agent's knowledge, and Neo4j's, up to what the database records."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import AsyncIterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np
from sqlalchemy import Connection, Row, bindparam, select, update

from agent.assessor import Assessor, community_key
from classifiers.cascade import Classifier
from classifiers.community_model import CommunityModel
from classifiers.encoder import Vector
from graph_schema.graph import GraphUnavailable
from graph_schema.policy import COMMON, Case
from graph_schema.starter import starter_version, text_digest
from service.policy.communities import Standing, active_communities, standings
from service.policy.precedents import changed_since
from service.policy.versions import read_policy
from service.storage.database import Database, upsert
from service.storage.tables import learned, precedents, vectors

if TYPE_CHECKING:  # its driver is slow to import
    from graph_schema.neo4j_graph import Neo4jGraph

# How long a post waits for a change to reach Neo4j before the fallback graph answers it.
_PATIENCE_SECONDS = 2

log = logging.getLogger(__name__)


class PolicySync:
    def __init__(self, database: Database, assessor: Assessor) -> None:
        self._database, self._assessor = database, assessor
        self._classifier, self._knowledge = assessor.classifier, assessor.knowledge
        self._embedder = self._classifier.manifest.embedding_version
        self._locks: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._wanted: set[str] = set()
        self._mirroring: dict[str, asyncio.Task[None]] = {}

    async def start(self) -> None:
        """Communities with recent posts are loaded in the background, and the rest when a post first needs them."""
        self._wanted = await self._database.read(active_communities)
        for owner, standing in (await self._database.read(standings)).items():
            if standing.erasures:  # the erasure cleared the shared cache, so a new worker must not do it again
                self._knowledge.state_to_change(owner).erasures = standing.erasures
        await self._load_policy(COMMON, 0)
        await self.catch_up_with(COMMON)
        await self.check_graph()

    async def catch_up(self, wanted: Mapping[str, Standing]) -> None:
        """When this returns, the agent knows at least these versions."""
        for owner in sorted(wanted):  # COMMON first
            # While the lock is held, a change may still be on its way to Neo4j.
            if self._is_behind(owner, wanted[owner]) or (owner in self._locks and self._locks[owner].locked()):
                async with self._locks[owner]:
                    if self._is_behind(owner, wanted[owner]):
                        await self._load(owner, wanted[owner])

    async def catch_up_with(self, *owners: str) -> None:
        await self.catch_up(await self._database.read(standings, {COMMON, *owners}))

    async def catch_up_with_all(self) -> None:
        """Run periodically, so that erased data leaves this process even if its community sends no more posts."""
        if self._assessor.cache.failed:
            await self._assessor.cache.get("probe")  # so that even an idle worker notices when the cache is back
        every = await self._database.read(standings)
        await self.catch_up({owner: every[owner] for owner in every if self._holds_a_copy_of(owner, every[owner])})

    async def check_graph(self) -> None:
        """Refill Neo4j wherever it has missed a change or been wiped."""
        if self._knowledge.remote:
            await asyncio.wait(map(self._mirror_soon, self._knowledge.owners), timeout=_PATIENCE_SECONDS)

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

    async def precedent_pages(self, owner: str, since: int) -> AsyncIterator[tuple[list[Any], list[str]]]:
        """What changed after a version.

        That is each live precedent as (case, vector, pooled output, risk), and the others' ids.
        """
        version, after = since, None
        while rows := await self._database.look_up(changed_since, owner, version, after):
            live = [row for row in rows if row.status == "live"]
            yield await self._read_precedents(live), [row.id for row in rows if row.status != "live"]
            version, after = rows[-1].version, rows[-1].id

    def _holds_a_copy_of(self, owner: str, standing: Standing) -> bool:
        """Neo4j holds every community, loaded here or not, and the cache may hold one that has just had an erasure."""
        in_use = owner == COMMON or owner in self._wanted
        return in_use or bool(self._knowledge.remote) or self._knowledge.state_of(owner).erasures < standing.erasures

    def _is_behind(self, owner: str, wanted: Standing) -> bool:
        held = self._knowledge.state_of(owner)
        return (
            held.policy_version < wanted.policy_version
            or held.cases_version < wanted.cases_version
            or held.learned_version < wanted.learned_version
            or (held.erasures < wanted.erasures and not self._assessor.cache.failed)
        )

    async def _load(self, owner: str, wanted: Standing) -> None:
        held, was_behind = self._knowledge.state_to_change(owner), owner in self._knowledge.behind
        self._wanted.add(owner)
        if self._knowledge.remote:
            self._knowledge.behind.add(owner)
        if held.policy_version < wanted.policy_version:
            await self._load_policy(owner, wanted.policy_version)
        if held.cases_version < wanted.cases_version:
            async for live, gone in self.precedent_pages(owner, held.cases_version):
                await self._knowledge.change_precedents(owner, [row[:2] for row in live], gone)
            held.cases_version = wanted.cases_version
        if held.learned_version < wanted.learned_version:
            query = select(learned.c.weights).where(
                learned.c.community == owner, learned.c.model == self._classifier.version
            )
            weights = await self._database.look_up(lambda connection: connection.scalar(query))
            held.model, held.learned_version = CommunityModel.load(weights) if weights else None, wanted.learned_version
        if held.erasures < wanted.erasures and await self._assessor.cache.clear(community_key(owner)):
            held.erasures = wanted.erasures
        if self._knowledge.remote:
            await asyncio.wait([self._mirror_soon(owner)], timeout=0 if was_behind else _PATIENCE_SECONDS)

    async def _load_policy(self, owner: str, version: int) -> None:
        policy = await self._database.look_up(read_policy, owner, version)
        texts = {text_digest(text): text for text in self._knowledge.unembedded(owner, policy)}
        stored = await self._database.look_up(self._stored_vectors, list(texts))
        new = await asyncio.to_thread(
            lambda: {digest: _packed(self._classifier.embed(texts[digest])) for digest in texts.keys() - stored}
        )
        if new:
            rows = [{"embedder": self._embedder, "digest": digest, "vector": new[digest]} for digest in new]
            await self._database.write(lambda db: db.execute(upsert(db, vectors).on_conflict_do_nothing(), rows))
        known = {texts[digest]: _unpacked(packed) for digest, packed in (stored | new).items()}
        await self._knowledge.set_policy(owner, policy, version, known)

    def _stored_vectors(self, connection: Connection, digests: list[str]) -> dict[str, bytes]:
        query = select(vectors.c.digest, vectors.c.vector).where(vectors.c.embedder == self._embedder)
        pages = (query.where(vectors.c.digest.in_(digests[at : at + 500])) for at in range(0, len(digests), 500))
        return {digest: vector for page in pages for digest, vector in connection.execute(page)}

    async def _read_precedents(self, rows: list[Row[Any]]) -> list[tuple[Case, Vector, Vector, float]]:
        """A precedent's vectors and risk are recomputed and saved if another model made them."""
        made: list[dict[str, Any]] = []

        def read(row: Row[Any]) -> tuple[Case, Vector, Vector, float]:
            case, columns = Case.model_validate_json(row.case_json), row._asdict()
            if row.model != self._classifier.version:
                made.append(columns := {"row": row.id, **precedent_columns(self._classifier, case)})
            return case, _unpacked(columns["vector"]), _unpacked(columns["gist"]), columns["first_risk"]

        result = await asyncio.to_thread(lambda: [read(row) for row in rows])
        if made:
            save = update(precedents).where(precedents.c.id == bindparam("row"), precedents.c.status != "retired")
            await self._database.write(lambda connection: connection.execute(save, made))
        return result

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
            async for live, gone in self.precedent_pages(owner, stamp.cases):
                await graph.put_precedents(owner, [row[:2] for row in live])
                await graph.drop_precedents(owner, gone)
            await graph.set_stamp(
                owner, Stamp(basis, max(stamp.policy, held.policy_version), max(stamp.cases, held.cases_version))
            )


def precedent_columns(classifier: Classifier, case: Case) -> dict[str, Any]:
    post = classifier.screen(case.text, case.context[-1] if case.context else "")
    risk, vector = classifier.judge(post).risk, classifier.embed(case.text, post.trunks)
    pooled = classifier.pooled_output(post)
    return {"model": classifier.version, "vector": _packed(vector), "gist": _packed(pooled), "first_risk": risk}


def _packed(vector: Vector) -> bytes:
    return vector.astype("<f2").tobytes()


def _unpacked(packed: bytes) -> Vector:
    return np.frombuffer(packed, "<f2").astype(np.float32)
