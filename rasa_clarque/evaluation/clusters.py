"""Messages that the bot has no intent for, in groups of like meaning."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage

from rasa_clarque.language.vectors import encoder

MOST_TEXTS = 3000  # Clustering holds a distance for each pair.
FARTHEST = 0.6  # the mean cosine distance within a group
FEWEST = 3


@dataclass(frozen=True)
class Cluster:
    size: int
    texts: tuple[str, ...]  # each once, the most typical first


def normal(text: str) -> str:
    return " ".join(text.lower().split())


def clusters_of(messages: Iterable[str], fewest: int = FEWEST) -> list[Cluster]:
    """The largest first."""
    counts = dict(Counter(map(normal, messages)).most_common(MOST_TEXTS))
    texts, vectors = list(counts), encoder().encode(list(counts))
    groups = fcluster(linkage(vectors, "average", "cosine"), FARTHEST, "distance") if texts[1:] else [1] * len(texts)
    found = []
    for group in set(groups):
        rows = np.flatnonzero(np.equal(groups, group))
        members = tuple(texts[row] for row in rows[np.argsort(-vectors[rows] @ vectors[rows].mean(axis=0))])
        found.append(Cluster(sum(counts[text] for text in members), members))
    return sorted((it for it in found if it.size >= fewest), key=lambda it: -it.size)
