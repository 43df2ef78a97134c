"""What would answer each group of messages that nothing answered."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from enum import Enum

import numpy as np

from rasa_clarque.ambiguity.intent_rules import DIALOGUE_ONLY
from rasa_clarque.evaluation.clusters import Cluster, clusters_of
from rasa_clarque.language.message import Act, read
from rasa_clarque.language.vectors import encoder

MOST_GROUPS = 15
TYPICAL = 5  # So many messages speak for a group.
# Mean cosines to an example. Between the two lie both paraphrases and messages that share only a noun with it.
ALIKE, NEAR = 0.7, 0.55


class Remedy(str, Enum):
    EXAMPLE = "example"
    TEXT = "text"
    INTENT = "intent"


@dataclass(frozen=True)
class Missed:
    cluster: Cluster
    remedy: Remedy
    intent: str = ""  # that needs the example, or may
    example: str = ""  # its nearest, so that the owner can judge


def remedies_for(messages: Iterable[str], examples: Mapping[str, Sequence[str]]) -> list[Missed]:
    """The largest groups first. `examples` are the bot's training examples, by intent."""
    groups = clusters_of(messages, fewest=1)[:MOST_GROUPS]
    taught = [(intent, text) for intent, texts in examples.items() if intent not in DIALOGUE_ONLY for text in texts]
    vectors = encoder().encode([text for _, text in taught] if groups else [])
    found = []
    for group in groups:
        typical = list(group.texts[:TYPICAL])
        likeness = vectors @ encoder().encode(typical).mean(axis=0) if taught else np.zeros(1)
        nearest = taught[int(likeness.argmax())] if likeness.max() >= NEAR else ("", "")
        otherwise = Remedy.TEXT if _ask_for_facts(typical) else Remedy.INTENT
        found.append(Missed(group, Remedy.EXAMPLE if likeness.max() >= ALIKE else otherwise, *nearest))
    return found


def _ask_for_facts(texts: Sequence[str]) -> bool:
    messages = (read(text, date.today()) for text in texts)
    return sum(it.does(Act.QUESTION) for it in messages) > len(texts) / 2
