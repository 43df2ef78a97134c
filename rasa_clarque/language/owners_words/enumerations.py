"""Lists and ranges in a message: "a large pizza, and two salads", "teeth 3 to 6"."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

from rasa_clarque.language.message import Message
from rasa_clarque.language.text.words import any_at, any_of, words_of
from rasa_clarque.language.values.spans import Span


def is_a_break(message: Message, index: int) -> bool:
    return any_at(message.plain_words, index, "phrase_breaks")


def is_a_conjunction(message: Message, index: int) -> bool:
    return any_at(message.plain_words, index, "conjunction")


def is_a_range(message: Message, low: Span, high: Span) -> bool:
    return low.end + 1 == high.start and any_at(message.plain_words, low.end, "range_links")


def are_shared_out(message: Message, numbers: Sequence[Span]) -> bool:
    """As in "one for me and two for Sam"."""
    is_joined = any(is_a_conjunction(message, at) for at in range(numbers[0].end, numbers[-1].start))
    return is_joined and all(message.plain_words[it.end : it.end + 1] == ("for",) for it in numbers)


def adds(message: Message) -> bool:
    """It goes on with a list, as "and a pump" and "a pump too" do."""
    return is_a_conjunction(message, 0) or any_of(message.plain_words, "additions")


def separation(message: Message, one: Span, other: Span) -> tuple[int, int]:
    """How many breaks of a list lie between two spans, and how many words."""
    breaks, start, end = _breaks_before(message.plain_words), min(one.end, other.end), max(one.start, other.start)
    return (breaks[end] - breaks[start], end - start) if start < end else (0, 0)


@lru_cache(maxsize=8)
def _breaks_before(words: tuple[str, ...]) -> list[int]:
    return list(accumulate((word in words_of("list_breaks") for word in words), initial=0))
