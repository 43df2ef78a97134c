"""A short extractive summary, in the order in which to say it."""

from collections.abc import Sequence

from rasa_clarque.language.text.search_terms import terms
from rasa_clarque.responders.documents.catalogue import Hit

MOST_PIECES = 4
MOST_WEIGHED = 60  # sentences


def pieces(hit: Hit, words: Sequence[str]) -> list[str]:
    """The sentence that best answers the words comes first, and the section's most central ones follow.

    Asked about a whole document, it gives the opening of each section instead.
    """
    document, passages = hit.document, hit.section.passages
    if not hit.passage and {*words} <= {*terms(document.title)} and len(document.sections) > 1:
        return [section.passages[0] for section in document.sections[:MOST_PIECES]]
    first = hit.passage or passages[0]
    others = {it: {*terms(it)} for it in passages[:MOST_WEIGHED] if it != first}

    def centrality(passage: str) -> float:
        shared = sum(len(others[passage] & each) for other, each in others.items() if other != passage)
        return shared / (1 + len(others[passage]))

    central = sorted(others, key=centrality, reverse=True)[: MOST_PIECES - 1]
    return [first, *(passage for passage in others if passage in central)]
