"""The cache of assessments."""

from typing import Protocol

from cachetools import TTLCache

CACHE_SECONDS = 3600


class Cache(Protocol):
    """Values are bytes, so that an external store can implement this. A cache that fails acts as if it were empty."""

    failed: bool
    """Whether the last call failed."""

    async def get(self, key: str) -> bytes | None: ...

    async def put(self, key: str, value: bytes) -> None: ...

    async def claim(self, key: str, seconds: float) -> bool:
        """False if another process has claimed to be making this value. The claim lapses after `seconds`."""

    async def release(self, key: str) -> None:
        """Give up a claim without having put the value."""

    async def clear(self, prefix: str) -> bool:
        """Drop the keys with this prefix. For erasure, since a cached reason can quote its post. False if it failed."""


class MemoryCache:
    failed = False

    def __init__(self, max_bytes: int = 8 << 20, seconds: float = CACHE_SECONDS) -> None:
        self._values: TTLCache[str, bytes] = TTLCache(max_bytes, seconds, getsizeof=_size)

    async def get(self, key: str) -> bytes | None:
        return self._values.get(key)

    async def put(self, key: str, value: bytes) -> None:
        if _size(value) <= self._values.maxsize:
            self._values[key] = value

    async def claim(self, key: str, seconds: float) -> bool:
        return True

    async def release(self, key: str) -> None:
        """No other process can be waiting."""

    async def clear(self, prefix: str) -> bool:
        for key in [key for key in self._values if key.startswith(prefix)]:
            self._values.pop(key, None)
        self._values.expire()
        return True


def _size(value: bytes) -> int:
    return len(value) + 400  # the key and the bookkeeping
