"""QQ groups, through the forward WebSocket of a OneBot 11 implementation such as NapCat or LLOneBot."""

import asyncio
import html
import itertools
import json
import logging
import re
from collections.abc import Collection
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import InvalidURI, WebSocketException

from connectors.platform import ConnectError, Listener, Message, Place, Refused

Json = dict[str, Any]

_DEFAULT_API = "ws://127.0.0.1:3001"
_ANSWER_SECONDS, _RECONNECT_SECONDS = 30, 3
# QQ states no limit, and restricts accounts that write in bursts.
_SECONDS_BETWEEN_MESSAGES = 1
_CQ_CODE = re.compile(r"\[CQ:(\w+)((?:,[^,\]]*)*)\]")
_REPORT = re.compile(r"\s*(?:/report|/举报|举报)(?:\s+(.*))?\s*", re.DOTALL)
_SHOWN_FIELDS = {"text": ("text",), "share": ("title", "content", "url"), "json": ("data",), "xml": ("data",)}

log = logging.getLogger(__name__)


class OneBot:
    name = "onebot"

    def __init__(
        self, token: str, groups: Collection[int], moderators: int | None, needs: Collection[str], api: str | None
    ) -> None:
        """`needs` are those of `delete` and `mute` that the bot will do."""
        self._token, self._api = token, api or _DEFAULT_API
        self._groups, self.moderators, self._needs = set(groups), moderators, needs
        self._socket: ClientConnection | None = None
        self._answers: dict[int, asyncio.Future[Json]] = {}
        self._echoes, self._ready = itertools.count(), asyncio.Event()

    async def run(self, listener: Listener) -> None:
        while True:
            try:
                headers = {"Authorization": f"Bearer {self._token}"}
                async with connect(self._api, additional_headers=headers, proxy=None, max_size=1 << 24) as self._socket:
                    reading = asyncio.create_task(self._read(self._socket, listener))
                    try:
                        if not self._ready.is_set():
                            await self._check_permissions()
                            self._ready.set()
                        await reading
                    finally:
                        reading.cancel()
            except InvalidURI:
                raise ConnectError(
                    f"--api must be the address of a forward WebSocket, such as {_DEFAULT_API}"
                ) from None
            except (OSError, WebSocketException, Refused) as error:
                if not self._ready.is_set():
                    cure = "check --api, FENCUN_BOT_TOKEN and the groups' numbers"
                    raise ConnectError(f"OneBot does not answer ({error or type(error).__name__}); {cure}") from None
                log.warning("the connection to OneBot was lost: %s", type(error).__name__)
            await asyncio.sleep(_RECONNECT_SECONDS)

    async def wait_until_ready(self) -> None:
        await self._ready.wait()

    async def delete(self, place: Place) -> bool:
        await self._call("delete_msg", message_id=int(place.message))
        return True

    async def post_concealed(self, place: Place, heading: str, text: str) -> str | None:
        return None

    async def mark_ambiguous(self, place: Place, marked: bool) -> None:
        """OneBot 11 has no reactions."""

    async def mute(self, group: str, author_id: str, seconds: int) -> None:
        await self._call("set_group_ban", group_id=int(group), user_id=int(author_id), duration=seconds)

    async def tell_author(self, author_id: str, text: str) -> None:
        # With a `group_id`, NapCat would post to the whole group if it could not find the user.
        await self._send("send_private_msg", text, user_id=int(author_id))

    async def tell_moderators(self, text: str) -> None:
        if self.moderators:
            await self._send("send_group_msg", text, group_id=self.moderators)

    async def _send(self, action: str, text: str, **to: int) -> None:
        """As a text segment, in which no CQ code acts."""
        await self._call(action, message=[{"type": "text", "data": {"text": text}}], **to)
        await asyncio.sleep(_SECONDS_BETWEEN_MESSAGES)

    async def _call(self, action: str, **params: Any) -> Json:
        assert self._socket
        echo = next(self._echoes)
        self._answers[echo] = asyncio.get_running_loop().create_future()
        try:
            await self._socket.send(json.dumps({"action": action, "params": params, "echo": echo}))
            answer = await asyncio.wait_for(self._answers[echo], _ANSWER_SECONDS)
        except (WebSocketException, TimeoutError) as error:
            raise Refused(f"{action}: {type(error).__name__}") from None
        finally:
            del self._answers[echo]
        if answer.get("status") == "failed" or answer.get("retcode") not in (0, 1):  # 1 means that it is under way
            raise Refused(f"{action}: code {answer.get('retcode')}")
        return answer.get("data") or {}

    async def _check_permissions(self) -> None:
        me = (await self._call("get_login_info"))["user_id"]
        for group in self._groups:
            member = await self._call("get_group_member_info", group_id=group, user_id=me, no_cache=True)
            if self._needs and member.get("role") not in ("admin", "owner"):
                raise ConnectError(
                    f"make the account {me} an admin of the group {group}, so that it can recall messages"
                )

    async def _read(self, socket: ClientConnection, listener: Listener) -> None:
        async for frame in socket:
            event = json.loads(frame)
            if (answer := self._answers.get(event.get("echo"))) and not answer.done():
                answer.set_result(event)
            elif event.get("group_id") in self._groups and event.get("user_id") != event.get("self_id"):
                place = Place(str(event["group_id"]), str(event["group_id"]), str(event.get("message_id")))
                if event.get("post_type") == "message" and event.get("message_type") == "group":
                    _receive(event, place, listener)
                elif event.get("notice_type") == "group_recall":
                    listener.on_delete(place)


def _receive(event: Json, place: Place, listener: Listener) -> None:
    message, sender = event["message"], event.get("sender") or {}
    segments = _segments(message) if isinstance(message, str) else message
    text = "".join(
        " ".join(str(segment["data"].get(field) or "") for field in _SHOWN_FIELDS.get(segment["type"], ()))
        for segment in segments
    )
    reply_to = next((str(segment["data"].get("id")) for segment in segments if segment["type"] == "reply"), None)
    author = str(event["user_id"])
    report = _REPORT.fullmatch(text)
    if reply_to and report:
        listener.on_report(Place(place.group, place.channel, reply_to), author, report[1] or "")
    name = sender.get("card") or sender.get("nickname") or ""
    is_staff = sender.get("role") in ("owner", "admin")
    listener.on_message(Message(place, text, author, name, is_staff, reply_to=reply_to, is_relayed=bool(report)))


def _segments(cq_string: str) -> list[Json]:
    parts = _CQ_CODE.split(cq_string)
    segments: list[Json] = []
    for text, kind, fields in itertools.zip_longest(parts[::3], parts[1::3], parts[2::3], fillvalue=""):
        pairs = (field.partition("=") for field in fields.split(",")[1:])
        data = {name: html.unescape(value) for name, _, value in pairs}
        segments += [{"type": "text", "data": {"text": html.unescape(text)}}, {"type": kind, "data": data}]
    return segments
