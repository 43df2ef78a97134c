"""Viewings, repairs, tenancy changes and the hand-off to the office."""

from rasa_sdk import Action
from rasa_sdk.events import SlotSet

VIEWING = ("area", "kind", "bedrooms", "name", "sure")
REPAIR = ("address", "problem", "priority")


def clear(slots):
    return [SlotSet(slot, None) for slot in slots]


class View(Action):
    def name(self):
        return "action_view"

    def run(self, dispatcher, tracker, domain):
        area, kind, bedrooms, name, sure = (tracker.get_slot(slot) for slot in VIEWING)
        if sure:
            dispatcher.utter_message(text=f"Viewing arranged: {bedrooms} bed {kind} in {area}, for {name}.")
        else:
            dispatcher.utter_message(text="I have not set up a viewing.")
        return clear(VIEWING)


class Fix(Action):
    def name(self):
        return "action_fix"

    def run(self, dispatcher, tracker, domain):
        address, problem, priority = (tracker.get_slot(slot) for slot in REPAIR)
        dispatcher.utter_message(text=f"Repair logged: {priority}, at {address}. Problem: {problem}.")
        return clear(REPAIR)


class Locksmith(Action):
    def name(self):
        return "action_locksmith"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text="Locksmith dispatched: £85 call-out added to your account.")
        return []


class Deposit(Action):
    def name(self):
        return "action_deposit"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text="Deposit released: paid to your bank, less £90 for cleaning.")
        return []


class Renew(Action):
    def name(self):
        return "action_renew"

    def run(self, dispatcher, tracker, domain):
        term = tracker.get_slot("term")
        dispatcher.utter_message(text=f"Tenancy renewed: {term}.")
        return clear(["term"])


class Abort(Action):
    def name(self):
        return "action_abort"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text="All right, I've dropped that.")
        return clear(VIEWING + REPAIR)


class Fallback(Action):
    def name(self):
        return "action_fallback"

    def run(self, dispatcher, tracker, domain):
        said = [event for event in tracker.events if event["event"] == "user"]
        intents = [event["parse_data"].get("intent", {}).get("name") for event in said[-2:]]
        if intents == ["nlu_fallback", "nlu_fallback"]:
            dispatcher.utter_message(text="I'm handing you over to someone in the office.")
        else:
            dispatcher.utter_message(response="utter_default")
        return []
