"""The error that an owner can mend."""

from collections.abc import Iterable
from difflib import get_close_matches


class ClarqueError(Exception):
    """Something is missing or misconfigured. The message names the cause and says what to do."""


class UnavailableError(ClarqueError):
    """The store is down, slow or full, or a turn failed for another cause. The message holds no user's words."""


def suggestion(word: str, known: Iterable[str], closeness: float = 0.6) -> str:
    return "".join(f" Did you mean {near!r}?" for near in get_close_matches(word, list(known), 1, closeness))
