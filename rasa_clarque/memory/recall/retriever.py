"""Finds the passages that answer a question. Words and vectors make a shortlist, and a cross-encoder judges it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from math import log

import numpy as np

from rasa_clarque.language.frames import Frame, Role
from rasa_clarque.language.queries import Query, is_someone, speaks_of_oneself, without
from rasa_clarque.language.relevance import judge
from rasa_clarque.language.text.search_terms import terms
from rasa_clarque.language.vectors import Vector
from rasa_clarque.memory.facts import Fact, packed
from rasa_clarque.memory.recall.odds import encoded
from rasa_clarque.memory.recall.quotes import by_message, continued, in_one_sitting, widened
from rasa_clarque.memory.recall.strength import FEW, Found, cosine, is_an_answer, stands_out
from rasa_clarque.memory.recall.updates import as_of, update_of
from rasa_clarque.memory.store.sql import Store
from rasa_clarque.memory.store.terms import CHANGE, anywhere

SHORTLISTED, JUDGED, TESTED = 16, 5, 3
MOST_TERMS, MOST_ENCODED, MOST_FOLLOWING = 12, 16, 24
GAIN, NOISE = 0.5, -5.0  # The next message is quoted too if the judge's logit gains this, and is above its noise.


@dataclass(frozen=True)
class Shelf:
    """One owner's passages."""

    store: Store
    name: frozenset[str] = frozenset()  # terms that tell none of them apart
    audible: Callable[[Iterable[Fact]], list[Fact]] = list
    audience: str = ""

    def search(self, query: Query, admits: Callable[[Fact], bool] = bool) -> list[Found]:
        """The best first. Only those that are marked so answer it."""
        if not (size := self.store.count()):
            return []
        someone = frozenset().union(*query.about)
        about = tuple(names for names in query.about if names.isdisjoint(self.name))
        query = replace(query, text=without(query.text, self.name), about=about)
        having = self.store.having(query.terms[:MOST_TERMS])
        weights = {term: log(1 + size / (len(ids) or 1)) for term, ids in having.items()}
        weights = {term: weight / sum(weights.values()) for term, weight in weights.items()}
        overlap = Counter[int]()
        for term, ids in having.items():
            overlap.update(dict.fromkeys(ids, weights[term]))
        vector = encoded(query.text)
        listed = {*(it for it, _ in overlap.most_common(SHORTLISTED)), *self._nearest(vector)}
        facts = [it for it in self.audible(self.store.among(listed)) if query.is_past or not it.valid_until]
        vectors = {it.passage: it.vector for it in facts if it.prior and it.vector}  # Its first fact alone has one.
        facts = list(filter(admits, _less_anothers(facts, query, someone)))
        cosines = {it.id: cosine(vectors.get(it.passage, it.vector), vector, 0.6 * overlap[it.id]) for it in facts}
        facts.sort(key=lambda it: (cosines[it.id] + overlap[it.id] / 2, it.id), reverse=True)
        found = [
            self._judged(query, fact, quote, cosines[fact.id], weights)
            for fact, quote in islice(self._quotes(query, facts), JUDGED)
        ]
        found.sort(key=lambda it: -it.score)
        if found and found[0].fact.prior:
            clear = stands_out(found, size)
            return [
                replace(it, answers=clear and it.ties(found[0]) and not query.names_another(it.quote)) for it in found
            ]
        # If the user has spoken of the very thing, a passage with no word of the question is about something else.
        known = any(ids for term, ids in having.items() if term not in query.free | someone)
        tested = [it for it in found[:TESTED] if it.coverage or it.fact.passage.about or not known]
        found = [replace(it, answers=it in tested and is_an_answer(it, query, size)) for it in found]
        if size < FEW:  # Among more, two answers are seldom on one matter.
            found = [*as_of(query, [it for it in found if it.answers]), *(it for it in found if not it.answers)]
        return [*(self._continued(query, it) for it in found[:1]), *found[1:]]

    def whole_answer(self, query: Query) -> Found | None:
        """No model runs unless some passage has every term."""
        words = [term for term in query.terms if term not in self.name]
        if not (words and self.store.find([anywhere([word]) for word in words], limit=1)):
            return None
        return next((it for it in self.search(query) if it.answers and it.whole), None)

    def later_word(self, query: Query, old: Fact) -> Found | None:
        """The newest that changes this answer."""
        if query.is_of_before or old.prior or old.valid_until:
            return None
        changes = [it for it in self._told_after(old, self.store.find([{CHANGE}])) if it.passage.text]
        following = self._told_after(old, self.store.after(old.id, MOST_FOLLOWING)) if changes else []
        then = following[0].message_id if following and in_one_sitting(old, following[0]) else None
        return next(filter(None, (update_of(old, it, query, follows=it.message_id == then) for it in changes)), None)

    def quoted_in(self, found: Found) -> list[Fact]:
        """Its own fact, and those of the sentences around it."""
        fact = found.fact
        if found.quote == fact.wording:
            return [fact]
        near = [*self.store.of_message(fact.message_id), *self.store.after(fact.id, MOST_FOLLOWING)]
        return [fact, *(it for it in self.audible(near) if it.passage.text and it.passage.text in found.quote)]

    def has_changes(self) -> bool:
        return bool(self.store.find([{CHANGE}], limit=1))

    def _told_after(self, old: Fact, facts: Iterable[Fact]) -> list[Fact]:
        later = (it for it in facts if it.id > old.id and it.message_id != old.message_id and not it.valid_until)
        return self.audible(later)

    def _nearest(self, vector: Vector | None) -> list[int]:
        """By the signs of their vectors, which are an eighth as much to read."""
        if vector is None:
            return []
        ids, signs, lacking = self.store.sketches(self.audience)
        fresh = self.store.among(lacking[:MOST_ENCODED])  # as they came from an import, or an earlier release
        for fact in fresh:
            if (its := encoded(fact.searched())) is not None:
                self.store.set_vector(fact.id, packed(its))
        wanted = np.packbits(vector > 0)
        distances = _ONES[signs ^ wanted].sum(axis=1) if len(ids) else np.empty(0)
        return [*ids[np.argsort(distances, kind="stable")[: 2 * SHORTLISTED]].tolist(), *(it.id for it in fresh)]

    def _quotes(self, query: Query, facts: Sequence[Fact]) -> Iterator[tuple[Fact, str]]:
        """A sentence that is quoted beside a better one is not judged again."""
        messages = {fact.message_id for fact in facts if fact.passage.text and not fact.prior}
        told = by_message(self.audible(self.store.of_messages(messages)) if messages else ())
        seen = list[tuple[str, str]]()
        for fact in facts:
            quote, about = widened(fact, told.get(fact.message_id, {})), fact.passage.about
            repeated = any(fact.wording in text and about in (its, "") for its, text in seen)
            if not repeated and query.could_be_answered_by(f"{about} {quote}".strip()):
                seen.append((about, quote))
                yield fact, quote

    def _judged(self, query: Query, fact: Fact, quote: str, nearness: float, weights: dict[str, float]) -> Found:
        passage, model = fact.searched(self.name, quote), judge()
        logit, state = model.read(query.text, passage) if model else (20 * nearness - 12, None)  # about how the two go
        coverage = sum(weights[term] for term in weights.keys() & terms(passage))
        return Found(fact, quote, logit, nearness, coverage, state=state)

    def _continued(self, query: Query, found: Found) -> Found:
        fact, model = found.fact, judge()
        if not (model and found.answers and fact.passage.text) or fact.valid_until or query.is_of_before:
            return found
        later = self._told_after(fact, self.store.after(fact.id, MOST_FOLLOWING))
        longer = "" if later and _turns_to_another(fact, later[0]) else continued(fact, found.quote, later)
        gains = longer and model.score(query.text, fact.searched(quote=longer)) > max(found.logit + GAIN, NOISE)
        return replace(found, quote=longer) if gains else found


_ONES = np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], axis=1).sum(axis=1, dtype=np.uint8)


def _less_anothers(facts: Sequence[Fact], query: Query, asked_about: frozenset[str]) -> list[Fact]:
    """One clause on somebody else rules out its whole sentence, unless that speaks of the user too."""
    others = [it for it in facts if _is_about_another(it, query, asked_about)]
    sentences = {it.wording for it in others if not (it.prior or speaks_of_oneself(it.wording))}
    return [it for it in facts if it not in others and it.wording not in sentences]


def _turns_to_another(fact: Fact, later: Fact) -> bool:
    told = set(terms(fact.searched()))
    return any(
        is_someone(it) and it.whose and told.isdisjoint(terms(it.told)) for it in later.frame.playing(Role.SUBJECT)
    )


def _is_about_another(fact: Fact, query: Query, asked_about: frozenset[str] = frozenset()) -> bool:
    """`asked_about` is for an owner's text, whose commonest name is taken out of every question."""
    if query.is_about_another(fact.wording, Frame("") if fact.prior else fact.frame):
        return True
    named = any(it.named and it.gender for it in fact.frame.playing(Role.SUBJECT))
    return fact.prior and bool(named and asked_about) and asked_about.isdisjoint(terms(fact.wording))
