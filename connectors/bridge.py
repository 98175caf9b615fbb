"""The core of every bot: send messages to Fencun, apply what it decides, and apply what reviewers decide later."""

import asyncio
import hashlib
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
_STANDING = ("shown", "marked")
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
        if not self._platform.moderators:
            log.warning("without --moderators, urgent alerts reach only this log and the console")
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
        if message.text.strip() or message.quoted:
            self._add(partial(self._moderate, message, before.text if before and own and not before.is_relayed else ""))

    def on_delete(self, place: Place) -> None:
        self._add(partial(self._forget, place))

    def on_report(self, place: Place, reporter_id: str, reason: str) -> None:
        self._add(partial(self._report, place, reporter_id, reason))

    def on_move(self, chat: int, new_id: int) -> None:
        self._ledger.keep_move(chat, new_id)

    def moves(self) -> dict[int, int]:
        return self._ledger.moves()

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

    def _post_shown_at(self, place: Place) -> str:
        """To members, a folded message's copy is the message."""
        return self._ledger.original_of(place) or self._post_id(place)

    async def _moderate(self, message: Message, lead_in: str) -> None:
        place, name = message.place, self._post_id(message.place)
        post: Json = {
            "id": name,
            "text": message.text[:_LONGEST_TEXT],
            "community": self._settings.community,
            "thread_id": place.channel,
            "author_id": message.author_id,
            "author_name": _CONTROL.sub(" ", message.author_name)[:_LONGEST_NAME].strip() or None,
            "author_trusted": message.is_staff or message.is_relayed,  # at most a review, and no strike
            "author_created_at": message.author_created_at and message.author_created_at.isoformat(),
            "shadow": not self._settings.live,
        }
        context = [{"text": message.quoted, "author_id": message.quoted_author_id}] if message.quoted else []
        if message.reply_to:
            post["reply_to"] = self._parent_of(message, message.reply_to)
        elif lead_in:
            context.append({"text": lead_in[:_LONGEST_TEXT], "author_id": message.author_id})
        if context:
            post["context"] = context
        decision = await self._fencun.call("POST", "/moderate", post)
        about = decision["decision_id"]
        entry = self._ledger.entry(name) or Entry(name, place, message.author_id, about, message.has_media)
        entry.decision_id = about
        self._ledger.save(entry)
        if message.is_relayed:
            self._ledger.write(f"relayed {name}", 1)

        would = decision["shadow_action"]
        if decision["urgent"]:
            at_risk = (would or decision["action"]) == "support"
            self._outbox.to_moderators("at_risk" if at_risk else "threat", about, urgent=True)
        elif (would or decision["action"]) == "review":
            for_name = await self._is_only_for_name(message, decision)
            self._outbox.to_moderators("case", about, _digest(message) if for_name else None)
        elif would in ("fold", "remove"):
            self._outbox.to_moderators("would", about, action=would)
        await self._apply(entry, decision, message.author_name, message.text)
        if message.quoted and entry.state in _STANDING:
            await self._check_quotation(message.quoted, about)

    async def _is_only_for_name(self, message: Message, decision: Json) -> bool:
        """Whether a review rests on the author's name alone. The reason cannot tell, since it gives only one ground."""
        if message.is_edit or decision["risk_level"] > 1:
            return False
        record = await self._fencun.call("GET", f"/decisions/{decision['decision_id']}")
        return record["assessment"]["suspect_name"] and not await self._is_doubtful(message.text[:_LONGEST_TEXT])

    async def _is_doubtful(self, text: str) -> bool:
        """By itself, with no author. It is not stored."""
        post = {"text": text, "community": self._settings.community, "store": False, "shadow": True}
        return (await self._fencun.call("POST", "/moderate", post))["shadow_action"] not in ("allow", "notice")

    def _parent_of(self, reply: Message, reply_to: str) -> str | None:
        """Fencun judges a reply to oneself together with its parent, so a parent in another's words is left out."""
        name = self._post_shown_at(replace(reply.place, message=reply_to))
        parent = self._ledger.entry(name)
        return None if parent and parent.author_id == reply.author_id and self._ledger.read(f"relayed {name}") else name

    async def _check_quotation(self, quoted: str, about: str) -> None:
        """Context is not judged, yet the group reads a quotation. So it is judged apart, and not stored again."""
        if await self._is_doubtful(quoted):
            report = {"decision_id": about, "reporter_id": "fencun", "reason": say(self._settings.language, "quotes")}
            await self._fencun.call("POST", "/reports", report)
            self._outbox.to_moderators("case", about)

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
            elif entry.state in _STANDING and (entry.state == "marked") != (action == "notice"):
                await self._platform.mark_ambiguous(entry.place, action == "notice")
                self._ledger.save(replace(entry, state="marked" if action == "notice" else "shown"))
        except Refused as refusal:
            self._outbox.to_moderators("failed", about, cause=refusal)
            return
        if action == "remove" or (entry.state in ("concealed", "deleted") and action != "support"):
            await self._tell_author(entry, decision)

    async def _tell_author(self, entry: Entry, decision: Json) -> None:
        """A statement's measure assumes that a message can be put back, so it is used only where it is true."""
        action, about, deleted = decision["action"], decision["decision_id"], entry.state == "deleted"
        if action in ("allow", "notice") and decision["decided_by"] == "human":
            told = say(decision["language"], "restored" if deleted else "cleared")
            self._outbox.to_author(f"restored {about}", entry.author_id, told)
            return
        statement = await self._fencun.call("GET", f"/decisions/{about}/statement")
        language = statement["language"]
        if action == "remove" or (not deleted and (action == "fold" or not decision["visible"])):
            measure = statement["measure"]
        else:
            measure = say(language, "still_deleted" if deleted else "still_folded")
        told = f"{measure} {statement['facts']}\n{say(language, 'appeal', link=statement['appeal_url'])}"
        self._outbox.to_author(f"statement {about} {action}", entry.author_id, told)

    async def _delete(self, entry: Entry) -> None:
        if entry.state not in ("deleted", "gone"):
            if entry.state != "concealed":
                await self._platform.delete(entry.place)
            await self._withdraw_stand_in(entry)
            entry.state = "deleted"
            self._ledger.save(entry)

    async def _conceal(self, entry: Entry, heading: str, text: str) -> None:
        """The copy is all that is left of the words, so only a removal deletes it, and its heading blames nobody."""
        if entry.state not in _STANDING:
            return
        if not entry.stand_in and not entry.has_media:  # a picture would be lost
            entry.stand_in = await self._platform.post_concealed(entry.place, heading, text)
            self._ledger.save(entry)
        if not entry.stand_in:
            self._outbox.to_moderators("cannot_fold", entry.decision_id)
            return
        try:
            entry.state = "concealed" if await self._platform.delete(entry.place) else "gone"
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
        if entry and entry.state in _STANDING:
            self._ledger.save(replace(entry, state="gone"))
            await self._fencun.call("DELETE", f"/posts/{quote(entry.id, safe='')}", community=self._settings.community)

    async def _report(self, place: Place, reporter_id: str, reason: str) -> None:
        if entry := self._ledger.entry(self._post_shown_at(place)):
            report = {"decision_id": entry.decision_id, "reporter_id": reporter_id, "reason": reason[:_LONGEST_TEXT]}
            answer = await self._fencun.send("POST", "/reports", report)
            case = answer.json()["case_id"]
            if case or answer.status_code == 201:  # a new report has no case once the day's budget is spent
                self._outbox.to_moderators("reported", entry.decision_id, f"{entry.decision_id} {case}")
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
            self._outbox.to_moderators("appealed", data["decision_id"], data["appeal_id"])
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
        if not due or not self._settings.live or self._ledger.read(f"mute {event_id}"):
            return
        self._ledger.write(f"muted {author}", time.time() + seconds)
        self._ledger.write(f"mute {event_id}", 1)
        for group in groups:
            try:
                await self._platform.mute(group, author, seconds)
            except Refused as refusal:
                log.warning("the group %s refused a change to the mute of %s: %s", group, author, refusal)


def _digest(message: Message) -> str:
    """Of its author and their name, which the ledger may not hold."""
    return hashlib.sha256(ascii((message.author_id, message.author_name)).encode()).hexdigest()
