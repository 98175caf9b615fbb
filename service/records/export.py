"""All that is held of one author, and nothing of anybody else's."""

from dataclasses import replace
from datetime import datetime

from pydantic import BaseModel
from sqlalchemy import Connection, select

from graph_schema.policy import Case
from service.records.authors import Author, Quotations
from service.storage.decision_rows import DecisionRecord, DecisionRow, full_record, load_all, without_llm_words
from service.storage.tables import appeals, precedents, reports, strikes


class Filed(BaseModel):
    decision_id: str
    reason: str
    created_at: datetime


class AuthorExport(BaseModel):
    decisions: list[DecisionRecord]
    """Without other members' posts and ids, and without reviewers' names."""
    precedents: list[Case]
    """Without context and reviewers' notes."""
    quoted: list[str]
    """Their words as they stand in the context of posts."""
    strikes: list[datetime]
    reports: list[Filed]
    appeals: list[Filed]


def export_author(connection: Connection, author: Author) -> AuthorExport:
    taught = select(precedents.c.case_json).where(
        precedents.c.post_key.in_(author.post_keys), precedents.c.case_json.is_not(None)
    )
    as_author = (appeals.c.reporter_id == "") & appeals.c.post_key.in_(author.post_keys)
    filed = {
        "reports": select(reports).where(author.within(reports), reports.c.reporter_id == author.id),
        "appeals": select(appeals).where(as_author | (author.within(appeals) & (appeals.c.reporter_id == author.id))),
    }
    return AuthorExport.model_validate(
        {
            "decisions": [_own_part(connection, stored, author) for stored in load_all(connection, author.wrote)],
            "precedents": [
                Case.model_validate_json(case).model_copy(update={"context": [], "reason": ""})
                for case in connection.scalars(taught)
            ],
            "quoted": list(
                {text: None for _, words in Quotations(connection, author).find(connection) for text in words}
            ),
            "strikes": connection.scalars(
                select(strikes.c.created_at).where(author.within(strikes), strikes.c.author_id == author.id)
            ),
            **{name: map(dict, connection.execute(query).mappings()) for name, query in filed.items()},
        }
    )


def _own_part(connection: Connection, stored: DecisionRow, author: Author) -> DecisionRecord:
    if stored.post and stored.post.context:  # an LLM may have paraphrased what somebody else wrote
        stored = replace(stored, **without_llm_words(stored.assessment, stored.decision))  # type: ignore[arg-type]
    record = full_record(connection, stored)
    context = [earlier for earlier in record.post.context if earlier.author_id == author.id] if record.post else []
    history = [
        change if change.actor in ("agent", "author") else change.model_copy(update={"actor": "staff"})
        for change in record.history
    ]
    return record.model_copy(
        update={"post": record.post and record.post.model_copy(update={"context": context}), "history": history}
    )
