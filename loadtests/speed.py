"""Fencun over HTTP and unitary/toxic-bert in process, on the same posts and the same cores."""

import multiprocessing
import os
import random
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import psutil

from agent.policy.slang import Lexicon
from agent.post import Post
from classifiers.cascade import Classifier
from classifiers.folder import BUNDLE
from evaluation.posts import labelled_rows
from graph_schema.starter import starter_slang
from loadtests.client import send
from loadtests.measuring import written
from loadtests.peer import toxic_bert
from loadtests.queue import multiply
from tests.servers.fencun import Fencun, unique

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
        send(service, "/moderate", posts_of(written("test/*-short.txt")[:400], community), _CONNECTIONS)
        yield service


def speed(folder, posts=2000):
    texts = traffic(folder)[: int(posts)]
    with tempfile.TemporaryDirectory() as scratch:
        service = Fencun(Path(scratch), faked=False)
        with running(service):
            # All take turns, so that the machine's mood falls on them alike. The peer's threads and heap stay apart.
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as apart:
                passes = [
                    (apart.submit(_peer_rate, sample).result(), singly(service, texts), in_batches(service, texts))
                    for sample in (texts[at * _PEER_POSTS :][:_PEER_POSTS] for at in range(_PASSES))
                ]
            peer, single, batched = np.mean(passes, axis=0)
            print(f"toxic-bert, on posts sorted by length: {peer:.1f} a second")
            print(f"/moderate: {single:.0f} posts a second, {single / peer:.1f} times the peer")
            print(f"/moderate/batch: {batched:.0f} posts a second, {batched / peer:.1f} times the peer")
            paced = send(service, "/moderate", posts_of(texts, unique()), _CONNECTIONS, single / 2)
            print(
                "At half the top rate: median {:.1f} ms, 99th percentile {:.1f} ms".format(
                    *np.percentile(paced.timings, [50, 99])
                )
            )
            escalated = np.mean([one["route"] == "reflection" for one in paced.decisions()])
            print(f"Escalated: {escalated:.1%}. Largest worker: {largest_worker(service):.0f} MB", flush=True)
            _settled(service, texts)
            _lengths(service, traffic(folder))


def posts_of(texts, community):
    tag = unique()
    return [
        {"text": text, "id": f"{tag}-{number}", "author_id": f"u{number % 5000}", "community": community}
        for number, text in enumerate(texts)
    ]


def singly(service, texts, community=None):
    """The community is part of the cache's key, so each pass goes to a new one."""
    return send(service, "/moderate", posts_of(texts, community or unique()), _CONNECTIONS).rate()


def in_batches(service, texts, community=None):
    posts = posts_of(texts, community or unique())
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


def _settled(service, texts):
    """What the workers spend on a post that needs neither the encoder nor a slang term's sense."""
    classifier, lexicon = Classifier(BUNDLE), Lexicon(starter_slang())
    screened = (classifier.screen(text) for text in texts if not Post(text=text).is_long)
    texts = [one.text for one in screened if not one.unsettled and not lexicon.find(one.text, one.parsed.said)]
    started = time.process_time()
    for text in texts:
        classifier.classify(text)
    in_classifier = (time.process_time() - started) / len(texts)
    workers = psutil.Process(service.process.pid).children()
    for name, measure in (("/moderate", singly), ("/moderate/batch", in_batches)):
        before = sum(sum(worker.cpu_times()[:2]) for worker in workers)
        measure(service, texts)
        each = (sum(sum(worker.cpu_times()[:2]) for worker in workers) - before) / len(texts)
        print(f"A settled post, {name}: {1000 * each:.2f} ms of CPU, {1000 * in_classifier:.2f} in the classifier")


def _lengths(service, texts):
    whole, costs = " ".join(texts), {}
    for length in (200, 2000, 20_000):
        pieces = [whole[at : at + length] for at in range(0, 20_000, length)]
        costs[length] = np.mean(send(service, "/moderate", posts_of(pieces, unique()), 1).timings)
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
