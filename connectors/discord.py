"""Discord servers, through discord.py, which waits out rate limits and reconnects by itself."""

import asyncio
import logging
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta

import aiohttp
import discord
from discord import app_commands
from yarl import URL

from connectors.platform import ConnectError, Listener, Message, Place, Refused

_LONGEST_MESSAGE = 2000
# Edits that are made while the connection is down arrive when it resumes.
_RECENT = timedelta(hours=1)
_TO_READ = ("view_channel",)
_TO_DO = {
    "delete": ("manage_messages", "send_messages", "send_messages_in_threads", "add_reactions", "read_message_history"),
    "mute": ("moderate_members",),
}
_THANKS = ("Thank you. Your report is on its way to the moderators.", "谢谢，你的举报将转交审核员。")
_THANKS_WITH_NO_CHANNEL = (
    "Thank you. This bot cannot alert the moderators, so please write to one as well.",
    "谢谢。本机器人无法通知审核员，请同时直接联系审核员。",
)

log = logging.getLogger(__name__)


class Discord:
    name = "discord"

    def __init__(
        self, token: str, groups: Collection[int], moderators: int | None, needs: Collection[str], api: str | None
    ) -> None:
        """`groups` are servers. `needs` are those of `delete` and `mute` that the bot will do."""
        self._token, self._groups, self.moderators, self._needs = token, set(groups), moderators, needs
        if api:  # the library has no setting for a proxy of the API
            discord.http.Route.BASE = api.rstrip("/")
            gateway = URL(api).with_scheme("wss" if api.startswith("https") else "ws")
            discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = gateway
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        intents = discord.Intents(guilds=True, guild_messages=True, message_content=True)
        self._client = discord.Client(
            intents=intents, allowed_mentions=discord.AllowedMentions.none(), max_messages=None
        )
        self._ready = asyncio.Event()

    async def run(self, listener: Listener) -> None:
        commands = self._listen(listener)
        try:
            async with self._client, asyncio.TaskGroup() as tasks:
                await self._client.login(self._token)
                tasks.create_task(self._client.connect())
                await self._client.wait_until_ready()
                self._check_permissions()
                await commands.sync()
                self._ready.set()
        except ExceptionGroup as failures:
            raise _explained(failures.exceptions[0]) from None

    async def wait_until_ready(self) -> None:
        await self._ready.wait()

    async def delete(self, place: Place) -> bool:
        with _refusals(), suppress(discord.NotFound):
            await self._message(place).delete()
            return True
        return False

    async def post_concealed(self, place: Place, heading: str, text: str) -> str | None:
        content = f"{_inert(heading)}\n||{_inert(text)} ||"
        if len(content) > _LONGEST_MESSAGE:
            return None
        with _refusals():
            return str((await self._message(place).channel.send(content, suppress_embeds=True, silent=True)).id)

    async def mark_ambiguous(self, place: Place, marked: bool) -> None:
        assert self._client.user
        message = self._message(place)
        with _refusals(), suppress(discord.NotFound):
            await (message.add_reaction("🤔") if marked else message.remove_reaction("🤔", self._client.user))

    async def mute(self, group: str, author_id: str, seconds: int) -> None:
        with _refusals():
            if guild := self._client.get_guild(int(group)):
                member = await guild.fetch_member(int(author_id))
                await member.timeout(timedelta(seconds=seconds) if seconds else None)

    async def tell_author(self, author_id: str, text: str) -> None:
        with _refusals():
            private = await self._client.create_dm(discord.Object(int(author_id)))
            await private.send(discord.utils.escape_mentions(text)[:_LONGEST_MESSAGE], suppress_embeds=True)

    async def tell_moderators(self, text: str) -> None:
        if self.moderators:
            with _refusals():
                await self._client.get_partial_messageable(self.moderators).send(text, suppress_embeds=True)

    def _message(self, place: Place) -> discord.PartialMessage:
        return self._client.get_partial_messageable(int(place.channel)).get_partial_message(int(place.message))

    def _listen(self, listener: Listener) -> app_commands.CommandTree:
        client, commands = self._client, app_commands.CommandTree(self._client)

        @client.event
        async def on_message(message: discord.Message) -> None:
            self._receive(message, listener, is_edit=False)

        @client.event
        async def on_raw_message_edit(event: discord.RawMessageUpdateEvent) -> None:
            # A pin or a link preview causes an update too, however old the message is.
            if (edited := event.message.edited_at) and discord.utils.utcnow() - edited < _RECENT:
                self._receive(event.message, listener, is_edit=True)

        @client.event
        async def on_raw_message_delete(event: discord.RawMessageDeleteEvent) -> None:
            listener.on_delete(Place(str(event.guild_id), str(event.channel_id), str(event.message_id)))

        @client.event
        async def on_raw_bulk_message_delete(event: discord.RawBulkMessageDeleteEvent) -> None:
            for message in event.message_ids:
                listener.on_delete(Place(str(event.guild_id), str(event.channel_id), str(message)))

        @commands.context_menu(name="Report")
        @app_commands.guild_only()
        async def report(interaction: discord.Interaction, message: discord.Message) -> None:
            place = Place(str(interaction.guild_id), str(message.channel.id), str(message.id))
            listener.on_report(place, str(interaction.user.id), "")
            english, chinese = _THANKS if self.moderators else _THANKS_WITH_NO_CHANNEL
            thanks = chinese if str(interaction.locale).startswith("zh") else english
            await interaction.response.send_message(thanks, ephemeral=True)

        return commands

    def _receive(self, message: discord.Message, listener: Listener, *, is_edit: bool) -> None:
        author, reference = message.author, message.reference
        ignored = author == self._client.user or message.is_system() or message.channel.id == self.moderators
        if ignored or not message.guild or message.guild.id not in self._groups:
            return
        is_reply = reference and message.type is discord.MessageType.reply
        listener.on_message(
            Message(
                Place(str(message.guild.id), str(message.channel.id), str(message.id)),
                "\n".join([message.content, *(forwarded.content for forwarded in message.message_snapshots)]),
                str(author.id),
                author.display_name,
                # A log bot quotes what others wrote, and only staff can add one.
                author.bot or (isinstance(author, discord.Member) and author.guild_permissions.manage_messages),
                author.created_at,
                str(reference.message_id) if reference and is_reply else None,
                is_relayed=bool(message.message_snapshots) and not message.content,
                has_media=bool(message.attachments or message.stickers),
                is_edit=is_edit,
            )
        )

    def _check_permissions(self) -> None:
        for guild in self._client.guilds:
            if guild.id not in self._groups:
                log.info("the server %s is not moderated; add it with --group=%s", guild.id, guild.id)
        for group in self._groups:
            if not (server := self._client.get_guild(group)):
                raise ConnectError(f"the bot is not a member of the server {group}; invite it")
            wanted = [*_TO_READ, *(name for need in self._needs for name in _TO_DO[need])]
            if missing := [name for name in wanted if not getattr(server.me.guild_permissions, name)]:
                names = ", ".join(name.replace("_", " ").title() for name in missing)
                raise ConnectError(f"in the server {group} the bot lacks the permissions: {names}")
        if self.moderators:
            channel = self._client.get_channel(self.moderators)
            if (
                not isinstance(channel, discord.TextChannel)
                or not channel.permissions_for(channel.guild.me).send_messages
            ):
                raise ConnectError(f"the bot cannot write in the moderators' channel {self.moderators}")


def _explained(failure: Exception) -> Exception:
    if isinstance(failure, discord.LoginFailure):
        return ConnectError("Discord does not accept FENCUN_BOT_TOKEN")
    if isinstance(failure, discord.PrivilegedIntentsRequired):
        return ConnectError("turn on the Message Content intent, on the bot's page in Discord's developer portal")
    if isinstance(failure, discord.DiscordException | aiohttp.ClientError | OSError):
        return ConnectError(f"Discord cannot be reached: {type(failure).__name__}")
    return failure


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except discord.HTTPException as error:
        raise Refused(f"{error.text}, code {error.code}") from None
    except (aiohttp.ClientError, OSError) as error:
        raise Refused(type(error).__name__) from None


def _inert(text: str) -> str:
    return discord.utils.escape_mentions(discord.utils.escape_markdown(text, ignore_links=False))
