"""Statements by post: a form that offers the address which the user gave before."""

from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher
from rasa_sdk.types import DomainDict

from rasa_clarque.actions import offer, remember


class AskAddress(Action):
    def name(self) -> str:
        return "action_ask_address"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict) -> list[dict[str, Any]]:
        if not await offer("address", "What is my address?", dispatcher, tracker, domain):
            dispatcher.utter_message(text="To which address?")
        return []


class PostStatement(Action):
    def name(self) -> str:
        return "action_post_statement"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict) -> list[dict[str, Any]]:
        address = tracker.get_slot("address")
        await remember(tracker, f"My address is {address}.")
        dispatcher.utter_message(text=f"A statement is on its way to {address}.")
        return [SlotSet("address", None)]
