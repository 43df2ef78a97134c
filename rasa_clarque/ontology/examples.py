"""The statistical recogniser: the types, instances and tasks whose training examples a message resembles."""

from functools import lru_cache

import numpy as np
import numpy.typing as npt

from rasa_clarque.language.values.spans import Sense, Span
from rasa_clarque.language.vectors import encoder
from rasa_clarque.ontology.model import Ontology

# Less is needed of a reply to a task's question than of a message that could be about anything.
LEAST_SIMILARITY, LEAST_WHEN_ASKED = 0.6, 0.45
CLOSE_CALL = 0.05


@lru_cache(maxsize=8)
def _examples(ontology: Ontology) -> tuple[list[tuple[Sense, str]], npt.NDArray[np.float32]]:
    rows = [(Sense.NODE, node.id, text) for node in ontology.nodes.values() for text in node.examples]
    rows += [(Sense.TASK, task.id, text) for task in ontology.tasks.values() for text in task.examples]
    vectors = encoder().encode([text for *_, text in rows]) if rows else np.empty(0, np.float32)
    return [(sense, identifier) for sense, identifier, _ in rows], vectors


def resemblances(text: str, ontology: Ontology, *, asked: bool) -> list[Span]:
    """An ontology without examples needs no sentence model."""
    owners, vectors = _examples(ontology)
    if not owners:
        return []
    similarity = vectors @ encoder().encode([text])[0]
    least = max(LEAST_WHEN_ASKED if asked else LEAST_SIMILARITY, similarity.max() - CLOSE_CALL)
    close = dict.fromkeys(owners[index] for index in np.argsort(-similarity) if similarity[index] >= least)
    senses = dict.fromkeys(sense for sense, _ in close)
    return [Span(sense, 0, 0, "", tuple(name for other, name in close if other is sense)) for sense in senses]
