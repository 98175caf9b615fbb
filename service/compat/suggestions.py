"""Scores that a platform suggests. They are feedback for reviewers and for training, and do not become precedents."""

import json
import time
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection, insert, select

from agent.decision import FOR_HARM
from agent.post import Earlier, Post
from graph_schema.fields import MAX_TEXT
from service.compat.perspective_shapes import SuggestRequest
from service.moderation.recording import Assessed, as_row
from service.posts import PostRequest, content_id
from service.review import queue
from service.runtime import Runtime
from service.storage.database import upsert
from service.storage.decision_rows import current
from service.storage.tables import decisions, suggestions


async def keep(runtime: Runtime, community: str, suggested: SuggestRequest) -> str:
    """Returns the comment's language."""
    text, parent = suggested.comment.text[:MAX_TEXT], suggested.parent
    comment = Post(text=text, community=community, context=[Earlier(text=parent)] if parent else [])
    post = PostRequest(**dict(comment), id=content_id("suggested", comment))
    scores = {
        attribute: given.summary_score.value
        if given.summary_score
        else max(span.score.value for span in given.span_scores)
        for attribute, given in suggested.attribute_scores.items()
    }
    assessed = replace((await runtime.intake.try_out([post], llm=False))[0], post=post)
    await runtime.database.write(_record, assessed, scores)
    return assessed.assessment.first.language


def _record(connection: Connection, assessed: Assessed, scores: dict[str, float]) -> None:
    post = assessed.post
    stored = current(connection, [(post.community, post.id)]).get((post.community, post.id))
    if not stored:
        stored, *_ = as_row(assessed)
        stored.shadow = True  # nothing was done to the comment, so no strike or webhook may follow
        connection.execute(insert(decisions).values(stored.columns))
    row = {"scores": scores, "created_at": time.time()}
    statement = upsert(connection, suggestions).values(decision_id=stored.id, **row)
    connection.execute(statement.on_conflict_do_update(index_elements=["decision_id"], set_=row))
    if stored.decided_by == "agent" and stored.text and (max(scores.values()) >= 0.5) != (stored.risk >= 0.5):
        queue.enqueue(connection, stored, queue.Kind.AUDIT, assessed.settings)


def feedback(connection: Connection, community: str | None) -> list[dict[str, Any]]:
    """Rows for `fencun train`. Where a reviewer has decided, that is the label."""
    query = select(decisions, suggestions.c.scores).join(suggestions, suggestions.c.decision_id == decisions.c.id)
    query = query.where(decisions.c.text.is_not(None), *([decisions.c.community == community] if community else []))
    return [
        {
            "text": row.text,
            "context": json.loads(row.post_json).get("context", []),
            "label": int(row.action in FOR_HARM if row.decided_by == "human" else max(row.scores.values()) >= 0.5),
            "reviewed": row.decided_by == "human",
            "scores": row.scores,
        }
        for row in connection.execute(query.order_by(decisions.c.seq))
    ]
