"""The documents' passages by number, and their sections by heading."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby

from rasa_clarque.language.layout import Entry
from rasa_clarque.language.text.search_terms import terms
from rasa_clarque.memory.stored_facts import Passage
from rasa_clarque.memory.texts.formats import Document

Section = tuple[Entry, ...]  # under one heading


@dataclass(frozen=True)
class Hit:
    document: Document
    section: Section
    entry: Entry | None = None  # the one that answers; none where the section is wanted for its heading


class Catalogue:
    def __init__(self, documents: Sequence[Document]) -> None:
        documents = sorted(documents, key=lambda document: document.day or date.max, reverse=True)
        self.dated = [document for document in documents if document.day]
        sections = [Hit(document, section) for document in documents for section in sections_of(document)]
        self._hits = [Hit(it.document, it.section, entry) for it in sections for entry in it.section]
        self._headed = defaultdict(list)
        for hit in sections:
            for term in headed(hit):
                self._headed[term].append(hit)

    def __getitem__(self, passage: Passage) -> Hit:
        return self._hits[passage.order]

    def entries(self) -> list[Entry]:
        """To be indexed. Each is found by its document's title too."""
        return [_titled(hit.entry, hit.document.title) for hit in self._hits if hit.entry]

    def headed(self, words: Collection[str]) -> list[Hit]:
        """One section of each document whose headings have all the words. A heading that says no more comes first."""
        rarest = min((self._headed.get(word, []) for word in words), key=len)
        hits = [hit for hit in rarest if headed(hit).issuperset(words)]
        hits = [hit for hit in hits if is_named(hit, words)] or hits
        return list({id(hit.document): hit for hit in reversed(hits)}.values())[::-1]


def sections_of(document: Document) -> list[Section]:
    return [tuple(entries) for _, entries in groupby(document.entries, key=lambda it: it.heading)]


def headed(hit: Hit) -> set[str]:
    return {*terms(hit.document.title), *terms(hit.section[0].heading)}


def is_named(hit: Hit, words: Collection[str]) -> bool:
    return {*words} in ({*terms(hit.document.title)}, {*terms(hit.section[0].heading)})


def _titled(entry: Entry, title: str) -> Entry:
    context = entry.context if title in f"{entry.context} {entry.heading}" else f"{title}, {entry.context}".strip(", ")
    return Entry(entry.text, entry.heading, context)
