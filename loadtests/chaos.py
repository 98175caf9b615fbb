"""Two replicas under load, with reviewers and a webhook receiver, while each part fails in turn."""

import itertools
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

import httpx
from sqlalchemy import func, select

from loadtests.measuring import written
from service.storage.tables import cases, changes, decisions, events
from tests.servers import real
from tests.servers.fencun import DOUBTFUL, Fencun, ok, unique
from tests.servers.real import free_port, wait_until
from tests.servers.scripted import scripted, verdict

_LEASE_SECONDS = 10


class ScriptedLlm:
    def __init__(self):
        self._port, self._running = free_port(), ExitStack()
        self.url = f"http://127.0.0.1:{self._port}"

    def start(self):
        self._running.enter_context(scripted(lambda request: verdict(request, False), self._port))

    def stop(self):
        self._running.close()


class Load:
    """A platform and its reviewers, which go to the other replica when one fails them."""

    def __init__(self, replicas, community):
        self._replicas, self._community = replicas, community
        self._key, self._numbers = replicas[0].key("admin"), itertools.count()
        self.stopping = threading.Event()
        self.answered, self.decided, self.statuses, self.degraded = {}, [], Counter(), Counter()

    def post(self):
        # Unlike each other, or precedents would settle them all, and none would reach the LLM.
        texts = [f"{text} {ending}" for text in written("test/en-short.txt") for ending in ("", "Perhaps, idiot.")]
        with httpx.Client(timeout=60) as client:
            while not self.stopping.is_set():
                number = next(self._numbers)
                body = {"id": number, "text": texts[number % len(texts)], "author_id": number % 50}
                decision = ok(self._insist(client, "/moderate", body | {"community": self._community}, number))
                self.answered[str(number)] = decision["decision_id"]
                self.degraded.update(decision["degraded"])
                time.sleep(0.1)

    def review(self, until):
        with httpx.Client(timeout=60) as client:
            for turn in itertools.count():
                claimed = self._insist(client, "/reviews/claim", {"lease_seconds": _LEASE_SECONDS}, turn)
                if claimed.status_code == 200:
                    case = claimed.json()
                    body = {"lease": case["lease"], "action": ("allow", "remove")[turn % 2], "precedent": turn % 5 == 0}
                    # 409 if the verdict was committed and its answer lost, or the lease lapsed in an outage.
                    if self._insist(client, f"/reviews/{case['case_id']}/decide", body, turn).status_code == 200:
                        self.decided.append(case["case_id"])
                else:
                    time.sleep(0.2)
                if until():
                    return

    def felt(self, part):
        """How many answers so far show how the service does without this part."""
        return {
            "a replica": len(self.answered),
            "Redis": self.degraded["redis"],
            "Neo4j": self.degraded["graph"],
            "PostgreSQL": self.statuses[503],
            "the LLM": self.degraded["llm"],
        }[part]

    def _insist(self, client, route, body, first):
        for attempt in range(1200):
            url = self._replicas[(first + attempt) % 2].url
            with suppress(httpx.TransportError):
                response = client.post(url + route, json=body, headers={"Authorization": f"Bearer {self._key}"})
                self.statuses[response.status_code] += 1
                if response.status_code != 503:
                    return response
                assert "retry-after" in response.headers
            time.sleep(0.1)
        raise AssertionError("the service did not come back")


def run(outage=20, posters=3):
    """`outage` is how many seconds each part stays down. Each poster sends its next post when the last is answered."""
    outage, posters = float(outage), int(posters)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        postgres, redis, neo4j = (stack.enter_context(one()) for one in (real.postgres, real.redis, real.neo4j))
        receiver, llm = stack.enter_context(scripted()), ScriptedLlm()
        llm.start()
        stack.callback(llm.stop)
        settings = {"database_url": postgres.url, "redis_url": redis.url, "neo4j_url": neo4j.url}
        settings |= {"llm_base_url": llm.url, "llm_model": "scripted", "allow_private_webhooks": True}
        replicas = [Fencun(folder, **settings) for _ in range(2)]
        threads = stack.enter_context(ThreadPoolExecutor(posters + 2))
        for replica in threads.map(Fencun.start, replicas):  # together, so that their migrations race
            stack.enter_context(replica)
        ok(replicas[0].admin.post("/webhooks", json={"url": receiver.url}), 201)
        load = Load(replicas, replicas[0].community(review_from=0.3, review_to=0.7).id)
        stack.callback(load.stopping.set)
        _wait_until_whole(replicas)
        working = [
            threads.submit(work) for work in [load.post] * posters + [partial(load.review, load.stopping.is_set)] * 2
        ]

        time.sleep(outage)
        faults = {"a replica": (replicas[0].process.kill, replicas[0].start)}
        parts = {"Redis": redis, "Neo4j": neo4j, "PostgreSQL": postgres, "the LLM": llm}
        for name, (stop, start) in (faults | {name: (one.stop, one.start) for name, one in parts.items()}).items():
            stop()
            before = len(load.answered)
            time.sleep(outage / 2)
            felt = load.felt(name)
            time.sleep(outage / 2)
            # Few posts reach the graph or the LLM, so a short outage could pass unmet.
            wait_until(lambda name=name, felt=felt: load.felt(name) > felt, 120)
            meanwhile = len(load.answered) - before
            start()
            started = time.monotonic()
            _wait_until_whole(replicas)
            print(
                f"Without {name}: {meanwhile} posts answered; whole {time.monotonic() - started:.1f} s after its return"
            )
        load.stopping.set()
        for one in working:
            one.result()
        _check(replicas[1], load, receiver)


def _wait_until_whole(replicas):
    def whole(replica):
        response = replica.platform.post("/moderate", json={"text": DOUBTFUL, "scene": unique(), "store": False})
        return response.status_code == 200 and (response.json()["reasoner"], response.json()["degraded"]) == ("llm", [])

    for replica in replicas:
        wait_until(partial(whole, replica), 120, every=0.5)


def _check(service, load, receiver):
    with service.database() as database:

        def still_open():
            with database.transaction(writes=False) as connection:
                return connection.scalar(select(func.count()).where(cases.c.closed_at.is_(None)))

        # A claim whose answer was lost comes back when its lease lapses.
        deadline = time.monotonic() + 60 + _LEASE_SECONDS
        load.review(lambda: not still_open() or time.monotonic() > deadline)
        assert not still_open()
        with database.transaction(writes=False) as connection:
            stored = connection.execute(select(decisions).where(decisions.c.post_id.is_not(None))).all()
            verdicts = connection.execute(
                select(changes.c.case_id, changes.c.decision_id).filter_by(event="decided")
            ).all()
            sent = set(connection.scalars(select(events.c.id)))
    assert sorted((one.post_id, one.id) for one in stored) == sorted(load.answered.items())
    assert not [one.id for one in stored if one.action == "review"]
    assert len(set(verdicts)) == len(verdicts)
    assert len(set(load.decided)) == len(load.decided) > 0
    assert set(load.decided) <= {case for case, _ in verdicts}
    assert load.statuses.keys() <= {200, 204, 409, 503}
    wait_until(lambda: sent <= {one.headers["webhook-id"] for one in list(receiver.requests)}, 90)
    told = {one.json["data"]["decision_id"] for one in receiver.requests if one.json["type"] == "decision.changed"}
    assert {decision for _, decision in verdicts} <= told
    print(
        f"{len(stored):,} decisions on record, {len(load.decided):,} cases decided once, {len(sent):,} webhooks arrived"
    )
