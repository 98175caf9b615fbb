"""Send the outbox to the platform, signed as Standard Webhooks prescribes, until it arrives."""

import asyncio
import ipaddress
import random
import socket
import ssl
import time
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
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


@dataclass(frozen=True, slots=True)
class Attempt:
    error: str | None
    """None if it arrived."""
    gone: bool = False
    """The receiver says that it is gone for good."""
    wait: float = 0
    """How long the receiver asks us to wait."""


async def send(url: str, secret: str, event_id: str, body: str, *, allow_private: bool) -> Attempt:
    try:
        # Use a new client, since a pooled connection could be reused for a host that it was not verified for.
        async with asyncio.timeout(_TIMEOUT), httpx.AsyncClient(timeout=None, trust_env=False, verify=_tls()) as client:
            parsed, address = await resolve(url, allow_private)
            now = datetime.now(UTC)
            headers = {
                "host": parsed.netloc.decode(),
                "content-type": "application/json",
                "webhook-id": event_id,
                "webhook-timestamp": str(int(now.timestamp())),
                "webhook-signature": Webhook(secret).sign(event_id, now, body),
            }
            pinned, server_name = parsed.copy_with(host=address), {"sni_hostname": parsed.raw_host.decode()}
            async with client.stream("POST", pinned, content=body, headers=headers, extensions=server_name) as reply:
                asked = reply.headers.get("retry-after", "")
    except Problem as refusal:
        return Attempt(str(refusal))
    except (httpx.HTTPError, TimeoutError) as failure:
        return Attempt(type(failure).__name__)
    wait = min(float(asked), RETRY_SECONDS[-1]) if asked.isdecimal() else 0
    return Attempt(None if reply.is_success else f"status {reply.status_code}", reply.status_code == 410, wait)


@cache
def _tls() -> ssl.SSLContext:
    """It heeds SSL_CERT_FILE, for a receiver with a private certificate authority."""
    return httpx.create_ssl_context()


def note_success(connection: Connection, webhook_id: str) -> None:
    connection.execute(update(webhooks).filter_by(id=webhook_id).values(delivered_at=time.time()))


class WebhookDispatcher:
    """Any number of workers may run one. A delivery is leased while it is under way, so a crash only delays it."""

    def __init__(self, database: Database, allow_private: bool) -> None:
        self._database, self._allow_private = database, allow_private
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

    async def _round(self, webhook: str) -> None:
        while due := await self._database.write(_lease, webhook):
            await asyncio.gather(*map(self._deliver, due))

    async def _deliver(self, due: Row[Any]) -> None:
        attempt = await send(due.url, due.secret, due.event_id, due.body, allow_private=self._allow_private)
        await self._database.write(_settle, due, attempt)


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
    for delivery in due:
        leased = update(deliveries).filter_by(webhook_id=delivery.webhook_id, event_seq=delivery.event_seq)
        connection.execute(leased.values(due_at=time.time() + 2 * _TIMEOUT))
    return due


def _settle(connection: Connection, due: Row[Any], attempt: Attempt) -> None:
    this, error = {"webhook_id": due.webhook_id, "event_seq": due.event_seq}, attempt.error
    if not error:
        note_success(connection, due.webhook_id)
        connection.execute(delete(deliveries).filter_by(**this))
        return
    again = None
    if attempt.gone:
        connection.execute(update(webhooks).filter_by(id=due.webhook_id).values(enabled=False))
        connection.execute(update(deliveries).filter_by(webhook_id=due.webhook_id).values(due_at=None, error=error))
    elif due.attempts < len(RETRY_SECONDS) and connection.scalar(
        select(webhooks.c.enabled).filter_by(id=due.webhook_id)
    ):
        again = time.time() + max(attempt.wait, RETRY_SECONDS[due.attempts] * random.uniform(0.8, 1.2))
    connection.execute(
        update(deliveries).filter_by(**this).values(attempts=due.attempts + 1, due_at=again, error=error)
    )
