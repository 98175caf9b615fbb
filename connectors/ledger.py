"""What a bot has done, on disk, so that nothing is done twice after a restart. It holds no user's words."""

import sqlite3
import time
from dataclasses import astuple, dataclass
from pathlib import Path

from connectors.platform import Place

# An appeal can come six months after a decision.
_KEPT_SECONDS = 200 * 86_400
_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS posts (
    id TEXT PRIMARY KEY, group_id TEXT, channel TEXT, message TEXT, author_id TEXT, decision_id TEXT,
    has_media INTEGER, state TEXT, stand_in TEXT, at REAL
);
CREATE INDEX IF NOT EXISTS posts_by_author ON posts (author_id, at);
CREATE INDEX IF NOT EXISTS posts_by_stand_in ON posts (channel, stand_in) WHERE stand_in IS NOT NULL;
CREATE TABLE IF NOT EXISTS moves (chat INTEGER PRIMARY KEY, new_id INTEGER);
CREATE TABLE IF NOT EXISTS notes (name TEXT PRIMARY KEY, value, at REAL);
CREATE TABLE IF NOT EXISTS alerts (name TEXT PRIMARY KEY, text TEXT, urgent INTEGER);
"""


@dataclass(slots=True)
class Entry:
    id: str
    """The post's, as Fencun knows it."""
    place: Place
    author_id: str
    decision_id: str
    has_media: bool
    state: str = "shown"
    """`shown`, `marked`, `concealed`, `deleted` by the bot, or `gone` if somebody else deleted it."""
    stand_in: str | None = None
    """The bot's own message that holds a concealed one's text."""


class Ledger:
    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self._db = sqlite3.connect(path, isolation_level=None)
        self._db.executescript(_SCHEMA)

    def entry(self, post_id: str | None) -> Entry | None:
        row = self._db.execute("SELECT * FROM posts WHERE id = ?", [post_id]).fetchone()
        return Entry(row[0], Place(*row[1:4]), *row[4:9]) if row else None

    def original_of(self, copy: Place) -> str | None:
        """The id of the post for which this message stands in."""
        query = "SELECT id FROM posts WHERE channel = ? AND stand_in = ?"
        row = self._db.execute(query, [copy.channel, copy.message]).fetchone()
        return row[0] if row else None

    def save(self, entry: Entry) -> None:
        name, place, *rest = astuple(entry)
        self._db.execute("REPLACE INTO posts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", [name, *place, *rest, time.time()])

    def groups_of(self, author_id: str) -> list[str]:
        return [
            row[0] for row in self._db.execute("SELECT DISTINCT group_id FROM posts WHERE author_id = ?", [author_id])
        ]

    def moves(self) -> dict[int, int]:
        return dict(self._db.execute("SELECT * FROM moves"))

    def keep_move(self, chat: int, new_id: int) -> None:
        self._db.execute("REPLACE INTO moves VALUES (?, ?)", [chat, new_id])

    def read(self, name: str) -> float:
        row = self._db.execute("SELECT value FROM notes WHERE name = ?", [name]).fetchone()
        return row[0] if row else 0

    def write(self, name: str, value: float) -> None:
        self._db.execute("REPLACE INTO notes VALUES (?, ?, ?)", [name, value, time.time()])

    def alerts(self) -> list[tuple[str, str, bool]]:
        """The name, text and urgency of each that the moderators have yet to get, oldest first."""
        rows = self._db.execute("SELECT * FROM alerts ORDER BY rowid")
        return [(name, text, bool(urgent)) for name, text, urgent in rows]

    def keep_alert(self, name: str, text: str, urgent: bool) -> None:
        self._db.execute("REPLACE INTO alerts VALUES (?, ?, ?)", [name, text, urgent])

    def drop_alert(self, name: str) -> None:
        self._db.execute("DELETE FROM alerts WHERE name = ?", [name])

    def forget_old(self) -> None:
        self._db.execute("DELETE FROM posts WHERE at < ?", [time.time() - _KEPT_SECONDS])
        self._db.execute("DELETE FROM notes WHERE at < ? AND name != 'cursor'", [time.time() - _KEPT_SECONDS])

    def close(self) -> None:
        self._db.close()
