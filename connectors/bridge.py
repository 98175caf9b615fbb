"""The core of every bot: send messages to Fencun, apply what it decides, and apply what reviewers decide later."""

import asyncio
import logging
import re
import time
from collections.abc import Awaitable, Callable
from dataclasses import asdict, dataclass, replace
from functools import partial
from typing import Any
from urllib.parse import quote

from cachetools import TTLCache

from connectors.client import FencunClient, Rejected
from connectors.ledger import Entry, Ledger
from connectors.outbox import Outbox, say
from connectors.platform import Message, Place, Platform, Refused

_MOST_WAITING = 10_000
_POLL_SECONDS = 1
_SAME_BREATH_SECONDS = 60
_LONGEST_TEXT, _LONGEST_NAME = 20_000, 200
_CONTROL = re.compile("[\0-\x1f\x7f\ud800-\udfff]")

log = logging.getLogger(__name__)

Json = dict[str, Any]


@dataclass(frozen=True)
class BotSettings:
    community: str
    live: bool = False
    """Off, posts are decided in shadow mode, and only moderators hear of it."""
    mute_minutes: int = 0
    """For an author whose strikes call for a mute or a ban. With 0, moderators are only told."""
    language: str = "en"
    """Of the moderators' channel."""
    console: str | None = None
    """Where moderators reach the console, if not where the bot does."""


class Bridge:
    """All work is done in turn, so an edit or a reviewer's decision never overtakes the message that it is about."""

    def __init__(self, platform: Platform, fencun: FencunClient, ledger: Ledger, settings: BotSettings) -> None:
        self._platform, self._fencun, self._ledger, self._settings = platform, fencun, ledger, settings
        self._outbox = Outbox(platform, ledger, settings.language, (settings.console or fencun.url).rstrip("/"))
        self._work: asyncio.Queue[Callable[[], Awaitable[None]]] = asyncio.Queue(_MOST_WAITING)
        self._latest: TTLCache[str, Message] = TTLCache(10_000, _SAME_BREATH_SECONDS)

    async def run(self) -> None:
        await self._fencun.check(self._settings.community)
        loops = [self._platform.run(self), self._work_through(), self._outbox.run(), self._follow_events()]
        tasks = [asyncio.create_task(loop) for loop in loops]
        try:
            await next(asyncio.as_completed(tasks))
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    def on_message(self, message: Message) -> None:
        before = None if message.is_edit else self._latest.get(message.place.channel)
        if not message.is_edit:
            self._latest[message.place.channel] = message
        own = before and before.author_id == message.author_id and before.place != message.place
        if message.text.strip():
            self._add(partial(self._moderate, message, before.text if before and own else ""))

    def on_delete(self, place: Place) -> None:
        self._add(partial(self._forget, place))

    def on_report(self, place: Place, reporter_id: str, reason: str) -> None:
        self._add(partial(self._report, place, reporter_id, reason))

    def _add(self, work: Callable[[], Awaitable[None]]) -> None:
        try:
            self._work.put_nowait(work)
        except asyncio.QueueFull:
            log.warning("%s messages are waiting for Fencun, so one more stays up unread", _MOST_WAITING)

    async def _work_through(self) -> None:
        await self._platform.wait_until_ready()
        log.info("connected to %s, %s", self._platform.name, "live" if self._settings.live else "in shadow mode")
        while True:
            work = await self._work.get()
            try:
                await work()
            except (Rejected, Refused) as refusal:
                log.warning("a request was refused: %s", refusal)

    def _post_id(self, place: Place) -> str:
        return f"{self._platform.name}:{place.channel}:{place.message}"

    async def _moderate(self, message: Message, lead_in: str) -> None:
        place, name = message.place, self._post_id(message.place)
        quotation = "".join(f"> {line}\n" for line in message.quoted.splitlines())
        post: Json = {
            "id": name,
            "text": (f"{message.text}\n{quotation}" if quotation else message.text)[:_LONGEST_TEXT],
            "community": self._settings.community,
            "thread_id": place.channel,
            "author_id": message.author_id,
            "author_name": _CONTROL.sub(" ", message.author_name)[:_LONGEST_NAME].strip() or None,
            "author_trusted": message.is_staff,
            "author_created_at": message.author_created_at and message.author_created_at.isoformat(),
            "shadow": not self._settings.live,
        }
        if message.reply_to:
            post["reply_to"] = self._post_id(replace(place, message=message.reply_to))
        elif lead_in:
            post["context"] = [{"text": lead_in[:_LONGEST_TEXT], "author_id": message.author_id}]
        decision = await self._fencun.call("POST", "/moderate", post)
        about = decision["decision_id"]
        entry = self._ledger.entry(name) or Entry(name, place, message.author_id, about, message.has_media)
        entry.decision_id = about
        self._ledger.save(entry)

        would = decision["shadow_action"]
        if decision["urgent"]:
            at_risk = (would or decision["action"]) == "support"
            self._outbox.to_moderators("at_risk" if at_risk else "threat", about, urgent=True)
        elif (would or decision["action"]) == "review":
            self._outbox.to_moderators("case", about)
        elif would in ("fold", "remove"):
            self._outbox.to_moderators("would", about, action=would)
        await self._apply(entry, decision, message.author_name, message.text)

    async def _apply(self, entry: Entry, decision: Json, author_name: str, text: str) -> None:
        """Bring the message to the state that the decision asks for, as far as it can still be brought."""
        action, about = decision["action"], decision["decision_id"]
        if not self._settings.live or decision["shadow_action"]:
            return
        if decision["help"]:
            self._outbox.offer_help(about, entry.author_id, decision["help"])
        try:
            if action == "remove":
                await self._delete(entry)
            elif action == "fold" or not decision["visible"]:  # deleting cannot be undone, so it is no way to hold
                await self._conceal(entry, say(decision["language"], "folded", name=author_name or "?"), text)
            elif entry.state == "concealed" and decision["decided_by"] == "human":  # its heading is now untrue
                await self._delete(entry)
            elif entry.state in ("shown", "marked") and (entry.state == "marked") != (action == "notice"):
                await self._platform.mark_ambiguous(entry.place, action == "notice")
                self._ledger.save(replace(entry, state="marked" if action == "notice" else "shown"))
        except Refused as refusal:
            self._outbox.to_moderators("failed", about, cause=refusal)
            return
        if entry.state not in ("concealed", "deleted") or action == "support":
            return
        if action in ("fold", "remove", "review"):
            statement = await self._fencun.call("GET", f"/decisions/{about}/statement")
            link = say(statement["language"], "appeal", link=statement["appeal_url"])
            told = f"{statement['measure']} {statement['facts']}\n{link}"
            self._outbox.to_author(f"statement {about} {action}", entry.author_id, told)
        elif decision["decided_by"] == "human":
            self._outbox.to_author(f"restored {about}", entry.author_id, say(decision["language"], "restored"))

    async def _delete(self, entry: Entry) -> None:
        if entry.state != "deleted":
            if entry.state != "concealed":
                await self._platform.delete(entry.place)
            await self._withdraw_stand_in(entry)
            entry.state = "deleted"
            self._ledger.save(entry)

    async def _conceal(self, entry: Entry, heading: str, text: str) -> None:
        if entry.state in ("concealed", "deleted"):
            return
        if not entry.stand_in and not entry.has_media:  # a picture would be lost
            entry.stand_in = await self._platform.post_concealed(entry.place, heading, text)
            self._ledger.save(entry)
        if not entry.stand_in:
            self._outbox.to_moderators("cannot_fold", entry.decision_id)
            return
        try:
            entry.state = "concealed" if await self._platform.delete(entry.place) else "deleted"
        finally:
            if entry.state != "concealed":  # or it would stand twice, or come back after its author had deleted it
                await self._withdraw_stand_in(entry)
            self._ledger.save(entry)

    async def _withdraw_stand_in(self, entry: Entry) -> None:
        if entry.stand_in:
            await self._platform.delete(replace(entry.place, message=entry.stand_in))
            entry.stand_in = None

    async def _forget(self, place: Place) -> None:
        """Its author or a moderator deleted it. The bot's own deletions come here too, and are passed over."""
        entry = self._ledger.entry(self._post_id(place))
        if entry and entry.state in ("shown", "marked"):
            self._ledger.save(replace(entry, state="deleted"))
            self._ledger.is_first_time(f"restored {entry.decision_id}")  # so that nobody is asked to send it again
            await self._fencun.call("DELETE", f"/posts/{quote(entry.id, safe='')}", community=self._settings.community)

    async def _report(self, place: Place, reporter_id: str, reason: str) -> None:
        if entry := self._ledger.entry(self._post_id(place)):
            report = {"decision_id": entry.decision_id, "reporter_id": reporter_id, "reason": reason[:_LONGEST_TEXT]}
            await self._fencun.call("POST", "/reports", report)
            self._outbox.to_moderators("reported", entry.decision_id)
        else:
            self._outbox.to_moderators("reported_unread", self._post_id(place), **asdict(place))

    async def _follow_events(self) -> None:
        tidied = 0.0
        while True:
            read = asyncio.Event()
            await self._work.put(partial(self._read_events, read))
            await read.wait()
            await asyncio.sleep(_POLL_SECONDS)
            if time.time() - tidied > 86_400:
                self._ledger.forget_old()
                tidied = time.time()

    async def _read_events(self, begun: asyncio.Event) -> None:
        begun.set()
        feed = await self._fencun.call("GET", "/events", after=int(self._ledger.read("cursor")), limit=1000)
        for event in feed["events"]:
            try:
                if event["data"]["community"] == self._settings.community:
                    await self._on_event(event["type"], event["id"], event["data"])
            except (Rejected, Refused) as refusal:
                log.warning("the event %s could not be applied: %s", event["id"], refusal)
            self._ledger.write("cursor", event["seq"])

    async def _on_event(self, kind: str, event_id: str, data: Json) -> None:
        if kind == "author.sanction":
            await self._sanction(event_id, data)
        elif kind == "community.raid" and data["thread_id"] in self._latest:
            self._outbox.to_moderators("raid", event_id, urgent=True)
        if not (entry := self._ledger.entry(data.get("post_id"))):
            return
        if kind == "decision.changed":
            record = await self._fencun.call("GET", f"/decisions/{entry.decision_id}")
            post = record["post"] or {}
            await self._apply(entry, record, post.get("author_name") or "", post.get("text") or "…")
        elif kind == "case.urgent":
            sentence = "at_risk" if data["kind"] == "support" else "threat"
            self._outbox.to_moderators(sentence, data["decision_id"], urgent=True)
        elif kind == "appeal.filed":
            self._outbox.to_moderators("appealed", data["decision_id"])
        elif kind == "appeal.decided" and data["status"] == "upheld" and entry.state != "shown":
            statement = await self._fencun.call("GET", f"/decisions/{entry.decision_id}/statement")
            told = say(statement["language"], "upheld", link=statement["appeal_url"])
            self._outbox.to_author(f"upheld {data['appeal_id']}", entry.author_id, told)

    async def _sanction(self, event_id: str, data: Json) -> None:
        author, groups = data["author_id"], self._ledger.groups_of(data["author_id"])
        if groups and data["recommended"]:
            parts = {"author": author, "strikes": round(data["strikes"]), "recommended": data["recommended"]}
            self._outbox.to_moderators("sanction", event_id, urgent=False, **parts)
        calls_for_mute = data["recommended"] in ("mute", "ban")
        seconds = 60 * self._settings.mute_minutes * calls_for_mute
        # A strike that is taken back starts no mute, and only a mute of the bot's own is lifted.
        due = (
            seconds and data.get("previous") != "ban"
            if calls_for_mute
            else self._ledger.read(f"muted {author}") > time.time()
        )
        if due and self._settings.live and self._ledger.is_first_time(f"mute {event_id}"):
            self._ledger.write(f"muted {author}", time.time() + seconds)
            for group in groups:
                await self._platform.mute(group, author, seconds)
