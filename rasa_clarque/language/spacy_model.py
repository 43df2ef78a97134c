"""The spaCy model, loaded once a process and only when first needed."""

from __future__ import annotations

from threading import Lock, Thread
from typing import TYPE_CHECKING

from rasa_clarque.errors import ClarqueError

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.vocab import Vocab

MODEL = "en_core_web_md"

# spaCy keeps every word that it has seen. After so many, a fresh model takes its place.
MOST_WORDS = 50_000

_loaded: list[Language] = []
_loading, _renewing = Lock(), Lock()


def english() -> Language:
    with _loading:
        if not _loaded:
            _loaded.append(_load())
        if len(_loaded[0].vocab) > MOST_WORDS and _renewing.acquire(blocking=False):
            Thread(target=_renew, name="clarque-spacy").start()
        return _loaded[0]


def _load() -> Language:
    import spacy

    try:
        # The spellings of the words with vectors take half its memory, and a parse needs none of them.
        model = spacy.load(MODEL, exclude=["strings", "senter"])
    except OSError as error:
        raise ClarqueError(f"The spaCy model {MODEL} is missing. Run `clarque setup`.") from error
    # As loaded, each of 685,000 words has its own copy of one of 20,000 numbers.
    rows, by_word = list(range(len(model.vocab.vectors))), model.vocab.vectors.key2row
    for word, row in by_word.items():
        by_word[word] = rows[row]
    return model


def _renew() -> None:
    """A parse that is under way ends on the old model, which is then freed."""
    try:
        fresh, vectors = _load(), _loaded[0].vocab.vectors
        fresh.vocab.vectors.data, fresh.vocab.vectors.key2row = vectors.data, vectors.key2row
        _loaded[0] = fresh
    finally:
        _renewing.release()


def share_vectors(vocabulary: Vocab) -> None:
    """Where the host has loaded the same word vectors, keep only its copy."""
    ours, theirs = english().vocab.vectors, vocabulary.vectors
    if ours.data is theirs.data:
        return
    if ours.shape == theirs.shape and ours.key2row == theirs.key2row and (ours.data == theirs.data).all():
        ours.data, ours.key2row = theirs.data, theirs.key2row
