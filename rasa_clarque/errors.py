"""The error that an owner can mend."""

from collections.abc import Iterable
from difflib import get_close_matches


class ClarqueError(Exception):
    """Something is missing or misconfigured. The message names the cause and says what to do."""


class UnavailableError(ClarqueError):
    """The store is down, slow or full, or a turn failed for another cause. The message holds no user's words."""


class Refused(Exception):
    """Raised by a task's `commit`. The user is told `reason`, and is asked again for the property named `ask`."""

    def __init__(self, reason: str = "", *, ask: str = "") -> None:
        super().__init__(reason)
        self.reason, self.ask = reason, ask


def suggestion(word: str, known: Iterable[str], closeness: float = 0.6) -> str:
    return "".join(f" Did you mean {near!r}?" for near in get_close_matches(word, list(known), 1, closeness))
