"""Which intent: the host's ranking and the head's opinion in, each intent's chance of being right out."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

import numpy as np
from scipy.special import expit, logit

from rasa_clarque.ambiguity.intent_model import MANY_INTENTS, Opinion

# A classifier is sure of strangers too, so its confidence counts for little: this power of it multiplies a share.
# It counts for more among many intents, where the plugin's own head has many near neighbours to tell apart.
HOSTS_SAY, LEAST_CONFIDENCE = (0.4, 0.7), 0.02
# What is added to the log odds that some intent is right.
AGREEMENT, USUAL_CONFIDENCE = 1.5, 0.7  # for the host's confidence in the likeliest, beyond the usual
CATCH_ALL = -0.5  # for its confidence in an intent such as out_of_scope
ENTITIES = 6.0  # for the share of the text that is its entities: a name or a code is like no example
SAME_ACT = 3.0  # where the likeliest is a courtesy or a complaint, and the message has been read as one


@dataclass(frozen=True)
class Prediction:
    """The host pipeline's. `intent` is nlu_fallback when the host gave up."""

    intent: str
    ranking: Mapping[str, float]
    in_entities: float = 0.0  # the share of the text
    responses: Mapping[str, Mapping[str, float]] = field(default_factory=dict)  # ranked, for each retrieval intent

    def by_response(self) -> "Prediction":
        """With `faq/hours` and `faq/prices` in the place of `faq`."""
        ranking = {name: it for name, it in self.ranking.items() if name not in self.responses}
        for intent, shares in self.responses.items():
            ranking |= {key: self.ranking[intent] * it / (sum(shares.values()) or 1) for key, it in shares.items()}
        return Prediction(next(iter(self.responses.get(self.intent, ())), self.intent), ranking, self.in_entities)


def chances(
    host: Prediction, opinion: Opinion, catch_alls: Collection[str] = (), same_act: Collection[str] = ()
) -> dict[str, float]:
    """The likeliest first. What they leave of 1 is the chance that no intent is right.

    `same_act` are the intents whose examples do what the message does, in whatever words: they greet, or complain.
    """
    if opinion.taught:
        return {name: 1 / len(opinion.taught) for name in opinion.shares if name in opinion.taught}
    say = float(np.interp(len(opinion.shares), MANY_INTENTS, HOSTS_SAY))
    odds = {
        name: share * (max(host.ranking.get(name, 0), 0) + LEAST_CONFIDENCE) ** say
        for name, share in opinion.shares.items()
    }
    likeliest = sorted(odds, key=lambda name: -odds[name])
    evidence = (
        AGREEMENT * (host.ranking.get(likeliest[0], 0) - USUAL_CONFIDENCE)
        + CATCH_ALL * sum(host.ranking.get(name, 0) for name in catch_alls)
        + ENTITIES * host.in_entities * (likeliest[0] == host.intent)
        + SAME_ACT * (likeliest[0] in same_act)
    )
    in_scope, total = float(expit(logit(opinion.in_scope) + evidence)), sum(odds.values())
    return {name: in_scope * odds[name] / total for name in likeliest}
