"""The schema. Times are Unix seconds. A column whose name ends in `_json` holds a pydantic model."""

from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    false,
    text,
)

metadata = MetaData(naming_convention={"ix": "ix_%(column_0_label)s", "uq": "uq_%(column_0_label)s"})


def _required(name: str, kind: Any = Text, **options: Any) -> Column[Any]:
    return Column(name, kind, nullable=False, **options)


def _serial() -> Column[int]:
    return Column("seq", BigInteger().with_variant(Integer, "sqlite"), primary_key=True)


def _partial(name: str, *columns: str, where: str, unique: bool = False) -> Index:
    return Index(name, *columns, unique=unique, sqlite_where=text(where), postgresql_where=text(where))


keys = Table(
    "keys",
    metadata,
    _required("id", primary_key=True),
    _required("digest", unique=True),
    _required("name"),
    _required("role"),
    _required("communities", JSON),  # empty for all
    _required("created_at", Double),
    Column("revoked_at", Double),
    Column("first_used_at", Double),  # noted for admins' keys only
)

users = Table(
    "users",
    metadata,
    _required("name", primary_key=True),
    _required("password_hash"),
    _required("role"),
    _required("communities", JSON),
    _required("created_at", Double),
    Column("first_used_at", Double),
)

sessions = Table(
    "sessions",
    metadata,
    _required("digest", primary_key=True),
    _required("user_name"),
    _required("expires_at", Double),
)

# Counters and the like that every worker must share, by name.
counters = Table(
    "counters",
    metadata,
    _required("name", primary_key=True),
    _required("value", BigInteger),
    Column("expires_at", Double),
)

notes = Table("notes", metadata, _required("name", primary_key=True), _required("value"))

communities = Table(
    "communities",
    metadata,
    _required("id", primary_key=True),
    _required("settings_json", server_default="{}"),
    _required("policy_version", Integer, server_default="0"),
    _required("cases_version", Integer, server_default="0"),
    _required("learned_version", Integer, server_default="0"),
    _required("erasures", Integer, server_default="0"),
    _required("strict_until", Double, server_default="0"),
)

policies = Table(
    "policies",
    metadata,
    _required("community", primary_key=True),
    _required("version", Integer, primary_key=True),
    _required("policy_json"),
    _required("note"),
    _required("actor"),
    _required("created_at", Double),
)

# Vectors of policy texts, so that each is embedded once and not at every start.
vectors = Table(
    "vectors",
    metadata,
    _required("embedder", primary_key=True),
    _required("digest", primary_key=True),
    _required("vector", LargeBinary),
)

precedents = Table(
    "precedents",
    metadata,
    _required("id", primary_key=True),
    _required("community"),
    _required("version", Integer),  # the community's cases_version when this row last changed
    _required("status"),  # live, suspended or retired
    Column("case_json", Text),  # null once retired
    Column("post_key", Text, index=True),
    Column("model", Text),  # the model that made the next three columns
    Column("vector", LargeBinary),
    Column("gist", LargeBinary),  # the encoder's pooled output
    Column("first_risk", Double),
    _required("created_at", Double),
    Index("ix_precedents_changes", "community", "version"),
)

learned = Table(
    "learned",
    metadata,
    _required("community", primary_key=True),
    _required("cases_version", Integer),  # as of the last attempt
    _required("model"),
    Column("weights", LargeBinary),  # null while no fit has beaten the classifier
    _required("report", JSON),
)

decisions = Table(
    "decisions",
    metadata,
    _serial(),
    _required("id", unique=True),
    _required("post_key"),  # the id of the post's first decision, which its edits keep
    _required("community"),
    Column("post_id", Text),
    Column("author_id", Text),
    Column("thread_id", Text),
    Column("text", Text),  # null if it was never to be stored, or has been erased
    Column("post_json", Text),  # the rest of the post
    _required("assessment_json"),
    _required("decision_json"),  # as it stands now
    _required("action"),  # the real one, in shadow mode too
    _required("first_action"),
    _required("decided_by"),
    _required("language"),
    _required("category"),
    _required("risk", Double),
    _required("shadow", Boolean),
    _required("imported", Boolean),  # from the community's history, so its time is that of the import
    _required("barred", Boolean),  # a human removed this post, in this or an earlier wording
    Column("baseline", Text),
    Column("follows", Text),
    Column("taught", Text),  # the precedent that a human's verdict on it became
    Column("case_id", Text),  # the open case
    Column("reviewer", Text),
    Column("superseded_by", Text),
    Column("deleted_at", Double),
    _required("urgent", Boolean, server_default=false()),
    Column("repeated_at", Double),  # when the same wording last arrived again
    Column("parent_id", Text),  # the decision on the wording that `reply_to` named
    _required("created_at", Double, index=True),
    _required("decided_at", Double),
    _partial(
        "ix_decisions_post", "community", "post_id", where="superseded_by IS NULL AND post_id IS NOT NULL", unique=True
    ),
    _partial("ix_decisions_author", "community", "author_id", "seq", where="author_id IS NOT NULL"),
    _partial("ix_decisions_thread", "community", "thread_id", "seq", where="thread_id IS NOT NULL"),
    _partial("ix_decisions_edits", "post_key", where="post_key != id"),
    _partial("ix_decisions_case", "case_id", where="case_id IS NOT NULL"),
    _partial("ix_decisions_follows", "follows", where="follows IS NOT NULL"),
    _partial("ix_decisions_text", "seq", where="text IS NOT NULL"),
)

# Who was erased in the last hour, so that a post of theirs which was still being assessed is not stored afterwards.
erasures = Table(
    "erasures",
    metadata,
    _serial(),
    _required("author_digest"),
    Column("community", Text),  # null for all
    _required("at", Double),
)

cases = Table(
    "cases",
    metadata,
    _required("id", primary_key=True),
    _required("community"),
    _required("kind"),
    _required("rank", Integer),  # the lowest is heard first
    _required("language"),
    _required("decision_id"),  # the post that the reviewer is shown
    Column("copy_key", Text),  # set if near-copies may join
    _required("opened_at", Double),
    _required("asked_at", Double, server_default="0"),  # when it opened, or last got an appeal or was put to a vote
    Column("expires_at", Double),
    Column("lease", Text),
    _required("lease_until", Double, server_default="0"),
    Column("reviewer", Text),
    Column("not_for", Text),  # whose decision is under appeal
    _required("disputed", Boolean),
    Column("closed_at", Double),
    Column("outcome", Text),
    _partial("ix_cases_queue", "rank", "opened_at", where="closed_at IS NULL"),
    _partial("ix_cases_community_queue", "community", "rank", "opened_at", where="closed_at IS NULL"),
    _partial("ix_cases_copies", "copy_key", where="closed_at IS NULL"),
    _partial("ix_cases_expiry", "expires_at", where="closed_at IS NULL AND expires_at IS NOT NULL"),
)

votes = Table(
    "votes",
    metadata,
    _required("case_id", primary_key=True),
    _required("reviewer", primary_key=True),
    _required("verdict_json"),
)

reports = Table(
    "reports",
    metadata,
    _required("post_key", primary_key=True),
    _required("reporter_id", primary_key=True),
    _required("decision_id"),  # the wording that was reported
    _required("community"),
    _required("reason"),
    _required("created_at", Double),
    Column("closed_at", Double),
)

appeals = Table(
    "appeals",
    metadata,
    _required("id", primary_key=True),
    _required("post_key", index=True),
    _required("decision_id"),
    _required("community"),
    _required("reporter_id"),  # empty for the author
    _required("reason"),
    _required("against"),  # the action appealed
    _required("status"),
    _required("created_at", Double),
    Column("closed_at", Double),
    _partial("ix_appeals_open", "post_key", "reporter_id", where="closed_at IS NULL", unique=True),
)

suggestions = Table(
    "suggestions",
    metadata,
    _required("decision_id", primary_key=True),
    _required("scores", JSON),
    _required("created_at", Double),
)

strikes = Table(
    "strikes",
    metadata,
    _required("post_key", primary_key=True),
    _required("community"),
    _required("author_id"),
    _required("decision_id"),  # the wording that earned it
    _required("created_at", Double),
    Index("ix_strikes_author", "author_id", "community"),
)

# The daily audit's figures.
audits = Table(
    "audits",
    metadata,
    _required("community", primary_key=True),
    _required("measure", primary_key=True),
    _required("at", Double, primary_key=True, index=True),
    _required("value", Double),
    Column("usual", Double),  # null at the first run
    _required("state"),
)

# Append-only, so it holds ids and actions but no one's words.
audit_log = Table(
    "audit_log",
    metadata,
    _serial(),
    _required("at", Double),
    _required("actor"),
    _required("event"),
    Column("community", Text),
    Column("subject", Text, index=True),
    _required("detail", JSON),
)

# Each change to a decision after the first, with what undoing it needs.
changes = Table(
    "changes",
    metadata,
    _serial(),
    _required("decision_id", index=True),
    _required("at", Double),
    _required("event"),
    _required("actor"),
    _required("action"),
    _required("note"),
    Column("case_id", Text, index=True),
    Column("before", JSON(none_as_null=True)),  # null once undone
)

events = Table(
    "events",
    metadata,
    _required("seq", BigInteger, primary_key=True, autoincrement=False),
    _required("id", unique=True),
    _required("community"),
    _required("body"),
    _required("at", Double),
)

webhooks = Table(
    "webhooks",
    metadata,
    _required("id", primary_key=True),
    _required("url"),
    _required("secret"),
    Column("community", Text),
    _required("enabled", Boolean),
    Column("delivered_at", Double),  # its last success
)

deliveries = Table(
    "deliveries",
    metadata,
    _required("webhook_id", primary_key=True),
    _required("event_seq", BigInteger, primary_key=True),
    _required("attempts", Integer),
    Column("due_at", Double, index=True),  # null once given up
    Column("error", Text),
)
