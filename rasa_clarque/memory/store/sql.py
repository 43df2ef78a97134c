"""The SQL for one owner's facts. Every statement names the owner, so no fact can reach another user."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import date, datetime, timezone
from functools import lru_cache
from hashlib import sha256
from typing import Any
from urllib.parse import quote

import msgspec
import numpy as np
import numpy.typing as npt
import sqlalchemy as sa
from sqlalchemy.engine import Connection

from rasa_clarque.language.frames import Frame
from rasa_clarque.memory.store.database import Deferred
from rasa_clarque.memory.store.schema import facts, tallies, terms
from rasa_clarque.memory.store.terms import DUE, anywhere, filed_under
from rasa_clarque.memory.stored_facts import NO_LIMIT, Fact, Passage
from rasa_clarque.plain import to_plain

# A search wants one term from each group.
Search = Sequence[Collection[str]]

PRIOR = "prior:"
MOST_LOADED = 40
LONGEST_OWNER = 500
MOST_GROUPS = 8
COUNTED_UP_TO = 300
SWEPT_AT_ONCE = 500
MOST_SCANNED = 20_000  # vectors; the passages beyond them are found by their words

# The ids of facts, the signs of their vectors, and the ids of those that have none yet.
Sketches = tuple[npt.NDArray[np.int64], npt.NDArray[np.uint8], list[int]]

_FRAMES, _PASSAGES = msgspec.json.Decoder(Frame), msgspec.json.Decoder(Passage)
_OWNED = facts.c.owner == sa.bindparam("whose")
_BY_ID = sa.select(facts).where(_OWNED, facts.c.id == sa.bindparam("fact"))
_BY_MESSAGE = sa.select(facts).where(_OWNED, facts.c.message_id == sa.bindparam("message")).order_by(facts.c.position)
_AMONG = sa.select(facts).where(_OWNED, facts.c.id.in_(sa.bindparam("among", expanding=True)))
_BY_MESSAGES = sa.select(facts).where(_OWNED, facts.c.message_id.in_(sa.bindparam("among", expanding=True)))
_AFTER = (
    sa.select(facts).where(_OWNED, facts.c.id > sa.bindparam("fact")).order_by(facts.c.id).limit(sa.bindparam("most"))
)
_TALLY = sa.select(tallies.c.facts).where(tallies.c.owner == sa.bindparam("whose"))
_TALLYING = sa.text(
    "INSERT INTO clarque_tallies (owner, facts) VALUES (:whose, :change) "
    "ON CONFLICT (owner) DO UPDATE SET facts = clarque_tallies.facts + :change"
)
_EMPTY_TALLY = tallies.delete().where(tallies.c.owner == sa.bindparam("whose"), tallies.c.facts <= 0)


def user_owner(user: str, platform: str = "") -> str:
    """An id may hold a NUL or a lone surrogate, which a database would refuse, or be too long for its index."""
    owner = "user:" + user.encode("unicode_escape").decode("ascii")
    owner = owner if len(owner) <= LONGEST_OWNER else f"user#{sha256(owner.encode()).hexdigest()}"
    return owner.replace("user", f"user@{quote(platform)}", 1) if platform else owner


class Store:
    """One owner's facts, within one transaction."""

    def __init__(self, connection: Connection | Deferred, owner: str, cache: dict[str, Sketches] | None = None) -> None:
        """`cache` is for the owner's texts, which never change."""
        self._connection, self._owner, self._cache = connection, owner, cache
        self._count: int | None = None

    def claim(self) -> None:
        """Before a write, and before any read that decides what is written."""
        self._count = None
        if isinstance(self._connection, Deferred):
            self._connection.claim()

    def add(self, fact: Fact, position: int) -> int:
        self.claim()
        inserted = self._connection.execute(facts.insert(), self._row(fact, position))
        fact_id = int(inserted.inserted_primary_key[0])
        rows = [{"owner": self._owner, "term": term, "fact_id": fact_id} for term in filed_under(fact)]
        if rows:
            self._connection.execute(terms.insert(), rows)
        self._tally(1)
        return fact_id

    def fill(self, every: Sequence[Fact]) -> None:
        """For an owner that has none yet, in a few statements."""
        self.claim()
        self._connection.execute(facts.insert(), [self._row(fact, position) for position, fact in enumerate(every)])
        in_order = sa.select(facts.c.id).where(_OWNED).order_by(facts.c.position)
        stored = zip(self._connection.execute(in_order, {"whose": self._owner}).scalars().all(), every, strict=True)
        if rows := [
            {"owner": self._owner, "term": it, "fact_id": at} for at, fact in stored for it in filed_under(fact)
        ]:
            self._connection.execute(terms.insert(), rows)
        self._tally(len(every))

    def retire(self, fact_id: int, when: datetime | None) -> None:
        self._update(fact_id, valid_until=when and _naive(when))

    def remove(self, fact_ids: Iterable[int]) -> None:
        self._delete(facts.c.id.in_(list(fact_ids)))

    def erase(self, sparing: Collection[int] = ()) -> int:
        return self._delete(facts.c.id.not_in(list(sparing)))

    def count(self) -> int:
        if self._count is None:
            self._count = int(self._connection.execute(_TALLY, {"whose": self._owner}).scalar() or 0)
        return self._count

    def get(self, fact_id: int) -> Fact | None:
        return next(iter(list(self._facts(_BY_ID, fact=fact_id))), None)

    def of_message(self, message_id: str) -> list[Fact]:
        return list(self._facts(_BY_MESSAGE, message=message_id))

    def among(self, fact_ids: Collection[int]) -> list[Fact]:
        return sorted(self._facts(_AMONG, among=list(fact_ids)), key=lambda it: it.id) if fact_ids else []

    def of_messages(self, message_ids: Collection[str]) -> list[Fact]:
        return list(self._facts(_BY_MESSAGES, among=list(message_ids)))

    def due_from(self, day: date) -> list[Fact]:
        """The results of tasks that are for this day or a later one."""
        due = terms.c.owner == self._owner, terms.c.term.startswith(DUE), terms.c.term >= f"{DUE}{day}"
        return self.among(self._connection.execute(sa.select(terms.c.fact_id).where(*due)).scalars().all())

    def after(self, fact_id: int, limit: int) -> list[Fact]:
        """The next to be told."""
        return list(self._facts(_AFTER, fact=fact_id, most=limit))

    def having(self, words: Sequence[str]) -> dict[str, set[int]]:
        """For each word, the newest facts that have it."""
        wanted = {term: word for word in words for term in anywhere([word])}
        found: dict[str, set[int]] = {word: set() for word in words}
        given = {"whose": self._owner, **{f"term{n}": term for n, term in enumerate(wanted)}}
        for term, fact_id in self._connection.execute(_postings(len(wanted)), given).all() if wanted else ():
            found[wanted[term]].add(fact_id)
        return found

    def sketches(self, audience: str) -> Sketches:
        if self._cache and self._owner in self._cache:
            return self._cache[self._owner]
        wanted = sa.select(facts.c.id, sa.type_coerce(facts.c.sketch, sa.types.NullType())).where(_OWNED)
        wanted = wanted.where(facts.c.audience == audience) if audience else wanted
        wanted = wanted if self._cache is None else wanted.where(facts.c.sketch.is_not(None))
        found = self._sketched(wanted.order_by(facts.c.id.desc()).limit(MOST_SCANNED))
        return found if self._cache is None else self._cache.setdefault(self._owner, found)

    def set_vector(self, fact_id: int, vector: bytes) -> None:
        self._update(fact_id, **_vectors(vector))

    def drop_passage(self, fact: Fact) -> None:
        """The fact stays, in its own wording."""
        self._update(fact.id, passage=None, **_vectors(b""))
        marked = terms.c.fact_id == fact.id, terms.c.term.startswith("~")
        self._connection.execute(terms.delete().where(terms.c.owner == self._owner, *marked))

    def next_position(self, message_id: str) -> int:
        last = sa.select(sa.func.max(facts.c.position)).where(_OWNED, facts.c.message_id == message_id)
        return int(self._connection.execute(last, {"whose": self._owner}).scalar() or 0) + 1

    def newest(self, limit: int) -> list[Fact]:
        return list(self._facts(sa.select(facts).where(_OWNED).order_by(facts.c.id.desc()).limit(limit)))

    def oldest_first(self) -> Iterator[Fact]:
        return self._facts(sa.select(facts).where(_OWNED).order_by(facts.c.id))

    def find(self, search: Search, *, before: int = NO_LIMIT, limit: int = MOST_LOADED) -> list[Fact]:
        """The newest facts that the search fits. It starts from the rarest group, so a large store costs no more."""
        counts = self._counts({term for group in search for term in group})
        groups = sorted(([t for t in group if counts[t]] for group in search), key=lambda g: sum(counts[t] for t in g))
        if not all(groups):
            return []
        rarest, *others = groups[:MOST_GROUPS]
        given = {"before": before, "most": limit, **{f"group{n}": group for n, group in enumerate(others)}}
        found = {fact.id: fact for term in rarest for fact in self._facts(_search(len(others)), term=term, **given)}
        return [found[fact_id] for fact_id in sorted(found, reverse=True)[:limit]]

    def _row(self, fact: Fact, position: int) -> dict[str, Any]:
        row = {"owner": self._owner, "message_id": fact.message_id, "position": position, "audience": fact.audience}
        times = {"told_at": _naive(fact.told_at), "valid_until": fact.valid_until and _naive(fact.valid_until)}
        return {**row, **times, **_content(fact)}

    def _sketched(self, wanted: Any) -> Sketches:
        given = {"whose": self._owner}
        if self._connection.dialect.name == "postgresql":  # Its driver takes longer over a row than the server does.
            fact_id, sketch = wanted.subquery().c
            joined = sa.func.string_agg(sa.func.int8send(fact_id).op("||")(sketch), sa.literal_column("''"))
            whole = sa.select(joined, sa.func.count(sketch), sa.func.array_agg(fact_id).filter(sketch.is_(None)))
            data, count, lacking = self._connection.execute(whole, given).one()
            table = np.frombuffer(bytes(data or b""), np.uint8).reshape(count, -1 if count else 8)
            return table[:, :8].copy().view(">i8")[:, 0].astype(np.int64), table[:, 8:], lacking or []
        rows = self._connection.execute(wanted, given).all()
        signed = {fact_id: sketch for fact_id, sketch in rows if sketch}
        signs = np.frombuffer(b"".join(signed.values()), np.uint8).reshape(len(signed), -1 if signed else 0)
        lacking = [fact_id for fact_id, sketch in rows if not sketch] if len(signed) < len(rows) else []
        return np.fromiter(signed, np.int64), signs, lacking

    def _update(self, fact_id: int, **values: Any) -> None:
        self.claim()
        update = facts.update().where(_OWNED, facts.c.id == fact_id).values(**values)
        self._connection.execute(update, {"whose": self._owner})

    def _delete(self, *conditions: Any) -> int:
        self.claim()
        deleted = self._connection.execute(facts.delete().where(_OWNED, *conditions), {"whose": self._owner}).rowcount
        if deleted:
            self._tally(-deleted)
            self._connection.execute(_EMPTY_TALLY, {"whose": self._owner})
        return int(deleted)

    def _tally(self, change: int) -> None:
        self._connection.execute(_TALLYING, {"whose": self._owner, "change": change})

    def _counts(self, wanted: Collection[str]) -> dict[str, int]:
        given = {"whose": self._owner, **{f"term{n}": term for n, term in enumerate(wanted)}}
        return dict(zip(wanted, self._connection.execute(_counting(len(wanted)), given).one(), strict=True))

    def _facts(self, statement: Any, **given: Any) -> Iterator[Fact]:
        for row in self._connection.execute(statement, {"whose": self._owner, **given}):
            frame = _FRAMES.decode(row.frame)
            valid_until = row.valid_until and _aware(row.valid_until)
            prior = self._owner.startswith(PRIOR)
            told = (_aware(row.told_at), row.message_id, row.audience, valid_until)
            yield Fact(
                frame, *told, row.id, prior, row.times, _PASSAGES.decode(row.passage or "{}"), bytes(row.vector or b"")
            )


def told_before(connection: Connection, moment: datetime, today: date) -> dict[str, list[int]]:
    """The ids of some such facts of users, by owner. A booking that is still to come is not among them."""
    due = terms.c.fact_id == facts.c.id, terms.c.term.startswith(DUE), terms.c.term >= f"{DUE}{today}"
    old = facts.c.told_at < _naive(moment), ~facts.c.owner.startswith(PRIOR), ~sa.exists().where(*due)
    found = defaultdict(list)
    for owner, fact_id in connection.execute(sa.select(facts.c.owner, facts.c.id).where(*old).limit(SWEPT_AT_ONCE)):
        found[owner].append(fact_id)
    return found


@lru_cache(maxsize=64)
def _counting(size: int) -> Any:
    owned = sa.select(terms.c.fact_id).where(terms.c.owner == sa.bindparam("whose")).limit(COUNTED_UP_TO)
    rows = (owned.where(terms.c.term == sa.bindparam(f"term{n}")).subquery() for n in range(size))
    return sa.select(*(sa.select(sa.func.count()).select_from(some).scalar_subquery() for some in rows))


@lru_cache(maxsize=64)
def _postings(size: int) -> Any:
    owned = sa.select(terms.c.term, terms.c.fact_id).where(terms.c.owner == sa.bindparam("whose"))
    newest = owned.order_by(terms.c.fact_id.desc()).limit(COUNTED_UP_TO)
    return sa.union_all(
        *(newest.where(terms.c.term == sa.bindparam(f"term{n}")).subquery().select() for n in range(size))
    )


@lru_cache(maxsize=MOST_GROUPS)
def _search(others: int) -> Any:
    ids = sa.select(terms.c.fact_id).where(
        terms.c.owner == sa.bindparam("whose"),
        terms.c.term == sa.bindparam("term"),
        terms.c.fact_id < sa.bindparam("before"),
    )
    for n in range(others):
        other = terms.alias()
        fits = other.c.term.in_(sa.bindparam(f"group{n}", expanding=True))
        ids = ids.where(sa.exists().where(other.c.owner == terms.c.owner, fits, other.c.fact_id == terms.c.fact_id))
    return sa.select(facts).where(facts.c.id.in_(ids.order_by(terms.c.fact_id.desc()).limit(sa.bindparam("most"))))


def _content(fact: Fact) -> dict[str, Any]:
    frame, passage = (json.dumps(to_plain(it), ensure_ascii=False) for it in (fact.frame, fact.passage))
    return {
        "frame": frame,
        "status": fact.frame.status.value,
        "times": fact.times,
        "passage": passage,
        **_vectors(fact.vector),
    }


def _vectors(vector: bytes) -> dict[str, bytes | None]:
    return {"vector": vector or None, "sketch": np.packbits(np.frombuffer(vector, np.int8) > 0).tobytes() or None}


def _naive(moment: datetime) -> datetime:
    return moment.astimezone(timezone.utc).replace(tzinfo=None)


def _aware(moment: datetime) -> datetime:
    return moment.replace(tzinfo=timezone.utc)
