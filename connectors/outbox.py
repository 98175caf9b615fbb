"""Messages to authors and moderators. They wait in a line of their own, so a rate limit on them delays no removal."""

import asyncio
import itertools
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import yaml

from connectors.ledger import Ledger
from connectors.platform import Platform, Refused

_SENTENCES = yaml.safe_load(Path(__file__).with_name("wording.yaml").read_text(encoding="utf-8"))
_MOST_WAITING = 200
_FIRST_WAIT, _LONGEST_WAIT = 2, 60

log = logging.getLogger(__name__)

Send = Callable[[], Awaitable[None]]


def say(language: str, sentence: str, **parts: object) -> str:
    return str(_SENTENCES.get(language, _SENTENCES["en"])[sentence]).format(**parts)


@dataclass(slots=True)
class _Letter:
    name: str
    send: Send
    urgent: bool
    wait: float = _FIRST_WAIT
    """Seconds before the next try, if this one is refused."""


class Outbox:
    """Each message has a name, and is sent once. Urgent ones go first, and only they are tried again if refused.

    Alerts to moderators also wait on disk. Messages to authors do not, since a statement may repeat their words.
    """

    def __init__(self, platform: Platform, ledger: Ledger, language: str, console: str) -> None:
        self._platform, self._ledger, self._language, self._console = platform, ledger, language, console
        self._waiting: asyncio.PriorityQueue[tuple[int, int, _Letter]] = asyncio.PriorityQueue()
        self._unsent: set[str] = set()
        self._order = itertools.count()
        for name, text, urgent in ledger.alerts():
            if not self._add(name, partial(platform.tell_moderators, text), urgent):
                ledger.drop_alert(name)

    def to_moderators(
        self, sentence: str, about: str, once_for: str | None = None, *, urgent: bool = False, **parts: object
    ) -> None:
        """`about` is the id of a decision, or of an event. What users wrote is never repeated.

        The sentence is sent once for each `about`, unless `once_for` names something else.
        """
        name = f"{sentence} {once_for or about}"
        text = say(self._language, sentence, link=f"{self._console}/console/decisions/{about}", **parts)
        if self._add(name, partial(self._platform.tell_moderators, text), urgent):
            self._ledger.keep_alert(name, text, urgent)
            if urgent and not self._platform.moderators:
                log.warning("there is no moderators' channel for this alert: %s", text)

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
        await self._platform.wait_until_ready()
        while True:
            *_, letter = await self._waiting.get()
            try:
                await letter.send()
            except Refused as refusal:
                if letter.urgent:
                    log.warning("“%s” was refused, and will be tried again: %s", letter.name, refusal)
                    asyncio.get_running_loop().call_later(letter.wait, self._line_up, letter)
                    letter.wait = min(2 * letter.wait, _LONGEST_WAIT)
                    continue
                log.info("“%s” was not delivered: %s", letter.name, refusal)
            self._ledger.write(letter.name, 1)
            self._ledger.drop_alert(letter.name)
            self._unsent.remove(letter.name)

    def _add(self, name: str, send: Send, urgent: bool) -> bool:
        """False if it is a repeat, or there is no room."""
        if name in self._unsent or self._ledger.read(name):
            return False
        if not urgent and self._waiting.qsize() >= _MOST_WAITING:
            log.warning("%s messages are waiting to be sent, so “%s” is dropped", _MOST_WAITING, name)
            return False
        self._unsent.add(name)
        self._line_up(_Letter(name, send, urgent))
        return True

    def _line_up(self, letter: _Letter) -> None:
        self._waiting.put_nowait((0 if letter.urgent else 1, next(self._order), letter))
