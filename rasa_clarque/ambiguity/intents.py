"""Which intent: the host's ranking and the head's opinion in, a verdict out."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import exp

import numpy as np

from rasa_clarque.ambiguity.intent_model import Opinion
from rasa_clarque.ambiguity.intent_rules import FALLBACK, IntentRules, among, is_out_of_scope
from rasa_clarque.ambiguity.verdict import KEPT_CANDIDATES, Candidate, Decision, Verdict, decide

# Nothing is offered below this chance of being in scope: where the classifiers agree, where not, and after traffic.
STRANGE, STRANGE_IN_DISPUTE, STRANGE_IN_TRAFFIC = 0.09, 0.14, 0.14
# Without traffic, nothing is acted on below this chance. It falls as the host's confidence rises.
CONFIDENCE, FAMILIAR = (0.6, 0.97), (0.65, 0.22)
SURE, LEAD_IF_SURE = 0.9, 0.25
OVERRULES = 0.35  # With traffic behind it, this chance of being in scope outweighs the host's out_of_scope.
TEMPERATURE = 0.18  # of the best score
LIKELY = 0.6
HOST_RIVAL = 0.5  # of the confidence of the host's best intent
REAL_CHANCE = (0.0, 0.025, 0.035, 0.05)  # the weight that the first option needs, the second, and so on
LEAST_IN_A_GROUP = 0.01
WORTH_ASKING = 0.15  # Options that together weigh less than this would make a silly question.
ALWAYS_CONFIRMED = "always confirmed"


@dataclass(frozen=True)
class Prediction:
    """The host pipeline's. `intent` is nlu_fallback when the host gave up."""

    intent: str
    ranking: Mapping[str, float]
    has_entities: bool = False
    responses: Mapping[str, Mapping[str, float]] = field(default_factory=dict)  # ranked, for each retrieval intent

    def by_response(self) -> "Prediction":
        """With `faq/hours` and `faq/prices` in the place of `faq`."""
        ranking = {name: it for name, it in self.ranking.items() if name not in self.responses}
        for intent, shares in self.responses.items():
            ranking |= {key: self.ranking[intent] * it / (sum(shares.values()) or 1) for key, it in shares.items()}
        return Prediction(next(iter(self.responses.get(self.intent, ())), self.intent), ranking, self.has_entities)


@dataclass(frozen=True)
class IntentVerdict(Verdict):
    qualified: bool = False
    memory: bool = False
    offerable: tuple[Candidate, ...] = ()  # all that a longer question could offer, the heaviest first


def judge(
    text: str, host: Prediction, opinion: Opinion, rules: IntentRules, courtesies: Collection[str] = ()
) -> IntentVerdict:
    weights = _weights(host, opinion)
    shown = tuple(Candidate(name, round(weight, 4)) for name, weight in list(weights.items())[:KEPT_CANDIDATES])
    memory, leader = among(host.intent, rules.memory_intents), next(iter(weights))

    def accept(test: str, *, qualified: bool = False) -> IntentVerdict:
        if among(host.intent, rules.always_confirm):
            return ask([host.intent], ALWAYS_CONFIRMED)
        return IntentVerdict(Decision.ACCEPT, (host.intent,), shown, test, qualified, memory)

    def ask(options: Sequence[str], test: str) -> IntentVerdict:
        return IntentVerdict(decide(len(options), confirm=True), tuple(options), shown, test, memory=memory)

    if declared := sorted(rules.readings(text), key=lambda name: -weights.get(name, 0)):
        return ask(declared, "declared ambiguous")
    if is_out_of_scope(host.intent) and (opinion.least_scope is None or opinion.in_scope < OVERRULES):
        return accept("out of scope")
    # A name or a code is like no example, but a host that found an entity in it has a use for it.
    vouched = host.has_entities or any(not is_out_of_scope(name) for name in opinion.taught)
    if not vouched and opinion.in_scope < _strange(host, opinion):
        return ask((), "out of scope")
    familiar = vouched or opinion.in_scope > _least_scope(host, opinion)
    clear, test = _is_clear(host, opinion) if familiar else (False, "unfamiliar")
    if clear:
        return accept(test)
    if leader in courtesies:
        return accept("courtesy") if _may_pass(host, opinion, courtesies) else ask((), "courtesy")
    yes_or_no = rules.is_answer(leader)  # Only then does "Yes, or no?" make sense.
    plausible = [name for name, weight in weights.items() if weight >= LEAST_IN_A_GROUP and name not in courtesies]
    offerable = [name for name in plausible if rules.offers(name)]
    worth_asking = sum(weights[name] for name in offerable) >= WORTH_ASKING
    if not worth_asking and (familiar or _agree(host, opinion)) and weights.get(host.intent, 0) > LIKELY:
        return accept("nothing to offer")
    if yes_or_no and familiar:
        offerable = [name for name in plausible if rules.offers(name) or rules.is_answer(name)]
    elif not worth_asking:
        return ask((), test)
    if among(host.intent, rules.harmless) and offerable[:1] == [host.intent] and familiar:
        return accept(test, qualified=True)
    options = [name for name, least in zip(offerable, REAL_CHANCE, strict=False) if weights[name] >= least]
    return replace(ask(options, test), offerable=tuple(Candidate(it, weights[it]) for it in offerable))


def _weights(host: Prediction, opinion: Opinion) -> dict[str, float]:
    """The mean of both classifiers' probabilities, best first."""
    best = max(opinion.scores.values())
    odds = {name: exp((score - best) / TEMPERATURE / max(best, 0.01)) for name, score in opinion.scores.items()}
    total = sum(odds.values())
    weights = {name: (odd / total + host.ranking.get(name, 0)) / 2 for name, odd in odds.items()}
    return dict(sorted(weights.items(), key=lambda pair: -pair[1]))


def _is_sure(host: Prediction) -> bool:
    return host.ranking.get(host.intent, 0) >= SURE


def _least_scope(host: Prediction, opinion: Opinion) -> float:
    if opinion.least_scope is not None:
        return opinion.least_scope
    return float(np.interp(host.ranking.get(host.intent, 0) * _agree(host, opinion), CONFIDENCE, FAMILIAR))


def _agree(host: Prediction, opinion: Opinion) -> bool:
    return host.intent == next(iter(opinion.scores))


def _strange(host: Prediction, opinion: Opinion) -> float:
    if opinion.least_scope is not None:
        return STRANGE_IN_TRAFFIC
    return STRANGE if _agree(host, opinion) else STRANGE_IN_DISPUTE


def _may_pass(host: Prediction, opinion: Opinion, courtesies: Collection[str]) -> bool:
    """A courtesy leads. The host may answer it as one, or serve the request that came with it."""
    best, *others = opinion.scores
    if host.intent in courtesies:
        return best in courtesies
    return _is_sure(host) and host.intent == next((name for name in (best, *others) if name not in courtesies), None)


def _is_clear(host: Prediction, opinion: Opinion) -> tuple[bool, str]:
    if host.intent == FALLBACK:
        return False, "host fell back"
    if opinion.taught:
        return opinion.taught == {host.intent}, "training example"
    if not _agree(host, opinion):
        return False, "disagreement"
    rival = max((confidence for name, confidence in host.ranking.items() if name != host.intent), default=0)
    if rival > HOST_RIVAL * host.ranking.get(host.intent, 1):
        return False, "host is torn"
    if not opinion.clear and opinion.least_scope is None and _is_sure(host) and opinion.lead > LEAD_IF_SURE:
        return True, "host is sure"
    return opinion.clear, "calibrated lead"
