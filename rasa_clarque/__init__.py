"""A Rasa plugin that knows when it has not understood, asks one good question, and remembers."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from rasa_clarque.errors import Refused

if TYPE_CHECKING:
    from rasa_clarque.engine.clarque import Clarque
    from rasa_clarque.language.replies import read_reply
    from rasa_clarque.responders.base import Responder

__all__ = ["Clarque", "Refused", "Responder", "read_reply"]

_HOMES = {"Clarque": "engine.clarque", "Responder": "responders.base", "read_reply": "language.replies"}


def __getattr__(name: str) -> Any:
    # spaCy takes seconds to import, and `clarque --help` must not wait for it.
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
