"""Stores what is told in a message that the host handles. Rasa runs it as a slot's mapping, before any policy."""

from rasa_sdk import Action, Tracker
from rasa_sdk.executor import CollectingDispatcher
from rasa_sdk.types import DomainDict

from rasa_clarque.actions.context import envelope_of, shared_bot
from rasa_clarque.actions.workers import in_time
from rasa_clarque.dialogue.parse import Parse
from rasa_clarque.engine.direct import overhear
from rasa_clarque.host.events import KEY, LEARN, LEARN_SLOT, Event
from rasa_clarque.host.shadow import in_shadow
from rasa_clarque.logs import report
from rasa_clarque.plain import from_plain


class Learn(Action):
    def name(self) -> str:
        return LEARN

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict) -> list[Event]:
        if tracker.is_paused():  # Rasa fills slots even then, but the user is talking to a person.
            return []
        message = tracker.latest_message

        def learn() -> None:
            settings = shared_bot().settings
            shadowed = in_shadow(tracker.sender_id, settings.shadow_share(tracker.slots.get(LEARN_SLOT) or 0))
            if (message.get("intent") or {}).get("name") in settings.learn_from and not shadowed:
                overhear(shared_bot(), envelope_of(tracker), from_plain(Parse, {"text": "", **message.get(KEY, {})}))

        try:
            await in_time(learn)
        except Exception as error:  # The host's turn goes on whatever becomes of memory.
            report("learn from a message", error)
        return []
