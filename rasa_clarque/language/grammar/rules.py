"""A rule is a named record. Each module lists its rules in `RULES`, and the YAML file beside it is their corpus.

A frame carries the names of the rules that made it, for people to read: no behaviour may depend on them.
"""

from dataclasses import dataclass
from typing import Generic, TypeVar

Step = TypeVar("Step")


@dataclass(frozen=True)
class Rule(Generic[Step]):
    name: str
    apply: Step  # gives nothing where the rule does not fit
