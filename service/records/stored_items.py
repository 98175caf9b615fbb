"""The service's own records, for the data workshop."""

from collections.abc import Iterator

from sqlalchemy import Connection, select

from agent.decision import FOR_HARM, Action
from classifiers.categories import Category
from evaluation.workshop.items import Item
from service.storage.decision_rows import DECISION_ROWS, DecisionRow
from service.storage.tables import decisions


def stored_items(connection: Connection, community: str, *, reviewed_only: bool) -> Iterator[Item]:
    """Only a human's decision is a label. The agent's would teach it its own mistakes.

    No wording of a deleted post is given, either as an item or as the parent that a reply names.
    """
    gone = select(decisions.c.post_key).filter_by(community=community).where(decisions.c.deleted_at.is_not(None))
    deleted = set(connection.scalars(select(decisions.c.id).where(decisions.c.post_key.in_(gone.correlate(None)))))
    query = DECISION_ROWS.where(decisions.c.community == community, decisions.c.text.is_not(None))
    query = query.where(decisions.c.decided_by == "human") if reviewed_only else query
    for stored in (DecisionRow(*row) for row in connection.execute(query.order_by(decisions.c.seq))):
        if stored.id in deleted:
            continue
        post = stored.post
        labels: dict[str, object] = {}
        assert post
        if stored.decided_by == "human":
            label, first = int(stored.action in FOR_HARM), int(stored.risk >= 0.5)
            labels = {"label": label, "labelled_by": "reviewers", "rejected": first if first != label else None}
            if stored.action == Action.SUPPORT:
                labels |= {"categories": [Category.SELF_HARM], "support": True}
        about = {"thread": stored.thread_id, "author": stored.author_id, "time": stored.created_at, "source": community}
        parent = "" if stored.parent_id in deleted else post.parent
        yield Item.model_validate({"text": stored.with_title, "parent": parent, **about, **labels})
