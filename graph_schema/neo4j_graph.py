"""The value graph on Neo4j 5.18 or later. Users' text reaches it only as parameters."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from functools import lru_cache
from typing import Any

import neo4j

from classifiers.categories import Category
from classifiers.encoder import Vector
from graph_schema.fields import wordings
from graph_schema.graph import (
    CASES,
    DOCUMENTS,
    ILLUSTRATIONS,
    PASSAGES,
    SUMMARY_WEIGHT,
    GraphUnavailable,
    Neighbourhood,
    Query,
    SimilarCase,
    SimilarPassage,
    Vectors,
)
from graph_schema.policy import COMMON, Case, Passage, Policy, Principle

_LABELS = ("Principle", "Concept", "Wording", "Case", "Document", "Passage", "Shelf")
_CHUNK = 500
LAYOUT = 2

# Neo4j filters a vector index's results only after choosing them, so in a shared index a large community would crowd
# a small one out. An owner with many cases gets a label and an index of its own; the others are scanned exactly.
_INDEX_FROM = 200
_NEAREST = """
RETURN COLLECT {
  MATCH (c:Concept)-[:WORDED_AS]->(w) WHERE c.owner IN $owners
  WITH c, max(vector.similarity.cosine(w.vector, $vector)) AS score ORDER BY c.owner
  RETURN [c.id, score, c.categories]
} AS concepts, COLLECT {
  MATCH (d:Document) WHERE d.owner IN $owners
  WITH d, vector.similarity.cosine(d.vector, $vector) AS summary ORDER BY summary DESC LIMIT $documents
  MATCH (d)-[:CONTAINS]->(p:Passage)
  WITH d, p, summary, vector.similarity.cosine(p.vector, $vector) AS score
  ORDER BY score + $summary_weight * summary DESC LIMIT $passages
  RETURN [d.id, p.json, score]
} AS passages, COLLECT {
  UNWIND $owners AS owner
  OPTIONAL MATCH (s:Shelf {owner: owner, id: ''})
  WITH owner, s.index AS index
  CALL {
    // Not a WHERE, which the planner would apply only after it had read every case.
    WITH owner, index WITH CASE WHEN index IS NULL THEN owner END AS unindexed
    MATCH (c:Case {owner: unindexed})
    WITH c, vector.similarity.cosine(c.vector, $vector) AS score ORDER BY score DESC LIMIT $cases
    RETURN c, score
    UNION ALL
    WITH index WITH * WHERE index IS NOT NULL
    CALL db.index.vector.queryNodes(index, $cases * 3, $vector) YIELD node AS c
    WITH c LIMIT $cases
    RETURN c, vector.similarity.cosine(c.vector, $vector) AS score
  }
  RETURN [owner, c.json, score]
} AS cases
"""
# A common principle is hidden where the community has its own under that id.
_VISIBLE = "({0}.owner = $community OR ({0}.owner = '' AND NOT {0}.id IN own))"
_PRINCIPLES = f"""
WITH COLLECT {{ MATCH (p:Principle {{owner: $community}}) RETURN p.id }} AS own
MATCH (p:Principle) WHERE p.owner IN $owners AND {_VISIBLE.format("p")}
  AND (p.id IN $named OR EXISTS {{ (p)-[:RELEVANT_TO]->(c:Concept) WHERE c.id IN $concepts }})
WITH own, collect(p) AS seeds, collect(p.id) AS names
WITH own, names + COLLECT {{
  UNWIND seeds AS p MATCH (p)-[:CONFLICTS_WITH|SPECIALIZES]->(q) RETURN q.id
}} + COLLECT {{
  MATCH (q:Principle)-[:CONFLICTS_WITH]->(p) WHERE q.owner IN $owners AND {_VISIBLE.format("q")} AND p.id IN names
  RETURN q.id
}} AS reached
MATCH (p:Principle) WHERE p.owner IN $owners AND p.id IN reached AND {_VISIBLE.format("p")}
WITH collect(p.json) AS principles, collect(p.id) AS names
RETURN principles, COLLECT {{
  UNWIND names AS name
  CALL {{
    WITH name
    MATCH (p:Principle)-[:ILLUSTRATED_BY]->(c:Case) WHERE p.owner IN $owners AND p.id = name AND c.owner IN $owners
    WITH DISTINCT c
    WITH c, vector.similarity.cosine(c.vector, $vector) AS score ORDER BY score DESC LIMIT $illustrations
    RETURN c, score
  }}
  RETURN DISTINCT [c.owner, c.json, score]
}}
"""
_PUT_CASES = """
UNWIND $rows AS row
MERGE (c:Case {owner: $owner, id: row.id}) SET c:%s, c.json = row.json, c.principles = row.principles
WITH c, row CALL db.create.setNodeVectorProperty(c, 'vector', row.vector)
"""
_ILLUSTRATE = """
MATCH (c:Case {owner: $owner}) WHERE c.id IN $cases
FOREACH (old IN [(c)<-[edge:ILLUSTRATED_BY]-() | edge] | DELETE old)
WITH c MATCH (p:Principle) WHERE p.owner IN [$owner, ''] AND p.id IN c.principles
MERGE (p)-[:ILLUSTRATED_BY]->(c)
"""
_SET_POLICY = (
    # Taking the shelf's lock makes replicas that write the same policy go one after the other.
    """MERGE (s:Shelf {owner: $owner, id: ''}) SET s.locked = true
       WITH s MATCH (c:Case {owner: $owner})
       WHERE c.id IN coalesce(s.policy_cases, []) AND NOT c.id IN $cases DETACH DELETE c""",
    "MATCH (s:Shelf {owner: $owner}) SET s.policy_cases = $cases",
    "MATCH (n:Document|Passage|Wording {owner: $owner}) DETACH DELETE n",
    "MATCH (c:Concept {owner: $owner}) WHERE NOT c.id IN [row IN $concepts | row.id] DETACH DELETE c",
    "MATCH (p:Principle {owner: $owner}) WHERE NOT p.id IN [row IN $principles | row.id] DETACH DELETE p",
    "MATCH (:Principle {owner: $owner})-[edge:RELEVANT_TO|CONFLICTS_WITH|SPECIALIZES]->() DELETE edge",
    """UNWIND $concepts AS row MERGE (c:Concept {owner: $owner, id: row.id}) SET c.categories = row.categories
       WITH c, row UNWIND row.vectors AS vector CREATE (c)-[:WORDED_AS]->(w:Wording {owner: $owner})
       WITH w, vector CALL db.create.setNodeVectorProperty(w, 'vector', vector)""",
    "UNWIND $principles AS row MERGE (p:Principle {owner: $owner, id: row.id}) SET p += row",
    # Communities' principles refer to common ones, so a common change joins theirs again too.
    *(
        f"""MATCH (p:Principle) WHERE $owner IN [p.owner, '']
            MATCH (n:{label}) WHERE n.owner IN [p.owner, ''] AND n.id IN p.{field} MERGE (p)-[:{edge}]->(n)"""
        for label, field, edge in (
            ("Concept", "concepts", "RELEVANT_TO"),
            ("Principle", "conflicts_with", "CONFLICTS_WITH"),
            ("Principle", "specializes", "SPECIALIZES"),
        )
    ),
    """UNWIND $documents AS row CREATE (d:Document {owner: $owner, id: row.id, vector: row.vector})
       WITH d, row UNWIND row.passages AS part
       CREATE (d)-[:CONTAINS]->(n:Passage {owner: $owner, id: part.id, json: part.json, vector: part.vector})
       WITH n, part MATCH (p:Principle {id: part.principle}) WHERE p.owner IN [$owner, ''] CREATE (n)-[:STATES]->(p)""",
)


@dataclass(frozen=True, slots=True)
class Stamp:
    """How much of an owner's knowledge the store holds."""

    basis: str = ""
    """Names the graph's layout, the embedding model and the starter pack.

    On another basis, the owner is filled anew.
    """
    policy: int = -1
    cases: int = -1


class Neo4jGraph:
    def __init__(self, url: str, user: str | None, password: str | None) -> None:
        self._driver = neo4j.AsyncGraphDatabase.driver(
            url,
            auth=(user or "neo4j", password) if password else None,
            connection_timeout=2,
            max_transaction_retry_time=2,
            notifications_min_severity="OFF",
            telemetry_disabled=True,
        )
        self._prepared = False

    async def neighbourhood(self, query: Query) -> Neighbourhood:
        post = {"vector": query.vector.tolist(), "owners": query.owners}
        limits = {"documents": DOCUMENTS, "passages": PASSAGES, "cases": CASES, "summary_weight": SUMMARY_WEIGHT}
        ((known, passages, cases),) = await self._ask(_NEAREST, **post, **limits)
        cases = _similar(cases)
        passages = [SimilarPassage(name, Passage.model_validate_json(raw), _cosine(s)) for name, raw, s in passages]
        scored = {
            name: (_cosine(score), [Category(category) for category in categories]) for name, score, categories in known
        }
        concepts = query.relevant(scored)
        named = [*query.principles, *(name for similar in cases for name in similar.case.principles)]
        named += [similar.passage.principle for similar in passages if similar.passage.principle]
        seeds = {"named": [*set(named)], "concepts": [*concepts]}
        walk = {"community": query.community, "illustrations": ILLUSTRATIONS, **seeds}
        ((found, illustrations),) = await self._ask(_PRINCIPLES, **post, **walk)
        principles = {principle.id: principle for principle in map(_principle, found)}
        return Neighbourhood(cases, passages, concepts, principles, _similar(illustrations))

    async def set_policy(self, owner: str, policy: Policy, vectors: Vectors) -> None:
        parameters = {"owner": owner, **_policy_rows(policy, vectors)}

        async def write(transaction: neo4j.AsyncManagedTransaction) -> None:
            for statement in _SET_POLICY:
                await (await transaction.run(statement, parameters)).consume()

        await self._prepare()
        with _unavailable_on_failure():
            async with self._driver.session() as session:
                await session.execute_write(write)
        await self.put_precedents(owner, [(case, vectors[case.text]) for case in policy.cases])
        await self._run(_ILLUSTRATE, owner=owner, cases=parameters["cases"])

    async def put_precedents(self, owner: str, cases: Sequence[tuple[Case, Vector]]) -> None:
        if not cases:
            return
        await self._prepare()
        label = _label(owner)
        for at in range(0, len(cases), _CHUNK):
            rows = [
                {
                    "id": case.id,
                    "json": case.model_dump_json(),
                    "principles": case.principles,
                    "vector": vector.tolist(),
                }
                for case, vector in cases[at : at + _CHUNK]
            ]
            await self._run(_PUT_CASES % label, owner=owner, rows=rows)
        if (await self._run(f"MATCH (c:{label}) RETURN count(c)"))[0][0] >= _INDEX_FROM:
            await self._run(
                f"CREATE VECTOR INDEX {label} IF NOT EXISTS FOR (c:{label}) ON c.vector OPTIONS {{indexConfig: "
                f"{{`vector.dimensions`: {len(cases[0][1])}, `vector.similarity_function`: 'cosine'}}}}"
            )
            await self._run("CALL db.awaitIndex($name, 600)", name=label)
            await self._run("MERGE (s:Shelf {owner: $owner, id: ''}) SET s.index = $name", owner=owner, name=label)

    async def drop_precedents(self, owner: str, ids: Sequence[str]) -> None:
        await self._run("MATCH (c:Case {owner: $owner}) WHERE c.id IN $ids DETACH DELETE c", owner=owner, ids=[*ids])

    async def stamp(self, owner: str) -> Stamp:
        query = "MATCH (s:Shelf {owner: $owner}) WHERE s.basis IS NOT NULL RETURN s.basis, s.policy, s.cases"
        rows = await self._run(query, owner=owner)
        return Stamp(*rows[0]) if rows else Stamp()

    async def set_stamp(self, owner: str, stamp: Stamp) -> None:
        await self._prepare()
        await self._run("MERGE (s:Shelf {owner: $owner, id: ''}) SET s += $stamp", owner=owner, stamp=asdict(stamp))

    async def owners(self) -> list[str]:
        return [owner for (owner,) in await self._run("MATCH (s:Shelf) RETURN s.owner")]

    async def clear(self, owner: str) -> None:
        self._prepared = False  # an owner is cleared before it is first filled, as after a wipe of the whole store
        for label in reversed(_LABELS):  # the shelf first, so that a half-cleared owner has no stamp
            delete = f"MATCH (n:{label} {{owner: $owner}}) WITH n LIMIT 5000 DETACH DELETE n RETURN count(*)"
            while (await self._run(delete, owner=owner))[0][0]:
                pass
        await self._run(f"DROP INDEX {_label(owner)} IF EXISTS")

    async def close(self) -> None:
        await self._driver.close()

    async def _prepare(self) -> None:
        if not self._prepared:
            for label in _LABELS:
                await self._run(f"CREATE CONSTRAINT IF NOT EXISTS FOR (n:{label}) REQUIRE (n.owner, n.id) IS UNIQUE")
                await self._run(f"CREATE INDEX IF NOT EXISTS FOR (n:{label}) ON n.owner")
            self._prepared = True

    async def _run(self, query: str, **parameters: Any) -> list[neo4j.Record]:
        with _unavailable_on_failure():
            return (await self._driver.execute_query(query, parameters)).records

    async def _ask(self, query: str, **parameters: Any) -> list[neo4j.Record]:
        """For a post that is waiting: one round trip, and no retries."""
        with _unavailable_on_failure():
            async with self._driver.session() as session:
                return [record async for record in await session.run(query, parameters)]


@contextmanager
def _unavailable_on_failure() -> Iterator[None]:
    try:
        yield
    except (neo4j.exceptions.GqlError, OSError) as error:
        raise GraphUnavailable(str(error)) from error


def _similar(rows: list[tuple[str, str, float]]) -> list[SimilarCase]:
    return [SimilarCase(Case.model_validate_json(case), _cosine(score), owner != COMMON) for owner, case, score in rows]


@lru_cache(maxsize=1024)
def _principle(json: str) -> Principle:
    return Principle.model_validate_json(json)


def _policy_rows(policy: Policy, vectors: Vectors) -> dict[str, Any]:
    concepts = [
        {
            "id": concept.id,
            "categories": [category.value for category in concept.categories],
            "vectors": [vectors[text].tolist() for text in wordings(concept.text)],
        }
        for concept in policy.concepts
    ]
    principles = [
        principle.model_dump(include={"id", "stance", "concepts", "conflicts_with"})
        | {"json": principle.model_dump_json(), "specializes": [principle.specializes or ""]}
        for principle in policy.principles
    ]
    documents = [
        {
            "id": document.id,
            "vector": vectors[document.summary].tolist(),
            "passages": [
                {
                    "id": f"{document.id}/{at}",
                    "json": passage.model_dump_json(),
                    "vector": vectors[passage.text].tolist(),
                    "principle": passage.principle,
                }
                for at, passage in enumerate(document.passages)
            ],
        }
        for document in policy.documents
    ]
    cases = [case.id for case in policy.cases]
    return {"concepts": concepts, "principles": principles, "documents": documents, "cases": cases}


def _label(owner: str) -> str:
    return "CasesOf" + hashlib.sha256(owner.encode()).hexdigest()[:16]


def _cosine(score: float) -> float:
    """Neo4j maps cosines onto 0 to 1."""
    return 2 * score - 1
