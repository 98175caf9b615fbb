"""The value graph inside the process."""

import asyncio
import threading
from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from usearch.index import Index

from classifiers.encoder import Vector
from graph_schema.fields import wordings
from graph_schema.graph import (
    CASES,
    DOCUMENTS,
    ILLUSTRATIONS,
    PASSAGES,
    SUMMARY_WEIGHT,
    Neighbourhood,
    Query,
    SimilarCase,
    SimilarPassage,
    Vectors,
)
from graph_schema.policy import COMMON, Case, Policy, Principle

_CHUNK = 50


class _Precedents:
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


class _EmbeddedPolicy:
    def __init__(self, policy: Policy, vectors: Vectors) -> None:
        self.policy, self._vectors = policy, vectors
        self._cases = np.array([vectors[case.text] for case in policy.cases])
        citing = defaultdict(list)
        for at, case in enumerate(policy.cases):
            for name in case.principles:
                citing[name].append(at)
        self.illustrating = {name: np.array(places) for name, places in citing.items()}

    def similarity(self, vector: Vector, *texts: str) -> float:
        return max(float(self._vectors[text] @ vector) for text in texts)

    def case_similarities(self, vector: Vector) -> Vector:
        # Not a matrix product, which would wake the linear algebra library's threads.
        similarities: Vector = (
            np.einsum("ij,j->i", self._cases, vector) if len(self._cases) else np.zeros(0, np.float32)
        )
        return similarities


class MemoryGraph:
    def __init__(self) -> None:
        self._policies: dict[str, _EmbeddedPolicy] = {}
        self._precedents: dict[str, _Precedents] = {}

    async def neighbourhood(self, query: Query) -> Neighbourhood:
        held = {owner: self._policies[owner] for owner in query.owners if owner in self._policies}
        similarities = {owner: embedded.case_similarities(query.vector) for owner, embedded in held.items()}

        def policy_cases(owner: str, among: NDArray[np.int64], most: int) -> list[SimilarCase]:
            nearest = among[np.argsort(-similarities[owner][among])[:most]].tolist()
            return [
                SimilarCase(held[owner].policy.cases[at], float(similarities[owner][at]), owner != COMMON)
                for at in nearest
            ]

        cases = []
        for owner in query.owners:
            found = policy_cases(owner, np.arange(len(similarities[owner])), CASES) if owner in held else []
            if owner in self._precedents:
                found += (SimilarCase(*pair, owner != COMMON) for pair in self._precedents[owner].nearest(query.vector))
            cases += _nearest(found, CASES)
        passages = _best_passages(held.values(), query.vector)
        concepts = query.relevant(
            {
                concept.id: (embedded.similarity(query.vector, *wordings(concept.text)), concept.categories)
                for embedded in held.values()
                for concept in embedded.policy.concepts
            }
        )

        known = {principle.id: principle for embedded in held.values() for principle in embedded.policy.principles}
        seeds = {
            *query.principles,
            *(name for similar in cases for name in similar.case.principles),
            *(similar.passage.principle for similar in passages),
            *(name for name, principle in known.items() if not concepts.keys().isdisjoint(principle.concepts)),
        }
        principles = _one_edge_around(seeds, known)
        illustrations: dict[tuple[bool, str], SimilarCase] = {}
        for name in principles:
            citing = [owner for owner in held if name in held[owner].illustrating]
            found = [
                case for owner in citing for case in policy_cases(owner, held[owner].illustrating[name], ILLUSTRATIONS)
            ]
            illustrations |= {(similar.own, similar.case.id): similar for similar in _nearest(found, ILLUSTRATIONS)}
        return Neighbourhood(cases, passages, concepts, principles, list(illustrations.values()))

    async def set_policy(self, owner: str, policy: Policy, vectors: Vectors) -> None:
        self._policies[owner] = _EmbeddedPolicy(policy, vectors)

    async def put_precedents(self, owner: str, cases: Sequence[tuple[Case, Vector]]) -> None:
        await asyncio.to_thread(self._precedents.setdefault(owner, _Precedents()).put, cases)

    async def drop_precedents(self, owner: str, ids: Sequence[str]) -> None:
        if owner in self._precedents:
            self._precedents[owner].drop(ids)

    def unload(self, owner: str) -> None:
        self._policies.pop(owner, None)
        self._precedents.pop(owner, None)


def _nearest(cases: list[SimilarCase], most: int) -> list[SimilarCase]:
    return sorted(cases, key=lambda similar: -similar.similarity)[:most]


def _best_passages(policies: Iterable[_EmbeddedPolicy], vector: Vector) -> list[SimilarPassage]:
    documents = [
        (embedded.similarity(vector, document.summary), document, embedded)
        for embedded in policies
        for document in embedded.policy.documents
    ]
    passages = [
        (summary, SimilarPassage(document.id, passage, embedded.similarity(vector, passage.text)))
        for summary, document, embedded in sorted(documents, key=lambda entry: -entry[0])[:DOCUMENTS]
        for passage in document.passages
    ]
    passages.sort(key=lambda entry: -entry[1].similarity - SUMMARY_WEIGHT * entry[0])
    return [passage for _, passage in passages[:PASSAGES]]


def _one_edge_around(seeds: set[str | None], principles: dict[str, Principle]) -> dict[str, Principle]:
    reached = set(seeds)
    for name, principle in principles.items():
        if name in seeds:
            reached.update(principle.conflicts_with, [principle.specializes])
        elif not seeds.isdisjoint(principle.conflicts_with):
            reached.add(name)
    return {name: principle for name, principle in principles.items() if name in reached}
