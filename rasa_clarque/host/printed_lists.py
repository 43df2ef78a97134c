"""A list that the host printed, and the turns round it."""

from dataclasses import dataclass, field
from typing import Any

LIST_KEY = "clarque_list"  # in the metadata of the event that registers one


@dataclass(frozen=True)
class Listing:
    entity: str
    labels: tuple[str, ...]
    values: tuple[Any, ...]
    intents: tuple[str, ...]  # those that can be about an item; a bare "the second one" gets the first
    figures: dict[str, tuple[float, ...]] = field(default_factory=dict)  # by measure, one for each item
    count: int = 0  # Where a store gives it back as a float, `from_plain` mends the whole numbers among `values` too.


@dataclass(frozen=True)
class Exchange:
    """An earlier message, and the lists in the host's reply to it."""

    text: str
    intent: str
    entities: tuple[tuple[str, Any], ...]
    lists: tuple[Listing, ...]
