"""A decision's row in the database."""

import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, fields
from datetime import datetime
from typing import Any

from pydantic import BaseModel
from sqlalchemy import ColumnElement, Connection, bindparam, exists, select, update

from agent.assessment import Assessment
from agent.decision import Action, Decision
from agent.planner import is_at_risk
from agent.post import Post
from classifiers.categories import Category
from graph_schema.fields import MAX_TEXT
from service.access.callers import Caller
from service.errors import Problem
from service.posts import PostRequest
from service.storage.tables import changes, decisions, suggestions


@dataclass
class DecisionRow:
    """The columns are explained in tables.py."""

    id: str
    post_key: str
    community: str
    post_id: str | None
    author_id: str | None
    thread_id: str | None
    text: str | None
    post_json: str | None
    assessment_json: str
    decision_json: str
    action: str
    first_action: str
    decided_by: str
    language: str
    category: str
    risk: float
    shadow: bool
    barred: bool
    baseline: str | None
    follows: str | None
    created_at: float
    decided_at: float
    imported: bool = False
    taught: str | None = None
    case_id: str | None = None
    reviewer: str | None = None
    superseded_by: str | None = None
    deleted_at: float | None = None
    urgent: bool = False
    repeated_at: float | None = None
    parent_id: str | None = None
    # Read from the parent's row, which holds the only copy.
    parent_text: str | None = None
    parent_author: str | None = None
    parent_json: str | None = None

    @property
    def columns(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name in decisions.c}

    @property
    def decision(self) -> Decision:
        return Decision.model_validate_json(self.decision_json)

    @property
    def assessment(self) -> Assessment:
        return Assessment.model_validate_json(self.assessment_json)

    @property
    def post(self) -> PostRequest | None:
        if self.text is None:
            return None
        answered = with_title(self.parent_text, self.parent_json)
        parent = {"context": [{"text": answered, "author_id": self.parent_author}]} if answered else {}
        return PostRequest(text=self.text, **json.loads(self.post_json or "{}") | parent)

    @property
    def with_title(self) -> str | None:
        return with_title(self.text, self.post_json)

    @property
    def author_at_risk(self) -> bool:
        """By this wording alone. `ever_at_risk` looks at the post's other wordings too."""
        assessment = self.assessment
        return (
            self.first_action == Action.SUPPORT
            or is_at_risk(assessment.first)
            or assessment.llm_category is Category.SELF_HARM
        )

    def answers(self, parent: "DecisionRow") -> None:
        self.parent_id, self.parent_author = parent.id, parent.author_id
        self.parent_text, self.parent_json = parent.text, parent.post_json

    def save(self, connection: Connection, **values: Any) -> None:
        vars(self).update(values)
        connection.execute(update(decisions).where(decisions.c.id == self.id).values(**values))


class Change(BaseModel):
    at: datetime
    event: str
    """`moderated`, `edited`, `decided`, `overridden`, `undone`, `fallback`, `reflected` or `deleted`."""
    action: Action
    actor: str


class DecisionRecord(Decision):
    superseded_by: str | None
    """The decision on the post's next edit."""
    history: list[Change]
    post: PostRequest | None
    """Null if it was not stored, or has been erased."""
    assessment: Assessment
    """The first judgement, what was retrieved, and the reflection."""


_PARENT = decisions.alias("parent")
DECISION_ROWS = select(
    *(decisions.c[field.name] for field in fields(DecisionRow) if field.name in decisions.c),
    *(
        select(_PARENT.c[name]).where(_PARENT.c.id == decisions.c.parent_id).scalar_subquery()
        for name in ("text", "author_id", "post_json")
    ),
).select_from(decisions)
IS_READABLE = (decisions.c.text.is_not(None), decisions.c.superseded_by.is_(None), decisions.c.deleted_at.is_(None))
IS_SUGGESTION = exists().where(suggestions.c.decision_id == decisions.c.id)
_BY_POST_IDS = DECISION_ROWS.where(
    decisions.c.community == bindparam("community"),
    decisions.c.post_id.in_(bindparam("ids", expanding=True)),
    decisions.c.post_id.is_not(None),
    decisions.c.superseded_by.is_(None),
)
_BY_POST_IDS_LOCKED = _BY_POST_IDS.with_for_update()


def with_title(text: str | None, post_json: str | None) -> str | None:
    """All the words of a stored post, cut to the limit on a text. None if they are gone."""
    title = json.loads(post_json or "{}").get("title")
    return None if text is None else Post.model_construct(text=text, title=title).with_title[:MAX_TEXT]


def load_all(
    connection: Connection, *where: ColumnElement[bool], limit: int | None = None, lock: bool = True
) -> list[DecisionRow]:
    """The oldest first. In a writing transaction the rows stay locked."""
    query = DECISION_ROWS.where(*where).order_by(decisions.c.seq).limit(limit)
    locking = lock and _writes(connection)
    return [DecisionRow(*row) for row in connection.execute(query.with_for_update() if locking else query)]


def load(connection: Connection, decision_id: str, by: Caller | None = None, *, lock: bool = True) -> DecisionRow:
    found = load_all(connection, decisions.c.id == decision_id, lock=lock)
    if not found:
        raise Problem(404, "there is no such decision", "decision_id")
    if by:
        by.check_community(found[0].community)
    return found[0]


def latest(connection: Connection, stored: DecisionRow) -> DecisionRow:
    """The decision on the post as it now reads."""
    while stored.superseded_by:
        stored = load(connection, stored.superseded_by)
    return stored


def other_wordings(stored: DecisionRow) -> ColumnElement[bool]:
    # Only edits are in the index on `post_key`, so the first wording is found by its id.
    edits = (decisions.c.post_key == stored.post_key) & (decisions.c.post_key != decisions.c.id)
    return (edits | (decisions.c.id == stored.post_key)) & (decisions.c.id != stored.id)


def ever_at_risk(connection: Connection, stored: DecisionRow) -> bool:
    """Whether any wording of the post suggested that its author is at risk."""
    others = load_all(connection, other_wordings(stored), lock=False)
    return any(wording.author_at_risk for wording in (stored, *others))


def current(
    connection: Connection, posts: Iterable[tuple[str, str | None]]
) -> dict[tuple[str, str | None], DecisionRow]:
    """The latest decisions on posts named by community and id."""
    wanted: defaultdict[str, set[str]] = defaultdict(set)
    for community, post_id in posts:
        if post_id is not None:
            wanted[community].add(post_id)
    query = _BY_POST_IDS_LOCKED if _writes(connection) else _BY_POST_IDS
    rows = (
        row for name, ids in wanted.items() for row in connection.execute(query, {"community": name, "ids": [*ids]})
    )
    return {(row.community, row.post_id): DecisionRow(*row) for row in rows}


def full_record(connection: Connection, stored: DecisionRow) -> DecisionRecord:
    first = {"at": stored.created_at, "event": "moderated", "action": stored.first_action, "actor": "agent"}
    later = connection.execute(select(changes).where(changes.c.decision_id == stored.id).order_by(changes.c.seq))
    return DecisionRecord(
        **dict(stored.decision),
        superseded_by=stored.superseded_by,
        history=[Change.model_validate(dict(row)) for row in (first, *later.mappings())],
        post=stored.post,
        assessment=stored.assessment,
    )


def note_change(connection: Connection, stored: DecisionRow, event: str, actor: str, at: float, **more: Any) -> None:
    row = {"decision_id": stored.id, "at": at, "event": event, "actor": actor, "action": stored.action, "note": ""}
    connection.execute(changes.insert().values(row | more))


def without_words(assessment: Assessment, decision: Decision) -> dict[str, str]:
    """The two JSON columns, without anything that can quote or paraphrase the post."""
    blank: dict[str, Any] = {"reason": ""}
    reflection = assessment.reflection and assessment.reflection.model_copy(
        update=blank | {"for_restricting": [], "for_keeping": [], "harm": ""}
    )
    return {
        "assessment_json": assessment.model_copy(
            update=blank | {"reflection": reflection, "slang": []}
        ).model_dump_json(),
        "decision_json": decision.model_copy(update=blank | {"slang": []}).model_dump_json(),
    }


def without_llm_words(assessment: Assessment, decision: Decision) -> dict[str, str]:
    """The JSON columns in which an LLM may have paraphrased its input, with those words removed."""
    if not assessment.reflection or assessment.reflection.reasoner != "llm":
        return {}
    blank = without_words(assessment, decision)
    return blank if decision.decided_by == "agent" else {"assessment_json": blank["assessment_json"]}


def _writes(connection: Connection) -> bool:
    return bool(connection.get_execution_options().get("writes"))
