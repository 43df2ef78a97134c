"""Bookings, room service and the hand-off to reception."""

from rasa_sdk import Action
from rasa_sdk.events import SlotSet

BOOKING = ("room", "day", "nights", "guest_name", "book_ok")
CANCELLING = ("ref", "reason", "cxl_ok")


def clear(slots):
    return [SlotSet(slot, None) for slot in slots]


def failed_last_turn(tracker):
    turns = 0
    for event in reversed(tracker.events):
        turns += event["event"] == "user"
        if turns == 1 and event["event"] == "action" and event["name"] == "action_fallback":
            return True
    return False


class Book(Action):
    def name(self):
        return "action_book"

    def run(self, dispatcher, tracker, domain):
        room, day, nights, guest, ok = (tracker.get_slot(slot) for slot in BOOKING)
        if ok:
            dispatcher.utter_message(text=f"Booked: {room} room from {day} for {nights} night(s), under {guest}.")
        else:
            dispatcher.utter_message(text="I haven't made the booking.")
        return clear(BOOKING)


class Cancel(Action):
    def name(self):
        return "action_cancel"

    def run(self, dispatcher, tracker, domain):
        ref, reason, ok = (tracker.get_slot(slot) for slot in CANCELLING)
        if ok:
            dispatcher.utter_message(text=f"Cancelled: booking {ref} (reason: {reason}).")
        else:
            dispatcher.utter_message(text="Your booking stands.")
        return clear(CANCELLING)


class Towels(Action):
    def name(self):
        return "action_towels"

    def run(self, dispatcher, tracker, domain):
        number = next(tracker.get_latest_entity_values("number"), None)
        where = f"room {number}" if number else "your room"
        dispatcher.utter_message(text=f"Sent: fresh towels to {where}.")
        return []


class LateCheckout(Action):
    def name(self):
        return "action_late_co"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text="Added: late checkout until 2pm, £20 on your bill.")
        return []


class OrderBreakfast(Action):
    def name(self):
        return "action_order_bf"

    def run(self, dispatcher, tracker, domain):
        tray = tracker.get_slot("tray")
        dispatcher.utter_message(text=f"Ordered: {tray} breakfast, charged to your room.")
        return clear(["tray"])


class Stopped(Action):
    def name(self):
        return "action_stopped"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text="Stopped. Nothing has been changed.")
        return clear(BOOKING + CANCELLING)


class Fallback(Action):
    def name(self):
        return "action_fallback"

    def run(self, dispatcher, tracker, domain):
        if failed_last_turn(tracker):
            dispatcher.utter_message(text="I'm passing you to a person at reception.")
        else:
            dispatcher.utter_message(response="utter_default")
        return []
