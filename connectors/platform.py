"""What the bridge needs of a chat platform. An adapter only translates."""

from dataclasses import dataclass
from datetime import datetime
from typing import Protocol


class ConnectError(Exception):
    """The bot cannot start. The message is one line that names the cure."""


class Refused(Exception):
    """The platform would not do it. The message holds no user's text."""


@dataclass(frozen=True, slots=True)
class Place:
    """Of a message."""

    group: str
    """The group or server, within which an author can be muted."""
    channel: str
    message: str


@dataclass(frozen=True, slots=True)
class Message:
    place: Place
    text: str
    """With the targets of any hidden links."""
    author_id: str
    author_name: str = ""
    is_staff: bool = False
    author_created_at: datetime | None = None
    reply_to: str | None = None
    """A message of the same channel."""
    quoted: str = ""
    """Text from elsewhere that the message shows."""
    quoted_author_id: str | None = None
    is_relayed: bool = False
    """It is a report or a forward, so its words may be those of somebody whom its author complains of."""
    has_media: bool = False
    is_edit: bool = False


class Listener(Protocol):
    def on_message(self, message: Message) -> None:
        """For an edit too."""

    def on_delete(self, place: Place) -> None: ...

    def on_report(self, place: Place, reporter_id: str, reason: str) -> None: ...

    def on_move(self, chat: int, new_id: int) -> None:
        """A group, or the moderators' channel, has been given another id."""

    def moves(self) -> dict[int, int]:
        """The new id for each old one, from earlier runs too."""


class Platform(Protocol):
    """Its methods wait out rate limits, and raise Refused. No text that they send may act as a mention or command."""

    name: str
    moderators: int | None
    """The id of their channel."""

    async def run(self, listener: Listener) -> None:
        """Check permissions, raising ConnectError if one is missing, and then listen for ever."""

    async def wait_until_ready(self) -> None: ...

    async def delete(self, place: Place) -> bool:
        """False if it was already gone."""

    async def post_concealed(self, place: Place, heading: str, text: str) -> str | None:
        """Beside a message, with the text behind a spoiler. The new message's id; None if there are no spoilers."""

    async def mark_ambiguous(self, place: Place, marked: bool) -> None: ...

    async def mute(self, group: str, author_id: str, seconds: int) -> None:
        """0 lifts it."""

    async def tell_author(self, author_id: str, text: str) -> None: ...

    async def tell_moderators(self, text: str) -> None: ...
