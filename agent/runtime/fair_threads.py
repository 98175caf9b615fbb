"""A thread pool that serves callers in turn, so that a heavy caller does not delay the others."""

import asyncio
import os
import sys
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

# Whose work this is: a key, and a community.
TENANT: ContextVar[tuple[str, str]] = ContextVar("tenant", default=("", ""))
_NICENESS = 5


class FairThreads:
    """Round robin over keys, and within a key over communities. Work that is cancelled while it waits is never done."""

    def __init__(self, threads: int, name: str) -> None:
        self._executor = ThreadPoolExecutor(threads, name, _give_way)
        # Twice the threads, so that none idles while the event loop is too busy to hand it more.
        self._free = 2 * threads
        self._lines: dict[str, dict[str, deque[Callable[[], bool]]]] = {}

    async def run(self, work: Callable[[], T]) -> T:
        loop = asyncio.get_running_loop()
        result: asyncio.Future[T] = loop.create_future()

        def finish(done: asyncio.Future[T]) -> None:
            self._free += 1
            self._dispatch()
            error = done.exception()
            if not result.cancelled():
                result.set_exception(error) if error else result.set_result(done.result())

        def start() -> bool:
            if not result.cancelled():
                loop.run_in_executor(self._executor, work).add_done_callback(finish)
            return not result.cancelled()

        key, community = TENANT.get()
        self._lines.setdefault(key, {}).setdefault(community, deque()).append(start)
        self._dispatch()
        return await result

    def shutdown(self) -> None:
        self._executor.shutdown()

    def _dispatch(self) -> None:
        while self._free and self._lines:
            key = next(iter(self._lines))
            communities = self._lines.pop(key)
            community = next(iter(communities))
            line = communities.pop(community)
            self._free -= line.popleft()()
            if line:
                communities[community] = line
            if communities:
                self._lines[key] = communities


def _give_way() -> None:
    """These threads run at a lower priority, so that a post which does not need them does not wait for them."""
    if sys.platform == "linux":  # where a priority is a thread's own
        os.nice(_NICENESS)
