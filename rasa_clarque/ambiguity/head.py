"""A second opinion on the intent: least squares over a message's likeness to each training example.

Classifiers give no held-out predictions at training time. This head gives them for nothing, because the
leave-one-out scores of kernel ridge regression have a closed form (Rifkin and Lippert 2007).
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from rasa_clarque.ambiguity.calibration import Array

SPELLING_SHARE = 0.15  # Spelling carries the jargon and the typos that sentence vectors blur.
SHARPNESS = 2.5
RIDGE = 0.05
ROWS_AT_ONCE = 500


class Likeness:
    """How like each example a text is, in meaning and in spelling: 1 for the same text, about 0 for a stranger."""

    def __init__(self, texts: Sequence[str], vectors: Array) -> None:
        from sklearn.feature_extraction.text import TfidfVectorizer  # 50 MB that the action server does without

        self._vectors = vectors
        grams = TfidfVectorizer(analyzer="char_wb", ngram_range=(3, 5), sublinear_tf=True, dtype=np.float32)
        self._spellings = grams.fit_transform(texts).T.tocsr()
        self._grams_in, self._rows, self._rarity = grams.build_analyzer(), grams.vocabulary_, grams.idf_

    def __call__(self, texts: Sequence[str], vectors: Array) -> Array:
        spelling = np.array([self._spelt_alike(text) for text in texts])
        return np.asarray((1 - SPELLING_SHARE) * (vectors @ self._vectors.T) + SPELLING_SHARE * spelling, np.float32)

    def _spelt_alike(self, text: str) -> Array:
        """The vectorizer's `transform` and SciPy's indexing would each spend longer on checks than this does in all."""
        counts = Counter(self._rows[gram] for gram in self._grams_in(text) if gram in self._rows)
        if not counts:
            return np.zeros(len(self._vectors), np.float32)
        weights = (1 + np.log(list(counts.values()))) * self._rarity[list(counts)]
        table, rows = self._spellings, np.array(list(counts))
        starts, ends = table.indptr[rows], table.indptr[rows + 1]
        spans = list(map(slice, starts.tolist(), ends.tolist()))
        texts, values = (np.concatenate([array[span] for span in spans]) for array in (table.indices, table.data))
        shares = np.repeat(weights / np.linalg.norm(weights), ends - starts)
        return np.bincount(texts, shares * values, len(self._vectors)).astype(np.float32)


def kernel(likeness: Array) -> Array:
    return np.asarray(np.exp(SHARPNESS * (likeness - 1)), np.float32)


def fit(texts: Sequence[str], vectors: Array, targets: Array) -> tuple[Array, Array]:
    """The weights, for `kernel(likeness) @ weights`, and each example's scores had it been left out."""
    from scipy.linalg import lapack

    likeness, size = Likeness(texts, vectors), len(texts)
    gram = np.empty((size, size), np.float32)
    for start in range(0, size, ROWS_AT_ONCE):
        rows = slice(start, start + ROWS_AT_ONCE)
        gram[rows] = kernel(likeness(texts[rows], vectors[rows]))
    gram[np.diag_indices(size)] += RIDGE
    # LAPACK works in place on the transpose, so training holds one matrix of this size and not three.
    factor, _ = lapack.spotrf(gram.T, lower=True, overwrite_a=True)
    weights, _ = lapack.spotrs(factor, targets, lower=True)
    inverse, _ = lapack.strtri(factor, lower=True, overwrite_c=True)
    return weights, targets - weights / np.einsum("ij,ij->j", inverse, inverse)[:, None]
