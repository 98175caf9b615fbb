"""Work that no request asks for. Every worker runs all of it; the database keeps them from doing a thing twice."""

import asyncio
import ctypes
import logging
import math
import platform
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from service.auditing.schedule import audit_if_due, seconds_between_looks
from service.errors import Problem
from service.monitoring.metrics import note_memory
from service.policy.learning import refit_due
from service.records.retention import apply_retention
from service.review.fallback import expire_cases
from service.runtime import Runtime
from service.webhooks.delivery import WebhookDispatcher

_RETENTION_EVERY_SECONDS = 3600

log = logging.getLogger(__name__)


@asynccontextmanager
async def background_tasks(runtime: Runtime) -> AsyncIterator[None]:
    database = runtime.database
    dispatcher = WebhookDispatcher(database, runtime.settings.allow_private_webhooks)

    async def expire() -> None:
        while await database.write(expire_cases):
            pass

    schedule: list[tuple[float, Callable[[], Awaitable[None]]]] = [
        (0.25, dispatcher.deliver_due),
        (math.inf, runtime.policy_sync.load_busiest),  # once
        (2, expire),
        (2, runtime.policy_sync.catch_up_with_all),
        (2, runtime.sync_llm),
        (5, runtime.policy_sync.check_graph),
        (5, lambda: refit_due(runtime)),
        (5, note_memory),
        (60, _return_freed_memory),
        (seconds_between_looks(runtime.settings), lambda: audit_if_due(runtime)),
        (_RETENTION_EVERY_SECONDS, lambda: apply_retention(runtime)),
    ]
    if runtime.llm:  # with half of its slots, so that posts which can still be answered in time have the rest
        schedule += [(0, runtime.intake.late.reflect_on_next)] * max(runtime.settings.llm_concurrency // 2, 1)
    tasks = [asyncio.create_task(_every(seconds, task)) for seconds, task in schedule]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await dispatcher.close()


async def _return_freed_memory() -> None:
    """glibc keeps what each thread has freed, which grows to tens of megabytes, until it is asked to give it back."""
    if platform.libc_ver()[0] == "glibc":
        await asyncio.to_thread(ctypes.CDLL(None).malloc_trim, 0)


async def _every(seconds: float, task: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await task()
        except Problem as problem:
            log.warning("%s", problem)
            await asyncio.sleep(2)
        except Exception:
            log.exception("a background task failed")
        await asyncio.sleep(seconds)
