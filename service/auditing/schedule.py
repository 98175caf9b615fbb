"""Every worker checks whether an audit is due. A lease in the database lets only one of them run it."""

import time

from sqlalchemy import Connection

from service.auditing.running import run_audit
from service.runtime import Runtime
from service.settings import Settings
from service.storage.counters import count, read_note, write_note

_DUE = "audit-due"
_FIRST_AFTER_SECONDS = 600
# If its worker dies, another takes the audit up after this long.
_LEASE_SECONDS = 3600


def seconds_between_looks(settings: Settings) -> float:
    return min(max(3600 * settings.audit_every_hours / 4, 1), 60) if settings.audit_every_hours else 3600


async def audit_if_due(runtime: Runtime) -> None:
    period = 3600 * runtime.settings.audit_every_hours
    if period and await runtime.database.write(_claim, period):
        await run_audit(runtime)
        await runtime.database.write(write_note, _DUE, str(time.time() + period))


def _claim(connection: Connection, period: float) -> bool:
    count(connection, _DUE, 0)  # for its lock
    now, noted = time.time(), read_note(connection, _DUE)
    due = float(noted) if noted else now + min(period, _FIRST_AFTER_SECONDS)
    due = min(due, now + max(period, _LEASE_SECONDS))  # the period may have been shortened
    write_note(connection, _DUE, str(now + _LEASE_SECONDS if due <= now else due))
    return due <= now
