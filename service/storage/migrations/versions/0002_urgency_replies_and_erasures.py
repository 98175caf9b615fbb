"""Urgent decisions, replies by reference, erasures under way, webhooks' last success, and precedents' actions."""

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
    op.create_table(
        "erasures",
        sa.Column("seq", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("author_digest", sa.Text(), nullable=False),
        sa.Column("community", sa.Text(), nullable=True),
        sa.Column("at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("seq"),
    )
    op.execute("UPDATE decisions SET urgent = true WHERE first_action = 'support'")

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
