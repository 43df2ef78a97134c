"""Gives each stored frame the fields `main` and `appositive`. Its index terms stay as they are."""

import json

import sqlalchemy as sa
from alembic import op

from rasa_clarque.memory.store.upgrades import upgraded

revision = "0002"
down_revision = "0001"

_BATCH = sa.text("SELECT id, frame FROM clarque_facts WHERE id > :last ORDER BY id LIMIT 1000")
_UPDATE = sa.text("UPDATE clarque_facts SET frame = :frame WHERE id = :id")


def upgrade() -> None:
    connection, last = op.get_bind(), 0
    while rows := connection.execute(_BATCH, {"last": last}).all():
        frames = {row.id: json.dumps(upgraded(json.loads(row.frame)), ensure_ascii=False) for row in rows}
        connection.execute(_UPDATE, [{"id": fact_id, "frame": frame} for fact_id, frame in frames.items()])
        last = rows[-1].id
