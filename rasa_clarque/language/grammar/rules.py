"""A rule is a named record. Each module lists its rules in `RULES`, and the YAML file beside it is their corpus.

A frame carries the names of the rules that made it, for people to read: no behaviour may depend on them.

To add one, add a record to the module whose job it is, and under its name in the corpus a line that it `fires` on and
one that it `spares`. A line gives a sentence and its frames: the verb, each value as `edge/role=words` (an adjunct has
no role, and `?` is what a question asks for), then the marks that apply. The lines are model-written.

    The road closed due to a flood.: close(what/subject=the road | why=due to a flood) past

`clarque explain` shows the rule fire, and tests/language/grammar/test_corpus.py runs the lines.
"""

from dataclasses import dataclass
from typing import Generic, TypeVar

Step = TypeVar("Step")


@dataclass(frozen=True)
class Rule(Generic[Step]):
    name: str
    apply: Step  # gives nothing where the rule does not fit
