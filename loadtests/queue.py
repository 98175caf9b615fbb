import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from sqlalchemy import func, select, text

from loadtests.measuring import Timings
from service.storage.tables import cases, changes, decisions
from tests.servers.fencun import KIND, Fencun, ok


def multiply(service, stored, waiting):
    """Copy one real decision and its case, in SQL, since the model's speed is not what is measured."""
    community = service.community(review_from=0, review_to=1)
    community.post(KIND)
    own = {"id": "'d' || n", "post_key": "'d' || n", "case_id": f"CASE WHEN n <= {waiting} THEN 'c' || n END"}
    own |= {"post_id": "'p' || n", "author_id": "'u' || (n % 5000)"}
    own_case = {"id": "'c' || n", "decision_id": "'d' || n", "copy_key": "'k' || n", "opened_at": "opened_at + n"}
    with service.database() as database, database.transaction() as connection:
        for table, count, changed in ((decisions, stored, own), (cases, waiting, own_case)):
            names = [column.name for column in table.c if column.name != "seq"]
            numbers = f"WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count})"
            values = ", ".join(changed.get(name, name) for name in names)
            source = f"(SELECT * FROM {table.name} WHERE community = '{community.id}' LIMIT 1)"
            connection.execute(
                text(f"{numbers} INSERT INTO {table.name} ({', '.join(names)}) SELECT {values} FROM {source}, numbers")
            )
    return community


def claims():
    for stored, waiting in ((1000, 300), (1_000_000, 100_000)):
        with tempfile.TemporaryDirectory() as folder, Fencun(Path(folder), retention_days=0) as service:
            multiply(service, stored, waiting)
            timings, reviewer = Timings(), service.reviewer
            for _ in range(200):
                with timings.of_one():
                    ok(reviewer.post("/reviews/claim", json={}))
            print(f"A claim over HTTP, with {stored:,} decisions and {waiting:,} cases: {timings}")


def drain():
    with tempfile.TemporaryDirectory() as folder, Fencun(Path(folder)) as service:
        community = multiply(service, 4999, 4999)

        def work(reviewer):
            while case := community.claim(reviewer):
                community.decide(case, "allow", reviewer, precedent=False)

        reviewers, started = [service.client(service.key("reviewer")) for _ in range(50)], time.perf_counter()
        with ThreadPoolExecutor(50) as threads:
            list(threads.map(work, reviewers))
        with service.database() as database, database.transaction() as connection:
            verdicts, posts = connection.execute(
                select(func.count(), func.count(changes.c.decision_id.distinct()))
            ).one()
        print(f"50 reviewers: {verdicts:,} verdicts on {posts:,} cases in {time.perf_counter() - started:.0f} s")
        assert verdicts == posts == 5000
