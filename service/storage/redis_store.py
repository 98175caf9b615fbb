"""The cache and the rate limits on Redis, shared by every worker. Redis holds nothing that cannot be lost."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError, ResponseError

from agent.runtime.breaker import Breaker
from agent.runtime.cache import CACHE_SECONDS
from agent.runtime.metrics import DEGRADED
from service.access.rate_limit import MemoryRateLimiter
from service.errors import SetupError

# The bucket of MemoryRateLimiter, on Redis's clock.
_TAKE = """
local rate, posts = tonumber(ARGV[1]), tonumber(ARGV[2])
local capacity, clock = math.max(rate, 1), redis.call('TIME')
local now, bucket = clock[1] + clock[2] / 1e6, redis.call('HMGET', KEYS[1], 'tokens', 'since')
local tokens = math.min(capacity, (tonumber(bucket[1]) or capacity) + (now - (tonumber(bucket[2]) or now)) * rate)
local lacking = math.min(posts, capacity) - tokens
if lacking > 0 then return tostring(lacking / rate) end
redis.call('HSET', KEYS[1], 'tokens', tokens - posts, 'since', string.format('%.6f', now))
redis.call('EXPIRE', KEYS[1], math.ceil((capacity + posts) / rate))
return '0'
"""
_IMPATIENT: dict[str, Any] = {"socket_timeout": 0.5, "socket_connect_timeout": 0.5, "retry": Retry(NoBackoff(), 1)}

log = logging.getLogger(__name__)


class RedisStore:
    """While Redis is down the cache is empty, and each worker limits rates by itself."""

    def __init__(self, url: str, rate: float) -> None:
        try:
            # A burst waits for a connection, where the plain pool would open one for each call and then refuse.
            pool = BlockingConnectionPool.from_url(url, max_connections=16, timeout=2, **_IMPATIENT)
        except ValueError:
            raise SetupError("FENCUN_REDIS_URL must look like redis://host:6379/0") from None
        self._redis = Redis.from_pool(pool)
        self._take = self._redis.register_script(_TAKE)
        self._rate, self._alone = rate, MemoryRateLimiter(rate)
        self._breaker = Breaker(failures=1, seconds=2)
        self.failed = False

    async def get(self, key: str) -> bytes | None:
        found: bytes | None = await self._try(lambda: self._redis.get(f"fencun:cache:{key}"))
        return found

    async def put(self, key: str, value: bytes) -> None:
        await self._try(lambda: self._redis.set(f"fencun:cache:{key}", value, ex=CACHE_SECONDS))

    async def claim(self, key: str, seconds: float) -> bool:
        async def take() -> bool:
            return bool(await self._redis.set(f"fencun:cache:claim:{key}", b"", nx=True, px=int(1000 * seconds)))

        return await self._try(take) is not False

    async def release(self, key: str) -> None:
        await self._try(lambda: self._redis.unlink(f"fencun:cache:claim:{key}"))

    async def clear(self, prefix: str) -> bool:
        async def unlink_all() -> bool:
            cursor = None
            while cursor != 0:
                cursor, keys = await self._redis.scan(cursor or 0, f"fencun:cache:{prefix}*", 1000)
                if keys:
                    await self._redis.unlink(*keys)
            return True

        return bool(await self._try(unlink_all))

    async def wait_for(self, key: str, posts: int) -> float:
        wait = await self._try(lambda: self._take([f"fencun:rate:{key}"], [self._rate, posts]))
        return await self._alone.wait_for(key, posts) if wait is None else float(wait)

    async def ping(self) -> None:
        """Unlike the other methods, it raises RedisError.

        It raises SetupError for a cluster, whose keys one connection cannot reach.
        """
        with suppress(ResponseError):  # some hosted servers keep INFO to themselves
            if (await self._redis.info("cluster")).get("cluster_enabled"):
                raise SetupError("FENCUN_REDIS_URL names a Redis Cluster, which Fencun cannot use; name a single Redis")
        await self._redis.set("fencun:ping", b"", ex=1)

    async def close(self) -> None:
        await self._redis.aclose()

    async def _try(self, call: Callable[[], Awaitable[Any]]) -> Any:
        if not self._breaker.allows():
            DEGRADED["redis"].inc()
            return None
        try:
            result = await call()
        except (RedisError, OSError) as error:
            log.warning("Redis did not answer: %r", error)
            DEGRADED["redis"].inc()
            self._breaker.failed()
            self.failed = True
            return None
        self._breaker.worked()
        self.failed = False
        return result
