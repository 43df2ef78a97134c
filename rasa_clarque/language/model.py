"""The spaCy model, loaded once a process and only when first needed."""

from __future__ import annotations

from threading import Lock
from typing import TYPE_CHECKING

from rasa_clarque.errors import ClarqueError

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.vocab import Vocab

MODEL = "en_core_web_md"

_loaded: list[Language] = []
_loading = Lock()


def english() -> Language:
    with _loading:
        if not _loaded:
            import spacy

            try:
                # The spellings of the words with vectors take half its memory, and a parse needs none of them.
                _loaded.append(spacy.load(MODEL, exclude=["strings"]))
            except OSError as error:
                raise ClarqueError(f"The spaCy model {MODEL} is missing. Run `clarque setup`.") from error
        return _loaded[0]


def share_vectors(vocabulary: Vocab) -> None:
    """Where the host has loaded the same word vectors, keep only its copy."""
    ours, theirs = english().vocab.vectors, vocabulary.vectors
    if ours.data is theirs.data:
        return
    if ours.shape == theirs.shape and ours.key2row == theirs.key2row and (ours.data == theirs.data).all():
        ours.data, ours.key2row = theirs.data, theirs.key2row
