"""Send the outbox to the platform, signed as Standard Webhooks prescribes, until it arrives."""

import asyncio
import ipaddress
import random
import socket
import time
from datetime import UTC, datetime
from typing import Any

import httpx
from sqlalchemy import Connection, Row, delete, exists, select, update
from standardwebhooks import Webhook

from service.errors import Problem
from service.storage.database import Database
from service.storage.tables import deliveries, events, webhooks

# About three days in all.
RETRY_SECONDS = (1, 5, 30, 300, 1800, 7200, 18_000, 36_000, 50_400, 72_000, 86_400)
_TIMEOUT = 15
_AT_ONCE = 32


async def resolve(url: str, allow_private: bool) -> tuple[httpx.URL, str]:
    """The URL and the one address to connect to, so that a name cannot be checked as public and then turn private."""
    try:
        parsed = httpx.URL(url)
        if parsed.scheme not in ("http", "https") or not parsed.host or not 0 < (parsed.port or 1) < 65_536:
            raise ValueError(url)
        found = await asyncio.get_running_loop().getaddrinfo(parsed.raw_host, None, type=socket.SOCK_STREAM)
    except (httpx.InvalidURL, ValueError):
        raise Problem(422, "must be an http or https address", "url") from None
    except OSError:
        raise Problem(422, "its host cannot be resolved", "url") from None
    addresses = sorted((ipaddress.ip_address(entry[4][0]) for entry in found), key=lambda address: address.version)
    plain = [getattr(address, "ipv4_mapped", None) or address for address in addresses]
    if not allow_private and any(not address.is_global or address.is_multicast for address in plain):
        raise Problem(422, "is a private address; set FENCUN_ALLOW_PRIVATE_WEBHOOKS=true to allow those", "url")
    return parsed, str(addresses[0])


class WebhookDispatcher:
    """Any number of workers may run one. A delivery is leased while it is under way, so a crash only delays it."""

    def __init__(self, database: Database, allow_private: bool) -> None:
        self._database, self._allow_private = database, allow_private
        self._client: httpx.AsyncClient | None = None
        self._rounds: dict[str, asyncio.Task[None]] = {}

    async def deliver_due(self) -> None:
        """Each webhook has a round of its own, so that a receiver that hangs delays no other."""
        for ended in [webhook for webhook, task in self._rounds.items() if task.done()]:
            self._rounds.pop(ended).result()
        for webhook in await self._database.read(_waiting) - self._rounds.keys():
            self._rounds[webhook] = asyncio.create_task(self._round(webhook))

    async def close(self) -> None:
        for task in self._rounds.values():
            task.cancel()
        await asyncio.gather(*self._rounds.values(), return_exceptions=True)
        if self._client:
            await self._client.aclose()

    async def _round(self, webhook: str) -> None:
        while due := await self._database.write(_lease, webhook):
            await asyncio.gather(*map(self._deliver, due))

    async def _deliver(self, due: Row[Any]) -> None:
        status, wait = 0, 0.0
        try:
            async with asyncio.timeout(_TIMEOUT):
                status, wait = await self._post(due)
            error = f"status {status}"
        except Problem as refusal:
            error = str(refusal)
        except (httpx.HTTPError, TimeoutError) as failure:
            error = type(failure).__name__
        await self._database.write(_settle, due, status, wait, error)

    async def _post(self, due: Row[Any]) -> tuple[int, float]:
        """The status, and how long the receiver asks us to wait."""
        url, address = await resolve(due.url, self._allow_private)
        now = datetime.now(UTC)
        headers = {
            "host": url.netloc.decode(),
            "content-type": "application/json",
            "webhook-id": due.event_id,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": Webhook(due.secret).sign(due.event_id, now, due.body),
        }
        # Connections are pooled by address, so one kept open could serve a name that it was not verified for.
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=0)
        self._client = self._client or httpx.AsyncClient(timeout=_TIMEOUT, trust_env=False, limits=limits)
        pinned, server_name = url.copy_with(host=address), {"sni_hostname": url.raw_host.decode()}
        async with self._client.stream(
            "POST", pinned, content=due.body, headers=headers, extensions=server_name
        ) as reply:
            wait = reply.headers.get("retry-after", "")
            return reply.status_code, min(float(wait), RETRY_SECONDS[-1]) if wait.isdecimal() else 0


def _waiting(connection: Connection) -> set[str]:
    due = exists().where(deliveries.c.webhook_id == webhooks.c.id, deliveries.c.due_at <= time.time())
    return set(connection.scalars(select(webhooks.c.id).where(webhooks.c.enabled, due)))


def _lease(connection: Connection, webhook: str) -> list[Row[Any]]:
    query = (
        select(deliveries, webhooks.c.url, webhooks.c.secret, events.c.id.label("event_id"), events.c.body)
        .join(webhooks, webhooks.c.id == deliveries.c.webhook_id)
        .join(events, events.c.seq == deliveries.c.event_seq)
        .where(webhooks.c.enabled, deliveries.c.webhook_id == webhook, deliveries.c.due_at <= time.time())
        .order_by(deliveries.c.due_at)
    )
    due = list(connection.execute(query.limit(_AT_ONCE).with_for_update(skip_locked=True, of=deliveries)))
    for one in due:
        leased = update(deliveries).filter_by(webhook_id=one.webhook_id, event_seq=one.event_seq)
        connection.execute(leased.values(due_at=time.time() + 2 * _TIMEOUT))
    return due


def _settle(connection: Connection, due: Row[Any], status: int, wait: float, error: str) -> None:
    this = {"webhook_id": due.webhook_id, "event_seq": due.event_seq}
    if 200 <= status < 300:
        connection.execute(delete(deliveries).filter_by(**this))
        return
    again = None
    if status == 410:  # the receiver says that it is gone for good
        connection.execute(update(webhooks).filter_by(id=due.webhook_id).values(enabled=False))
        connection.execute(update(deliveries).filter_by(webhook_id=due.webhook_id).values(due_at=None, error=error))
    elif due.attempts < len(RETRY_SECONDS) and connection.scalar(
        select(webhooks.c.enabled).filter_by(id=due.webhook_id)
    ):
        again = time.time() + max(wait, RETRY_SECONDS[due.attempts] * random.uniform(0.8, 1.2))
    connection.execute(
        update(deliveries).filter_by(**this).values(attempts=due.attempts + 1, due_at=again, error=error)
    )
