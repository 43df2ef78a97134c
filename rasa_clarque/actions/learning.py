"""Stores what is told in a message that the host handles, and says so. Rasa runs it as a slot's mapping."""

from dataclasses import replace

from rasa_sdk import Action, Tracker
from rasa_sdk.executor import CollectingDispatcher
from rasa_sdk.types import DomainDict

from rasa_clarque.actions.channel_messages import text_message
from rasa_clarque.actions.context import envelope_of, shared_bot, wording_of
from rasa_clarque.actions.turn import KEPT
from rasa_clarque.actions.workers import in_time
from rasa_clarque.dialogue.parse import read_parse
from rasa_clarque.engine.direct import overhear
from rasa_clarque.host.events import KEY, LEARN, LEARN_SLOT, Event
from rasa_clarque.host.shadow import in_shadow
from rasa_clarque.logs import report


class Learn(Action):
    def name(self) -> str:
        return LEARN

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict) -> list[Event]:
        if tracker.is_paused():  # Rasa fills slots even then, but the user is talking to a person.
            return []
        message = tracker.latest_message

        def learn() -> str:
            settings = shared_bot().settings
            shadowed = in_shadow(tracker.sender_id, settings.shadow_share(tracker.slots.get(LEARN_SLOT) or 0))
            if shadowed or (message.get("intent") or {}).get("name") not in settings.learn_from:
                return ""
            bot = replace(shared_bot(), wording=wording_of(tracker, domain))
            return overhear(bot, envelope_of(tracker), read_parse(message.get(KEY, {})))

        try:
            if kept := await in_time(learn):
                _say(kept, dispatcher, tracker)
        except Exception as error:  # The host's turn goes on whatever becomes of memory.
            report("learn from a message", error)
        return []


def _say(kept: str, dispatcher: CollectingDispatcher, tracker: Tracker) -> None:
    """Rasa fills the slots again for a message that is resumed, and the user has been told once."""
    said, resumed = text_message(kept, tracker.get_latest_input_channel()), tracker.latest_message[KEY].get("resumed")
    if not (resumed and any(it["event"] == "bot" and it["text"] == said["text"] for it in tracker.events)):
        dispatcher.utter_message(**said, **{KEY: KEPT})
