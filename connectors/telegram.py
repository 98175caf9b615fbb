"""Telegram groups, through aiogram."""

import asyncio
import logging
import re
import time
from collections.abc import Collection
from contextlib import suppress
from typing import Any, TypeVar

from aiogram import Bot, methods, types
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer
from aiogram.exceptions import (
    AiogramError,
    ClientDecodeError,
    TelegramConflictError,
    TelegramMigrateToChat,
    TelegramNetworkError,
    TelegramRetryAfter,
    TelegramServerError,
)
from aiogram.utils.token import TokenValidationError
from cachetools import TTLCache
from pydantic import ValidationError

from connectors.platform import ConnectError, Listener, Message, Place, Refused

T = TypeVar("T")

_POLL_SECONDS, _TRIES = 30, 5
_LONGEST_MESSAGE = 4096
# Telegram makes a mention or a command of these by itself, whatever entities are sent.
_ACTIVE = re.compile(r"(?<![\w/:])([@/])(?=\w)")
_REPORT = re.compile(r"/report(?:@\w+)?(?:\s+(.*))?", re.DOTALL)
# The fields of a rich message's parts that readers see, in order, each with what stands between its items.
_RICH_TEXTS = dict.fromkeys(("summary", "text", "alternative_text", "expression", "button"), "")
_RICH_TEXTS |= dict.fromkeys(("blocks", "items", "cells", "buttons"), "\n")
_RICH_TEXTS |= dict.fromkeys(("caption", "credit", "web_app", "login_url"), "")
_RICH_TARGETS = ("url", "email_address", "phone_number")

log = logging.getLogger(__name__)


class Telegram:
    name = "telegram"

    def __init__(
        self, token: str, groups: Collection[int], moderators: int | None, needs: Collection[str], api: str | None
    ) -> None:
        """`needs` are those of `delete` and `mute` that the bot will do."""
        try:
            self._bot = Bot(token, AiohttpSession(api=TelegramAPIServer.from_base(api) if api else PRODUCTION))
        except TokenValidationError:
            raise ConnectError("FENCUN_BOT_TOKEN is not a Telegram token; BotFather gives one like 123:abc") from None
        self._groups, self.moderators, self._needs = set(groups), moderators, needs
        self._staff: TTLCache[int, set[int]] = TTLCache(1000, 300)
        self._strange: TTLCache[int, bool] = TTLCache(1000, 3600)
        self._new_ids: dict[int, int] = {}
        self._ready = asyncio.Event()

    async def run(self, listener: Listener) -> None:
        self._on_move = listener.on_move
        for chat, new_id in listener.moves().items():
            self._follow(chat, new_id)
        try:
            await self._check_permissions()
            self._ready.set()
            await self._poll(listener)
        finally:
            await self._bot.session.close()

    async def wait_until_ready(self) -> None:
        await self._ready.wait()

    async def delete(self, place: Place) -> bool:
        try:
            await self._call(methods.DeleteMessage(chat_id=place.channel, message_id=int(place.message)))
        except Refused as refusal:
            if "not found" not in str(refusal):
                raise
            return False
        return True

    async def post_concealed(self, place: Place, heading: str, text: str) -> str | None:
        heading, text = f"{_inert(heading)}\n", _inert(text)
        if _length(heading + text) > _LONGEST_MESSAGE:
            return None
        stand_in = methods.SendMessage(
            chat_id=place.channel,
            text=heading + text,
            entities=[types.MessageEntity(type="spoiler", offset=_length(heading), length=_length(text))],
            # As a reply, it lands in the same topic.
            reply_parameters=types.ReplyParameters(message_id=int(place.message)),
            link_preview_options=types.LinkPreviewOptions(is_disabled=True),
            disable_notification=True,
        )
        return str((await self._call(stand_in)).message_id)

    async def mark_ambiguous(self, place: Place, marked: bool) -> None:
        reaction = [types.ReactionTypeEmoji(emoji="🤔")] if marked else []
        with suppress(Refused):  # a group may have turned reactions off
            await self._call(
                methods.SetMessageReaction(chat_id=place.channel, message_id=int(place.message), reaction=[*reaction])
            )

    async def mute(self, group: str, author_id: str, seconds: int) -> None:
        allowed = types.ChatPermissions.model_validate(dict.fromkeys(types.ChatPermissions.model_fields, not seconds))
        until = int(time.time()) + seconds if seconds else None
        await self._call(
            methods.RestrictChatMember(chat_id=group, user_id=int(author_id), permissions=allowed, until_date=until)
        )

    async def tell_author(self, author_id: str, text: str) -> None:
        if int(author_id) < 0:  # a channel, or a group's anonymous admin, where all would read it
            raise Refused("its author is not a person")
        await self._send(int(author_id), text)

    async def tell_moderators(self, text: str) -> None:
        if self.moderators:
            await self._send(self.moderators, text)

    async def _send(self, chat: int, text: str) -> None:
        no_preview = types.LinkPreviewOptions(is_disabled=True)
        await self._call(methods.SendMessage(chat_id=chat, text=_inert(text), link_preview_options=no_preview))

    async def _call(self, method: methods.TelegramMethod[T]) -> T:
        for _ in range(_TRIES):
            try:
                return await self._bot(method)
            except TelegramRetryAfter as limit:
                await asyncio.sleep(limit.retry_after)
                # A mute that ends less than 30 seconds ahead would last for ever.
                if isinstance(method, methods.RestrictChatMember) and isinstance(method.until_date, int):
                    method.until_date += limit.retry_after
            except TelegramMigrateToChat as moved:
                self._follow(int(dict(method)["chat_id"]), moved.migrate_to_chat_id)
                # A supergroup numbers its messages anew, so there the same id would be another message's.
                if getattr(method, "message_id", None) or getattr(method, "reply_parameters", None):
                    raise Refused("its group has become a supergroup") from None
                method = method.model_copy(update={"chat_id": moved.migrate_to_chat_id})
            except (TelegramNetworkError, TelegramServerError) as error:
                if isinstance(method, methods.SendMessage):  # it may have arrived
                    raise Refused(type(error).__name__) from None
                await asyncio.sleep(1)
            except AiogramError as error:
                raise Refused(getattr(error, "message", type(error).__name__)) from None
        raise Refused("Telegram does not answer")

    def _follow(self, chat: int, new_id: int) -> None:
        """A group that becomes a supergroup gets a new id. The old one stays, since its last messages may be unread."""
        if chat in self._new_ids or chat not in (*self._groups, self.moderators):
            return
        self._new_ids[chat] = new_id
        self._on_move(chat, new_id)
        if chat in self._groups:
            self._groups.add(new_id)
            log.warning("the group %s is now a supergroup, and the bot follows it; use --group=%s", chat, new_id)
        if chat == self.moderators:
            self.moderators = new_id
            log.warning("the chat %s is now a supergroup, and alerts follow it; use --moderators=%s", chat, new_id)

    async def _check_permissions(self) -> None:
        place = "Telegram"
        try:
            me = await self._call(methods.GetMe())
            for group in self._groups - self._new_ids.keys():
                place = f"the group {group}"
                member = await self._call(methods.GetChatMember(chat_id=group, user_id=me.id))
                if not isinstance(member, types.ChatMemberAdministrator):
                    raise ConnectError(f"make the bot an admin of {place}; without that it does not see all messages")
                rights = {"delete": member.can_delete_messages, "mute": member.can_restrict_members}
                names = {"delete": "Delete messages", "mute": "Ban users"}
                if missing := [names[need] for need in self._needs if not rights[need]]:
                    raise ConnectError(f"in {place} the bot lacks the right to: {', '.join(missing)}")
            if self.moderators:
                place = f"the moderators' chat {self.moderators}"
                await self._call(methods.GetChatMember(chat_id=self.moderators, user_id=me.id))
        except Refused as refusal:
            raise ConnectError(f"the bot cannot reach {place}: {refusal}") from None

    async def _poll(self, listener: Listener) -> None:
        offset = None
        while True:
            try:
                updates = await self._updates(offset)
            except TelegramConflictError:
                raise ConnectError("another program, or a webhook, is receiving this bot's messages") from None
            except AiogramError as error:
                log.warning("Telegram does not answer: %s", type(error).__name__)
                await asyncio.sleep(getattr(error, "retry_after", 5))
                continue
            for update in updates:
                offset = update.update_id + 1
                if message := update.message or update.edited_message:
                    await self._receive(message, listener, is_edit=not update.message)

    async def _updates(self, offset: int | None) -> list[types.Update]:
        """aiogram rejects a whole batch for one kind of message that is newer than itself, which would stop the bot."""
        wanted = ["message", "edited_message"]
        try:
            return await self._bot.get_updates(offset, 100, _POLL_SECONDS, wanted, _POLL_SECONDS + 10)
        except ClientDecodeError as error:
            if not isinstance(error.data, dict) or not error.data.get("ok"):
                raise
            return [_update_from(fields) for fields in error.data["result"]]

    async def _receive(self, message: types.Message, listener: Listener, *, is_edit: bool) -> None:
        chat, sender = message.chat.id, message.sender_chat or message.from_user
        if message.migrate_to_chat_id or message.migrate_from_chat_id:
            self._follow(message.migrate_from_chat_id or chat, message.migrate_to_chat_id or chat)
            return
        if chat not in self._groups:
            if message.chat.type != "private" and chat != self.moderators and chat not in self._strange:
                self._strange[chat] = True
                log.info("the group %s is not moderated; add it with --group=%s", chat, chat)
            return
        if not sender:
            return
        links = [entity.url for entity in message.entities or message.caption_entities or [] if entity.url]
        text = message.text or message.caption or _flattened(getattr(message, "rich_message", None), links)
        place = Place(str(chat), str(chat), str(message.message_id))
        # In a topic, a message that answers nothing is given the topic's opening as its parent.
        parent = message.reply_to_message
        reply_to = str(parent.message_id) if parent and not parent.forum_topic_created else None
        report = _REPORT.fullmatch(text)
        if reply_to and report:
            listener.on_report(Place(place.group, place.channel, reply_to), str(sender.id), report[1] or "")
        official = sender.id == chat or bool(message.is_automatic_forward)
        listener.on_message(
            Message(
                place,
                " ".join([text, *links]),
                str(sender.id),
                sender.full_name,
                official or sender.id in await self._staff_of(chat),
                reply_to=reply_to,
                quoted=message.quote.text if message.quote and message.external_reply else "",
                quoted_author_id=_author_of(message.external_reply.origin) if message.external_reply else None,
                is_relayed=bool(report) or _forwards_another_person(message.forward_origin, sender.id),
                has_media=message.text is None,
                is_edit=is_edit,
            )
        )

    async def _staff_of(self, chat: int) -> set[int]:
        if chat not in self._staff:
            with suppress(Refused):
                admins = await self._call(methods.GetChatAdministrators(chat_id=chat))
                self._staff[chat] = {member.user.id for member in admins}
        return self._staff.get(chat, set())


def _update_from(fields: dict[str, Any]) -> types.Update:
    try:
        return types.Update.model_validate(fields)
    except ValidationError:
        log.warning("update %s is of a kind that this aiogram cannot read, and was not judged", fields["update_id"])
        return types.Update(update_id=fields["update_id"])


def _flattened(part: Any, links: list[str], between: str = "") -> str:
    """The words of a rich message, whose targets are added to `links`. An older aiogram gives its parts as dicts."""
    if isinstance(part, str | None):
        return part or ""
    if isinstance(part, list):
        return between.join(_flattened(each, links, between) for each in part)
    fields = dict(part)
    links += (fields[name] for name in _RICH_TARGETS if fields.get(name))
    return "\n".join(filter(None, (_flattened(fields.get(name), links, gap) for name, gap in _RICH_TEXTS.items())))


def _author_of(origin: types.MessageOrigin) -> str | None:
    author = (
        getattr(origin, "sender_user", None) or getattr(origin, "sender_chat", None) or getattr(origin, "chat", None)
    )
    return str(author.id) if author else None


def _forwards_another_person(origin: types.MessageOrigin | None, sender_id: int) -> bool:
    """A channel's post does not count, since forwarding one is how spam is spread."""
    if isinstance(origin, types.MessageOriginUser):
        return origin.sender_user.id != sender_id
    return isinstance(origin, types.MessageOriginHiddenUser)


def _inert(text: str) -> str:
    return _ACTIVE.sub("\\1\u2060", text)


def _length(text: str) -> int:
    """Telegram counts in UTF-16."""
    return len(text.encode("utf-16-le")) // 2
