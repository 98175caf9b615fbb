"""Fencun over HTTP and unitary/toxic-bert in process, on the same posts and the same cores."""

import multiprocessing
import os
import random
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import psutil
import yaml
from sqlalchemy import bindparam, select, update

from classifiers.cascade import Classifier
from classifiers.folder import BUNDLE
from classifiers.training.recipe import WRITTEN
from classifiers.training.sources import read_written
from evaluation.posts import labelled_rows
from graph_schema.policy import Case
from loadtests.client import send
from loadtests.measuring import written
from loadtests.peer import toxic_bert
from loadtests.queue import multiply
from loadtests.studies.bench import SETS
from service.policy.precedents import add_precedents
from service.policy.sync import precedent_columns
from service.storage.tables import learned, precedents
from tests.servers.fencun import Fencun, ok, unique
from tests.servers.real import wait_until

_CONNECTIONS, _BATCH, _BATCH_CONNECTIONS = 128, 64, 12
_PEER_POSTS, _PEER_BATCH = 160, 16
_PASSES = 2


def traffic(folder):
    """Random real posts, half in each language."""
    posts = sorted({row.text for name in ("zh", "en") for row in labelled_rows(Path(folder, f"real_{name}.jsonl"))})
    return random.Random(0).sample(posts, len(posts))


@contextmanager
def running(service, community="warm-up"):
    with service.start("--workers", str(os.cpu_count())):
        send(service, "/moderate", _posts(written("test/*-short.txt")[:400], community), _CONNECTIONS)
        yield service


def speed(folder, posts=2000):
    texts = traffic(folder)[: int(posts)]
    with tempfile.TemporaryDirectory() as scratch:
        service = Fencun(Path(scratch), faked=False)
        with running(service):
            # All take turns, so that the machine's mood falls on them alike. The peer's threads and heap stay apart.
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as apart:
                passes = [
                    (apart.submit(_peer_rate, sample).result(), singly(service, texts), _in_batches(service, texts))
                    for sample in (texts[at * _PEER_POSTS :][:_PEER_POSTS] for at in range(_PASSES))
                ]
            peer, single, batched = np.mean(passes, axis=0)
            print(f"toxic-bert, on posts sorted by length: {peer:.1f} a second")
            print(f"/moderate: {single:.0f} posts a second, {single / peer:.1f} times the peer")
            print(f"/moderate/batch: {batched:.0f} posts a second, {batched / peer:.1f} times the peer")
            paced = send(service, "/moderate", _posts(texts, unique()), _CONNECTIONS, single / 2)
            print(
                "At half the top rate: median {:.1f} ms, 99th percentile {:.1f} ms".format(
                    *np.percentile(paced.timings, [50, 99])
                )
            )
            escalated = np.mean([one["route"] == "reflection" for one in paced.decisions()])
            print(f"Escalated: {escalated:.1%}. Largest worker: {largest_worker(service):.0f} MB", flush=True)
            _lengths(service, traffic(folder))


def seasoned(folder, posts=2000):
    texts = traffic(folder)[: int(posts)]
    with tempfile.TemporaryDirectory() as scratch:
        service = Fencun(Path(scratch), faked=False)
        with running(service):
            single, batched = singly(service, texts), _in_batches(service, texts)
            community = _seasoned_community(service)
        for name, measure, plain in (("/moderate", singly, single), ("/moderate/batch", _in_batches, batched)):
            with running(service, community):  # a new process, and so an empty cache
                rate = measure(service, texts, community)
                print(
                    f"{name} with own rules and precedents: {rate:.0f} a second, {rate / plain:.0%} of the plain rate",
                    flush=True,
                )


def _posts(texts, community):
    tag = unique()
    return [
        {"text": text, "id": f"{tag}-{number}", "author_id": f"u{number % 5000}", "community": community}
        for number, text in enumerate(texts)
    ]


def singly(service, texts, community=None):
    """The community is part of the cache's key, so each pass goes to a new one."""
    return send(service, "/moderate", _posts(texts, community or unique()), _CONNECTIONS).rate()


def _in_batches(service, texts, community=None):
    posts = _posts(texts, community or unique())
    batches = [{"posts": posts[at : at + _BATCH]} for at in range(0, len(posts), _BATCH)]
    return send(service, "/moderate/batch", batches, _BATCH_CONNECTIONS).rate()


def _peer_rate(sample):
    peer = toxic_bert()
    peer(sample[:_PEER_BATCH], batch_size=_PEER_BATCH)
    started = time.perf_counter()
    peer(sorted(sample, key=len), batch_size=_PEER_BATCH)
    return len(sample) / (time.perf_counter() - started)


def largest_worker(service):
    return max(one.memory_info().rss for one in psutil.Process(service.process.pid).children()) / 1e6


def _lengths(service, texts):
    whole, costs = " ".join(texts), {}
    for length in (200, 2000, 20_000):
        pieces = [whole[at : at + length] for at in range(0, 20_000, length)]
        costs[length] = np.mean(send(service, "/moderate", _posts(pieces, unique()), 1).timings)
    for short, long in ((200, 2000), (2000, 20_000)):
        print(
            f"{long:,} characters take {costs[long]:.0f} ms, {costs[long] / costs[short]:.1f} times what {short:,} do"
        )


def stored(folder):
    """The two databases take turns, so that the machine's mood falls on both alike."""
    with tempfile.TemporaryDirectory() as scratch:
        services = [
            Fencun(Path(scratch), data_dir=Path(scratch, name), retention_days=0, faked=False)
            for name in ("few", "many")
        ]
        with running(services[0]), running(services[1]):
            for service, size in zip(services, (50_000, 500_000), strict=True):
                multiply(service, size, 1)
            few, many = np.median(
                [[singly(one, traffic(folder)[:1000]) for one in services] for _ in range(_PASSES)], axis=0
            )
    print(f"With 500,000 stored decisions a post costs {few / many:.2f} times what it does with 50,000")


def _seasoned_community(service):
    """Five own rules, 10,000 precedents, and the model that it has fitted to them."""
    community, classifier = service.community().id, Classifier(BUNDLE)
    for rule in yaml.safe_load((SETS / "own-rules-test.yaml").read_bytes())["rules"][:5]:
        body = {name: rule[name] for name in ("title", "text", "examples")}
        ok(service.admin.put(f"/principles/{rule['id']}", json=body | {"stance": "restrict", "community": community}))
    examples = [one for path in sorted(WRITTEN.glob("train/*.txt")) for one in read_written(path) if not one.parent]
    cases = [
        Case(id=f"p-{number}", text=one.text, finding="violates" if one.harmful else "allowed")
        for number, one in enumerate(random.Random(0).sample(examples, 10_000))
    ]
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        rows = list(threads.map(lambda case: {"row": case.id, **precedent_columns(classifier, case)}, cases))
    with service.database() as database:
        with database.transaction() as connection:
            add_precedents(connection, community, [(case, None, None) for case in cases])
            connection.execute(update(precedents).where(precedents.c.id == bindparam("row")), rows)

        def fitted():
            with database.transaction(writes=False) as connection:
                return connection.scalar(select(learned.c.report))

        print(f"The community's own model is {'in' if wait_until(fitted, 300)['used'] else 'not in'} use")
    return community
