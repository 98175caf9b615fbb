import asyncio
import random

import numpy as np

from agent.policy.slang import Lexicon
from classifiers.cascade import Classifier
from classifiers.categories import Category
from classifiers.folder import BUNDLE
from classifiers.parsing.post import parse
from graph_schema.graph import Query
from graph_schema.memory_graph import MemoryGraph
from graph_schema.neo4j_graph import Neo4jGraph
from graph_schema.policy import COMMON, Case
from graph_schema.retrieval import rank
from graph_schema.shipped_vectors import ShippedVectors
from graph_schema.starter import starter_pack, starter_slang
from loadtests.measuring import Timings, written
from tests.servers import real


def slang():
    rng, posts, entries = random.Random(0), written("test/*.txt"), starter_slang()
    alphabet = [char for char in "".join(posts) if char > "\u4e00"]
    made_up = [
        entries[0].model_copy(update={"term": "".join(rng.choices(alphabet, k=rng.randint(3, 5))), "variants": []})
        for _ in range(50_000 - len(entries))
    ]
    for lexicon in (entries, entries + made_up):
        timings, matcher = Timings(), Lexicon(lexicon)
        for text, reading in [(text, parse(text).said) for text in posts]:
            with timings.of_one():
                matcher.find(text, reading)
        print(f"Matching a post against {len(lexicon):,} entries: {timings}")


def in_process():
    asyncio.run(_retrieval(MemoryGraph()))


def on_neo4j():
    with real.neo4j(quick_start=False) as server:
        asyncio.run(_retrieval(Neo4jGraph(server.url, None, None)))


async def _retrieval(graph):
    """The cases' vectors are blends of the starter pack's, so that they lie as real posts' do."""
    rng, pack = np.random.default_rng(0), starter_pack()
    shipped = ShippedVectors(Classifier(BUNDLE).manifest.embedding_version)
    vectors = {text: shipped.get(text) for text in sorted(pack.texts())}
    real_ones = np.array(list(vectors.values()))

    def blends(count):
        mixed = sum(real_ones[rng.integers(len(real_ones), size=count)] * np.float32(share) for share in (1, 0.5, 0.3))
        return mixed / np.linalg.norm(mixed, axis=1, keepdims=True)

    await graph.set_policy(COMMON, pack, vectors)
    for first, last in ((0, 1000), (1000, 100_000)):
        cases = [
            Case(id=f"p-{n}", text=f"post {n}", finding="violates", principles=["no-personal-attacks"])
            for n in range(first, last)
        ]
        await graph.put_precedents("big", list(zip(cases, blends(len(cases)), strict=True)))
        for queries in (1000, 300):  # the first pass warms up
            timings = Timings()
            for vector in blends(queries):
                query = Query("big", vector, {Category.HARASSMENT: 0.5})
                with timings.of_one():
                    rank(query, await graph.neighbourhood(query))
        print(f"Retrieval from {type(graph).__name__} with {last:,} cases: {timings}", flush=True)
    await graph.close()
