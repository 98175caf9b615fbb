"""The append-only audit log."""

import time
from typing import Any

from sqlalchemy import Connection, insert

from service.storage.tables import audit_log


def audit(
    connection: Connection, actor: str, event: str, subject: str | None, community: str | None = None, **detail: Any
) -> None:
    """`detail` can never be erased, so it must hold no one's words and no author's id."""
    row = {"at": time.time(), "actor": actor, "event": event, "subject": subject, "community": community}
    connection.execute(insert(audit_log).values(**row, detail=detail))
