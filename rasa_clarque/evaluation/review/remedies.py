"""What would answer each group of messages that nothing answered."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from enum import Enum

from rasa_clarque.ambiguity.intent_rules import DIALOGUE_ONLY
from rasa_clarque.evaluation.replay.clusters import Cluster, clusters_of
from rasa_clarque.language.message import Act, read
from rasa_clarque.language.vectors import encoder

MOST_GROUPS = 15
TYPICAL = 5  # So many messages speak for a group.
ALIKE = 0.6  # the mean cosine from which an example is taken to mean the same


class Remedy(str, Enum):
    EXAMPLE = "example"
    TEXT = "text"
    INTENT = "intent"


@dataclass(frozen=True)
class Missed:
    cluster: Cluster
    remedy: Remedy
    intent: str = ""  # that needs the example
    example: str = ""  # its nearest, so that the owner can judge


def remedies_for(messages: Iterable[str], examples: Mapping[str, Sequence[str]]) -> list[Missed]:
    """The largest groups first. `examples` are the bot's training examples, by intent."""
    groups = clusters_of(messages, fewest=1)[:MOST_GROUPS]
    taught = [(intent, text) for intent, texts in examples.items() if intent not in DIALOGUE_ONLY for text in texts]
    vectors = encoder().encode([text for _, text in taught] if groups else [])
    found = []
    for group in groups:
        typical = list(group.texts[:TYPICAL])
        likeness = vectors @ encoder().encode(typical).mean(axis=0) if taught else None
        if likeness is not None and likeness.max() >= ALIKE:
            found.append(Missed(group, Remedy.EXAMPLE, *taught[int(likeness.argmax())]))
        else:
            found.append(Missed(group, Remedy.TEXT if _ask_for_facts(typical) else Remedy.INTENT))
    return found


def _ask_for_facts(texts: Sequence[str]) -> bool:
    messages = (read(text, date.today()) for text in texts)
    return sum(it.does(Act.QUESTION) for it in messages) > len(texts) / 2
