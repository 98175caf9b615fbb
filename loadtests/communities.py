"""What communities' own rules and precedents cost, in speed and in memory."""

import os
import random
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import yaml
from sqlalchemy import bindparam, select, update

from classifiers.cascade import Classifier
from classifiers.folder import BUNDLE
from classifiers.training.recipe import WRITTEN
from classifiers.training.sources import read_written
from graph_schema.policy import Case
from loadtests.speed import in_batches, largest_worker, running, singly, traffic
from loadtests.studies.bench import SETS
from service.policy.precedents import add_precedents
from service.policy.stored_precedents import precedent_columns
from service.storage.tables import learned, precedents
from tests.servers.fencun import Fencun, ok
from tests.servers.real import wait_until

_ACTIVE, _PRECEDENTS_OF_EACH = 20, 200


def seasoned(folder, posts=2000):
    texts = traffic(folder)[: int(posts)]
    with tempfile.TemporaryDirectory() as scratch:
        service = Fencun(Path(scratch), faked=False)
        with running(service):
            single, batched = singly(service, texts), in_batches(service, texts)
            community = _seasoned_community(service)
        for name, measure, plain in (("/moderate", singly, single), ("/moderate/batch", in_batches, batched)):
            with running(service, community):  # a new process, and so an empty cache
                rate = measure(service, texts, community)
                print(
                    f"{name} with own rules and precedents: {rate:.0f} a second, {rate / plain:.0%} of the plain rate",
                    flush=True,
                )


def many(folder, count=1000):
    """Each community has a list and precedents of its own, and only a few of them get posts."""
    texts, read, memory = traffic(folder)[:1000], _read_precedents(_PRECEDENTS_OF_EACH), {}
    for size in (1, int(count)):
        with tempfile.TemporaryDirectory() as scratch:
            service = Fencun(Path(scratch), faked=False)
            with running(service):
                names = [service.community(learning=False).id for _ in range(size)]
                for name in names:
                    ok(service.admin.put("/lists/words", json={"community": name, "action": "fold", "words": [name]}))
                    _store(service, name, read)
            with running(service):
                for at, name in enumerate(active := names[:_ACTIVE]):
                    singly(service, texts[at :: len(active)], name)
                time.sleep(10)  # for whatever the workers load in the background
                memory[size] = largest_worker(service)
        print(
            f"With {size:,} communities a worker has {memory[size]:.0f} MB, {memory[size] / memory[1]:.2f} times one's"
        )


def _seasoned_community(service):
    """Five own rules, 10,000 precedents, and the model that it has fitted to them."""
    community = service.community().id
    for rule in yaml.safe_load((SETS / "own-rules-test.yaml").read_bytes())["rules"][:5]:
        body = {name: rule[name] for name in ("title", "text", "examples")}
        ok(service.admin.put(f"/principles/{rule['id']}", json=body | {"stance": "restrict", "community": community}))
    _store(service, community, _read_precedents(10_000))
    with service.database() as database:

        def fitted():
            with database.transaction(writes=False) as connection:
                return connection.scalar(select(learned.c.report))

        print(f"The community's own model is {'in' if wait_until(fitted, 300)['used'] else 'not in'} use")
    return community


def _read_precedents(count):
    """Each with the columns that the model fills."""
    classifier = Classifier(BUNDLE)
    examples = [one for path in sorted(WRITTEN.glob("train/*.txt")) for one in read_written(path) if not one.parent]
    cases = [
        Case(id=f"p-{number}", text=one.text, finding="violates" if one.harmful else "allowed")
        for number, one in enumerate(random.Random(0).sample(examples, count))
    ]
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        return list(threads.map(lambda case: (case, precedent_columns(classifier, case)), cases))


def _store(service, community, read):
    read = [(case.model_copy(update={"id": f"{community}-{case.id}"}), columns) for case, columns in read]
    with service.database() as database, database.transaction() as connection:
        add_precedents(connection, community, [(case, None) for case, _ in read])
        rows = [{"row": case.id, **columns} for case, columns in read]
        connection.execute(update(precedents).where(precedents.c.id == bindparam("row")), rows)
