"""Conversations in shadow beside live ones: the signs of trouble that both kinds show."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from rasa_clarque.evaluation.review.transcripts import Conversation, Turn


@dataclass(frozen=True)
class Side:
    conversations: int
    messages: int
    asked: int  # in shadow, would have been
    fallbacks: int
    repeats: int  # The user sent the same message again.
    lost: int  # conversations that end on a fallback, or on the plugin's question


def sides(conversations: Sequence[Conversation]) -> dict[str, Side]:
    """Empty if nothing was in shadow. A sender who has been on both sides counts on each, with those turns."""
    shadow, live = (
        [turns for it in conversations if (turns := [turn for turn in it.turns if bool(turn.shadow) is side])]
        for side in (True, False)
    )
    return {"In shadow": _side(shadow), "Live": _side(live)} if shadow else {}


def _side(conversations: Sequence[Sequence[Turn]]) -> Side:
    turns = [turn for each in conversations for turn in each]
    texts = [[turn.text.casefold() for turn in each] for each in conversations]
    return Side(
        len(conversations),
        len(turns),
        sum(bool(turn.shadow.asks if turn.shadow else turn.asked) for turn in turns),
        sum(turn.fell_back for turn in turns),
        sum(text == after for each in texts for text, after in pairwise(each)),
        sum(each[-1].fell_back or bool(each[-1].asked) for each in conversations),
    )
