"""One finding of `clarque check`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Problem:
    message: str  # the cause, and how to mend it
    fatal: bool = True  # else the bot works, though perhaps not as its owner expects
