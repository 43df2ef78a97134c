"""Finds the passages that answer a question. Words and vectors make a shortlist, and the reader judges it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, pairwise
from math import log

import numpy as np

from rasa_clarque.language.lexicon import function_words
from rasa_clarque.language.reader.judge import answers
from rasa_clarque.language.text.layout import is_question
from rasa_clarque.language.text.search_terms import terms, without
from rasa_clarque.language.text.words import texts
from rasa_clarque.language.vectors import Vector, encoder
from rasa_clarque.memory.facts import Fact, packed, unpacked
from rasa_clarque.memory.recall.quotes import by_message, continued, excerpt, widened
from rasa_clarque.memory.recall.strength import CERTAIN, SOME, Found, Near, standing_out
from rasa_clarque.memory.store.sql import Store

SHORTLISTED, JUDGED = 16, 5
MOST_TERMS, MOST_ENCODED, MOST_FOLLOWING = 12, 16, 24
GAIN = 0.1  # The next message is quoted too if it adds this to the chance of an answer.
NAMED = 0.5  # the share of a question's terms that a passage on its matter has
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
        """The best first. Only those that are marked so answer it."""
        nearest = [it for it in self.nearest(question) if admits(it.fact)]
        size = self.store.count() if nearest else 0
        found = [self._judged(question, near, quote, size) for near, quote in islice(self._quotes(nearest), JUDGED)]
        found.sort(key=lambda it: (not it.answers if it.fact.prior else False, -it.score))
        if found and found[0].fact.prior:
            found = standing_out(found, size, wants_a_detail=not _wants_yes_or_no(question))
            return [replace(it, answers=it.answers and not _names_another(it.quote, question)) for it in found]
        if size <= SOME and found and not any(it.answers for it in found):
            return [*self._with_its_sequel(question, max(found, key=lambda it: it.closeness), size), *found]
        return [*(self._continued(question, it) for it in found[:1]), *found[1:]]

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

    def _judged(self, question: str, near: Near, quote: str, size: int) -> Found:
        fact, heading = near.fact, near.fact.passage.heading
        if is_question(heading) and terms(heading) and terms(heading) == terms(question):
            return Found(fact, near.cosine, near.coverage, quote, chance=1.0, answers=True)  # an FAQ, word for word
        passage = fact.searched(self.name, excerpt(quote, question) if fact.passage.text else "")
        fit, found = answers(passage, without(question, self.name)), Found(fact, near.cosine, near.coverage, quote)
        if size <= SOME and near.whole and not (fact.prior or fit.sure) and quote != fact.wording:
            fit = answers(fact.searched(self.name), without(question, self.name))  # Its neighbours may only distract.
        return replace(found, chance=min(fit.chance, CERTAIN)) if fact.prior else found.judged(fit, size)

    def _with_its_sequel(self, question: str, found: Found, size: int) -> Iterator[Found]:
        """One message may name the matter, and the next give the detail."""
        fact = found.fact
        is_named = fact.passage.text and not fact.valid_until and found.coverage >= NAMED
        if is_named and (longer := continued(fact, found.quote, self.told_after(fact))):
            joined = replace(found, quote=longer).judged(answers(fact.searched(quote=longer), question), size)
            if joined.answers:
                yield joined

    def _continued(self, question: str, found: Found) -> Found:
        fact = found.fact
        if fact.valid_until or not fact.passage.text:
            return found
        longer = continued(fact, found.quote, self.told_after(fact))
        fit = answers(fact.searched(quote=longer), question) if longer and found.answers else None
        return replace(found, quote=longer, chance=fit.chance) if fit and fit.chance > found.chance + GAIN else found


def _wants_yes_or_no(question: str) -> bool:
    """It has an auxiliary and no question word, unlike "price of a tandem" and "how much is it"."""
    words, auxiliaries = texts(question), frozenset().union(*map(function_words, ("be", "do", "have", "modal")))
    return function_words("wh").isdisjoint(words) and not auxiliaries.isdisjoint(words)


def _names_another(passage: str, question: str) -> bool:
    """ "Google Pay" is no answer on "Apple Pay": the two share a word, and a name tells them apart."""

    def after_names(text: str, other: str) -> set[str]:
        pairs = ((terms(word), terms(after)) for word, after in pairwise(text.split()) if word.istitle())
        return {after[0] for name, after in pairs if name and after and name[0] not in terms(other)}

    return not after_names(question.partition(" ")[2], passage).isdisjoint(after_names(passage, question))
