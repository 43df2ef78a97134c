"""The statistical recogniser: the types, instances and tasks whose training examples a message resembles."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

import numpy as np
import numpy.typing as npt

from rasa_clarque.language.values.spans import Sense, Span
from rasa_clarque.language.vectors import encoder
from rasa_clarque.ontology.model import Ontology, Task, spaced

# Less is needed of a reply to a task's question than of a message that could be about anything.
LEAST_SIMILARITY, LEAST_WHEN_ASKED = 0.6, 0.45
CLOSE_CALL = 0.05
MOST_WORDS, MOST_GOODS = 3, 8
LEAST_LIKENESS = 0.4  # to a task's own words, for the bot to ask whether it is meant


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


@lru_cache(maxsize=8)
def _descriptions(ontology: Ontology) -> tuple[list[str], npt.NDArray[np.float32]]:
    rows = [
        (task.id, f"{verb} {noun}")
        for task in ontology.tasks.values()
        if task.commits
        for verb in dict.fromkeys((spaced(task.id), *task.words[:1]))
        for noun in (ontology[task.type].label, *ontology[task.type].words[:MOST_WORDS], *_goods(task, ontology))
    ]
    rows += [(task.id, text) for task in ontology.tasks.values() if task.commits for text in task.examples]
    return [name for name, _ in rows], encoder().encode([text for _, text in rows])


def _goods(task: Task, ontology: Ontology) -> Iterator[str]:
    kinds = (each.type for each in ontology.properties(task.type).values() if not (each.plain or each.optional))
    return (ontology[name].label for kind in kinds for name in islice(ontology.instances(kind), MOST_GOODS))


def likenesses(text: str, ontology: Ontology) -> list[Span]:
    """The task whose words, put with those of its type, mean most nearly what the message does."""
    if not (described := _descriptions(ontology))[0]:
        return []
    similarity = described[1] @ encoder().encode([text])[0]
    nearest = Span(Sense.LIKENESS, 0, 0, "", (described[0][int(similarity.argmax())],))
    return [nearest] if similarity.max() >= LEAST_LIKENESS else []
