"""Finds the passages that answer a question. Words and vectors make a shortlist, and the reader judges it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, pairwise
from math import log

import numpy as np

from rasa_clarque.language.layout import is_question
from rasa_clarque.language.reader.judge import answers
from rasa_clarque.language.text.search_terms import terms, unnamed, without
from rasa_clarque.language.vectors import Vector, encoder
from rasa_clarque.memory.recall.quotes import by_message, continued, excerpt, widened
from rasa_clarque.memory.recall.strength import JUDGED, Found, Near, weighed
from rasa_clarque.memory.store.sql import Store
from rasa_clarque.memory.stored_facts import Fact, packed, unpacked

SHORTLISTED = 16
MOST_TERMS, MOST_ENCODED, MOST_FOLLOWING = 12, 16, 24
WITHOUT_A_VECTOR = 0.6  # A passage's cosine is then taken to be this much of its share of the words.

_ONES = np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], axis=1).sum(axis=1, dtype=np.uint8)


@dataclass(frozen=True)
class Shelf:
    """One owner's passages."""

    store: Store
    name: frozenset[str] = frozenset()  # terms that tell none of them apart
    audible: Callable[[Iterable[Fact]], list[Fact]] = list
    audience: str = ""
    has_vectors: bool = True

    def nearest(self, text: str, vector: Vector | None = None) -> list[Near]:
        """The nearest first, replaced facts included."""
        if not (size := self.store.count()):
            return []
        text = without(text, self.name)
        vector = encoder().encoding(text).vector if vector is None else vector
        having = self.store.having(list(dict.fromkeys(terms(text)))[:MOST_TERMS])
        rarities = {term: log(1 + size / (len(ids) or 1)) for term, ids in having.items()}
        coverage = Counter[int]()
        for term, ids in having.items():
            coverage.update(dict.fromkeys(ids, rarities[term] / sum(rarities.values())))
        listed = {
            *(it for it, _ in coverage.most_common(SHORTLISTED)),
            *(self._by_signs(vector) if self.has_vectors else ()),
        }
        facts = self.audible(self.store.among(listed))
        vectors = {it.passage: it.vector for it in facts if it.prior and it.vector}  # Its first fact alone has one.

        def near(fact: Fact) -> Near:
            stored, share = vectors.get(fact.passage, fact.vector), coverage[fact.id]
            return Near(fact, float(unpacked(stored) @ vector) if stored else WITHOUT_A_VECTOR * share, share)

        return sorted(map(near, facts), key=lambda it: (it.closeness, it.fact.id), reverse=True)

    def search(self, question: str, admits: Callable[[Fact], bool] = bool) -> list[Found]:
        """The likeliest first. Only those that are marked so answer it."""
        nearest = [it for it in self.nearest(question) if admits(it.fact)]
        judged = [self._judged(question, near, quote) for near, quote in islice(self._quotes(nearest), JUDGED)]
        if not judged:
            return []
        judged[0], size = self._continued(question, judged[0]), self.store.count()
        found = (_as_an_faq(question, it) or weighed(it, judged, size) for it in judged)
        vetted = (replace(it, answers=False) if _names_another(it.quote, question) else it for it in found)
        return sorted(vetted, key=lambda it: -it.chance)

    def quoted_in(self, found: Found) -> list[Fact]:
        """Its own fact, and those of the sentences around it."""
        fact = found.fact
        if found.quote == fact.wording:
            return [fact]
        near = [*self.store.of_message(fact.message_id), *self.store.after(fact.id, MOST_FOLLOWING)]
        return [fact, *(it for it in self.audible(near) if it.passage.text and it.passage.text in found.quote)]

    def told_after(self, old: Fact) -> list[Fact]:
        """From the next few messages, the oldest first."""
        return self.audible(it for it in self.store.after(old.id, MOST_FOLLOWING) if it.message_id != old.message_id)

    def _by_signs(self, vector: Vector) -> list[int]:
        """The signs of the vectors are an eighth as much to read."""
        ids, signs, lacking = self.store.sketches(self.audience)
        fresh = self.store.among(lacking[:MOST_ENCODED])  # as they came from an import, or an earlier release
        for fact in fresh:
            self.store.set_vector(fact.id, packed(encoder().encoding(fact.searched()).vector))
        distances = _ONES[signs ^ np.packbits(vector > 0)].sum(axis=1) if len(ids) else np.empty(0)
        return [*ids[np.argsort(distances, kind="stable")[: 2 * SHORTLISTED]].tolist(), *(it.id for it in fresh)]

    def _quotes(self, nearest: Sequence[Near]) -> Iterator[tuple[Near, str]]:
        """A sentence that is quoted beside a nearer one is not judged again."""
        messages = {it.fact.message_id for it in nearest if it.fact.passage.text and not it.fact.prior}
        told = by_message(self.audible(self.store.of_messages(messages)) if messages else ())
        seen = list[tuple[str, str]]()
        for near in nearest:
            fact, about = near.fact, near.fact.passage.about
            if not any(fact.wording in text and about in (its, "") for its, text in seen):
                seen.append((about, widened(fact, told.get(fact.message_id, {}))))
                yield near, seen[-1][1]

    def _judged(self, question: str, near: Near, quote: str) -> Found:
        passage = near.fact.passage
        text = excerpt(quote, question) if passage.text else near.fact.told
        shown = ": ".join(filter(None, [without(passage.about, self.name), unnamed(text, self.name)]))
        fit = answers(shown, unnamed(question, self.name))
        return Found(near.fact, near.cosine, near.coverage, quote, fit)

    def _continued(self, question: str, found: Found) -> Found:
        """One message may name the matter, and the next give the detail."""
        fact = found.fact
        if found.fit.sure or fact.prior or fact.valid_until or not fact.passage.text:
            return found
        longer = continued(fact, found.quote, self.told_after(fact))
        joined = self._judged(question, found, longer) if longer else found
        return joined if joined.fit.sure else found


def _as_an_faq(question: str, found: Found) -> Found | None:
    """Its heading is the question, word for word."""
    heading = found.fact.passage.heading
    is_asked = is_question(heading) and terms(heading) and terms(heading) == terms(question)
    return replace(found, chance=1.0, answers=True) if is_asked else None


def _names_another(passage: str, question: str) -> bool:
    """ "Google Pay" is no answer on "Apple Pay": the two share a word, and a name tells them apart."""

    def after_names(text: str, other: str) -> set[str]:
        pairs = ((terms(word), terms(after)) for word, after in pairwise(text.split()) if word.istitle())
        return {after[0] for name, after in pairs if name and after and name[0] not in terms(other)}

    return not after_names(question.partition(" ")[2], passage).isdisjoint(after_names(passage, question))
