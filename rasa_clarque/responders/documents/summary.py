"""A short extractive summary, in the order in which to say it."""

from collections.abc import Sequence

from rasa_clarque.language.layout import Entry
from rasa_clarque.language.text.search_terms import terms
from rasa_clarque.responders.documents.catalogue import Hit, sections_of

MOST_PIECES = 4
MOST_WEIGHED = 60  # sentences


def pieces(hit: Hit, words: Sequence[str]) -> list[Entry]:
    """The sentence that best answers the words comes first, and the section's most central ones follow.

    Asked about a whole document, it gives the opening of each section instead.
    """
    sections = sections_of(hit.document)
    if not hit.entry and {*words} <= {*terms(hit.document.title)} and len(sections) > 1:
        return [section[0] for section in sections[:MOST_PIECES]]
    first = hit.entry or hit.section[0]
    others = {it: {*terms(it.text)} for it in hit.section[:MOST_WEIGHED] if it != first}

    def centrality(entry: Entry) -> float:
        shared = sum(len(others[entry] & each) for other, each in others.items() if other != entry)
        return shared / (1 + len(others[entry]))

    central = sorted(others, key=centrality, reverse=True)[: MOST_PIECES - 1]
    return [first, *(entry for entry in others if entry in central)]
