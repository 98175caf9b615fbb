"""Messages to authors and moderators. They wait in a line of their own, so a rate limit on them delays no removal."""

import asyncio
import itertools
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

import yaml

from connectors.ledger import Ledger
from connectors.platform import Platform, Refused

_SENTENCES = yaml.safe_load(Path(__file__).with_name("wording.yaml").read_text(encoding="utf-8"))
_MOST_WAITING = 200
_URGENT_TRIES, _SECONDS_BETWEEN_TRIES = 12, 5

log = logging.getLogger(__name__)

Send = Callable[[], Awaitable[None]]


def say(language: str, sentence: str, **parts: object) -> str:
    return str(_SENTENCES.get(language, _SENTENCES["en"])[sentence]).format(**parts)


class Outbox:
    """Each message has a name, and is sent once. Urgent ones go first, and only they are tried again if refused."""

    def __init__(self, platform: Platform, ledger: Ledger, language: str, console: str) -> None:
        self._platform, self._ledger, self._language, self._console = platform, ledger, language, console
        self._waiting: asyncio.PriorityQueue[tuple[bool, int, str, Send]] = asyncio.PriorityQueue()
        self._order = itertools.count()

    def to_moderators(self, sentence: str, about: str, *, urgent: bool = False, **parts: object) -> None:
        """`about` is the id of a decision, or of an event. What users wrote is never repeated."""
        text = say(self._language, sentence, link=f"{self._console}/console/decisions/{about}", **parts)
        self._add(f"{sentence} {about}", partial(self._platform.tell_moderators, text), urgent)

    def to_author(self, name: str, author_id: str, text: str) -> None:
        self._add(name, partial(self._platform.tell_author, author_id, text), urgent=False)

    def offer_help(self, decision_id: str, author_id: str, text: str) -> None:
        async def send() -> None:
            try:
                await self._platform.tell_author(author_id, text)
            except Refused:
                self.to_moderators("not_reached", decision_id, urgent=True)

        self._add(f"help {decision_id}", send, urgent=True)

    async def run(self) -> None:
        while True:
            ordinary, _, name, send = await self._waiting.get()
            for _ in range(0 if self._ledger.read(name) else 1 if ordinary else _URGENT_TRIES):
                try:
                    await send()
                    break
                except Refused as refusal:
                    log.log(logging.INFO if ordinary else logging.WARNING, "a message was not delivered: %s", refusal)
                    await asyncio.sleep(0 if ordinary else _SECONDS_BETWEEN_TRIES)
            self._ledger.write(name, 1)

    def _add(self, name: str, send: Send, urgent: bool) -> None:
        if urgent or self._waiting.qsize() < _MOST_WAITING:
            self._waiting.put_nowait((not urgent, next(self._order), name, send))
