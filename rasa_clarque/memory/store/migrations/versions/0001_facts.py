"""Facts, their index terms and tallies, and the priors that have been loaded."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    identifier = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
    op.create_table(
        "clarque_facts",
        sa.Column("id", identifier, primary_key=True),
        sa.Column("owner", sa.Text, nullable=False),
        sa.Column("message_id", sa.Text, nullable=False),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("frame", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("audience", sa.Text, nullable=False),
        sa.Column("told_at", sa.DateTime, nullable=False),
        sa.Column("valid_until", sa.DateTime),
        sa.UniqueConstraint("owner", "message_id", "position", name="clarque_facts_message"),
        sqlite_autoincrement=True,
    )
    op.create_index("clarque_facts_owner", "clarque_facts", ["owner", "id"])
    op.create_index("clarque_facts_told_at", "clarque_facts", ["told_at"])
    op.create_table(
        "clarque_terms",
        sa.Column("owner", sa.Text, primary_key=True),
        sa.Column("term", sa.Text, primary_key=True),
        sa.Column("fact_id", identifier, sa.ForeignKey("clarque_facts.id", ondelete="CASCADE"), primary_key=True),
    )
    op.create_index("clarque_terms_fact", "clarque_terms", ["fact_id"])
    op.create_table(
        "clarque_tallies",
        sa.Column("owner", sa.Text, primary_key=True),
        sa.Column("facts", sa.Integer, nullable=False),
    )
    op.create_table(
        "clarque_priors",
        sa.Column("owner", sa.Text, primary_key=True),
        sa.Column("opened_at", sa.DateTime, nullable=False),
    )
