"""A worker holds only the communities that are in use."""

import asyncio

import neo4j as neo4j_driver
import pytest

from service.policy import sync
from service.policy.precedents import set_status
from service.posts import PostRequest
from service.runtime import open_runtime
from service.settings import Settings
from service.storage.tables import precedents
from tests.servers.fencun import KIND, Fencun, ok

pytestmark = pytest.mark.anyio


def community_with_a_precedent_and_a_list(service):
    community = service.community()
    community.override(community.post(KIND), "fold")
    ok(service.admin.put("/lists/fruit", json={"community": community.id, "action": "remove", "words": ["durian"]}))
    return community.id


async def actions_in(runtime, community):
    posts = [PostRequest(text=text, community=community) for text in (KIND, "Who wants some durian?")]
    return [decision.action for decision in await runtime.intake.moderate(posts)]


async def test_an_idle_community_is_unloaded_and_its_next_post_is_judged_as_before(tmp_path, monkeypatch):
    with Fencun(tmp_path) as service:
        name = community_with_a_precedent_and_a_list(service)
    async with open_runtime(Settings(**service.settings)) as runtime:
        knowledge = runtime.assessor.knowledge
        await runtime.policy_sync.catch_up_with_all()
        assert name not in knowledge.owners
        assert await actions_in(runtime, name) == ["fold", "remove"]
        await runtime.policy_sync.catch_up_with_all()
        assert name in knowledge.owners

        monkeypatch.setattr(sync, "IDLE_SECONDS", 0)
        await runtime.policy_sync.catch_up_with_all()
        assert name not in knowledge.owners
        assert await actions_in(runtime, name) == ["fold", "remove"]


async def test_a_retired_precedent_leaves_neo4j_though_no_worker_holds_its_community(tmp_path, neo4j):
    def cases_in_the_graph():
        with neo4j_driver.GraphDatabase.driver(neo4j.url) as graph:
            query = "MATCH (n {owner: $owner}) WHERE n.json CONTAINS $text RETURN count(n)"
            return graph.execute_query(query, owner=name, text=KIND).records[0][0]

    async def settle(expected):
        async with asyncio.timeout(60):
            while cases_in_the_graph() != expected or name in runtime.assessor.knowledge.owners:
                await runtime.policy_sync.check_graph()
                await runtime.policy_sync.catch_up_with_all()
                await asyncio.sleep(0.1)

    with Fencun(tmp_path) as service:
        name = community_with_a_precedent_and_a_list(service)
    async with open_runtime(Settings(**service.settings, neo4j_url=neo4j.url)) as runtime:
        await settle(1)
        assert await runtime.database.write(set_status, name, precedents.c.community == name, "retired")
        await settle(0)
