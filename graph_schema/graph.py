"""The value graph's interface. A store holds a copy of what the database records, and can be wiped and filled again.

    (Principle)-[:RELEVANT_TO]->(Concept)       (Principle)-[:CONFLICTS_WITH]->(Principle)
    (Principle)-[:ILLUSTRATED_BY]->(Case)       (Principle)-[:SPECIALIZES]->(Principle)
    (Document)-[:CONTAINS]->(Passage)-[:STATES]->(Principle)

Each node has an owner: a community, or COMMON. A query sees one community and COMMON, and where both hold an id, the
community's node stands. Only a policy's cases illustrate a principle: precedents are too many to walk, and are found by
similarity.

MemoryGraph and Neo4jGraph both offer `neighbourhood`, `set_policy` (which leaves the owner's precedents as they are),
`put_precedents` and `drop_precedents`. Any of these may raise GraphUnavailable.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from classifiers.categories import Category
from classifiers.encoder import Vector
from graph_schema.policy import COMMON, Case, Passage, Principle

Vectors = Mapping[str, Vector]
# By id: each concept's similarity to the post, and its categories.
Concepts = dict[str, tuple[float, list[Category]]]

CASES = 8
CONCEPTS = 4
ILLUSTRATIONS = 3
DOCUMENTS = 10
PASSAGES = 3
# How much a rulebook's summary counts in ranking its passages, beside the passage's own similarity.
SUMMARY_WEIGHT = 1.0


class GraphUnavailable(Exception):
    """The store cannot be reached."""


@dataclass(frozen=True, slots=True)
class Query:
    community: str
    vector: Vector
    categories: Mapping[Category, float]
    """The share of the classifier's risk that each likely category has."""
    principles: Sequence[str] = ()
    """Ids that bear on the post for some other reason."""
    without: str | None = None
    """Cases with this text are left out."""
    language: str = "en"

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
    """Of the passage alone."""


@dataclass(frozen=True, slots=True)
class Neighbourhood:
    """What lies near a post, unranked."""

    cases: list[SimilarCase]
    """The nearest `CASES` of each owner."""
    passages: list[SimilarPassage]
    """The best `PASSAGES` of the `DOCUMENTS` whose summaries are nearest.

    Both similarities count: a passage's and its summary's.
    """
    concepts: Concepts
    principles: dict[str, Principle]
    """Those joined to any of the above or named by the query, and those one edge further."""
    illustrations: list[SimilarCase]
    """For each of those principles, the nearest `ILLUSTRATIONS` among the policy's cases that cite it."""
