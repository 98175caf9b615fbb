"""One assessment for all who send the same post: at once or later, to this worker or another."""

import asyncio
import hashlib
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from functools import cache
from pathlib import Path

from pydantic import ValidationError

from agent.assessment import Assessment
from agent.runtime.cache import Cache
from agent.runtime.metrics import DEGRADED, LOOKUPS

_POLL_SECONDS, _CLAIM_MARGIN_SECONDS = 0.025, 2
_JUDGING_CODE = ("agent/**/*.py", "agent/**/*.yaml", "classifiers/*.py", "classifiers/parsing/*.*", "graph_schema/*.py")

Make = Callable[[], Awaitable[Assessment]]


@cache
def code_version() -> str:
    """Part of every cache key, so that two releases on one Redis never read each other's entries."""
    root = Path(__file__).parents[2]
    files = sorted(path for pattern in _JUDGING_CODE for path in root.glob(pattern))
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:12]


class SharedAssessments:
    def __init__(self, store: Cache) -> None:
        self._cache = store
        self._under_way: dict[str, asyncio.Task[tuple[Assessment, bool]]] = {}
        self._callers: Counter[asyncio.Task[tuple[Assessment, bool]]] = Counter()

    async def get_or_make(self, key: str | None, make: Make, patience: float | None) -> tuple[Assessment, bool]:
        """The assessment, and whether it was made for another post. With no key it is only made.

        `patience` is how many seconds to wait for another worker that is already making it. Work that every caller has
        abandoned is cancelled.
        """
        if key is None:
            return _counted(await make()), False
        joined = key in self._under_way
        if joined:
            LOOKUPS[True].inc()
        else:
            self._under_way[key] = asyncio.create_task(self._look_up_or_make(key, make, patience))
        task = self._under_way[key]
        self._callers[task] += 1
        try:
            assessment, cached = await asyncio.shield(task)
        finally:
            self._callers[task] -= 1
            if not self._callers[task]:
                del self._callers[task], self._under_way[key]
                task.cancel()
        return assessment, cached or joined

    async def drain(self) -> None:
        await asyncio.gather(*self._under_way.values(), return_exceptions=True)

    async def _look_up_or_make(self, key: str, make: Make, patience: float | None) -> tuple[Assessment, bool]:
        found = await self._cached(key)
        LOOKUPS[found is not None].inc()
        if not found and patience:
            found = await self._made_elsewhere(key, patience + _CLAIM_MARGIN_SECONDS)
        if found:
            return found, True
        assessment = _counted(await make())
        if self._cache.failed:  # it counts its own failures
            assessment = assessment.model_copy(update={"degraded": [*assessment.degraded, "redis"]})
        if not assessment.degraded:
            await self._cache.put(key, assessment.model_dump_json().encode())
        elif patience:
            await self._cache.release(key)
        return assessment, False

    async def _made_elsewhere(self, key: str, seconds: float) -> Assessment | None:
        """None once this worker holds the claim, or has waited long enough."""
        deadline = time.monotonic() + seconds
        while not await self._cache.claim(key, seconds) and time.monotonic() < deadline:
            await asyncio.sleep(_POLL_SECONDS)
            if made := await self._cached(key):
                return made
        return None

    async def _cached(self, key: str) -> Assessment | None:
        """An entry that cannot be read is a miss."""
        entry = await self._cache.get(key)
        try:
            return Assessment.model_validate_json(entry) if entry else None
        except ValidationError:
            return None


def _counted(assessment: Assessment) -> Assessment:
    for part in assessment.degraded:
        DEGRADED[part].inc()
    return assessment
