"""Important words, by RAKE (Rose et al. 2010).

rake-nltk would add two seconds of imports to every start for these few lines, and would want NLTK's data.
"""

from __future__ import annotations

from collections import Counter
from itertools import groupby
from typing import TYPE_CHECKING

from rasa_clarque.language.lexicon import closed_words

if TYPE_CHECKING:
    from spacy.tokens import Doc


def keywords(doc: Doc) -> dict[str, float]:
    """Each lemma with the score of its best phrase. A phrase is a run of words between stop words."""
    runs = groupby(doc, key=lambda token: token.is_punct or token.lower_ in closed_words())
    phrases = [[token.lemma_.lower() for token in run] for stops, run in runs if not stops]
    frequency = Counter(word for phrase in phrases for word in phrase)
    degree = Counter(word for phrase in phrases for word in phrase * len(phrase))
    scored = sorted((sum(degree[word] / frequency[word] for word in phrase), phrase) for phrase in phrases)
    return {word: round(score, 2) for score, phrase in scored for word in phrase}
