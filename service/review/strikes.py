"""An author's record in one community. A post earns one strike at most, and strikes fade."""

import time
from collections import defaultdict
from collections.abc import Collection
from typing import Literal

from pydantic import BaseModel
from sqlalchemy import Connection, bindparam, delete, select

from service.policy.communities import Community
from service.storage.database import upsert
from service.storage.decision_rows import DecisionRow, ever_at_risk
from service.storage.tables import strikes
from service.webhooks.events import emit

Sanction = Literal["warn", "mute", "ban"]

_OF_AUTHORS = select(strikes.c.community, strikes.c.author_id, strikes.c.created_at).where(
    strikes.c.author_id.in_(bindparam("authors", expanding=True))
)


class AuthorRecord(BaseModel):
    strikes: float
    """A new strike counts 1, and half as much after each half-life."""
    recommended: Sanction | None


class Records:
    """Several authors' strikes, read at once."""

    def __init__(self, connection: Connection, authors: Collection[str]) -> None:
        self._times: defaultdict[tuple[str, str | None], list[float]] = defaultdict(list)
        for community, author, at in connection.execute(_OF_AUTHORS, {"authors": [*authors]}) if authors else ():
            self._times[community, author].append(at)

    def add(self, community: str, author: str | None) -> None:
        self._times[community, author].append(time.time())

    def weight(self, community: str, author: str | None, settings: Community) -> float:
        now, half_life = time.time(), settings.strike_half_life_days * 86_400
        return float(sum(0.5 ** (max(now - at, 0) / half_life) for at in self._times.get((community, author), ())))


def author_record(connection: Connection, community: str, author: str, settings: Community) -> AuthorRecord:
    weight = Records(connection, [author]).weight(community, author, settings)
    steps: list[tuple[Sanction, int]] = [
        ("ban", settings.ban_at),
        ("mute", settings.mute_at),
        ("warn", settings.warn_at),
    ]
    # Rounded, or two strikes a minute apart would never quite make two.
    recommended = next((sanction for sanction, count in steps if round(weight) >= count), None)
    return AuthorRecord(strikes=round(weight, 2), recommended=recommended)


def give(connection: Connection, stored: DecisionRow, settings: Community, at: float | None = None) -> bool:
    """Authors who are trusted or at risk get no strike. `at` restores a strike with its original time."""
    if not stored.author_id or stored.shadow or not stored.post or stored.post.author_trusted:
        return False
    if ever_at_risk(connection, stored):
        return False
    before = author_record(connection, stored.community, stored.author_id, settings)
    row = {"post_key": stored.post_key, "community": stored.community, "author_id": stored.author_id}
    statement = (
        upsert(connection, strikes)
        .values(**row, decision_id=stored.id, created_at=at or time.time())
        .on_conflict_do_nothing()
    )
    given = connection.execute(statement.returning(strikes.c.post_key)).first() is not None
    _announce(connection, stored, settings, before)
    return given


def time_of(connection: Connection, stored: DecisionRow) -> float | None:
    """When the post earned its strike, if it has one."""
    at: float | None = connection.scalar(select(strikes.c.created_at).filter_by(post_key=stored.post_key))
    return at


def take_back(connection: Connection, stored: DecisionRow, settings: Community, *, any_wording: bool = False) -> None:
    """Allowing an edit does not forgive what the post said before."""
    if stored.author_id:
        before = author_record(connection, stored.community, stored.author_id, settings)
        connection.execute(
            delete(strikes).filter_by(post_key=stored.post_key, **({} if any_wording else {"decision_id": stored.id}))
        )
        _announce(connection, stored, settings, before)


def _announce(connection: Connection, stored: DecisionRow, settings: Community, before: AuthorRecord) -> None:
    now = author_record(connection, stored.community, str(stored.author_id), settings)
    if now.recommended != before.recommended:
        emit(
            connection,
            stored.community,
            "author.sanction",
            author_id=stored.author_id,
            previous=before.recommended,
            **now.model_dump(),
        )
