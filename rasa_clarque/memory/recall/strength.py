"""Whether a passage that was found is an answer. A weak match is none."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import log, log2

import numpy as np

from rasa_clarque.language.queries import Query, addresses_the_listener, supposes
from rasa_clarque.language.text.search_terms import terms
from rasa_clarque.language.vectors import Vector
from rasa_clarque.memory.facts import Fact, unpacked
from rasa_clarque.memory.recall.odds import likeness, log_odds, signs

# A score is the judge's logit, plus so much for each of these.
FOR_COSINE, FOR_COVERAGE, FOR_ADDRESSING = 10, 6, -2
STRONG, SURE, TIE, TIE_UNDER_HEADINGS = 8.0, 15.0, 1.0, 4.0  # scores
# How alike the words must be that a question and a passage do not share. Among more passages, more are so by chance.
ALIKE, BY_CHANCE, UNLIKE = 0.27, 0.065, 0.2
ON_TOPIC = 0.35  # the cosine of a passage that has every thing that the question names
SHORT_QUESTION = 3  # terms
FEW, SOME = 16, 32  # facts
LIKELY, FOR_EACH_DOUBLING, UNLIKELY = -0.6, 0.25, -1.5  # log odds: among one fact, among more, and for a strong match
# In an owner's text: the best passage's cosine, plus its lead over the nearest rival's, plus a little of its logit.
FOR_LOGIT, UNRIVALLED = 0.01, 0.12
CLEAR, SHORT_TEXT, LONG_TEXT = (0.42, 0.7), 6, 12  # what it must reach, among so many facts


@dataclass(frozen=True)
class Found:
    fact: Fact
    quote: str  # its passage, with as much of what was said around it as there is room for
    logit: float = 0.0
    cosine: float = 0.0
    coverage: float = 0.0  # the share of the question's terms that it has, the rare ones counting for more
    answers: bool = False
    state: Vector | None = field(default=None, compare=False)  # the judge's

    @property
    def whole(self) -> bool:
        return self.coverage > 1 - 1e-6

    @property
    def score(self) -> float:
        addressing = not self.fact.prior and addresses_the_listener(self.quote)
        return self.logit + FOR_COSINE * self.cosine + FOR_COVERAGE * self.coverage + FOR_ADDRESSING * addressing

    def ties(self, other: "Found") -> bool:
        """A heading that the question does not name still moves the judge a little."""
        elsewhere = self.fact.passage.heading != other.fact.passage.heading and self.whole and other.whole
        return abs(self.score - other.score) < (TIE_UNDER_HEADINGS if elsewhere else TIE)


def stands_out(found: Sequence[Found], size: int) -> bool:
    """Of an owner's passages, the best first. All are in one voice, so all are a little like any visitor's question."""
    best = found[0]
    lead = min((best.cosine - it.cosine for it in found if not it.ties(best)), default=UNRIVALLED)
    least = float(np.interp(size, (SHORT_TEXT, LONG_TEXT), CLEAR))
    return best.score >= SURE or best.cosine + lead + FOR_LOGIT * best.logit >= least


def is_an_answer(found: Found, query: Query, size: int) -> bool:
    """Of a user's `size` facts. The judge is won over by a shared name, so the rest of the two must be alike too."""
    asked, passage = set(query.terms), found.fact.searched()
    whole = found.whole and not asked <= frozenset().union(*query.about)  # A name alone is no match.
    strong = found.score >= STRONG and (whole or len(asked) > SHORT_QUESTION)
    if (size < SOME and (whole or query.is_settled_by(passage))) or (strong and (size >= SOME or found.state is None)):
        return True
    shared = asked.intersection(terms(passage)).union(*query.about)
    if shared.issuperset(terms(passage)):
        return strong
    names_all = query.of_a_thing and shared and asked <= shared | query.free
    if size < FEW and names_all and found.cosine >= ON_TOPIC and query.is_of_its_kind(passage):
        return True
    if size < SOME and found.state is not None:
        if not asked or (supposes(passage) and not shared):
            return False
        odds = log_odds(signs(query, found.fact.searched(quote=found.quote), found.logit, found.cosine), found.state)
        return odds >= (UNLIKELY if strong else LIKELY + FOR_EACH_DOUBLING * log2(size))
    likely = found.score >= STRONG or (query.of_a_thing and shared and size < FEW)
    return likeness(query, passage) >= (UNLIKE if likely else ALIKE + BY_CHANCE * log(max(size / 4, 1)))


def cosine(stored: bytes, vector: Vector | None, otherwise: float = 0.0) -> float:
    return float(unpacked(stored) @ vector) if stored and vector is not None else otherwise
