"""The documents' passages by number, and their sections by heading."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from rasa_clarque.language.text.search_terms import terms
from rasa_clarque.memory.facts import Passage
from rasa_clarque.responders.documents.formats import Document, Section


@dataclass(frozen=True)
class Hit:
    document: Document
    section: Section
    passage: str = ""  # the one that answers; none where the section is wanted for its heading
    whole: bool = True  # it has every word


class Catalogue:
    def __init__(self, documents: Sequence[Document]) -> None:
        documents = sorted(documents, key=lambda document: document.day or date.max, reverse=True)
        self.dated = [document for document in documents if document.day]
        sections = [Hit(document, section) for document in documents for section in document.sections]
        self._hits = [Hit(it.document, it.section, text) for it in sections for text in it.section.passages]
        self._headed = defaultdict(list)
        for hit in sections:
            for term in headed(hit):
                self._headed[term].append(hit)

    def __getitem__(self, passage: Passage) -> Hit:
        return self._hits[passage.order]

    def passages(self) -> Iterator[Passage]:
        for order, hit in enumerate(self._hits):
            headings = dict.fromkeys(filter(None, [hit.document.title, hit.section.heading]))
            yield Passage(hit.passage, ", ".join(headings), order=order)

    def headed(self, words: Collection[str]) -> list[Hit]:
        """One section of each document whose headings have all the words. A heading that says no more comes first."""
        rarest = min((self._headed.get(word, []) for word in words), key=len)
        hits = [hit for hit in rarest if headed(hit).issuperset(words)]
        hits = [hit for hit in hits if is_named(hit, words)] or hits
        return list({id(hit.document): hit for hit in reversed(hits)}.values())[::-1]


def headed(hit: Hit) -> set[str]:
    return {*terms(hit.document.title), *terms(hit.section.heading)}


def is_named(hit: Hit, words: Collection[str]) -> bool:
    return {*words} in ({*terms(hit.document.title)}, {*terms(hit.section.heading)})
