"""The spaCy model, loaded once a process and only when first needed."""

from __future__ import annotations

from threading import Lock
from typing import TYPE_CHECKING

from rasa_clarque.errors import ClarqueError

if TYPE_CHECKING:
    from spacy.language import Language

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


def share(model: Language) -> None:
    """Use a copy of the model that the process already holds. Its parser must be enabled."""
    with _loading:
        _loaded[:] = [model]
