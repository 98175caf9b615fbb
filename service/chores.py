"""Work that no request asks for. Every worker runs all of it; the database keeps them from doing a thing twice."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from service.auditing.schedule import audit_if_due, seconds_between_looks
from service.errors import Problem
from service.policy.learning import refit_due
from service.records.forgetting import forget_text, old_text, sweep
from service.review.fallback import expire_cases
from service.runtime import Runtime
from service.watching.meters import note_memory
from service.webhooks.delivery import Courier

log = logging.getLogger(__name__)


@asynccontextmanager
async def chores(runtime: Runtime) -> AsyncIterator[None]:
    database, days = runtime.database, runtime.settings.retention_days
    courier = Courier(database, runtime.settings.allow_private_webhooks)

    async def expire() -> None:
        while await database.write(expire_cases):
            pass

    async def forget() -> None:
        while days and (found := await database.read(old_text, days)):
            await database.write(forget_text, found, days)
        await database.write(sweep, days)

    schedule: list[tuple[float, Callable[[], Awaitable[None]]]] = [
        (0.25, courier.deliver_due),
        (2, expire),
        (2, runtime.librarian.catch_up_with_all),
        (2, runtime.read_trust),
        (5, runtime.librarian.check_graph),
        (5, lambda: refit_due(runtime)),
        (5, note_memory),
        (seconds_between_looks(runtime.settings), lambda: audit_if_due(runtime)),
        (3600, forget),
    ]
    tasks = [asyncio.create_task(_every(seconds, chore)) for seconds, chore in schedule]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await courier.close()


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except Problem as problem:
            log.warning("%s", problem)
            await asyncio.sleep(2)
        except Exception:
            log.exception("a background task failed")
        await asyncio.sleep(seconds)
