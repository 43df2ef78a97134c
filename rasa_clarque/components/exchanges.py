"""The last few turns of a session, for the context words that point into a host's list."""

from collections.abc import Sequence

from rasa.shared.core.events import EntitiesAdded, Event, Restarted, SessionStarted, UserUtteranceReverted, UserUttered

from rasa_clarque.dialogue.state import CONTEXT_TURNS
from rasa_clarque.host.events import INTERLUDE
from rasa_clarque.host.printed_lists import LIST_KEY, Exchange, Listing
from rasa_clarque.plain import from_plain


def exchanges_before(message: UserUttered, events: Sequence[Event]) -> tuple[Exchange, ...]:
    """The latest first, and none if no list is among them. A message that was kept from the host does not count."""
    found: list[Exchange] = []
    lists: list[Listing] = []
    rewound, interlude = 0, False
    for event in reversed(events):
        if isinstance(event, (SessionStarted, Restarted)) or len(found) == CONTEXT_TURNS:
            break
        if LIST_KEY in event.metadata:
            lists.append(from_plain(Listing, event.metadata[LIST_KEY]))
        elif isinstance(event, UserUtteranceReverted):
            rewound += 1
        elif isinstance(event, UserUttered) and (rewound or interlude):
            rewound, interlude = max(rewound - 1, 0), False
        elif isinstance(event, EntitiesAdded) and INTERLUDE in event.metadata:
            interlude = True
        elif isinstance(event, UserUttered):
            if event.metadata.get("out_channel") != message.metadata.get("out_channel"):
                break  # Slack gives a user one tracker, and a list from a direct message must not reach a channel.
            entities = tuple((entity["entity"], entity["value"]) for entity in event.entities)
            found.append(Exchange(event.text or "", event.intent_name or "", entities, tuple(lists)))
            lists = []
    return tuple(found) if any(exchange.lists for exchange in found) else ()
