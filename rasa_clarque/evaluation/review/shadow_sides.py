"""Conversations in shadow beside live ones: how they ended, and the signs of trouble that both kinds show."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from rasa_clarque.evaluation.review.visits import Visit


@dataclass(frozen=True)
class Side:
    conversations: int
    endings: Counter[str]
    messages: int
    asked: int  # in shadow, would have been
    fallbacks: int
    repeats: int  # The user sent the same message again.


def sides(visits: Sequence[Visit]) -> dict[str, Side]:
    """Empty if nothing was in shadow. A visit during which the share was changed counts as in shadow."""
    shadow, live = (
        [it for it in visits if any(turn.shadow for turn in it.conversation.turns) is side] for side in (True, False)
    )
    return {"In shadow": _side(shadow), "Live": _side(live)} if shadow else {}


def _side(visits: Sequence[Visit]) -> Side:
    turns = [turn for visit in visits for turn in visit.conversation.turns]
    texts = [[turn.text.casefold() for turn in visit.conversation.turns] for visit in visits]
    return Side(
        len(visits),
        Counter(visit.ending.value for visit in visits),
        len(turns),
        sum(bool(turn.shadow.asks if turn.shadow else turn.asked) for turn in turns),
        sum(turn.fell_back for turn in turns),
        sum(text == after for each in texts for text, after in pairwise(each)),
    )
