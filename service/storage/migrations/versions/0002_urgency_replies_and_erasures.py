"""Urgent decisions, replies by reference, erasures under way, precedents' actions, and imported posts' own ids.

Also the times of a webhook's last success, a key's or login's first use, and a case's appeal or vote.
"""

import json

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("decisions", sa.Column("urgent", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("decisions", sa.Column("repeated_at", sa.Double(), nullable=True))
    op.add_column("decisions", sa.Column("parent_id", sa.Text(), nullable=True))
    op.add_column("webhooks", sa.Column("delivered_at", sa.Double(), nullable=True))
    op.add_column("keys", sa.Column("first_used_at", sa.Double(), nullable=True))
    op.add_column("users", sa.Column("first_used_at", sa.Double(), nullable=True))
    op.add_column("cases", sa.Column("asked_at", sa.Double(), server_default="0", nullable=False))
    op.drop_column("precedents", "author_id")
    op.create_table(
        "erasures",
        sa.Column("seq", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("author_digest", sa.Text(), nullable=False),
        sa.Column("community", sa.Text(), nullable=True),
        sa.Column("at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("seq"),
    )
    op.execute("UPDATE decisions SET urgent = true WHERE first_action = 'support'")
    op.execute("UPDATE decisions SET post_id = 'imported:' || post_id WHERE imported")
    op.execute("UPDATE cases SET asked_at = opened_at")
    op.execute(
        "UPDATE users SET first_used_at = "
        "(SELECT min(at) FROM audit_log WHERE subject = users.name AND event = 'user.logged_in')"
    )

    connection = op.get_bind()
    taught = sa.text(
        "SELECT p.id, p.case_json, d.action FROM precedents p JOIN decisions d ON d.taught = p.id "
        "WHERE p.case_json IS NOT NULL AND d.action != 'review'"
    )
    rows = [
        {"id": name, "case_json": json.dumps(json.loads(case) | {"action": action}, ensure_ascii=False)}
        for name, case, action in connection.execute(taught)
    ]
    if rows:
        connection.execute(sa.text("UPDATE precedents SET case_json = :case_json WHERE id = :id"), rows)
