"""Plant a marker in one author's words, let anything happen, then erase or expire: no copy of it is left."""

import asyncio
import random
import time

import neo4j as neo4j_driver
import pytest
import redis as redis_client
from sqlalchemy import Float, select, update

from service.records.retention import apply_retention
from service.runtime import open_runtime
from service.settings import Settings
from service.storage.tables import audit_log, metadata
from tests.servers import real
from tests.servers.fencun import CRY, DOUBTFUL, INSULT, KIND, THREAT, Fencun, ok, unique
from tests.servers.real import wait_until

TEXTS = [KIND, DOUBTFUL, INSULT, THREAT, CRY]


@pytest.fixture(scope="module", params=["sqlite", "postgres, redis and neo4j"])
def service(request, tmp_path_factory):
    settings = {}
    if request.param != "sqlite":
        postgres, redis, neo4j = map(request.getfixturevalue, ("postgres", "redis", "neo4j"))
        settings = {"database_url": real.new_database(postgres), "redis_url": redis.url, "neo4j_url": neo4j.url}
    with Fencun(tmp_path_factory.mktemp("erasure"), **settings) as service:
        yield service


def everything(service):
    with service.database() as database, database.transaction() as connection:
        held = [connection.execute(select(table)).all() for table in metadata.tables.values()]
    held += (path.read_bytes() for path in service.folder.rglob("*") if path.is_file())
    if "redis_url" in service.settings:
        with redis_client.from_url(service.settings["redis_url"]) as cache:
            held += (cache.get(key) for key in cache.scan_iter(_type="string"))
        with neo4j_driver.GraphDatabase.driver(service.settings["neo4j_url"]) as graph:
            query = "MATCH (n) UNWIND [key IN keys(n) WHERE key <> 'vector'] AS key RETURN n[key]"
            held += graph.execute_query(query).records
    return str(held)


def live_through_anything(service, author, marker, seed):
    rng, communities, own = random.Random(seed), [service.community(), service.community()], []

    def words():
        return f"{marker} {rng.choice(TEXTS)} {rng.random():.3f}"

    def post():
        community, name, text = rng.choice(communities), unique("p"), words()
        if rng.random() < 0.3:  # the first wording names no author
            community.post(words(), id=name)
        decision = community.post(text, id=name, author_id=author, title=marker, author_name=marker)
        own.append((community, name, text, decision))

    def act(community, name, text, decision):
        def send(client, route, **body):
            assert client.post(route, json=body).status_code < 500

        decided = decision["decision_id"]
        case = rng.random() < 0.3 and community.claim(service.admin)
        if case:
            send(service.admin, f"/reviews/{case['case_id']}/decide", lease=case["lease"], action="remove")
        rng.choice(
            [
                lambda: community.post(words(), id=name),
                lambda: community.post(rng.choice(TEXTS), reply_to=name, author_id="other"),
                lambda: community.post(DOUBTFUL, context=[{"text": text, "author_id": author}], author_id="other"),
                lambda: community.override(community.post(DOUBTFUL, context=[{"text": text}]), "fold"),
                lambda: send(service.reviewer, f"/decisions/{decided}/override", action="remove", note=marker),
                lambda: send(service.platform, "/appeals", decision_id=decided, reason=marker),
                lambda: send(service.platform, "/reports", decision_id=decided, reporter_id="r", reason=marker),
            ]
        )()

    post()
    for _ in range(30):
        post() if rng.random() < 0.2 else act(*rng.choice(own))
    return own


@pytest.mark.parametrize("seed", range(4))
def test_erasure_leaves_no_copy_in_any_community(service, seed):
    author, marker = unique("author"), f"okapi{'abcd'[seed]}quagga"
    own = live_through_anything(service, author, marker, seed)
    assert marker in everything(service)
    ok(service.admin.delete(f"/authors/{author}"))
    wait_until(lambda: marker not in everything(service), 10, every=0.5)
    assert all(
        community.now(decision)["action"] != "review" or community.now(decision)["superseded_by"]
        for community, _, _, decision in own
    )


def test_no_copy_outlives_its_time(service):
    live_through_anything(service, unique("author"), "dikdikquagga", seed=9)
    with service.database() as database, database.transaction() as connection:
        for table in set(metadata.tables.values()) - {audit_log}:
            times = [column for column in table.c if column.name.endswith("at") and isinstance(column.type, Float)]
            if times:
                connection.execute(update(table).values({column: column - 3000 * 86_400 for column in times}))

    async def expire():
        async with open_runtime(Settings(**service.settings)) as runtime:
            await apply_retention(runtime)
            await runtime.assessor.cache.clear("")  # its entries last an hour

    asyncio.run(expire())
    wait_until(lambda: "dikdikquagga" not in everything(service), 20, every=0.5)


def test_an_export_holds_the_authors_words_everywhere_and_nobody_elses(service):
    author, here, there = unique("author"), service.community(), service.community()
    own = here.post(INSULT, author_id=author, context=[{"text": "their words", "author_id": "neighbour"}])
    here.override(own, "remove", note="between colleagues")
    there.post(KIND, context=[{"text": "my words, quoted", "author_id": author}])
    export = service.admin.get(f"/authors/{author}/export").text
    assert all(words in export for words in (INSULT, "my words, quoted"))
    assert not any(words in export for words in ("their words", "neighbour", "between colleagues"))


def test_erasure_empties_only_that_communitys_cache(service):
    author, here, there = unique("author"), service.community(), service.community()
    here.post(INSULT, author_id=author)
    there.post(INSULT)
    ok(service.admin.delete(f"/authors/{author}"))
    time.sleep(0.1)
    assert (here.post(INSULT)["cached"], there.post(INSULT)["cached"]) == (False, True)


def test_erasure_finds_a_post_whose_author_came_with_a_repeat_and_short_quotations_of_it(service):
    community, author, marker = service.community(), unique("u"), unique("m")
    text, title = f"{marker} and a good many further words after it", f"{marker} as a title"
    community.post(text, id="p", title=title)
    community.post(text, id="p", title=title, author_id=author)
    for quoted in (f"{text[: len(marker) + 6]}…", f"{title}\n{text}"):
        community.post(KIND, context=[{"text": quoted}])
    assert ok(service.admin.delete(f"/authors/{author}"))["decisions"] == 1
    wait_until(lambda: marker not in everything(service))
