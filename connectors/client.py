"""Fencun's HTTP API, as far as a bot needs it."""

import asyncio
import logging
from typing import Any

import httpx

from connectors.platform import ConnectError

_FIRST_WAIT, _LONGEST_WAIT = 0.5, 10

log = logging.getLogger(__name__)


class Rejected(Exception):
    """Fencun refused the request, and would again."""


class FencunClient:
    def __init__(self, url: str, key: str) -> None:
        self.url = url.rstrip("/")
        self._http = httpx.AsyncClient(base_url=url, headers={"Authorization": f"Bearer {key}"}, timeout=60)

    async def check(self, community: str) -> None:
        """Waits for Fencun to be up."""
        try:
            await self.call("GET", "/events", limit=1)
            await self.call("GET", "/authors/-", community=community)
        except Rejected as refusal:
            raise ConnectError(f"FENCUN_KEY must be a platform key for {community} at {self.url}: {refusal}") from None

    async def call(self, method: str, route: str, body: dict[str, Any] | None = None, **query: Any) -> Any:
        response = await self.send(method, route, body, **query)
        return response.json() if response.content else None

    async def send(self, method: str, route: str, body: dict[str, Any] | None = None, **query: Any) -> httpx.Response:
        """Tried until Fencun answers. Every request that a bot makes can be repeated with no second effect."""
        wait = _FIRST_WAIT
        while True:
            try:
                response = await self._http.request(method, route, json=body, params=query)
                if response.is_success:
                    return response
                if response.status_code not in (429, 502, 503, 504):
                    raise Rejected(f"status {response.status_code}: {response.text[:300]}")
                cause = f"status {response.status_code}"
            except httpx.TransportError as error:
                cause = type(error).__name__
            if wait == _FIRST_WAIT:
                log.warning("Fencun does not answer at %s (%s); messages stay up until it does", self.url, cause)
            await asyncio.sleep(wait)
            wait = min(2 * wait, _LONGEST_WAIT)

    async def close(self) -> None:
        await self._http.aclose()
