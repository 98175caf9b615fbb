"""One suite for both stores, and the service on each. They are in one file to share a Neo4j."""

import zlib

import numpy as np
import pytest
from sqlalchemy import update

from classifiers.categories import Category
from graph_schema.graph import GraphUnavailable, Query
from graph_schema.memory_graph import MemoryGraph
from graph_schema.neo4j_graph import Neo4jGraph, Stamp
from graph_schema.policy import COMMON, Case, Policy
from graph_schema.retrieval import rank
from service.storage.tables import precedents
from tests.servers.fencun import INSULT, KIND, THREAT, Fencun, unique
from tests.servers.real import free_port, wait_until

pytestmark = pytest.mark.anyio
SPOILER = "The butler did it in the final episode of the season"


def vector(*texts):
    """Unrelated texts are all but orthogonal, and a blend of two is 0.7 like each."""
    total = sum(np.random.default_rng(zlib.crc32(text.encode())).normal(size=384) for text in texts)
    return (total / np.linalg.norm(total)).astype(np.float32)


def principle(name, stance="restrict", **edges):
    return {"id": name, "title": name, "text": f"the rule {name}", "stance": stance, **edges}


def case(name, text=None, *principles):
    return Case(id=name, text=text or name, finding="violates", principles=list(principles))


async def lay_down(graph, owner, **parts):
    policy = Policy(**parts)
    await graph.set_policy(owner, policy, {text: vector(text) for text in policy.texts()})


async def retrieve(graph, community, *texts, named=(), **categories):
    query = Query(community, vector(*texts), {Category(name): score for name, score in categories.items()}, named)
    return rank(query, await graph.neighbourhood(query))


def ids(retrieved):
    return [one.id for one in retrieved.principles]


@pytest.fixture(params=["memory", "neo4j"])
async def graph(request):
    graph = MemoryGraph() if request.param == "memory" else Neo4jGraph(request.getfixturevalue("neo4j").url, None, None)
    await lay_down(
        graph,
        COMMON,
        concepts=[
            {"id": "insult", "title": "i", "text": {"en": "insulting", "zh": "辱骂"}, "categories": ["harassment"]},
            *({"id": f"other-{n}", "title": "o", "text": f"something {n}"} for n in range(6)),
        ],
        principles=[
            principle("civil"),
            principle("no-attacks", concepts=["insult"], conflicts_with=["banter"], specializes="civil"),
            principle("banter", "protect"),
            principle("no-spam"),
        ],
        cases=[case("advert", None, "no-spam")],
    )
    yield graph
    if request.param == "neo4j":
        await graph.clear(COMMON)
        await graph.close()


async def test_a_concept_leads_to_its_principle_and_along_the_edges(graph):
    retrieved = await retrieve(graph, "any", "辱骂")
    assert ids(retrieved) == ["no-attacks", "banter"]
    assert retrieved.conflicts == [("no-attacks", "banter")]


async def test_support_goes_to_the_principles_of_near_cases_and_a_case_is_shown_in_the_posts_language(graph):
    ours = unique()
    cases = [case("en", "a jest", "banter", "no-attacks"), case("zh", "玩笑", "banter"), case("far", None, "civil")]
    await lay_down(graph, ours, cases=cases)
    retrieved = await retrieve(graph, ours, "a jest", "玩笑")
    assert retrieved.supports["banter"] > retrieved.supports["no-attacks"] > retrieved.supports["civil"]
    assert (retrieved.conflicts, retrieved.nearest["banter"].case.id) == ([("no-attacks", "banter")], "en")


async def test_a_conflict_is_found_from_either_side(graph):
    assert (await retrieve(graph, "any", "something 1", named=["banter"])).conflicts == [("no-attacks", "banter")]


async def test_a_similar_case_leads_to_its_principle_and_a_distant_one_is_left_out(graph):
    retrieved = await retrieve(graph, "any", "advert", "padding")
    assert ids(retrieved)[0] == "no-spam"
    assert retrieved.cases[0].similarity == pytest.approx(vector("advert", "padding") @ vector("advert"), abs=0.01)
    assert (await retrieve(graph, "any", "weather")).cases == []


async def test_a_community_sees_the_common_pack_and_its_own_but_never_anothers(graph):
    ours, theirs = unique("'}) DETACH DELETE n //"), unique()
    await lay_down(graph, ours, principles=[principle("no-resale", concepts=["insult"], conflicts_with=["banter"])])
    await graph.put_precedents(ours, [(case("p1", "tickets", "no-resale"), vector("tickets"))])
    own = await retrieve(graph, ours, "tickets", "advert")
    assert [(found.case.id, found.own) for found in own.cases] == [("p1", True), ("advert", False)]
    assert "no-resale" in ids(own)
    foreign = await retrieve(graph, theirs, "tickets", "insulting", named=["no-resale", "banter"])
    assert (foreign.cases, "no-resale" in ids(foreign)) == ([], False)


async def test_a_communitys_principle_hides_the_common_one_of_that_id(graph):
    ours = unique()
    await lay_down(graph, ours, principles=[principle("no-attacks", text="ours", concepts=["insult"])])
    assert [one.text for one in (await retrieve(graph, ours, "insulting")).principles] == ["ours"]


async def test_a_new_policy_replaces_the_old_and_keeps_the_precedents(graph):
    ours = unique()
    await lay_down(graph, ours, principles=[principle("old")], cases=[case("listed", None, "old")])
    await graph.put_precedents(ours, [(case("p1", None, "new"), vector("p1"))])
    await lay_down(graph, ours, principles=[principle("new")])
    retrieved = await retrieve(graph, ours, "listed", "p1", named=["old"])
    assert ([found.case.id for found in retrieved.cases], ids(retrieved)[0]) == (["p1"], "new")
    await graph.drop_precedents(ours, ["p1", "never there"])
    assert (await retrieve(graph, ours, "p1")).cases == []


async def test_a_summary_ranks_passages_that_are_alike(graph):
    ours = unique()
    documents = [
        {"id": name, "title": name, "summary": f"about {name}", "passages": [{"text": "refunds", "principle": name}]}
        for name in ("market", "chat", "events")
    ]
    await lay_down(graph, ours, principles=[principle(one["id"]) for one in documents], documents=documents)
    retrieved = await retrieve(graph, ours, "about market", "about chat", "refunds")
    assert [found.document for found in retrieved.passages][2] == "events"
    assert retrieved.supports["market"] > 0


async def test_a_large_community_is_indexed_and_does_not_crowd_out_a_small_one(graph):
    large, small = unique(), unique()
    await graph.put_precedents(large, [(case(f"p{n}"), vector("topic", f"p{n}")) for n in range(400)])
    await graph.put_precedents(small, [(case("lone"), vector("topic", "x", "y"))])
    assert (await retrieve(graph, large, "topic", "p77")).cases[0].case.id == "p77"
    assert [found.case.id for found in (await retrieve(graph, small, "topic")).cases] == ["lone"]


@pytest.mark.parametrize("graph", ["neo4j"], indirect=True)
async def test_clearing_forgets_an_owner_and_its_stamp(graph):
    ours = unique()
    await graph.put_precedents(ours, [(case("p1"), vector("p1"))])
    await graph.set_stamp(ours, Stamp("basis", 2, 3))
    assert await graph.stamp(ours) == Stamp("basis", 2, 3)
    assert ours in await graph.owners()
    await graph.clear(ours)
    assert (await graph.stamp(ours), (await retrieve(graph, ours, "p1")).cases) == (Stamp(), [])


async def test_a_neo4j_that_is_down_says_so():
    graph = Neo4jGraph(f"bolt://127.0.0.1:{free_port()}", "neo4j", "secret")
    with pytest.raises(GraphUnavailable):
        await graph.stamp(COMMON)
    await graph.close()


def undegraded(community, text):
    return wait_until(lambda: (decision := community.post(text, store=False))["degraded"] == [] and decision, 120)


@pytest.mark.parametrize("store", ["memory", "neo4j"])
async def test_precedents_that_another_model_embedded_keep_working(request, tmp_path, store):
    settings = {"neo4j_url": request.getfixturevalue("neo4j").url} if store == "neo4j" else {}
    with Fencun(tmp_path, **settings) as service:
        community = service.community()
        community.override(community.post(SPOILER), "remove")
        followed = undegraded(community, SPOILER)["precedents"][0]["id"]
    with service.database() as database, database.transaction() as connection:
        connection.execute(update(precedents).values(model="another", vector=vector("x")[:96].astype("<f2").tobytes()))
    if settings:
        graph = Neo4jGraph(settings["neo4j_url"], None, None)
        await graph.put_precedents(community.id, [(case(followed), vector("x"))])
        await graph.set_stamp(community.id, Stamp("another", 9, 9))
        await graph.close()
    with service.start():
        decision = undegraded(community, SPOILER)
        assert (decision["action"], decision["precedents"][0]["id"]) == ("remove", followed)


async def test_on_neo4j_sync_rebuilds_and_a_hang_costs_no_request(tmp_path, neo4j):
    graph = Neo4jGraph(neo4j.url, None, None)
    await graph.set_stamp("not in the database", Stamp("basis", 1, 1))
    with Fencun(tmp_path, neo4j_url=neo4j.url) as service:
        community = service.community()
        community.override(community.post(SPOILER), "remove")
        assert "1 communities" in service.run("graph", "sync").stdout
        assert sorted(await graph.owners()) == [COMMON, community.id]
        assert undegraded(community, SPOILER)["action"] == "remove"
        with neo4j.frozen():
            for _ in range(2):
                decision = community.post(THREAT)
                assert (decision["action"], decision["degraded"], decision["cached"]) == ("remove", ["graph"], False)
                assert decision["principles"]
            assert community.post(KIND)["degraded"] == []
            community.override(community.post(INSULT), "allow")
        wait_until(lambda: community.post(INSULT)["action"] == "allow", 120)
    await graph.close()
