"""One finding of `clarque check`."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


@dataclass(frozen=True)
class Problem:
    message: str  # the cause, and how to mend it
    fatal: bool = True  # else the bot works, though perhaps not as its owner expects


def suggestion(name: str, known: Iterable[str]) -> str:
    return "".join(f" Did you mean {near}?" for near in get_close_matches(name, list(known), n=1))
