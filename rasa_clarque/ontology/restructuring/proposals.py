"""What to put to the curator next, from the centroids of labelled examples (sections 4.1 and 4.3)."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import numpy.typing as npt

from rasa_clarque.ambiguity.verdict import MOST_OPTIONS
from rasa_clarque.language.vectors import encoder
from rasa_clarque.ontology.model import Ontology

Centroids = Mapping[str, npt.NDArray[np.float32]]


@dataclass(frozen=True)
class Join:
    """Two nodes that may belong under one type: a new one (a merge), or one of the two (a reassignment)."""

    larger: str
    smaller: str


@dataclass(frozen=True)
class Split:
    """A type with more children than one question can offer, and two subtypes' worth of them."""

    type: str
    halves: tuple[tuple[str, ...], tuple[str, ...]]


@dataclass(frozen=True)
class Refusals:
    joins: tuple[tuple[str, str], ...] = ()
    splits: tuple[str, ...] = ()


def centroids(examples: Mapping[str, Sequence[str]]) -> Centroids:
    """Of length 1, and without what all have in common: a bank's intents are all about money."""
    means = np.array([encoder().encode(texts).mean(axis=0) for texts in examples.values()])
    means -= means.mean(axis=0)
    return dict(zip(examples, means / np.linalg.norm(means, axis=1, keepdims=True).clip(1e-6), strict=True))


def next_join(ontology: Ontology, vectors: Centroids, refusals: Refusals) -> Join | None:
    """The likest two nodes at the top. A refusal also holds for the types that its nodes have joined since."""
    members = _children(ontology.common(vectors), ontology, vectors)
    if len(members) <= 2:
        return None  # They share a type already.
    names, means = list(members), _means(members, vectors)
    likeness = np.triu(means @ means.T, 1)
    place = {node: row for row, leaves in enumerate(members.values()) for node in _nodes(names[row], leaves, ontology)}
    for pair in refusals.joins:
        if all(node in place for node in pair):
            first, second = sorted(place[node] for node in pair)
            likeness[first, second] = 0
    if likeness.max() <= 0:
        return None
    best = (names[row] for row in np.unravel_index(likeness.argmax(), likeness.shape))
    return Join(*sorted(best, key=lambda name: (name in vectors, -len(members[name]))))


def next_split(ontology: Ontology, vectors: Centroids, refusals: Refusals) -> Split | None:
    """The most crowded type, cut across the direction in which its children differ most."""
    top = ontology.common(vectors)
    kinds = (kind for kind in ontology.types_under(top) if kind != top and kind not in refusals.splits)
    crowds = {kind: _children(kind, ontology, vectors) for kind in kinds}
    crowded = max(crowds, key=lambda kind: len(crowds[kind]), default="")
    if len(members := crowds.get(crowded, {})) <= MOST_OPTIONS:
        return None
    means = _means(members, vectors)
    means -= means.mean(axis=0)
    along = means @ np.linalg.svd(means, full_matrices=False)[2][0]
    cut = int(np.clip((along < 0).sum(), 2, len(members) - 2))
    names = np.array(list(members))[np.argsort(along)].tolist()
    first, second = sorted((tuple(sorted(names[:cut])), tuple(sorted(names[cut:]))))
    return Split(crowded, (first, second))


def _children(kind: str, ontology: Ontology, vectors: Centroids) -> dict[str, list[str]]:
    """Each node directly under the type, with the labelled nodes at or below it."""
    members: dict[str, list[str]] = {}
    for leaf in vectors:
        line = [*ontology.lineage(leaf), ""]
        if kind in line[1:]:
            members.setdefault(line[line.index(kind) - 1], []).append(leaf)
    return members


def _nodes(top: str, leaves: Sequence[str], ontology: Ontology) -> Iterator[str]:
    for leaf in leaves:
        line = ontology.lineage(leaf)
        yield from line[: line.index(top) + 1]


def _means(members: Mapping[str, Sequence[str]], vectors: Centroids) -> npt.NDArray[np.float32]:
    return np.array([np.mean([vectors[leaf] for leaf in leaves], axis=0) for leaves in members.values()])
