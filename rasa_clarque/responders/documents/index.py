"""Finds the sections that a message is about: BM25 over an inverted index."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import pairwise

import numpy as np
import numpy.typing as npt

from rasa_clarque.ambiguity.verdict import MOST_OPTIONS, NEARLY_EQUAL
from rasa_clarque.language.text.search_terms import terms
from rasa_clarque.responders.documents.formats import Document, Section

SATURATION, LENGTH_EFFECT = 1.2, 0.5  # BM25's k1 and b
HEADING_WEIGHT = 4
LEAST_COVERED = 0.6  # of the weight of the message's words
MOST_COMPARED = 12

Places = npt.NDArray[np.intp]


@dataclass(frozen=True)
class Hit:
    document: Document
    section: Section
    score: float
    place: int  # the section's, in the index
    whole: bool  # it has every word


class Index:
    def __init__(self, documents: Sequence[Document]) -> None:
        # Of equal matches the first wins, so the newest come first.
        documents = sorted(documents, key=lambda document: document.day or date.max, reverse=True)
        self._sections = [(document, section) for document in documents for section in document.sections]
        self.dated = [document for document in documents if document.day]
        self._is_dated = np.array([bool(document.day) for document, _ in self._sections])
        postings, lengths = defaultdict[str, list[tuple[int, int]]](list), []
        for place, (document, section) in enumerate(self._sections):
            body = terms(" ".join(section.sentences))
            lengths.append(len(body) + 1)
            for term, times in Counter(body + list(headed(document, section)) * HEADING_WEIGHT).items():
                postings[term].append((place, times))
        damping = SATURATION * (1 - LENGTH_EFFECT + LENGTH_EFFECT * np.array(lengths) / np.mean(lengths))
        self._postings = {}
        for term, pairs in postings.items():
            places, times_ = np.array(pairs).T
            self._postings[term] = (places.copy(), times_ / (times_ + damping[places]))

    def weight(self, term: str) -> float:
        """A word that no document has weighs as much as the rarest."""
        holders = len(self._postings[term][0]) if term in self._postings else 1
        return float(np.log(2 + len(self._sections) / holders))

    def search(self, words: Sequence[str], stages: Sequence[Collection[str]], *, dated: bool = False) -> list[Hit]:
        """The best section of each document that is nearly as good as the best. A weak match is none.

        Each of the `stages` is words that a section must all have; the first that leaves a section applies.
        """
        weights = {term: self.weight(term) for term in words}
        scores, covered = np.zeros((2, len(self._sections)))
        for term in weights.keys() & self._postings.keys():
            places, strengths = self._postings[term]
            scores[places] += weights[term] * strengths
            covered[places] += weights[term]
        strong = covered >= LEAST_COVERED * sum(weights.values())
        fitting = np.flatnonzero(strong & self._is_dated if dated else strong)
        places = next((left for stage in stages if len(left := self._having(stage, fitting))), fitting[:0])
        if len(places) > MOST_COMPARED:
            places = places[scores[places] >= np.partition(scores[places], -MOST_COMPARED)[-MOST_COMPARED]]
            places = places[np.argsort(-scores[places], kind="stable")[:MOST_COMPARED]]
        whole = np.isclose(covered[places], sum(weights.values()))
        hits = [
            self._hit(place, scores[place] * self._phrasing(words, place), whole=has_all)
            for place, has_all in zip(places.tolist(), whole.tolist(), strict=True)
        ]
        best: dict[int, Hit] = {}
        for hit in sorted(hits, key=lambda hit: -hit.score):
            best.setdefault(id(hit.document), hit)
        top = max((hit.score for hit in hits), default=0)
        return [hit for hit in best.values() if hit.score >= NEARLY_EQUAL * top][:MOST_OPTIONS]

    def _hit(self, place: int, score: float, *, whole: bool) -> Hit:
        document, section = self._sections[place]
        return Hit(document, section, score, place, whole)

    def _having(self, stage: Collection[str], places: Places) -> Places:
        if any(term not in self._postings for term in stage):
            return places[:0]
        for term in stage:
            places = np.intersect1d(places, self._postings[term][0], assume_unique=True)
        return places

    def _phrasing(self, words: Sequence[str], place: int) -> float:
        """A bonus for the message's word pairs in the headings, and for a title that says no more than it."""
        document, section = self._sections[place]
        title = terms(document.title)
        pairs = {*pairwise(words)} & {*pairwise(title), *pairwise(terms(section.heading))}
        return 1 + 0.1 * len(pairs) + 0.2 * ({*title} == {*words})


def headed(document: Document, section: Section) -> set[str]:
    return {*terms(document.title), *terms(section.heading)}
