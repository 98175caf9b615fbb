"""Let concurrent callers share one piece of work."""

import asyncio
import contextvars
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


class MicroBatcher(Generic[Item, Result]):
    """Handles one group at a time. What arrives meanwhile forms the next, so an idle one adds no wait.

    If a group fails, each of its members gets the error.
    """

    def __init__(self, handle: Callable[[list[Item]], Awaitable[list[Result]]], most: int) -> None:
        self._handle, self._most = handle, most
        self._waiting: deque[tuple[Item, asyncio.Future[Result]]] = deque()
        self._worker: asyncio.Task[None] | None = None

    def submit(self, item: Item) -> asyncio.Future[Result]:
        future = asyncio.get_running_loop().create_future()
        self._waiting.append((item, future))
        if not self._worker or self._worker.done():
            # It works for many callers, so its log lines must not carry the first one's request id.
            self._worker = asyncio.create_task(self._work(), context=contextvars.Context())
        return future

    async def _work(self) -> None:
        while self._waiting:
            group = [self._waiting.popleft() for _ in range(min(self._most, len(self._waiting)))]
            try:
                results = await self._handle([item for item, _ in group])
            except Exception as error:
                for _, future in group:
                    if not future.done():
                        future.set_exception(error)
            else:
                for (_, future), result in zip(group, results, strict=True):
                    if not future.done():
                        future.set_result(result)
