"""The value graph inside the process."""

import asyncio
import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np
from usearch.index import Index

from classifiers.encoder import Vector
from graph_schema.fields import wordings
from graph_schema.graph import (
    CASES,
    DOCUMENTS,
    PASSAGES,
    Neighbourhood,
    Query,
    SimilarCase,
    SimilarPassage,
    Stamp,
    Vectors,
)
from graph_schema.policy import COMMON, Case, Policy, Principle

_CHUNK = 50


class _Cases:
    """Cases under an HNSW index. They are kept as JSON, at a third of the memory."""

    def __init__(self) -> None:
        self._index: Index | None = None
        self._keys: dict[str, int] = {}
        self._cases: dict[int, bytes] = {}
        self._added = 0
        self._lock = threading.Lock()

    def put(self, cases: Sequence[tuple[Case, Vector]]) -> None:
        for at in range(0, len(cases), _CHUNK):  # a search waits for one chunk at most
            chunk = {case.id: (case, vector) for case, vector in cases[at : at + _CHUNK]}
            self.drop(chunk)
            vectors = np.stack([vector for _, vector in chunk.values()])
            with self._lock:
                if self._index is None:
                    self._index = Index(ndim=vectors.shape[1], dtype="f16", expansion_add=64, expansion_search=96)
                keys = np.arange(self._added, self._added + len(chunk))
                self._added += len(chunk)
                self._index.add(keys, vectors, threads=1)
                for key, (case, _) in zip(keys.tolist(), chunk.values(), strict=True):
                    self._keys[case.id], self._cases[key] = key, case.model_dump_json(exclude_defaults=True).encode()

    def drop(self, ids: Iterable[str]) -> None:
        with self._lock:
            for key in [self._keys.pop(name) for name in ids if name in self._keys]:
                assert self._index is not None
                self._index.remove(key)
                del self._cases[key]

    def nearest(self, vector: Vector) -> list[tuple[Case, float]]:
        with self._lock:
            if self._index is None or not self._cases:
                return []
            found = self._index.search(vector, CASES, threads=1, exact=len(self._cases) < 1000)
            pairs = zip(found.keys.tolist(), found.distances.tolist(), strict=True)
            return [(Case.model_validate_json(self._cases[key]), 1 - distance) for key, distance in pairs]


@dataclass
class _Shelf:
    policy: Policy = field(default_factory=Policy)
    vectors: Vectors = field(default_factory=dict)
    cases: _Cases = field(default_factory=_Cases)
    stamp: Stamp = field(default_factory=Stamp)


class MemoryGraph:
    def __init__(self) -> None:
        self._shelves: dict[str, _Shelf] = {}

    async def neighbourhood(self, query: Query) -> Neighbourhood:
        shelves = {owner: self._shelves[owner] for owner in query.owners if owner in self._shelves}
        cases = [
            SimilarCase(case, similarity, owner != COMMON)
            for owner, shelf in shelves.items()
            for case, similarity in shelf.cases.nearest(query.vector)
        ]

        def likeness(shelf: _Shelf, *texts: str) -> float:
            return max(float(shelf.vectors[text] @ query.vector) for text in texts)

        documents = [(document, shelf) for shelf in shelves.values() for document in shelf.policy.documents]
        documents.sort(key=lambda pair: -likeness(pair[1], pair[0].summary))
        passages = [
            SimilarPassage(document.id, passage, likeness(shelf, passage.text))
            for document, shelf in documents[:DOCUMENTS]
            for passage in document.passages
        ]
        passages = sorted(passages, key=lambda found: -found.similarity)[:PASSAGES]

        known = {
            concept.id: (likeness(shelf, *wordings(concept.text)), concept.categories)
            for shelf in shelves.values()
            for concept in shelf.policy.concepts
        }
        concepts = query.relevant(known)

        principles = {one.id: one for shelf in shelves.values() for one in shelf.policy.principles}
        seeds = {
            *query.principles,
            *(name for found in cases for name in found.case.principles),
            *(found.passage.principle for found in passages),
            *(name for name, one in principles.items() if not concepts.keys().isdisjoint(one.concepts)),
        }
        return Neighbourhood(cases, passages, concepts, _one_edge_around(seeds, principles))

    async def set_policy(self, owner: str, policy: Policy, vectors: Vectors) -> None:
        shelf = self._shelf(owner)
        gone = {case.id for case in shelf.policy.cases} - {case.id for case in policy.cases}
        await asyncio.to_thread(shelf.cases.put, [(case, vectors[case.text]) for case in policy.cases])
        shelf.cases.drop(gone)
        shelf.policy, shelf.vectors = policy, vectors

    async def put_precedents(self, owner: str, cases: Sequence[tuple[Case, Vector]]) -> None:
        await asyncio.to_thread(self._shelf(owner).cases.put, cases)

    async def drop_precedents(self, owner: str, ids: Sequence[str]) -> None:
        self._shelf(owner).cases.drop(ids)

    async def stamp(self, owner: str) -> Stamp:
        return self._shelves[owner].stamp if owner in self._shelves else Stamp()

    async def set_stamp(self, owner: str, stamp: Stamp) -> None:
        self._shelf(owner).stamp = stamp

    async def owners(self) -> list[str]:
        return list(self._shelves)

    async def clear(self, owner: str) -> None:
        self._shelves.pop(owner, None)

    async def close(self) -> None:
        self._shelves.clear()

    def _shelf(self, owner: str) -> _Shelf:
        return self._shelves.setdefault(owner, _Shelf())


def _one_edge_around(seeds: set[str | None], principles: dict[str, Principle]) -> dict[str, Principle]:
    reached = set(seeds)
    for name, principle in principles.items():
        if name in seeds:
            reached.update(principle.conflicts_with, [principle.specializes])
        elif not seeds.isdisjoint(principle.conflicts_with):
            reached.add(name)
    return {name: principle for name, principle in principles.items() if name in reached}
