"""Carries an erasure into the tracker store. Rasa's stores can only add events, so each is edited in its own way."""

import json
from functools import cache

import sqlalchemy as sa
from rasa.core.processor import MessageProcessor
from rasa.core.tracker_store import (
    DynamoTrackerStore,
    InMemoryTrackerStore,
    MongoTrackerStore,
    RedisTrackerStore,
    SQLTrackerStore,
    TrackerStore,
)
from rasa.shared.core.events import BotUttered
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_clarque.components.guard import guarded
from rasa_clarque.components.trackers import unwrapped
from rasa_clarque.errors import ClarqueError
from rasa_clarque.host.erasures import is_new_mark, masked
from rasa_clarque.host.events import ERASED


@cache
def mask_after_saving() -> None:
    """Once a process. Rasa saves at the end of a turn, while it still holds the conversation's lock."""
    save = MessageProcessor.save_tracker

    async def save_and_mask(processor: MessageProcessor, tracker: DialogueStateTracker) -> None:
        await save(processor, tracker)
        marks = (it.as_dict() for it in tracker.events if isinstance(it, BotUttered) and ERASED in it.metadata)
        if any(map(is_new_mark, marks)):
            with guarded("mask erased words in the tracker store"):
                mask_stored(unwrapped(processor.tracker_store), tracker.sender_id)

    MessageProcessor.save_tracker = save_and_mask


def mask_stored(store: TrackerStore, sender: str) -> None:
    """In every session. Each edit is one write or one transaction, so a failure loses nothing."""
    if isinstance(store, SQLTrackerStore):
        _mask_rows(store, sender)
    elif isinstance(store, RedisTrackerStore):
        key = store.key_prefix + sender
        store.red.set(key, _masked_json(store.red.get(key)), ex=store.record_exp or None)
    elif isinstance(store, MongoTrackerStore):
        whose = {"sender_id": sender}
        events = masked(store.conversations.find_one(whose)["events"])
        store.conversations.update_one(whose, {"$set": {"events": events}, "$unset": {"latest_message": ""}})
    elif isinstance(store, DynamoTrackerStore):
        item = store.db.get_item(Key={"sender_id": sender}, ConsistentRead=True)["Item"]
        store.db.put_item(Item={**item, "events": masked(item["events"])})
    elif isinstance(store, InMemoryTrackerStore):
        store.store[sender] = _masked_json(store.store[sender])
    else:
        raise ClarqueError(f"{type(store).__name__} extends none of Rasa's tracker stores, so it cannot be edited.")


def _masked_json(stored: str | bytes) -> str:
    dialogue = json.loads(stored)
    return json.dumps({**dialogue, "events": masked(dialogue["events"])})


def _mask_rows(store: SQLTrackerStore, sender: str) -> None:
    table = store.SQLEvent.__table__
    with store.engine.begin() as connection:
        if store.engine.name == "sqlite":  # Its free space would keep the words.
            connection.exec_driver_sql("PRAGMA secure_delete = ON")
        rows = connection.execute(sa.select(table).where(table.c.sender_id == sender).order_by(table.c.id)).all()
        events = [json.loads(row.data) for row in rows]
        for row, old, new in zip(rows, events, masked(events), strict=True):
            if new != old:
                connection.execute(table.update().where(table.c.id == row.id).values(data=json.dumps(new)))
