"""What each worker counts, beside what the agent does."""

import psutil
from prometheus_client import Counter, Gauge, Histogram

from agent.decision import Action
from agent.runtime.metrics import REGISTRY, SECONDS

_posts = Counter("fencun_posts", "Posts decided and recorded", ["route", "action"], registry=REGISTRY)
_memory = Gauge(
    "fencun_worker_memory_bytes", "Resident in the largest worker", multiprocess_mode="livemax", registry=REGISTRY
)

POSTS = {(route, action): _posts.labels(route, action) for route in ("fast", "reflection") for action in Action}
WAITING = Gauge(
    "fencun_waiting_posts", "Posts let in and not yet answered", multiprocess_mode="livesum", registry=REGISTRY
)
REQUESTS = Counter("fencun_requests", "Requests answered", ["route", "status"], registry=REGISTRY)
REQUEST_SECONDS = Histogram("fencun_request_seconds", "Time to answer", ["route"], buckets=SECONDS, registry=REGISTRY)


async def note_memory() -> None:
    _memory.set(psutil.Process().memory_info().rss)
