"""What the actions read from a request, and what they keep between requests."""

import logging
from collections.abc import Mapping
from contextvars import Context
from functools import cache
from threading import Lock
from typing import Any

from rasa_sdk import Tracker

from rasa_clarque.dialogue.parse import Parse
from rasa_clarque.dialogue.state import State, read_state
from rasa_clarque.dialogue.wording import Wording
from rasa_clarque.engine.bot import Bot, build_bot
from rasa_clarque.engine.respond import Envelope
from rasa_clarque.engine.responses import wording_for
from rasa_clarque.engine.settings import load_settings
from rasa_clarque.host import slack
from rasa_clarque.host.channels import NOBODY, latest_audience
from rasa_clarque.host.events import STATE_SLOT, Event

_building = Lock()
_settings = cache(load_settings)


@cache
def _built() -> Bot:
    return build_bot(_settings())


def shared_bot() -> Bot:
    """Built on first use, in a worker's own process. It may block, so call it in a thread."""
    with _building:
        return Context().run(_built)  # A long prior must be stored even if the turn that began it is given up.


def bot_for(parse: Parse) -> Bot:
    """A message that another version of the ontology read is a sign to read the files again, once."""
    if parse.is_scanned and (ontology := shared_bot().ontology) and ontology.digest != parse.digest:
        _reload(parse.digest, ontology.digest)
    return shared_bot()


@cache
def _reload(wanted: str, _held: str) -> None:
    _built.cache_clear()
    if (ontology := shared_bot().ontology) and ontology.digest != wanted:
        logging.getLogger(__name__).warning("The model was trained on another version of the ontology. Train it again.")


def state_of(tracker: Tracker) -> State:
    return read_state(tracker.slots.get(STATE_SLOT)).heard_in(_audience(tracker))


def wording_of(tracker: Tracker, domain: Mapping[str, Any]) -> Wording:
    return wording_for(_settings(), domain.get("responses") or {}, tracker.get_latest_input_channel(), tracker.slots)


def envelope_of(tracker: Tracker) -> Envelope:
    message = slack.first_delivery(_message(tracker), tracker.events)
    # A reminder's message has no id.
    message_id = message.get("message_id") or f"at:{message.get('timestamp')}"
    user = "" if tracker.sender_id == NOBODY else tracker.sender_id
    return Envelope(user, message_id, _audience(tracker), hands_over=True)


def _audience(tracker: Tracker) -> str:
    return latest_audience(tracker.sender_id, tracker.events)


def _message(tracker: Tracker) -> Event:
    return next((event for event in reversed(tracker.events) if event["event"] == "user"), {})
