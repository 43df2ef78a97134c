"""One decision by cost: serve an answerer, ask about a few, or decline. The unit is one question to the user."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from rasa_clarque.ambiguity.verdict import MOST_OPTIONS, Candidate, Decision, decide

QUESTION = 1.0
OPTION = 0.2  # each after the first, for a user who has to choose between them
UNOFFERED_MISS = 3.0  # A user is turned away who wanted what is not worth a question, such as a greeting.
TOLERANCE, STRAY_TOLERANCE = 0.02, 0.05  # those that the usual prices stand for


@dataclass(frozen=True)
class Prices:
    """The first two are of a wrong reply that is given without a question, and the owner's tolerances set them."""

    mix_up: float = 10.0  # Another intent was meant.
    stray: float = 2.0  # No intent was, or one that is never offered.
    miss: float = 10.0  # A user is turned away whom a question could have served.


@dataclass(frozen=True)
class Answerer:
    name: str
    weight: float  # the chance that it is the right one
    label: str = ""  # empty if it is never offered


@dataclass(frozen=True)
class Ranking:
    answerers: tuple[Answerer, ...] = ()  # the likeliest first
    none: float = 1.0  # the chance that no intent is right
    prices: Prices = Prices()

    @property
    def best(self) -> float:
        return self.answerers[0].weight if self.answerers else 0.0

    @property
    def candidates(self) -> tuple[Candidate, ...]:
        return tuple(Candidate(it.name, it.weight) for it in self.answerers)


@dataclass(frozen=True)
class Plan:
    cost: float  # to be expected
    decision: Decision
    answerers: tuple[Answerer, ...] = ()  # the one that is served, or those that are offered


def cheapest(ranking: Ranking, harms: Mapping[str, float], question: float = QUESTION) -> Plan:
    """`harms` names those that may be served without a question, and how many wrong replies their mistake is worth."""
    unlisted = max(1 - ranking.none - sum(it.weight for it in ranking.answerers), 0)  # intents too unlikely to name
    declining = Plan(_missing(ranking.answerers, ranking.prices) + ranking.prices.miss * unlisted, Decision.OPEN)
    plans = [*_serving(ranking, harms), *_asking(ranking, declining.cost, question), declining]
    return min(plans, key=lambda plan: plan.cost)


def _serving(ranking: Ranking, harms: Mapping[str, float]) -> Iterator[Plan]:
    for it in (it for it in ranking.answerers if it.name in harms):
        unoffered = [other for other in ranking.answerers if not other.label and other is not it]
        strays = ranking.none + sum(other.weight for other in unoffered)
        rivals = max(1 - strays - it.weight, 0)
        mistakes = ranking.prices.mix_up * rivals + ranking.prices.stray * strays
        if it.label:  # One courtesy will do for another, but no request will.
            mistakes += _missing(unoffered, ranking.prices)
        yield Plan(harms[it.name] * mistakes, Decision.ACCEPT, (it,))


def _asking(ranking: Ranking, missing_all: float, question: float) -> Iterator[Plan]:
    offerable = tuple(it for it in ranking.answerers if it.label)[:MOST_OPTIONS]
    for count in range(1, len(offerable) + 1):
        left_out = missing_all - _missing(offerable[:count], ranking.prices)
        choosing = OPTION * (count - 1) * (1 - ranking.none)
        yield Plan(question + choosing + left_out, decide(count, confirm=True), offerable[:count])


def _missing(answerers: Iterable[Answerer], prices: Prices) -> float:
    return sum(it.weight * (prices.miss if it.label else UNOFFERED_MISS) for it in answerers)
