"""Posts a second for each key."""

import time
from typing import Protocol


class RateLimiter(Protocol):
    async def wait_for(self, key: str, posts: int) -> float:
        """0 if the posts may go now, and are counted. Otherwise the seconds until they may."""


class MemoryRateLimiter:
    """A token bucket that holds one second's worth. A larger batch needs it full, and leaves it in debt."""

    def __init__(self, rate: float) -> None:
        self._rate, self._capacity = rate, max(rate, 1)
        self._buckets: dict[str, tuple[float, float]] = {}

    async def wait_for(self, key: str, posts: int) -> float:
        now = time.monotonic()
        tokens, since = self._buckets.get(key, (self._capacity, now))
        tokens = min(self._capacity, tokens + (now - since) * self._rate)
        lacking = min(posts, self._capacity) - tokens
        if lacking > 0:
            return lacking / self._rate
        self._buckets[key] = (tokens - posts, now)
        return 0
