"""Which intent: the host's ranking and the head's opinion in, a verdict out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import exp

from rasa_clarque.ambiguity.intent_model import Opinion
from rasa_clarque.ambiguity.intent_rules import FALLBACK, OUT_OF_SCOPE, IntentRules
from rasa_clarque.ambiguity.verdict import KEPT_CANDIDATES, MOST_OPTIONS, Candidate, Decision, Verdict, decide, weigh

STRANGE, FAMILIAR = 0.4, 0.56  # Between these, a calibrated detector asks about a message but never acts on it.
TEMPERATURE = 0.18  # of the best score, as the lead is
LIKELY, SURE = 0.6, 0.8
HOST_RIVAL = 0.5  # of the confidence of the host's best intent
LEAST_OFFERED = 0.01
WORTH_ASKING = 0.15  # Options that together weigh less than this would make a silly question.


@dataclass(frozen=True)
class Prediction:
    """The host pipeline's. `intent` is nlu_fallback when the host gave up."""

    intent: str
    ranking: Mapping[str, float]
    has_entities: bool = False


@dataclass(frozen=True)
class IntentVerdict(Verdict):
    qualified: bool = False
    memory: bool = False
    offerable: tuple[Candidate, ...] = ()  # all that a longer question could offer, the heaviest first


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
    # A name or a code is like no example, but a host that found an entity in it has a use for it.
    familiarity = FAMILIAR if opinion.taught or host.has_entities else opinion.familiarity
    if familiarity < FAMILIAR and host.intent == OUT_OF_SCOPE:
        return accept("out of scope")
    if familiarity < (FAMILIAR if opinion.clear is None else STRANGE):
        return ask((), "out of scope")
    clear, test = _is_clear(host, opinion, weights) if familiarity >= FAMILIAR else (False, "unfamiliar")
    if clear:
        return ask([host.intent], "always confirmed") if host.intent in rules.always_confirm else accept(test)
    plausible = [name for name, weight in weights.items() if weight >= LEAST_OFFERED]
    options = [name for name in plausible if rules.offers(name)]
    worth_asking = sum(weights[name] for name in options) >= WORTH_ASKING
    if not worth_asking and familiarity >= FAMILIAR and weights.get(host.intent, 0) > LIKELY:
        return accept("nothing to offer")
    if rules.is_answer(next(iter(weights))):  # Only now does "Yes, or no?" make sense.
        options = [name for name in plausible if rules.offers(name) or rules.is_answer(name)]
    elif not worth_asking:
        return ask((), test)
    if host.intent in rules.harmless and options[:1] == [host.intent] and familiarity >= FAMILIAR:
        return accept(test, qualified=True)
    return replace(ask(options[:MOST_OPTIONS], test), offerable=tuple(Candidate(it, weights[it]) for it in options))


def _weights(host: Prediction, opinion: Opinion) -> dict[str, float]:
    """The mean of both classifiers' probabilities, best first."""
    best = max(opinion.scores.values())
    odds = {name: exp((score - best) / TEMPERATURE / max(best, 0.01)) for name, score in opinion.scores.items()}
    total = sum(odds.values())
    weights = {name: (odd / total + host.ranking.get(name, 0)) / 2 for name, odd in odds.items()}
    return dict(sorted(weights.items(), key=lambda pair: -pair[1]))


def _is_clear(host: Prediction, opinion: Opinion, weights: Mapping[str, float]) -> tuple[bool, str]:
    if host.intent == FALLBACK:
        return False, "host fell back"
    if opinion.taught:
        return opinion.taught == {host.intent}, "training example"
    if opinion.clear is None:
        return weigh(weights).survivors == (host.intent,) and weights[host.intent] >= SURE, "uncalibrated"
    if next(iter(opinion.scores)) != host.intent:
        return False, "disagreement"
    rival = max((confidence for name, confidence in host.ranking.items() if name != host.intent), default=0)
    if rival > HOST_RIVAL * host.ranking.get(host.intent, 1):
        return False, "host is torn"
    return opinion.clear, "calibrated lead"
