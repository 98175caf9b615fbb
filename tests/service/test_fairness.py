"""Nobody's posts starve or confuse another's."""

import asyncio
import http.client
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import pytest
from sqlalchemy import make_url

from agent.runtime.fair_threads import TENANT, FairThreads
from classifiers.cascade import MOST_WINDOWS
from service.storage.database import Database
from tests.servers.fencun import DOUBTFUL, INSULT, KIND, Fencun, ok
from tests.servers.real import Server, free_port, listening, need, wait_until


@pytest.mark.anyio
async def test_threads_go_to_keys_in_turn_and_abandoned_work_is_never_done():
    threads, gate, done = FairThreads(1, "test"), threading.Event(), []

    async def work(key, name):
        TENANT.set((key, "community"))
        await threads.run(lambda: gate.wait() and done.append(name))

    greedy = [asyncio.create_task(work("greedy", at)) for at in range(10)]
    modest = asyncio.create_task(work("modest", "modest"))
    await asyncio.sleep(0)
    greedy.pop().cancel()
    gate.set()
    await asyncio.gather(*greedy, modest)
    assert (done.index("modest"), 9 in done) == (3, False)


def test_the_encoder_reads_a_bounded_part_of_a_post(classifier, monkeypatch):
    judged, judge = [], classifier.encoder.judge
    monkeypatch.setattr(classifier.encoder, "judge", lambda *given: judged.append(given) or judge(*given))
    classifier.classify("".join(f"你这个废物第{at}次犯蠢了。" for at in range(1500))[:20_000])
    assert MOST_WINDOWS <= len(judged) <= MOST_WINDOWS + 4


def test_padding_hides_no_harm_and_a_suspect_post_that_was_not_wholly_read_goes_to_a_human(alone):
    community, padding = alone.community(), " ".join(f"{KIND} {at}" for at in range(300))
    assert community.post(f"{padding} {INSULT}")["action"] == "remove"
    unread = community.post(" ".join(f"slightly vermin {at}" for at in range(900)))
    assert (unread["action"], "too long" in unread["reason"]) == ("review", True)


@pytest.fixture
def stalled(tmp_path, held_llm):
    """A service that waits for an LLM which does not answer until it is released."""
    with Fencun(tmp_path, **held_llm.settings) as service:
        yield held_llm, service, held_llm.go


def test_the_latest_wording_stands_when_an_earlier_one_is_slower(stalled):
    llm, service, release = stalled
    with ThreadPoolExecutor(1) as apart:
        community = service.community()
        first = community.post(KIND, id="p")
        second = apart.submit(community.post, DOUBTFUL, id="p")
        wait_until(lambda: llm.requests)
        assert community.post(KIND, id="p") == first
        release.set()
        assert community.now(second.result())["superseded_by"] == first["decision_id"]
        assert (community.now(first)["superseded_by"], community.claim()) == (None, None)


def test_long_context_does_not_count_as_load(stalled):
    llm, service, release = stalled
    with ThreadPoolExecutor(1) as apart:
        posts = [{"text": DOUBTFUL, "context": [{"text": "a " * 10_000}] * 5}] * 30
        held = apart.submit(service.platform.post, "/moderate/batch", json={"posts": posts})
        wait_until(lambda: llm.requests)
        assert ok(service.platform.post("/moderate", json={"text": INSULT}))["degraded"] == []
        release.set()
        ok(held.result())


def test_a_locked_sqlite_file_gives_503_and_shows_in_readiness(fencun):
    with fencun, closing(sqlite3.connect(fencun.folder / "data/fencun.db", isolation_level=None)) as other:
        fencun.metrics()
        other.execute("BEGIN IMMEDIATE")
        assert fencun.platform.post("/moderate", json={"text": KIND}, timeout=20).status_code == 503
        assert httpx.get(f"{fencun.url}/readyz", timeout=20).status_code == 503
        wait_until(lambda: fencun.metrics()["fencun_database_up"] == 0)
        other.execute("ROLLBACK")
        wait_until(lambda: httpx.get(f"{fencun.url}/readyz", timeout=20).is_success)


def test_a_key_limited_to_one_community_reads_no_others_counts(alone):
    mine, theirs = alone.community(), alone.community()
    theirs.post(DOUBTFUL)
    seen = alone.client(alone.key("platform", mine.id)).get("/metrics")
    counts = [line for line in seen.text.splitlines() if line.startswith(("fencun_posts", "fencun_queue"))]
    assert [line for line in counts if float(line.rpartition(" ")[2])] == []
    assert theirs.id not in seen.text


def test_postgresql_gets_no_prepared_statements_and_the_users_own_timeout(postgres):
    with (
        closing(Database(make_url(f"{postgres.url}?connect_timeout=17"))) as database,
        database.transaction() as connection,
    ):
        for _ in range(10):
            assert connection.exec_driver_sql("SELECT count(*) FROM pg_prepared_statements").scalar() == 0
        assert connection.connection.driver_connection.info.get_parameters()["connect_timeout"] == "17"


def test_a_redis_cluster_is_refused_at_the_start(tmp_path):
    port = free_port()
    command = [need("redis-server"), "--port", str(port), "--bind", "127.0.0.1", "--cluster-enabled", "yes"]
    with Server("", [*command, "--cluster-port", str(free_port())], lambda: listening(port), tmp_path, cwd=tmp_path):
        fencun = Fencun(tmp_path, redis_url=f"redis://127.0.0.1:{port}")
        assert "luster" in fencun.run("doctor", ok=False).stdout
        assert "luster" in fencun.run("serve", "--port", 0, ok=False).stderr


@pytest.mark.slow
def test_an_idle_connection_outlasts_a_minute(alone):
    with closing(http.client.HTTPConnection(alone.url.removeprefix("http://"))) as connection:
        for pause in (0, 62):
            time.sleep(pause)
            connection.request("GET", "/healthz")
            assert connection.getresponse().read() == b'{"status":"ok"}'
