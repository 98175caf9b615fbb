"""The service under k6's scenarios: a long steady load, and more than it can take."""

import json
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from loadtests.speed import largest_worker, running, singly, traffic
from tests.servers.fencun import Fencun
from tests.servers.real import k6, wait_until


def soak(folder, rate=30, minutes=20):
    """k6's steady scenario, with the largest worker's memory each minute."""
    with _under_k6(folder, "steady", RATE=rate, SECONDS=60 * int(minutes)) as (service, load):
        for minute in range(1, int(minutes) + 1):
            time.sleep(60)
            print(f"Minute {minute}: {largest_worker(service):.0f} MB", flush=True)
        load.wait()
        recorded = sum(count for name, count in service.metrics().items() if name.startswith("fencun_posts_total"))
        size = sum(path.stat().st_size for path in service.settings["data_dir"].iterdir())
        print(f"{recorded:,.0f} decisions recorded, at {size / recorded:,.0f} bytes each")
        assert load.returncode == 0, "some requests failed"


def overload(folder, seconds=60):
    """k6's overload scenario, and then whether the service is itself again."""
    with _under_k6(folder, "overload", SECONDS=seconds) as (service, load):
        assert load.wait() == 0, "some requests were neither answered nor told when to come back"
        wait_until(lambda: not service.metrics()["fencun_waiting_posts"], 300, every=1)
        metrics, route = service.metrics(), 'fencun_requests_total{route="/moderate/batch",status="%d"}'
        answered, refused = (metrics.get(route % status, 0) for status in (200, 503))
        shed = metrics['fencun_degraded_total{part="overload"}']
        print(f"{answered:.0f} batches answered, {refused:.0f} refused; {shed:.0f} posts went without reflection")
        memory, rate = largest_worker(service), singly(service, traffic(folder)[:500])
        print(f"The largest worker has {memory:.0f} MB, and the service then takes {rate:.0f} posts a second")


@contextmanager
def _under_k6(folder, scenario, **options):
    with (
        tempfile.TemporaryDirectory() as scratch,
        running(Fencun(Path(scratch), faked=False, audit_every_hours=24)) as service,
    ):
        Path(scratch, "posts.json").write_text(json.dumps(traffic(folder)))
        options |= {"URL": service.url, "KEY": service.key("platform"), "POSTS": f"{scratch}/posts.json"}
        with subprocess.Popen(k6(scenario, **options)) as load:
            yield service, load
