"""Find one author's words: in their own posts, and in the context of others'."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, func, select, true

from service.storage.decision_rows import with_title
from service.storage.tables import decisions

# A platform may cut a parent short, so context that names no author is compared by this much of its opening.
_LEAST_OPENING, _OPENING = 12, 40
# On PostgreSQL a row with a lower `seq` can commit later, so this many of the latest rows are searched again.
_IN_FLIGHT = 20_000


@dataclass(frozen=True, slots=True)
class Author:
    id: str
    community: str | None
    """None for all."""

    def within(self, table: Any) -> ColumnElement[bool]:
        return table.c.community == self.community if self.community else true()

    @property
    def post_keys(self) -> Select[Any]:
        return select(decisions.c.post_key).where(self.within(decisions), decisions.c.author_id == self.id)

    @property
    def wrote(self) -> ColumnElement[bool]:
        """Matches every wording of a post if any of its wordings names this author."""
        keys = self.post_keys.correlate(None)
        return decisions.c.id.in_(keys) | (decisions.c.post_key.in_(keys) & (decisions.c.post_key != decisions.c.id))


class Quotations:
    """Their words in the context of others' posts."""

    def __init__(self, connection: Connection, author: Author) -> None:
        self._author = author
        own = select(decisions.c.community, decisions.c.text, decisions.c.post_json)
        self._by_opening: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
        for community, text, post_json in connection.execute(own.where(author.wrote, decisions.c.text.is_not(None))):
            for quotable in {text, with_title(text, post_json) or text}:
                self._by_opening[community, quotable[:_LEAST_OPENING]].append(quotable)
        self.searched = (connection.scalar(select(func.max(decisions.c.seq))) or 0) - _IN_FLIGHT

    def may_be_theirs(self, community: str, earlier: dict[str, str]) -> bool:
        """Enough to erase it."""
        if author := earlier.get("author_id"):
            return author == self._author.id
        return bool(earlier["text"]) and self._opens_a_post(community, earlier["text"], _OPENING)

    def is_theirs(self, community: str, earlier: dict[str, str]) -> bool:
        """Enough to hand it over: it names them, or all of it is in a post of theirs."""
        if author := earlier.get("author_id"):
            return author == self._author.id
        return self._opens_a_post(community, earlier["text"])

    def find(self, connection: Connection, after: int = 0) -> Iterator[tuple[str, list[str]]]:
        """The id of each decision whose context may quote the author, with the words that are surely theirs.

        It reads every row with context, so it should hold no lock.
        """
        query = select(decisions.c.id, decisions.c.community, decisions.c.post_json).where(
            self._author.within(decisions), decisions.c.seq > after, decisions.c.post_json.contains('"context"')
        )
        for name, community, post_json in connection.execute(query.execution_options(yield_per=1000)):
            context = json.loads(post_json).get("context", [])
            if any(self.may_be_theirs(community, earlier) for earlier in context):
                yield name, [earlier["text"] for earlier in context if self.is_theirs(community, earlier)]

    def _opens_a_post(self, community: str, quoted: str, compared: int | None = None) -> bool:
        alike = self._by_opening.get((community, quoted[:_LEAST_OPENING]), [])
        return any(text.startswith(quoted.rstrip(".… ")[:compared]) for text in alike)
