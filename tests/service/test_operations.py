import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import psycopg
from sqlalchemy import select

from service.storage.tables import metadata
from tests.servers import real
from tests.servers.fencun import DOUBTFUL, INSULT, KIND, Fencun, ok, unique
from tests.servers.real import free_port, new_database, wait_until
from tests.servers.scripted import scripted


def contents(fencun):
    with fencun.database() as database, database.transaction(writes=False) as connection:
        return {name: sorted(map(repr, connection.execute(select(table)))) for name, table in metadata.tables.items()}


def test_a_database_survives_backup_copy_and_restore_and_serves_on(tmp_path, postgres):
    with Fencun(tmp_path) as first:
        community, key = first.community(), first.key("admin")
        kept = community.post("你就是个废物 🙂\0", id="1", author_id="u1")
        community.override(kept, "allow")
        community.report(community.post(INSULT))
        assert "2 decisions, 1 precedents" in first.run("db", "backup", "live.db").stdout
    assert (tmp_path / "live.db").stat().st_mode & 0o077 == 0
    assert "exists" in first.run("db", "backup", "live.db", ok=False).stderr

    moved = Fencun(tmp_path, database_url=new_database(postgres))
    first.run("db", "copy", moved.settings["database_url"])
    assert "is in use" in first.run("db", "copy", moved.settings["database_url"], ok=False).stderr
    moved.run("db", "backup", "备份 1.db")
    restored = Fencun(tmp_path, data_dir=tmp_path / "restored")
    restored.run("db", "restore", "备份 1.db")
    assert contents(first) == contents(moved) == contents(restored)

    with moved:
        post = {"text": "你就是个废物 🙂", "community": community.id}
        again = ok(moved.client(key).post("/moderate", json=post))
        assert (again["action"], again["precedents"][0]["action"]) == ("allow", "allow")
        ok(moved.client(key).post(f"/decisions/{again['decision_id']}/override", json={"action": "fold"}))


def test_restore_refuses_what_is_no_whole_backup_and_leaves_nothing(fencun):
    assert "no database" in fencun.run("db", "backup", "none.db", ok=False).stderr
    fencun.key("admin")
    fencun.run("db", "backup", "whole.db")
    (fencun.folder / "cut.db").write_bytes((fencun.folder / "whole.db").read_bytes()[:60_000])
    with closing(sqlite3.connect(fencun.folder / "other.db")) as other:
        other.execute("CREATE TABLE songs (title)")
    new = Fencun(fencun.folder, data_dir=fencun.folder / "new")
    for name in ("cut.db", "other.db"):
        assert "not a whole Fencun backup" in new.run("db", "restore", name, ok=False).stderr
    assert not (fencun.folder / "new").exists()


def test_doctor_passes_a_fresh_machine_and_names_each_broken_part(tmp_path, postgres, redis):
    assert "will be made" in Fencun(tmp_path).run("doctor").stdout
    assert not (tmp_path / "data").exists()
    sound = Fencun(tmp_path, database_url=postgres.url, redis_url=redis.url).run("doctor").stdout
    assert sound.count("takes writes") == 2
    with scripted(lambda _: (401, {})) as llm:
        closed = f"127.0.0.1:{free_port()}"
        broken = {"database_url": f"postgresql://u:hunter2@{closed}/x", "redis_url": f"redis://:hunter2@{closed}"}
        broken |= {"neo4j_url": f"bolt://{closed}", "llm_base_url": llm.url, "llm_model": "m"}
        said = Fencun(tmp_path, faked=False, model=tmp_path).run("doctor", ok=False).stdout
        said += Fencun(tmp_path, faked=False, **broken).run("doctor", ok=False).stdout
    failed = [line.split()[1] for line in said.splitlines() if line.startswith("failed")]
    assert failed == ["model", "database", "Redis", "Neo4j", "LLM"]
    assert "FENCUN_LLM_API_KEY" in said
    assert "hunter2" not in said


def test_a_database_that_has_turned_read_only_gives_503_until_it_takes_writes_again(tmp_path, postgres):
    url = new_database(postgres)

    def read_only(state):
        name = url.rpartition("/")[2]
        with psycopg.connect(postgres.url, autocommit=True) as connection:
            connection.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = {state}")
            if state == "on":
                connection.execute("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = %s", [name])

    def status():
        return service.platform.post("/moderate", json={"text": KIND}).status_code

    with Fencun(tmp_path, database_url=url) as service:
        assert status() == 200
        read_only("on")
        assert [status(), status()] == [503, 503]
        assert "read-only" in service.run("doctor", ok=False).stdout
        read_only("off")
        wait_until(lambda: status() == 200)


def test_metrics_count_every_worker_and_hold_no_name(service, wary):
    reviewed = 'fencun_posts_total{action="review",route="fast"}'
    before = service.metrics()
    for number in range(30):  # each on a new connection, so that they spread over the workers
        post = {"text": f"{KIND} {number}", "community": wary.id}
        decision = ok(httpx.post(f"{service.url}/moderate", json=post, headers=service.platform.headers))
    wary.now(decision)
    service.platform.get(f"/{wary.id}")
    after = service.metrics()
    assert after[reviewed] - before[reviewed] == 30
    assert after['fencun_queue_depth{kind="uncertain"}'] > before['fencun_queue_depth{kind="uncertain"}']
    assert after['fencun_requests_total{route="/decisions/{decision_id}",status="200"}']
    assert not [name for name in after if wary.id in name or not name.startswith("fencun_")]


def test_logs_are_json_with_the_request_id_and_no_text(tmp_path):
    with (
        scripted(lambda _: (400, {})) as llm,
        Fencun(tmp_path, log_level="info", llm_base_url=llm.url, llm_model="m") as service,
    ):
        answer = service.platform.post("/moderate", json={"text": DOUBTFUL}, headers={"X-Request-Id": "abc-1"})
        assert answer.headers["x-request-id"] == "abc-1"
    lines = [json.loads(line) for line in service.log.read_text().splitlines()]
    own = [line for line in lines if line.get("request_id") == "abc-1"]
    assert [line["event"][:14] for line in own] == ["the LLM failed", "answered"]
    assert (own[1]["route"], own[1]["status"]) == ("/moderate", 200)
    assert "recette" not in service.log.read_text()


def test_a_flood_over_two_replicas_costs_one_reflection(tmp_path, postgres, redis, held_llm):
    settings = {"database_url": postgres.url, "redis_url": redis.url, **held_llm.settings}
    post = {"text": DOUBTFUL, "community": unique()}
    with Fencun(tmp_path, **settings) as one, Fencun(tmp_path, **settings) as other, ThreadPoolExecutor(8) as threads:
        clients = [one.platform, other.platform] * 4
        sent = [threads.submit(client.post, "/moderate", json=post) for client in clients]
        wait_until(lambda: one.metrics()["fencun_waiting_posts"] == other.metrics()["fencun_waiting_posts"] == 4)
        wait_until(lambda: held_llm.requests)
        held_llm.go.set()
        decisions = [ok(answer.result()) for answer in sent]
    assert sorted(decision["cached"] for decision in decisions) == [False] + [True] * 7
    assert len(held_llm.requests) == 2  # the weighing, and the plain question that checks it


def test_a_backlog_of_long_posts_refuses_no_short_one_and_nobody_elses(tmp_path, held_llm):
    long = {"text": f"hello{' ' * 19_000}"}
    with Fencun(tmp_path, **held_llm.settings) as service, ThreadPoolExecutor(1) as threads:
        held = threads.submit(service.admin.post, "/moderate/batch", json={"posts": [{"text": DOUBTFUL}, *[long] * 20]})
        wait_until(lambda: held_llm.requests)
        assert service.platform.post("/moderate", json=long | {"community": "other"}).status_code == 200
        assert service.admin.post("/moderate", json=long).status_code == 503
        assert ok(service.platform.post("/moderate", json={"text": KIND}))["degraded"] == []
        held_llm.go.set()
        ok(held.result())
        ok(service.platform.post("/moderate", json=long))


def test_overload_sheds_reflection_first_then_refuses_and_sigterm_drains(tmp_path, held_llm):
    def batch(tag):
        padding = [{"text": f"{tag}{' ' * 550}"}] * 250
        return {"posts": [{"text": f"{DOUBTFUL} {tag}"}, *padding]}

    with Fencun(tmp_path, **held_llm.settings) as service, ThreadPoolExecutor(2) as threads:
        first = threads.submit(service.admin.post, "/moderate/batch", json=batch(1))
        wait_until(lambda: held_llm.requests)
        shed = ok(service.platform.post("/moderate", json={"text": DOUBTFUL}))
        assert (shed["reasoner"], shed["degraded"]) == (None, ["overload"])

        # The same post again waits for the one that the LLM is holding.
        second = threads.submit(service.admin.post, "/moderate/batch", json=batch(1))
        wait_until(lambda: service.metrics()["fencun_waiting_posts"] == 502)
        ok(service.platform.post("/moderate", json={"text": KIND}))
        refused = service.admin.post("/moderate", json={"text": KIND})
        assert (refused.status_code, refused.headers["retry-after"]) == (503, "1")

        service.process.terminate()
        wait_until(lambda: not real.listening(httpx.URL(service.url).port))
        held_llm.go.set()
        assert [ok(one.result())["decisions"][0]["reasoner"] for one in (first, second)] == ["llm", "llm"]
