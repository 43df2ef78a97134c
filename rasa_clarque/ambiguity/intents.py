"""Which intent: the host's ranking and the head's opinion in, a verdict out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import exp

from rasa_clarque.ambiguity.intent_model import Opinion
from rasa_clarque.ambiguity.intent_rules import FALLBACK, OUT_OF_SCOPE, IntentRules
from rasa_clarque.ambiguity.verdict import KEPT_CANDIDATES, MOST_OPTIONS, Candidate, Decision, Verdict, decide, weigh

LEAST_LIKENESS = 0.36
TEMPERATURE = 0.08
SURE = 0.8
LEAST_OFFERED = 0.01


@dataclass(frozen=True)
class Prediction:
    """The host classifier's. `intent` is nlu_fallback when the host gave up."""

    intent: str
    ranking: Mapping[str, float]


@dataclass(frozen=True)
class IntentVerdict(Verdict):
    qualified: bool = False
    memory: bool = False


def judge(text: str, host: Prediction, opinion: Opinion, rules: IntentRules) -> IntentVerdict:
    weights = _weights(host, opinion)
    shown = tuple(Candidate(name, round(weight, 4)) for name, weight in list(weights.items())[:KEPT_CANDIDATES])
    memory = host.intent in rules.memory_intents

    def accept(test: str, *, qualified: bool = False) -> IntentVerdict:
        return IntentVerdict(Decision.ACCEPT, (host.intent,), shown, test, qualified, memory)

    def ask(options: Sequence[str], test: str) -> IntentVerdict:
        return IntentVerdict(decide(len(options), confirm=True), tuple(options), shown, test, memory=memory)

    if declared := [name for name in weights if name in rules.readings(text)]:
        return ask(declared, "declared ambiguous")
    if not opinion.taught and opinion.likeness < LEAST_LIKENESS:
        return accept("out of scope") if host.intent == OUT_OF_SCOPE else ask((), "out of scope")
    clear, test = _is_clear(host, opinion, weights)
    if clear:
        return ask([host.intent], "always confirmed") if host.intent in rules.always_confirm else accept(test)
    options = [name for name, weight in weights.items() if weight >= LEAST_OFFERED and rules.offers(name)]
    if not options and host.intent != FALLBACK:
        return accept("nothing to offer")
    if host.intent in rules.harmless and options[:1] == [host.intent]:
        return accept(test, qualified=True)
    return ask(options[:MOST_OPTIONS], test)


def _weights(host: Prediction, opinion: Opinion) -> dict[str, float]:
    """The mean of both classifiers' probabilities, best first."""
    odds = {name: exp(score / TEMPERATURE) for name, score in opinion.scores.items()}
    total = sum(odds.values())
    weights = {name: (odd / total + host.ranking.get(name, 0)) / 2 for name, odd in odds.items()}
    return dict(sorted(weights.items(), key=lambda pair: -pair[1]))


def _is_clear(host: Prediction, opinion: Opinion, weights: Mapping[str, float]) -> tuple[bool, str]:
    if host.intent == FALLBACK:
        return False, "host fell back"
    if opinion.taught == {host.intent}:
        return True, "training example"
    if opinion.least_lead is None:
        return weigh(weights).survivors == (host.intent,) and weights[host.intent] >= SURE, "uncalibrated"
    (name, best), (_, second), *_ = opinion.scores.items()
    if name != host.intent:
        return False, "disagreement"
    return best - second > opinion.least_lead, "calibrated lead"
