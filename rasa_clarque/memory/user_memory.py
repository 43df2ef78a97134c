"""What one user's turn can see and change: their own facts, and behind those the prior's."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from functools import cached_property

from rasa_clarque.language.frames import BOT, Frame, Status, Tense, Value
from rasa_clarque.language.lexicon import readings
from rasa_clarque.language.text.search_terms import terms
from rasa_clarque.language.text.words import texts
from rasa_clarque.language.values.fact_dates import anchored
from rasa_clarque.memory.reasoning.claims import Relation, claims
from rasa_clarque.memory.reasoning.exclusion import ended_by, without
from rasa_clarque.memory.reasoning.graph import TurnGraph
from rasa_clarque.memory.reasoning.whereabouts import is_earlier
from rasa_clarque.memory.recall import revision
from rasa_clarque.memory.recall.retriever import Shelf
from rasa_clarque.memory.recall.strength import Found
from rasa_clarque.memory.store.searches import claim_search, fitting_searches, rival_searches
from rasa_clarque.memory.store.sql import MOST_LOADED, Search, Store
from rasa_clarque.memory.store.terms import terms_of
from rasa_clarque.memory.stored_facts import MOST_FACTS, NO_LIMIT, UNPLACED, Erased, Fact, Passage, in_words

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
    passages: bool = True  # whether users' sentences are kept and quoted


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
    def __init__(self, own: Store, text: Shelf | None, occasion: Occasion) -> None:
        self._own, self._prior, self._text, self._occasion = own, text and text.store, text, occasion
        self._own_shelf = Shelf(own, audible=self.audible, audience=occasion.audience, has_vectors=occasion.passages)
        self.whole_shelf = Shelf(own, has_vectors=occasion.passages)  # wherever it was told, and so only for erasing
        self._added = 0
        self.erased = Erased()
        self._unload()

    @property
    def removed_any(self) -> bool:
        return self.erased != Erased()

    @property
    def now(self) -> datetime:
        return self._occasion.now

    @property
    def today(self) -> date:
        return self._occasion.now.date()

    @property
    def closed(self) -> bool:
        """Nobody knows who is listening, or who is speaking."""
        return self._occasion.audience.startswith(UNPLACED)

    @property
    def private(self) -> bool:
        return not self._occasion.audience

    @property
    def keeps_passages(self) -> bool:
        return self._occasion.passages and not self.closed

    def size(self, beside: Fact) -> int:
        """How many facts there are where this one is."""
        return (self._prior if beside.prior and self._prior else self._own).count()

    def recall_own(self, question: str) -> list[Found]:
        """The best first."""
        this = self._occasion.message_id  # "Lovely day, isn't it" is not to be answered with itself.
        return self._own_shelf.search(question, lambda it: it.message_id != this) if self.keeps_passages else []

    def recall_text(self, question: str, admits: Callable[[Fact], bool] = bool) -> list[Found]:
        """From the business's text, the best first."""
        return self._text.search(question, admits) if self._text else []

    def changes_to(self, fact: Fact) -> list[revision.Change]:
        return list(revision.changes_to(fact, self._own_shelf))

    def outdated_by(self, frame: Frame, passage: Passage, vector: bytes, just_told: Collection[Fact]) -> list[Fact]:
        """Those that the reader is sure of, and that can be retired whole: the news may end only a part of another."""
        new = Fact(frame, self.now, self._occasion.message_id, self._occasion.audience, passage=passage, vector=vector)
        outdated = [] if self._replayed else revision.outdated_by(new, self._own_shelf, just_told)
        single = (old for old in outdated if not any(value.joiner for value in old.frame.values))
        return [old for old in single if not any(it.wording == old.wording for it in self.told_with(old))]

    def quoted_in(self, found: Found) -> list[Fact]:
        return self._own_shelf.quoted_in(found)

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
        return self.audible(self._own.newest(limit))

    def get(self, fact_id: int) -> Fact | None:
        return next(iter(self.audible(filter(None, [self._own.get(fact_id)]))), None)

    def told_with(self, fact: Fact) -> list[Fact]:
        """The other facts of its message."""
        others = [] if fact.prior else self._own.of_message(fact.message_id)
        return self.audible(other for other in others if other.id != fact.id and not other.valid_until)

    def audible(self, facts: Iterable[Fact]) -> list[Fact]:
        """What was told in private, or in another channel, is not said in a shared one."""
        occasion = self._occasion
        kept = filter(self._is_retained, facts if occasion.passages else _without_sentences(facts))
        return [] if self.closed else [fact for fact in kept if occasion.audience in ("", fact.audience)]

    def is_still_to_come(self, fact: Fact) -> bool:
        """It is a task's result, for today or a later day."""
        return fact.frame.built is not None and fact.frame.built.due >= self.today.isoformat()

    def still_to_come(self) -> list[Fact]:
        return self._own.due_from(self.today)

    def _is_retained(self, fact: Fact) -> bool:
        retention = self._occasion.retention
        return not retention or self.is_still_to_come(fact) or fact.told_at > self.now - retention

    def among(self, fact_ids: Collection[int]) -> list[Fact]:
        """Wherever they were told, and so only for erasing."""
        return self._own.among(fact_ids)

    def entangled_with(self, facts: Iterable[Fact]) -> list[Fact]:
        """The facts of the same messages that cannot be kept without these: the grammar left their words in them."""
        return [other for fact in facts for other in self._own.of_message(fact.message_id) if _holds(other, fact)]

    def every(self, search: Search) -> Iterator[Fact]:
        """Wherever it was told, and so only for erasing."""
        before = NO_LIMIT
        while page := self._own.find(search, before=before):
            yield from page
            before = page[-1].id

    def has_room(self, frames: Sequence[Frame]) -> bool:
        if not frames or self.closed or self._replayed:
            return not (frames and self.closed)
        room = self._occasion.most_facts - self._own.count()
        return len(frames) <= room or sum(not self._twin(anchored(it, self.today)) for it in frames) <= max(room, 0)

    def tell(
        self, frame: Frame, instead_of: Collection[int] = (), passage: Passage = Passage(), vector: bytes = b""
    ) -> Told:
        """Store a fact, and retire those that it excludes or stands instead of. A replayed message changes nothing."""
        frame = anchored(frame, self.today)
        if self._replayed:
            return Told(next((fact for fact in self._replayed if fact.frame == frame), self._replayed[0]))
        self._unload()
        replaced, remains = [], []
        limit = MOST_RIVALS if self._added < MANY_FACTS else FEW_RIVALS
        named = filter(None, map(self._own.get, instead_of))
        fact = Fact(frame, self._occasion.now, "", self._occasion.audience, passage=passage, vector=vector)
        rivals = [old for old in _rivals(self._own, frame, limit) if not is_earlier(fact, old)] if frame.head else []
        for old in {fact.id: fact for fact in (*rivals, *named)}.values():
            ended = ended_by(frame, old.frame) if old in rivals else ()
            if ended or old.id in instead_of:
                self._own.retire(old.id, self._occasion.now)
                self._reword_siblings(old)
                replaced.append(old)
                if rest := ended and without(old.frame, ended):
                    remains.append(self._add(replace(old, frame=rest, passage=Passage(), vector=b"")))
        if twin := self._twin(frame, passage) if self._added < MANY_FACTS else None:
            self._own.remove([twin.id])
        fact = self._add(replace(fact, times=twin.times + 1) if twin else fact)
        undo = Undo(tuple(added.id for added in (fact, *remains)), tuple(old.id for old in replaced))
        return Told(fact, tuple(self.audible(replaced)), undo)

    def excluding(self, frame: Frame) -> list[Fact]:
        """The facts that could not be true if this frame were."""
        # In the prior, a business that "has TV" by its name does not deny that "you" have.
        owners = _rivals(self._prior, frame) if self._prior and all(it.head != BOT for it in frame.values) else []
        rivals = [*self.audible(_rivals(self._own, frame)), *owners]
        return [fact for fact in rivals if fact.frame.status is Status.ASSERTED and ended_by(frame, fact.frame)]

    def retract(self, undo: Undo) -> None:
        """Take back a fact that was told wrongly or in part, and with it the retirements that it caused."""
        if not self._replayed:
            self._unload()
            repeated = [fact for fact in filter(None, map(self._own.get, undo.added)) if fact.times > 1]
            self._own.remove(undo.added)
            for fact in repeated:  # Its earlier tellings stand.
                self._add(replace(fact, times=fact.times - 1))
            for old in undo.retired:
                self._own.retire(old, None)

    def forget(self, fact: Fact, keeping: Frame | None = None) -> None:
        """`keeping` is the part of it that was not named."""
        self._own.remove([fact.id])
        self._reword_siblings(fact)
        self.erased = self.erased.adding(fact)
        self._unload()
        if keeping:
            self._add(replace(fact, frame=keeping, passage=Passage(), vector=b""))

    def erase(self, sparing: Iterable[Fact] = ()) -> int:
        self.erased = Erased(everything=True)
        self._unload()
        kept = {fact.id: fact for fact in sparing}
        for fact in kept.values():  # Its sentence may tell something else too.
            told = (it for it in self._own.of_message(fact.message_id) if it.passage.text == fact.passage.text)
            if any(it.id not in kept for it in told):
                self._own.drop_passage(fact)
        return self._own.erase(kept)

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
            self._loaded[key] = self.audible(found) if store is self._own else list(dated)
        return list(self._loaded[key])

    def _unload(self) -> None:
        """After a write, what was loaded may no longer be so."""
        self.graph, self._loaded = TurnGraph(), dict[object, list[Fact]]()

    def _add(self, fact: Fact) -> Fact:
        fact = replace(fact, message_id=self._occasion.message_id)
        self._added += 1
        return replace(fact, id=self._own.add(fact, len(self._replayed) + self._added))

    def _reword_siblings(self, fact: Fact) -> None:
        """A sentence is no longer quoted once one of its facts is replaced or forgotten."""
        for other in self._own.of_message(fact.message_id) if fact.passage.text else ():
            if other.id != fact.id and other.passage.text == fact.passage.text:
                self._own.drop_passage(other)

    def _twin(self, frame: Frame, passage: Passage = Passage()) -> Fact | None:
        """The same fact, told here before. A move is news again once there has been another."""
        search = [
            {term} for term in sorted(terms_of(frame) if frame.head else {f"~{it}" for it in terms(passage.text)})
        ]
        found = self.audible(self._own.find(search, limit=MOST_RIVALS)) if search else []
        alike = (it for it in found if _gist(it.frame) == _gist(frame) and it.audience == self._occasion.audience)
        twin = next((it for it in alike if not it.valid_until), None)
        moves = frame.tense is Tense.PAST and claims(frame)
        return None if twin and moves and self._own.newest(1) != [twin] else twin


def _rivals(store: Store, frame: Frame, limit: int = MOST_RIVALS) -> list[Fact]:
    searches = dict.fromkeys(tuple(map(frozenset, search)) for search in rival_searches(frame))
    found = {fact.id: fact for search in searches for fact in store.find(search, limit=limit)}
    return [fact for fact in found.values() if not fact.valid_until]


def _gist(frame: Frame) -> object:
    values = [replace(value, told=value.told.lower(), switched="") for value in frame.values]
    return replace(frame, values=(), sentiment=0.0, rules=(), main=False), values


def _holds(other: Fact, fact: Fact) -> bool:
    wording, words = in_words(other.frame), set(terms(" ".join(value.told for value in fact.frame.values)))
    has_its_verb = any(fact.frame.verb in (it, *readings(it).get("VERB", ())) for it in texts(wording))
    is_of_its_sentence = other.id != fact.id and other.passage.text == fact.passage.text
    return is_of_its_sentence and words.issubset(terms(wording)) and (has_its_verb or fact.frame.aside)


def _without_sentences(facts: Iterable[Fact]) -> Iterator[Fact]:
    """A frame that the grammar read only in part is said as its whole sentence."""
    return (replace(it, passage=Passage(), vector=b"") for it in facts if it.frame.fluent or it.frame.built)
