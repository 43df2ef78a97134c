"""What one user's turn can see and change: their own facts, and behind those the prior's."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from functools import cached_property

from rasa_clarque.language.frames import Frame, Role, Status, Value
from rasa_clarque.language.values.fact_dates import anchored
from rasa_clarque.memory.facts import MOST_FACTS, NO_LIMIT, Fact
from rasa_clarque.memory.reasoning.claims import Relation
from rasa_clarque.memory.reasoning.exclusion import ended_by, without
from rasa_clarque.memory.reasoning.graph import TurnGraph
from rasa_clarque.memory.store.searches import claim_search, fitting_searches, rival_searches
from rasa_clarque.memory.store.sql import MOST_LOADED, Search, Store

MOST_RIVALS = 12
MANY_FACTS, FEW_RIVALS = 20, 2  # After so many facts of one message, each is checked against fewer.


@dataclass(frozen=True)
class Occasion:
    """When, where and by which message facts are being told or asked for."""

    now: datetime  # in the bot's time zone
    message_id: str
    audience: str = ""
    retention: timedelta | None = None
    most_facts: int = MOST_FACTS


@dataclass(frozen=True)
class Undo:
    """What takes a telling back: the ids of the facts that it added, and of those that it retired."""

    added: tuple[int, ...] = ()
    retired: tuple[int, ...] = ()


@dataclass(frozen=True)
class Told:
    fact: Fact
    replaced: tuple[Fact, ...] = ()  # those that may be said aloud here
    undo: Undo = Undo()


class Memory:
    def __init__(self, own: Store, prior: Store | None, occasion: Occasion) -> None:
        self._own, self._prior, self._occasion = own, prior, occasion
        self._added = 0
        self.removed_any = False
        self._unload()

    @property
    def now(self) -> datetime:
        return self._occasion.now

    @property
    def today(self) -> date:
        return self._occasion.now.date()

    def day_told(self, fact: Fact) -> date:
        return self.today if fact.prior else fact.told_at.astimezone(self._occasion.now.tzinfo).date()

    def own(self, search: Search, *, before: int = NO_LIMIT, limit: int = MOST_LOADED) -> list[Fact]:
        """Newest first, replaced facts included."""
        return self._load(self._own, search, before, limit)

    def prior(self, search: Search, *, limit: int = MOST_LOADED) -> list[Fact]:
        return self._load(self._prior, search, NO_LIMIT, limit) if self._prior else []

    def load_fitting(self, question: Frame, *, loosely: bool, prior: bool) -> list[Fact]:
        search = fitting_searches(question)[loosely]
        return (self.prior if prior else self.own)(search) if search else []

    def load_claims(self, relation: Relation, value: Value, *, inverse: bool, before: int, prior: bool) -> None:
        search = claim_search(relation, value, inverse=inverse)
        self.graph.add(self.prior(search) if prior else self.own(search, before=before))

    def newest(self, limit: int) -> list[Fact]:
        return self._audible(self._own.newest(limit))

    def get(self, fact_id: int) -> Fact | None:
        return next(iter(self._audible(filter(None, [self._own.get(fact_id)]))), None)

    def told_with(self, fact: Fact) -> list[Fact]:
        """The other facts of its message."""
        others = [] if fact.prior else self._own.of_message(fact.message_id)
        return self._audible(other for other in others if other.id != fact.id and not other.valid_until)

    def has_room(self, facts: int) -> bool:
        return not facts or bool(self._replayed) or self._own.count() + facts <= self._occasion.most_facts

    def tell(self, frame: Frame, instead_of: Collection[int] = ()) -> Told:
        """Store a fact, and retire those that it excludes or stands instead of. A replayed message changes nothing."""
        frame = anchored(frame, self.today)
        if self._replayed:
            return Told(next((fact for fact in self._replayed if fact.frame == frame), self._replayed[0]))
        self._unload()
        replaced, remains = [], []
        limit = MOST_RIVALS if self._added < MANY_FACTS else FEW_RIVALS
        named = filter(None, map(self._own.get, instead_of))
        for old in {fact.id: fact for fact in (*_rivals(self._own, frame, limit), *named)}.values():
            if ended := old.frame.values if old.id in instead_of else ended_by(frame, old.frame):
                self._own.retire(old.id, self._occasion.now)
                replaced.append(old)
                if rest := without(old.frame, ended):
                    remains.append(self._add(replace(old, frame=rest)))
        fact = self._add(Fact(frame, self._occasion.now, "", self._occasion.audience))
        undo = Undo(tuple(added.id for added in (fact, *remains)), tuple(old.id for old in replaced))
        return Told(fact, tuple(self._audible(replaced)), undo)

    def excluding(self, frame: Frame) -> list[Fact]:
        """The facts that could not be true if this frame were."""
        rivals = [*self._audible(_rivals(self._own, frame)), *(_rivals(self._prior, frame) if self._prior else ())]
        return [fact for fact in rivals if fact.frame.status is Status.ASSERTED and ended_by(frame, fact.frame)]

    def retract(self, undo: Undo) -> None:
        """Take back a fact that was told wrongly or in part, and with it the retirements that it caused."""
        if not self._replayed:
            self._unload()
            self._own.remove(undo.added)
            for old in undo.retired:
                self._own.retire(old, None)

    def forget(self, fact: Fact, keeping: Frame | None = None) -> None:
        """Other facts of the same message go too, where they repeat its words."""
        words = {word for value in fact.frame.values if value.role is not Role.SUBJECT for word in value.heads}
        siblings = [other for other in self._own.of_message(fact.message_id) if _repeats(other.frame, words)]
        self._own.remove({fact.id, *(other.id for other in siblings)})
        self.removed_any = True
        self._unload()
        if keeping:
            self._add(replace(fact, frame=keeping))

    def erase(self) -> int:
        self.removed_any = True
        self._unload()
        return self._own.erase()

    @cached_property
    def _replayed(self) -> list[Fact]:
        self._own.claim()
        return self._own.of_message(self._occasion.message_id)

    def _load(self, store: Store, search: Search, before: int, limit: int) -> list[Fact]:
        key = (store, frozenset(map(frozenset, search)), before, limit)
        if key not in self._loaded:
            found = store.find(search, before=before, limit=limit)
            # The prior's "today" is whichever day it is.
            dated = (replace(fact, frame=anchored(fact.frame, self.today)) for fact in found)
            self._loaded[key] = self._audible(found) if store is self._own else list(dated)
        return list(self._loaded[key])

    def _unload(self) -> None:
        """After a write, what was loaded may no longer be so."""
        self.graph, self._loaded = TurnGraph(), dict[object, list[Fact]]()

    def _add(self, fact: Fact) -> Fact:
        fact = replace(fact, message_id=self._occasion.message_id)
        self._added += 1
        return replace(fact, id=self._own.add(fact, len(self._replayed) + self._added))

    def _audible(self, facts: Iterable[Fact]) -> list[Fact]:
        """What was told in private, or in another channel, is not said in a shared one."""
        occasion = self._occasion
        kept = (fact for fact in facts if not occasion.retention or fact.told_at > occasion.now - occasion.retention)
        return [fact for fact in kept if not occasion.audience or fact.audience == occasion.audience]


def _rivals(store: Store, frame: Frame, limit: int = MOST_RIVALS) -> list[Fact]:
    searches = dict.fromkeys(tuple(map(frozenset, search)) for search in rival_searches(frame))
    found = {fact.id: fact for search in searches for fact in store.find(search, limit=limit)}
    return [fact for fact in found.values() if not fact.valid_until]


def _repeats(frame: Frame, words: set[str]) -> bool:
    clauses = [value for value in frame.values if len(value.which) > 1]
    return bool(frame.sentence) or any(words & value.words for value in clauses)
