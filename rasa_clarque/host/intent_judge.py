"""The detector without Rasa: a message and the host's prediction in, the doubt that the policy reads out."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rasa_clarque.ambiguity.intent_model import IntentModel, Opinion
from rasa_clarque.ambiguity.intent_rules import FALLBACK, IntentRules
from rasa_clarque.ambiguity.intents import IntentVerdict, Prediction, judge
from rasa_clarque.ambiguity.verdict import KEPT_CANDIDATES, Candidate, Decision
from rasa_clarque.host.view import IntentDoubt
from rasa_clarque.language.cues.courtesies import courtesies_among, is_courtesy
from rasa_clarque.language.generation.labels import from_name
from rasa_clarque.language.text.mending import Mender
from rasa_clarque.ontology.model import Ontology
from rasa_clarque.ontology.restructuring.forks import fork


class IntentJudge:
    def __init__(self, model: IntentModel, rules: IntentRules, groups: Ontology | None = None) -> None:
        self.model, self.rules, self._groups = model, rules, groups
        self._mend = Mender(example.text for example in model.saved.examples)
        self._polite = courtesies_among(model.example_vectors())
        self._courtesies = {name for name in self._polite if not rules.wants_offered(name)}

    def opinion(self, text: str) -> Opinion:
        return self.model.opinion(text, self._mend(text))

    def verdict(self, text: str, host: Prediction, opinion: Opinion) -> IntentVerdict:
        host = host.by_response()
        found = judge(text, host, opinion, self.rules, self._courtesies)
        if not (found.offerable and is_courtesy(text)) or self._polite.intersection(found.survivors):
            return found
        # The bot's own examples lack this one, as most lack "how are you?". It is still no reason for a menu.
        decision, intents = (
            (Decision.ACCEPT, (host.intent,)) if host.intent in self._courtesies else (Decision.OPEN, ())
        )
        return replace(found, decision=decision, survivors=intents, test="courtesy", offerable=())

    def doubt(self, text: str, host: Prediction, opinion: Opinion, *, reply: bool = False) -> IntentDoubt:
        it = self.verdict(text, host, opinion)
        labels = tuple(self._label(name, host) for name in it.survivors)
        weights = {candidate.name: candidate.weight for candidate in it.offerable}
        worded = {name: self._label(name, host) for name in weights}
        further = fork(weights, worded, self._groups, self.rules.always_confirm) if self._groups and weights else None
        alike = self._alike(opinion.nearest) if reply else ()
        return IntentDoubt(
            it.decision, it.survivors, labels, it.candidates, it.test, it.qualified, it.memory, further, alike
        )

    def _alike(self, nearest: Mapping[str, float]) -> tuple[Candidate, ...]:
        offered = sorted(filter(self.rules.offers, nearest), key=lambda name: -nearest[name])
        return tuple(Candidate(name, round(nearest[name], 2)) for name in offered[:KEPT_CANDIDATES])

    def _label(self, intent: str, host: Prediction) -> str:
        intent = next(iter(host.responses.get(intent, ())), intent)
        return self.rules.labels.get(intent) or self.model.saved.labels.get(intent) or from_name(intent)


def prediction(parsed: Mapping[str, Any]) -> Prediction:
    """A classifier may give no ranking, as KeywordIntentClassifier does."""
    best = parsed.get("intent") or {}
    ranking = {str(it["name"]): float(it["confidence"]) for it in parsed.get("intent_ranking") or [best] if it}
    selectors = parsed.get("response_selector") or {}
    responses = {}
    for intent in ranking:
        selector = selectors.get(intent) or selectors.get("default") or {}
        ranked = selector.get("ranking") or [selector.get("response") or {}]
        shares = {str(it.get("intent_response_key")): float(it.get("confidence", 1)) for it in ranked}
        if own := {key: share for key, share in shares.items() if key.startswith(f"{intent}/")}:
            responses[intent] = own
    return Prediction(str(best.get("name") or FALLBACK), ranking, bool(parsed.get("entities")), responses)
