"""The detector without Rasa: a message and the host's prediction in, the doubt that the policy reads out."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rasa_clarque.ambiguity.costs import Answerer, Ranking
from rasa_clarque.ambiguity.intent_chances import Prediction, chances
from rasa_clarque.ambiguity.intent_model import IntentModel, Opinion
from rasa_clarque.ambiguity.intent_rules import FALLBACK, IntentRules, among, is_out_of_scope
from rasa_clarque.ambiguity.verdict import DECLARED_AMBIGUOUS, KEPT_CANDIDATES, Candidate, Decision
from rasa_clarque.host.intent_choice import decided
from rasa_clarque.host.manners import COURTESIES, UNKNOWN, Manner
from rasa_clarque.host.view import Evidence, IntentDoubt, Stakes
from rasa_clarque.language.cues.courtesies import courtesies_among, is_courtesy
from rasa_clarque.language.generation.intent_labels import from_name
from rasa_clarque.language.message import Act, Meant, Message
from rasa_clarque.language.text.mending import Mender
from rasa_clarque.ontology.model import Ontology
from rasa_clarque.ontology.restructuring.forks import Fork, fork

LEAST_WEIGHT = 0.005
FAMILIAR, MOST_CLAUSES = 0.9, 4  # They bound the time that is spent on the clauses of a message.
IF_ONLY_POLITE = 0.1  # of a request's chance, where the message is a courtesy that the bot's examples lack
IF_ANOTHER_COURTESY = 0.05  # of any intent's share, beside one whose examples are the same courtesy


class IntentJudge:
    def __init__(self, model: IntentModel, rules: IntentRules, groups: Ontology | None = None) -> None:
        self.model, self.rules, self._groups = model, rules, groups
        self._mend = Mender(example.text for example in model.saved.examples)
        self._polite = courtesies_among(model.example_vectors())

    def opinion(self, text: str) -> Opinion:
        return self.model.opinion(text, self._mend(text))

    def doubt(
        self, text: str, host: Prediction, opinion: Opinion, read: Message, manners: Mapping[str, Manner]
    ) -> IntentDoubt:
        host = host.by_response()
        weights = self._weights(text, host, self._by_clause(opinion, read, host.intent), read, manners)
        memory = among(host.intent, self.rules.memory_intents)
        evidence = self._evidence(weights, host, taught=bool(opinion.taught))
        if declared := tuple(sorted(self.rules.readings(text), key=lambda name: -weights.get(name, 0))):
            labels = tuple(self._label(name, host) for name in declared)
            candidates = evidence.ranking.candidates
            return IntentDoubt(Decision.CHOOSE, declared, labels, candidates, DECLARED_AMBIGUOUS, memory=memory)
        doubt = decided(IntentDoubt(memory=memory, evidence=evidence), Stakes())
        return replace(doubt, fork=self._fork(weights, host)) if doubt.decision is Decision.CHOOSE else doubt

    def resembles(self, reply: Opinion, text: str, first: str = "") -> tuple[Candidate, ...]:
        """The intents whose examples are like a reply, or that it brings the `first` message nearer to."""
        likeness = dict(reply.nearest)
        if first:
            before, after = self.opinion(first).nearest, self.opinion(f"{first} {text}").nearest
            likeness |= {name: max(it, likeness[name]) for name, it in after.items() if it > before[name]}
        offered = sorted(filter(self.rules.offers, likeness), key=lambda name: -likeness[name])
        return tuple(Candidate(name, round(likeness[name], 2)) for name in offered[:KEPT_CANDIDATES])

    def _by_clause(self, whole: Opinion, read: Message, hosts: str) -> Opinion:
        """A request with a story around it is like no example, though one of its clauses may be."""
        if len(read.clauses) < 2 or whole.likeliest != hosts or whole.in_scope >= FAMILIAR:
            return whole
        if hosts in self._polite:
            return whole  # A hello does not vouch for the question after it.
        parts = (self.opinion(read.said(it)) for it in read.clauses[-MOST_CLAUSES:] if it.meant is Meant.NOW)
        return replace(whole, in_scope=max(it.in_scope for it in (whole, *parts) if it.likeliest == hosts))

    def _weights(
        self, text: str, host: Prediction, opinion: Opinion, read: Message, manners: Mapping[str, Manner]
    ) -> dict[str, float]:
        only_polite = not opinion.taught and is_courtesy(text)
        greets = bool(read.clauses) and all(it.act in COURTESIES for it in read.clauses)
        if greets:  # A classifier has little to go on in a word of slang, and takes a hello for thanks.
            alike = {name for name, it in manners.items() if it.act and read.does(it.act)} & self._polite
            shares = {name: it if name in alike else it * IF_ANOTHER_COURTESY for name, it in opinion.shares.items()}
            opinion = replace(opinion, shares=shares, in_scope=max(opinion.in_scope, 1 / 2 if alike else 0))
        complains = read.does(Act.COMPLAINT) and manners.get(host.intent, UNKNOWN).act is Act.COMPLAINT
        same_act = self._polite if greets or only_polite else [host.intent] if complains else []
        found = chances(host, opinion, self.model.saved.catch_alls, same_act)
        if only_polite:
            found = {name: it if name in self._polite else it * IF_ONLY_POLITE for name, it in found.items()}
        return {name: found[name] for name in sorted(found, key=lambda name: -found[name])}

    def _evidence(self, found: Mapping[str, float], host: Prediction, *, taught: bool) -> Evidence:
        """An intent for memory is none of the host's."""
        rules, saved, leader = self.rules, self.model.saved, next(iter(found), "")
        weights = {name: it for name, it in found.items() if not among(name, rules.memory_intents)}
        likely = [name for name in weights if weights[name] >= LEAST_WEIGHT][:KEPT_CANDIDATES]
        answerers = (
            Answerer(name, round(weights[name], 4), self._label(name, host) if self._offers(name, leader) else "")
            for name in likely
        )
        none = round(max(1 - sum(weights.values()), 0), 4)
        is_catch_all = host.intent in saved.catch_alls or is_out_of_scope(host.intent)
        return Evidence(
            Ranking(tuple(answerers), none, saved.prices[rules.tolerance]),
            host.intent,
            self._label(host.intent, host),
            declines=is_catch_all or among(host.intent, rules.memory_intents),
            confirmed=tuple(name for name in likely if among(name, rules.always_confirm)),
            harmless=among(host.intent, rules.harmless),
            for_memory=round(sum(it for name, it in found.items() if name not in weights), 4),
            taught=taught,
        )

    def _offers(self, intent: str, leader: str = "") -> bool:
        """Only where one of them is the likeliest does "Yes, or no?" make sense."""
        if intent in self._polite and not self.rules.wants_offered(intent):
            return False
        return self.rules.offers(intent) or (self.rules.is_answer(intent) and self.rules.is_answer(leader))

    def _fork(self, weights: Mapping[str, float], host: Prediction) -> Fork | None:
        offerable = {name: it for name, it in weights.items() if it >= LEAST_WEIGHT and self._offers(name)}
        labels = {name: self._label(name, host) for name in offerable}
        return fork(offerable, labels, self._groups, self.rules.always_confirm) if self._groups and offerable else None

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
    covered = {at for it in parsed.get("entities") or () for at in range(it.get("start") or 0, it.get("end") or 0)}
    in_entities = min(len(covered) / len(parsed.get("text") or " "), 1)
    return Prediction(str(best.get("name") or FALLBACK), ranking, in_entities, responses)
