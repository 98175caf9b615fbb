"""What platforms export: Telegram, DiscordChatExporter, Waline and Artalk as JSON, and Disqus and WordPress as XML.

Each is streamed, and only the fields named here are kept. Waline's export also holds its users' passwords.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any, TextIO
from xml.etree.ElementTree import Element, ParseError

import ijson
from cachetools import FIFOCache
from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from readers.decoding import FileError

_REMEMBERED_PARENTS, _LONGEST_PARENT = 100_000, 400
_TELLING_EVENTS = 2000
_LONGEST_TEXT, _LONGEST_NAME = 20_000, 200
# A status that is not here, such as pending, is no decision.
_ACTIONS = {"1": "allow", "approved": "allow", "spam": "remove", "trash": "remove"}


@dataclass(frozen=True, slots=True)
class Message:
    id: str
    text: str
    author_id: object = None
    author_name: object = None
    reply_to: object = None
    time: object = None
    action: str | None = "allow"
    """What the platform's moderators did. A chat's export holds only what they left up."""


class _Utf8:
    """The decoded file as the bytes that ijson wants."""

    def __init__(self, file: TextIO) -> None:
        file.seek(0)
        self._file = file

    def read(self, size: int) -> bytes:
        return self._file.read(size).lstrip("\ufeff").encode(errors="replace")


def json_export(file: TextIO, name: str) -> Iterator[dict[str, Any]] | None:
    """None if the file is no such export."""
    keys: set[str] = set()
    try:
        keys.update(place for place, _, _ in islice(ijson.parse(_Utf8(file)), _TELLING_EVENTS))
    except ijson.JSONError:  # JSON Lines, or a fault that the caller will name
        keys &= {"item.rid", "item.nick"}
    formats: list[tuple[set[str], str, Callable[[TextIO, str], Iterable[Message]]]] = [
        ({"guild", "messages"}, "messages.item", _discord),
        ({"type", "messages"}, "", _telegram),
        ({"type", "tables"}, "data.Comment.item", _waline),
        ({"item.rid", "item.nick", "item.content"}, "item", _artalk),
        ({"about"}, "chats.list.item.", _telegram),
        ({"chats"}, "chats.list.item.", _telegram),
    ]
    file.seek(0)
    return next((_with_parents(read(file, place), name) for needs, place, read in formats if needs <= keys), None)


def xml_export(file: TextIO, name: str) -> Iterator[dict[str, Any]]:
    # WordPress plugins often leave blank lines before the declaration, where XML allows none.
    blanks = max(file.read(1024).find("<"), 0)
    file.seek(0)
    file.read(blanks)
    return _with_parents(_comments(file, name), name)


def _with_parents(messages: Iterable[Message], name: str) -> Iterator[dict[str, Any]]:
    """As a row's fields. A message with no words, such as a photo, is left out."""
    texts: FIFOCache[str, str] = FIFOCache(_REMEMBERED_PARENTS)
    try:
        for message in messages:
            if message.text.strip():
                texts[message.id] = message.text[:_LONGEST_PARENT]
                author = _fit_name(message.author_name)
                who = {"authorid": message.author_id or author, "authorname": author}
                about = {"parent": texts.get(str(message.reply_to)) if message.reply_to else None, "time": message.time}
                decided = {"action": message.action} if message.action else {"undecided": True}
                fields = {key: str(value) for key, value in (who | about).items() if value}
                # A blog takes longer comments than a post may be, and one of them must not stop the whole export.
                for number, start in enumerate(range(0, len(message.text), _LONGEST_TEXT), 1):
                    part = {"id": f"{message.id}#{number}" if start else message.id}
                    yield part | {"text": message.text[start : start + _LONGEST_TEXT], **fields, **decided}
    except (ijson.JSONError, ParseError) as error:
        raise FileError(f"{name} is damaged or cut short: {str(error).splitlines()[0]}") from None
    except DefusedXmlException:
        raise FileError(f"{name} declares entities of its own, which no export does") from None
    except (KeyError, TypeError, AttributeError) as error:
        raise FileError(f"{name} is not laid out as its platform's export is: {error!r}") from None
    if not texts:
        raise FileError(f"{name} looks like a platform's export, but holds no message with any text")


def _fit_name(name: object) -> str:
    """Commenters choose their own names, and one that no post could carry must not stop the whole export."""
    return re.sub(r"[\0-\x1f\x7f]", " ", str(name or ""))[:_LONGEST_NAME]


def _telegram(file: TextIO, chat_place: str) -> Iterator[Message]:
    """A full export has many chats, and ids are unique only within one."""
    chat = ""

    def noting_the_chat() -> Iterator[tuple[str, str, Any]]:
        nonlocal chat
        for event in ijson.parse(_Utf8(file)):
            chat = str(event[2]) if event[0] == f"{chat_place}id" else chat
            yield event

    def words(part: str | dict[str, str]) -> str:
        return part if isinstance(part, str) else f"{part['text']} {part['href']} " if "href" in part else part["text"]

    for item in ijson.items(noting_the_chat(), f"{chat_place}messages.item"):
        if item["type"] == "message":
            text = item["text"] if isinstance(item["text"], str) else "".join(map(words, item["text"]))
            parent = item.get("reply_to_message_id")
            yield Message(
                f"{chat}/{item['id']}",
                text,
                item.get("from_id"),
                item.get("from"),
                parent and f"{chat}/{parent}",
                item.get("date_unixtime"),
            )


def _discord(file: TextIO, place: str) -> Iterator[Message]:
    for item in ijson.items(_Utf8(file), place):
        author = item["author"]
        if item.get("type", "Default") in ("Default", "Reply") and not author.get("isBot"):
            text = "\n".join(filter(None, [item["content"], (item.get("forwardedMessage") or {}).get("content")]))
            parent = (item.get("reference") or {}).get("messageId")
            yield Message(
                item["id"], text, author["id"], author.get("nickname") or author["name"], parent, item.get("timestamp")
            )


def _waline(file: TextIO, place: str) -> Iterator[Message]:
    for item in ijson.items(_Utf8(file), place):
        about = item.get("user_id"), item.get("nick"), item.get("pid"), item.get("insertedAt")
        yield Message(str(item["objectId"]), item["comment"] or "", *about, _ACTIONS.get(item.get("status")))


def _artalk(file: TextIO, place: str) -> Iterator[Message]:
    for item in ijson.items(_Utf8(file), place):
        parent, action = item["rid"] != "0" and item["rid"], None if item.get("is_pending") == "true" else "allow"
        yield Message(item["id"], item["content"], None, item["nick"], parent, item.get("created_at", "")[:19], action)


def _comments(file: TextIO, name: str) -> Iterator[Message]:
    root = ""
    for event, element in iterparse(file, ("start", "end")):
        tag = element.tag.rpartition("}")[2]
        root = root or tag
        if root not in ("disqus", "rss"):
            raise FileError(f"{name} is XML, but not an export of Disqus or WordPress")
        if event == "end" and tag in ("post", "comment", "thread", "item"):
            if (root, tag) == ("disqus", "post"):
                yield _disqus(element)
            elif tag == "comment" and element.findtext("{*}comment_type") not in ("pingback", "trackback"):
                yield _wordpress(element)
            element.clear()


def _disqus(post: Element) -> Message:
    """A deleted post is no decision, since its author may have deleted it."""
    own_id, parent = "{http://disqus.com/disqus-internals}id", post.find("{*}parent")
    action = (
        "remove"
        if post.findtext("{*}isSpam") == "true"
        else None
        if post.findtext("{*}isDeleted") == "true"
        else "allow"
    )
    author = post.findtext("{*}author/{*}username"), post.findtext("{*}author/{*}name")
    reply_to = None if parent is None else parent.get(own_id)
    return Message(
        post.attrib[own_id], post.findtext("{*}message", ""), *author, reply_to, post.findtext("{*}createdAt"), action
    )


def _wordpress(comment: Element) -> Message:
    def field(name: str) -> str:
        return comment.findtext(f"{{*}}comment_{name}", "")

    user, parent = (field(name) if field(name) != "0" else None for name in ("user_id", "parent"))
    return Message(
        field("id"), field("content"), user, field("author"), parent, field("date_gmt"), _ACTIONS.get(field("approved"))
    )
