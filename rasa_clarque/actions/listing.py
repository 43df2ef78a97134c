"""The one call by which a host's action registers a list that it printed."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from rasa_clarque.errors import ClarqueError
from rasa_clarque.host.events import Event, marker
from rasa_clarque.host.printed_lists import LIST_KEY, Listing

MOST_ITEMS = 100


def listed(
    entity: str,
    items: Iterable[str] | Mapping[str, Any],
    *,
    intents: Sequence[str],
    figures: Mapping[str, Iterable[float]] | None = None,
) -> Event:
    """An event for the action to return. For a few turns, "the second one", "it" or "both" then arrive as `entity`.

    Items are labels in the order printed, or a mapping from labels to the entity's values. Only messages with one of
    `intents` are read so. `figures` gives each item's price or the like, for "the cheaper one".
    """
    pairs = list(items.items()) if isinstance(items, Mapping) else [(label, label) for label in items]
    measured = {name: tuple(map(float, each)) for name, each in (figures or {}).items()}
    if isinstance(intents, str) or not intents:
        raise ClarqueError("listed() needs a list of the intents that can be about an item.")
    if len(pairs) > MOST_ITEMS:
        raise ClarqueError(f"listed() takes at most {MOST_ITEMS} items. Register only those that were printed.")
    if uneven := [name for name, each in measured.items() if len(each) != len(pairs)]:
        raise ClarqueError(f"listed() needs one {uneven[0]} for each of the {len(pairs)} items.")
    labels, values = tuple(str(label) for label, _ in pairs), tuple(value for _, value in pairs)
    listing = Listing(entity, labels, values, tuple(intents), measured, len(pairs))
    return marker(LIST_KEY, listing)
