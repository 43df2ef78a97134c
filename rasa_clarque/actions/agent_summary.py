"""The one call by which a host's hand-off action learns what to tell the agent."""

from collections.abc import Mapping
from typing import Any

from rasa_sdk import Tracker

from rasa_clarque.actions.context import state_of, wording_of
from rasa_clarque.host.hand_off import Summary, summarise


def hand_off_summary(tracker: Tracker, domain: Mapping[str, Any]) -> Summary:
    """It is made from the tracker when it is asked for, so no further copy of the user's words is kept."""
    form = tracker.active_loop.get("name") or ""
    required = (domain.get("forms") or {}).get(form, {}).get("required_slots", ())
    slots = {name: tracker.slots.get(name) for name in required}
    return summarise(tracker.events, form, slots, state_of(tracker), wording_of(tracker, domain))
