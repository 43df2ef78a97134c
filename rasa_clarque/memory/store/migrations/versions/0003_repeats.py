"""Counts the times that a fact was told, and files a very long user id under its hash."""

from hashlib import sha256

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("clarque_facts", sa.Column("times", sa.Integer, nullable=False, server_default="1"))
    connection = op.get_bind()
    long = sa.text("SELECT DISTINCT owner FROM clarque_tallies WHERE length(owner) > 500")
    for owner in connection.execute(long).scalars().all():
        names = {"old": owner, "new": f"user#{sha256(owner.encode()).hexdigest()}"}
        for table in ("clarque_facts", "clarque_terms", "clarque_tallies"):
            connection.execute(sa.text(f"UPDATE {table} SET owner = :new WHERE owner = :old"), names)
