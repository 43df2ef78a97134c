"""Whose facts the store holds, for the commands that are given only a sender id."""

import sqlalchemy as sa
from sqlalchemy.engine import Connection

from rasa_clarque.memory.store.schema import facts, tallies, terms
from rasa_clarque.memory.store.sql import Store, user_owner

_USER = "user"


def platforms_of(connection: Connection, user: str) -> list[str]:
    """Those on which this sender id has facts."""
    ending = user_owner(user).removeprefix(_USER)
    owners = connection.execute(sa.select(tallies.c.owner).where(tallies.c.owner.endswith(ending, autoescape=True)))
    split = (_split(owner) for owner in owners.scalars() if owner.startswith(_USER))
    return sorted(platform for platform, rest in split if rest == ending)


def move_users(connection: Connection, source: str, target: str, only: str = "") -> int:
    """Gives each user's facts to the same id on another platform, beside any that it has. Returns how many users."""
    every = sa.select(tallies.c.owner).where(tallies.c.owner.startswith(_USER))
    owners = connection.execute(every.where(tallies.c.owner == user_owner(only, source)) if only else every)
    moving = [owner for owner in owners.scalars().all() if _split(owner)[0] == source != target]
    for old in moving:
        _merge(connection, old, user_owner("", target).removesuffix(":") + _split(old)[1])
    return len(moving)


def _merge(connection: Connection, old: str, new: str) -> None:
    held = facts.alias()
    same = (held.c.owner == new, held.c.message_id == facts.c.message_id, held.c.position == facts.c.position)
    # Both may have imported one file, and a message's facts are stored once for an owner.
    clash = facts.c.owner == old, sa.exists().where(*same)
    connection.execute(facts.update().where(*clash).values(message_id=facts.c.message_id + f"/{old}"))
    count = Store(connection, old).count() + Store(connection, new).count()
    for table in (facts, terms):
        connection.execute(table.update().where(table.c.owner == old).values(owner=new))
    connection.execute(tallies.delete().where(tallies.c.owner.in_([old, new])))
    connection.execute(tallies.insert().values(owner=new, facts=count))


def _split(owner: str) -> tuple[str, str]:
    """Its platform, and the id or its hash."""
    end = min(at for mark in ":#" if (at := owner.find(mark)) > 0)
    return owner[:end].partition("@")[2], owner[end:]
