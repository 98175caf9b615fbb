"""Erasures that may have happened while a post was being assessed, before it was stored."""

import hashlib
import time

from sqlalchemy import Connection, delete, insert, select

from agent.post import Earlier
from service.posts import PostRequest
from service.storage.tables import erasures

_KEPT_SECONDS = 3600
# A post may have inherited erased data at any time until the erasure committed, so allow this long for the commit.
_COMMIT_SECONDS = 60
_ALL = select(erasures.c.author_digest, erasures.c.community, erasures.c.at)


class RecentErasures:
    def __init__(self, connection: Connection) -> None:
        """On PostgreSQL, reading the table also makes an erasure that begins now wait for this transaction."""
        self._rows = connection.execute(_ALL).all()

    def applied_to(self, post: PostRequest, arrived: float, *, inherits: bool) -> PostRequest:
        """The post itself if no erasure touches it; or else a copy without the erased words."""
        since = arrived - _COMMIT_SECONDS * inherits
        erased = {digest for digest, community, at in self._rows if at >= since and community in (None, post.community)}
        if not erased:
            return post
        if _digest(post.author_id) in erased:
            return post.model_copy(update={"store": False, "author_id": None, "thread_id": None})
        # Context that names no author may be theirs.
        context = [
            earlier if earlier.author_id and _digest(earlier.author_id) not in erased else Earlier(text="")
            for earlier in post.context
        ]
        return post if context == post.context else post.model_copy(update={"context": context})


def hold_off_posts(connection: Connection) -> None:
    """Wait for the posts that are being recorded, and block new ones until this transaction ends."""
    if connection.dialect.name == "postgresql":  # SQLite has one writer at a time
        connection.exec_driver_sql(f"LOCK TABLE {erasures.name}")


def note_erasure(connection: Connection, community: str | None, author: str) -> None:
    connection.execute(insert(erasures).values(author_digest=_digest(author), community=community, at=time.time()))


def forget_old_erasures(connection: Connection) -> None:
    connection.execute(delete(erasures).where(erasures.c.at < time.time() - _KEPT_SECONDS))


def _digest(author: str | None) -> str:
    return hashlib.sha256(author.encode()).hexdigest() if author else ""
