"""Gives a fact its passage and vector. An older fact is its own passage, and gets its vector when first searched."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("clarque_facts", sa.Column("passage", sa.Text))
    op.add_column("clarque_facts", sa.Column("sketch", sa.LargeBinary))
    op.add_column("clarque_facts", sa.Column("vector", sa.LargeBinary))
    op.add_column("clarque_priors", sa.Column("name", sa.Text, nullable=False, server_default=""))
    op.create_index("clarque_facts_sketch", "clarque_facts", ["owner", "id", "audience", "sketch"])
    op.drop_index("clarque_facts_owner", "clarque_facts")
