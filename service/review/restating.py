"""Change what a recorded decision says."""

import time
from typing import Any

from sqlalchemy import Connection

from agent.community import CommunitySettings
from agent.decision import Action
from agent.planner import is_visible
from agent.wording import Words
from service.storage.decision_rows import DecisionRow


def restate(
    connection: Connection, stored: DecisionRow, action: Action, settings: CommunitySettings, **fields: Any
) -> None:
    """`fields` are further fields of the decision."""
    shown = Action.ALLOW if stored.shadow else action
    fields |= {
        "action": shown,
        "shadow_action": action if stored.shadow else None,
        "visible": is_visible(shown, settings),
        "help": Words(stored.language).help(settings.helplines) if shown is Action.SUPPORT else None,
    }
    decision = stored.decision.model_copy(update=fields)
    stored.save(
        connection,
        decision_json=decision.model_dump_json(),
        action=action.value,
        decided_by=decision.decided_by,
        decided_at=time.time(),
    )
