"""Options that a reply names in other words, found by sentence vectors."""

from collections.abc import Sequence

from rasa_clarque.language.replies.labels import Label
from rasa_clarque.language.replies.words import Clause


def paraphrased(clauses: Sequence[Clause], labels: Sequence[Label]) -> int | None:
    return None


def restates(clause: Clause, labels: Sequence[Label], index: int) -> bool:
    return False
