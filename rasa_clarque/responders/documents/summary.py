"""A short extractive summary, in the order in which to say it."""

from collections.abc import Callable, Sequence

from rasa_clarque.language.text.search_terms import terms
from rasa_clarque.language.text.words import any_of, texts
from rasa_clarque.responders.documents.index import Hit, headed

MOST_PIECES = 4
MOST_WEIGHED = 60  # sentences


def pieces(hit: Hit, words: Sequence[str], weight: Callable[[str], float]) -> list[str]:
    """The sentence that best answers the words comes first, and the section's most central ones follow.

    Asked about a whole document, it gives the opening of each section instead.
    """
    document, asked = hit.document, {*words} - headed(hit.document, hit.section)
    if {*words} <= {*terms(document.title)} and len(document.sections) > 1:
        return [_passages(section.sentences)[0] for section in document.sections[:MOST_PIECES]]
    passages = _passages(hit.section.sentences)
    first = max(passages, key=lambda it: sum(map(weight, asked.intersection(terms(it))))) if asked else passages[0]
    others = {it: {*terms(it)} for it in passages[:MOST_WEIGHED] if it != first}

    def centrality(passage: str) -> float:
        shared = sum(len(others[passage] & each) for other, each in others.items() if other != passage)
        return shared / (1 + len(others[passage]))

    central = sorted(others, key=centrality, reverse=True)[: MOST_PIECES - 1]
    return [first, *(passage for passage in others if passage in central)]


def _passages(sentences: Sequence[str]) -> list[str]:
    """A sentence stays with the one that it leans on: "It costs $5", an answer, the items after a colon."""
    passages: list[list[str]] = []
    for sentence in sentences:
        last = passages[-1] if passages else []
        listed = bool(last) and last[0].endswith(":") and len(last) < 6
        if listed or (len(last) == 1 and (last[0].endswith("?") or any_of(texts(sentence)[:1], "leaning"))):
            last.append(sentence)
        else:
            passages.append([sentence])
    return [" ".join(passage) for passage in passages]
