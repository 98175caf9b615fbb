"""The stored posts that a comparison is made on."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, func, select

from agent.decision import Action
from graph_schema.policy import COMMON
from service.storage.decision_rows import DECISION_ROWS, DecisionRow
from service.storage.tables import decisions

# A quiet community's posts are looked for among this many of the latest.
_SEARCHED = 5_000_000


@dataclass(frozen=True)
class Past:
    posts: list[DecisionRow]
    """The latest first."""
    a_day: int


def past(connection: Connection, community: str, limit: int, *where: ColumnElement[bool]) -> Past:
    """The community's latest posts, or every community's if it is COMMON."""
    own = [] if community == COMMON else [decisions.c.community == community]
    recent = decisions.c.seq > (connection.scalar(select(func.max(decisions.c.seq))) or 0) - _SEARCHED
    query = DECISION_ROWS.where(*own, *where, recent, decisions.c.superseded_by.is_(None))
    posts = [DecisionRow(*row) for row in connection.execute(query.order_by(decisions.c.seq.desc()).limit(limit))]
    last, at = max((stored.created_at for stored in posts), default=0), decisions.c.created_at
    that_day = select(func.count()).where(*own, at > last - 86_400, at <= last, ~decisions.c.imported)
    return Past(posts, connection.execute(that_day).scalar_one())


def human_action(stored: DecisionRow) -> Action | None:
    return Action(stored.action) if stored.decided_by == "human" else None
