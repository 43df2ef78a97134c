"""The tables as they are now. Each change to them needs a migration in migrations/versions/."""

import sqlalchemy as sa

_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")

metadata = sa.MetaData()

facts = sa.Table(
    "clarque_facts",
    metadata,
    sa.Column("id", _ID, primary_key=True),
    sa.Column("owner", sa.Text, nullable=False),  # user:ID or prior:HASH
    sa.Column("message_id", sa.Text, nullable=False),
    sa.Column("position", sa.Integer, nullable=False),  # among the facts of its message
    sa.Column("frame", sa.Text, nullable=False),
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("audience", sa.Text, nullable=False),
    sa.Column("told_at", sa.DateTime, nullable=False),
    sa.Column("valid_until", sa.DateTime),
    sa.Column("times", sa.Integer, nullable=False, server_default="1"),
    sa.UniqueConstraint("owner", "message_id", "position", name="clarque_facts_message"),
    sa.Index("clarque_facts_owner", "owner", "id"),
    sa.Index("clarque_facts_told_at", "told_at"),
    sqlite_autoincrement=True,  # a pending question holds a fact's id, which must never come to mean another
)

terms = sa.Table(
    "clarque_terms",
    metadata,
    sa.Column("owner", sa.Text, primary_key=True),
    sa.Column("term", sa.Text, primary_key=True),
    sa.Column("fact_id", _ID, sa.ForeignKey(facts.c.id, ondelete="CASCADE"), primary_key=True),
    sa.Index("clarque_terms_fact", "fact_id"),
)

# Counting a user's facts would make a turn slower as they grow.
tallies = sa.Table(
    "clarque_tallies",
    metadata,
    sa.Column("owner", sa.Text, primary_key=True),
    sa.Column("facts", sa.Integer, nullable=False),
)

priors = sa.Table(
    "clarque_priors",
    metadata,
    sa.Column("owner", sa.Text, primary_key=True),
    sa.Column("opened_at", sa.DateTime, nullable=False),
)
