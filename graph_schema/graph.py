"""The value graph's interface. A store holds a copy of what the database records, and can be wiped and filled again.

    (Principle)-[:RELEVANT_TO]->(Concept)       (Principle)-[:CONFLICTS_WITH]->(Principle)
    (Principle)-[:ILLUSTRATED_BY]->(Case)       (Principle)-[:SPECIALIZES]->(Principle)
    (Document)-[:CONTAINS]->(Passage)-[:STATES]->(Principle)

Each node has an owner: a community, or COMMON. A query sees one community and COMMON, and where both hold an id, the
community's node stands.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from classifiers.categories import Category
from classifiers.encoder import Vector
from graph_schema.policy import COMMON, Case, Passage, Policy, Principle

Vectors = Mapping[str, Vector]
# By id: each concept's similarity to the post, and its categories.
Concepts = dict[str, tuple[float, list[Category]]]

CASES = 8
CONCEPTS = 4
DOCUMENTS = 2
PASSAGES = 3


class GraphUnavailable(Exception):
    """The store cannot be reached."""


@dataclass(frozen=True, slots=True)
class Query:
    community: str
    vector: Vector
    categories: Mapping[Category, float]
    """The classifier's notable scores."""
    principles: Sequence[str] = ()
    """Ids that bear on the post for some other reason."""
    without: str | None = None
    """Cases with this text are left out."""

    @property
    def owners(self) -> list[str]:
        return list(dict.fromkeys([COMMON, self.community]))

    def relevant(self, concepts: Concepts) -> Concepts:
        """The nearest `CONCEPTS`, and any others of the query's categories."""
        return {
            name: concepts[name]
            for rank, name in enumerate(sorted(concepts, key=lambda name: -concepts[name][0]))
            if rank < CONCEPTS or not self.categories.keys().isdisjoint(concepts[name][1])
        }


@dataclass(frozen=True, slots=True)
class SimilarCase:
    case: Case
    similarity: float
    own: bool
    """The community's, not the common pack's."""


@dataclass(frozen=True, slots=True)
class SimilarPassage:
    document: str
    passage: Passage
    similarity: float


@dataclass(frozen=True, slots=True)
class Neighbourhood:
    """What lies near a post, unranked."""

    cases: list[SimilarCase]
    """The nearest `CASES` of each owner."""
    passages: list[SimilarPassage]
    """The nearest `PASSAGES`, from the `DOCUMENTS` whose summaries are nearest."""
    concepts: Concepts
    principles: dict[str, Principle]
    """Those joined to any of the above or named by the query, and those one edge further."""


@dataclass(frozen=True, slots=True)
class Stamp:
    """How much of an owner's knowledge a store holds."""

    basis: str = ""
    """Names the embedding model and the starter pack. Vectors of different bases are never compared."""
    policy: int = -1
    cases: int = -1


class ValueGraph(Protocol):
    """Every method may raise GraphUnavailable."""

    async def neighbourhood(self, query: Query) -> Neighbourhood: ...

    async def set_policy(self, owner: str, policy: Policy, vectors: Vectors) -> None:
        """Replace the owner's policy. Its precedents stay."""

    async def put_precedents(self, owner: str, cases: Sequence[tuple[Case, Vector]]) -> None: ...

    async def drop_precedents(self, owner: str, ids: Sequence[str]) -> None: ...

    async def stamp(self, owner: str) -> Stamp: ...

    async def set_stamp(self, owner: str, stamp: Stamp) -> None: ...

    async def owners(self) -> list[str]:
        """Those that have a policy or a stamp here."""

    async def clear(self, owner: str) -> None: ...

    async def close(self) -> None: ...
