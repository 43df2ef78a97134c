"""Finds the passages that answer a question. Words and vectors make a shortlist, and a cross-encoder judges it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from math import log

import numpy as np

from rasa_clarque.language.cues.head import head_encoder
from rasa_clarque.language.frames import Role
from rasa_clarque.language.queries import Query, addresses_the_listener, bare, without
from rasa_clarque.language.relevance import judge
from rasa_clarque.language.text.search_terms import terms
from rasa_clarque.language.vectors import Vector
from rasa_clarque.memory.facts import Fact, packed, unpacked
from rasa_clarque.memory.recall.quotes import by_message, continued, widened
from rasa_clarque.memory.store.sql import Store
from rasa_clarque.memory.store.terms import anywhere

SHORTLISTED, JUDGED, TESTED = 16, 5, 3
MOST_FOLLOWING, GAIN = 24, 0.5
MOST_TERMS, MOST_ENCODED = 12, 16
# A score is the judge's logit, plus so much for each of these.
FOR_COSINE, FOR_COVERAGE, FOR_ADDRESSING = 10, 6, -2
STRONG = 9.0
# How alike the words must be that a question and a passage do not share. Among more passages, more are so by chance.
ALIKE, BY_CHANCE, UNLIKE = 0.32, 0.055, 0.2
SHORT_QUESTION = 3  # terms
# In an owner's text the best passage must reach this score, helped by its lead over the next. Those near it tie.
CLEAR, FOR_LEAD, MOST_LEAD, TIE = 8.2, 0.5, 8, 1.0


@dataclass(frozen=True)
class Found:
    fact: Fact
    quote: str  # its passage, with as much of the same message as there is room for
    score: float
    whole: bool  # it has every term of the question
    logit: float = 0.0
    cosine: float = 0.0
    coverage: float = 0.0
    answers: bool = False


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
        about = tuple(names for names in query.about if names.isdisjoint(self.name))
        someone = frozenset().union(*query.about)
        query = replace(query, text=without(query.text, self.name), about=about)
        having = self.store.having(query.terms[:MOST_TERMS])
        weights = {term: log(1 + size / (len(ids) or 1)) for term, ids in having.items()}
        weights = {term: weight / sum(weights.values()) for term, weight in weights.items()}
        overlap = Counter[int]()
        for term, ids in having.items():
            overlap.update(dict.fromkeys(ids, weights[term]))
        vector = _encoded(query.text)
        listed = {*(it for it, _ in overlap.most_common(SHORTLISTED)), *self._nearest(vector)}
        facts = [it for it in self.audible(self.store.among(listed)) if query.is_past or not it.valid_until]
        facts = [it for it in facts if admits(it) and not query.is_about_another(it.wording)]
        facts = [it for it in facts if not _is_about_another(it, someone)]
        cosines = {it.id: self._cosine(it, vector, overlap[it.id]) for it in facts}
        facts.sort(key=lambda it: (cosines[it.id] + overlap[it.id] / 2, it.id), reverse=True)
        found = [
            self._judged(query, fact, quote, cosines[fact.id], weights)
            for fact, quote in islice(self._quotes(query, facts), JUDGED)
        ]
        found.sort(key=lambda it: -it.score)
        if found and found[0].fact.prior:
            best, lead = found[0].score, found[0].score - found[1].score if found[1:] else MOST_LEAD / 2
            clear = best + FOR_LEAD * min(lead, MOST_LEAD) >= CLEAR
            return [replace(it, answers=clear and best - it.score < TIE) for it in found]
        found = [replace(it, answers=at < TESTED and self._answers(query, it, size)) for at, it in enumerate(found)]
        return [*(self._continued(query, it) for it in found[:1]), *found[1:]]

    def whole_answer(self, query: Query) -> Found | None:
        """No model runs unless some passage has every term."""
        words = [term for term in query.terms if term not in self.name]
        if not (words and self.store.find([anywhere([word]) for word in words], limit=1)):
            return None
        return next((it for it in self.search(query) if it.answers and it.whole), None)

    def _nearest(self, vector: Vector | None) -> list[int]:
        """By the signs of their vectors, which are an eighth as much to read."""
        if vector is None:
            return []
        ids, signs, lacking = self.store.sketches(self.audience)
        fresh = self.store.among(lacking[:MOST_ENCODED])  # as they came from an import, or an earlier release
        for fact in fresh:
            if (encoded := _encoded(fact.searched())) is not None:
                self.store.set_vector(fact.id, packed(encoded))
        wanted = np.packbits(vector > 0)
        distances = _ONES[signs ^ wanted].sum(axis=1) if len(ids) else np.empty(0)
        return [*ids[np.argsort(distances, kind="stable")[: 2 * SHORTLISTED]].tolist(), *(it.id for it in fresh)]

    def _cosine(self, fact: Fact, vector: Vector | None, overlap: float) -> float:
        return float(unpacked(fact.vector) @ vector) if fact.vector and vector is not None else 0.6 * overlap

    def _quotes(self, query: Query, facts: Sequence[Fact]) -> Iterator[tuple[Fact, str]]:
        """A sentence that is quoted beside a better one is not judged again."""
        messages = {fact.message_id for fact in facts if fact.passage.text and not fact.prior}
        told = by_message(self.audible(self.store.of_messages(messages)) if messages else ())
        seen = list[tuple[str, str]]()
        for fact in facts:
            quote, about = widened(fact, told.get(fact.message_id, {})), fact.passage.about
            repeated = any(fact.wording in text and (about == its or text != quote) for its, text in seen)
            if not repeated and query.could_be_answered_by(f"{about} {quote}".strip()):
                seen.append((about, quote))
                yield fact, quote

    def _continued(self, query: Query, found: Found) -> Found:
        fact, model = found.fact, judge()
        if not (model and found.answers and fact.passage.text) or fact.valid_until:
            return found
        longer = continued(fact, found.quote, self.audible(self.store.after(fact.id, MOST_FOLLOWING)))
        gains = longer and model.score(query.text, fact.searched(quote=longer)) > found.logit + GAIN
        return replace(found, quote=longer) if gains else found

    def _judged(self, query: Query, fact: Fact, quote: str, cosine: float, weights: dict[str, float]) -> Found:
        passage, model = fact.searched(self.name, quote), judge()
        shared = weights.keys() & terms(passage)
        logit = model.score(query.text, passage) if model else 20 * cosine - 12  # which is about how the two go
        score = logit + FOR_COSINE * cosine + FOR_COVERAGE * sum(weights[term] for term in shared)
        score += FOR_ADDRESSING * (not fact.prior and addresses_the_listener(quote))
        return Found(fact, quote, score, bool(shared) and len(shared) == len(weights), logit, cosine, sum(weights[term] for term in shared))

    def _answers(self, query: Query, found: Found, size: int) -> bool:
        """The judge is won over by a shared name. So what is left of the two without it must be alike too."""
        asked, passage = set(query.terms), found.fact.searched(self.name)
        whole = found.whole and not asked <= frozenset().union(*query.about)  # A name alone is no match.
        if found.score >= STRONG and (whole or len(asked) > SHORT_QUESTION):
            return True
        if size < 2 * SHORTLISTED and (whole or query.is_settled_by(passage)):
            return True
        shared = asked.intersection(terms(passage)).union(*query.about)
        if shared.issuperset(terms(passage)):
            return False
        one, other = (_encoded(without(bare(text), shared)) for text in (query.text, passage))
        likeness = float(one @ other) if one is not None and other is not None else 0.0
        likely = found.score >= STRONG or (query.of_a_thing and shared and size < SHORTLISTED)
        return likeness >= (UNLIKE if likely else ALIKE + BY_CHANCE * log(max(size / 4, 1)))


_ONES = np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], axis=1).sum(axis=1, dtype=np.uint8)


def _is_about_another(fact: Fact, asked_about: frozenset[str]) -> bool:
    """In an owner's text, whose commonest name is taken out of every question."""
    people = [it for it in fact.frame.playing(Role.SUBJECT) if it.named and it.gender]
    return fact.prior and bool(people and asked_about) and asked_about.isdisjoint(terms(fact.wording))


def _encoded(text: str) -> Vector | None:
    return model.encoding(text).vector if (model := head_encoder()) else None
