"""A pretend bank: ordinary rasa-sdk actions, with two calls of `which`."""

from typing import Any

from rasa_sdk import Action, FormValidationAction, Tracker
from rasa_sdk.events import ActiveLoop, SlotSet
from rasa_sdk.executor import CollectingDispatcher
from rasa_sdk.types import DomainDict

from rasa_clarque.actions import which

LIMIT = 1000
PAYEES = (
    *("John Smith", "John Park", "Lisa Moreno", "Tariq Aziz", "Mei Chen"),
    *("Sam Adeyemi", "Sam Berg", "Sam Costa", "Sam Dunn", "Sam Endo", "Sam Farah"),
)
SPENDING = {"Brio Cafe": 42, "Northside Market": 187, "Metro Fuel": 96, "Metro Books": 23}
TRANSFER_SLOTS = ("payee", "amount", "confirmed", "from_account", "to_account")

Events = list[dict[str, Any]]


def checked_amount(value: Any, dispatcher: CollectingDispatcher) -> dict[str, Any]:
    try:
        amount = round(float(str(value).replace(",", "")), 2)
    except ValueError:
        amount = 0
    if not 0 < amount <= LIMIT:
        dispatcher.utter_message(text=f"An amount must be more than $0 and at most ${LIMIT:,}.")
        return {"amount": None}
    return {"amount": f"{amount:.2f}".removesuffix(".00")}


def cleared() -> Events:
    return [SlotSet(slot, None) for slot in TRANSFER_SLOTS]


class ValidateSendForm(FormValidationAction):
    def name(self) -> str:
        return "validate_send_form"

    def validate_payee(
        self, value: Any, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict
    ) -> dict[str, Any]:
        words = set(str(value).lower().split())
        matches = [payee for payee in PAYEES if words <= set(payee.lower().split())]
        if not matches:
            dispatcher.utter_message(text="I can't find that name among your payees.")
        return which(value, matches, dispatcher, tracker, domain).slots("payee")

    def validate_amount(self, value: Any, dispatcher: CollectingDispatcher, *_: Any) -> dict[str, Any]:
        return checked_amount(value, dispatcher)

    def validate_confirmed(self, value: Any, *_: Any) -> dict[str, Any]:
        return {"confirmed": value}


class ValidateMoveForm(FormValidationAction):
    def name(self) -> str:
        return "validate_move_form"

    def validate_from_account(self, value: Any, *_: Any) -> dict[str, Any]:
        return {"from_account": str(value).lower()}

    def validate_to_account(
        self, value: Any, dispatcher: CollectingDispatcher, tracker: Tracker, _: DomainDict
    ) -> dict[str, Any]:
        if str(value).lower() == tracker.get_slot("from_account"):
            dispatcher.utter_message(text="The two accounts must differ.")
            return {"to_account": None}
        return {"to_account": str(value).lower()}

    def validate_amount(self, value: Any, dispatcher: CollectingDispatcher, *_: Any) -> dict[str, Any]:
        return checked_amount(value, dispatcher)


class SendMoney(Action):
    def name(self) -> str:
        return "action_send_money"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict) -> Events:
        if tracker.get_slot("confirmed"):
            dispatcher.utter_message(text=f"I've sent ${tracker.get_slot('amount')} to {tracker.get_slot('payee')}.")
        else:
            dispatcher.utter_message(response="utter_stopped")
        return cleared()


class MoveMoney(Action):
    def name(self) -> str:
        return "action_move_money"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict) -> Events:
        amount, source, target = (tracker.get_slot(slot) for slot in ("amount", "from_account", "to_account"))
        dispatcher.utter_message(text=f"I've moved ${amount} from {source} to {target}.")
        return cleared()


class ClearTransfer(Action):
    """A story begins with it, or its "yes" would also confirm a transfer that was left half done."""

    def name(self) -> str:
        return "action_clear_transfer"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict) -> Events:
        if tracker.active_loop_name in ("send_form", "move_form"):
            dispatcher.utter_message(text="I've dropped the transfer. No money has moved.")
        return [ActiveLoop(None), SlotSet("requested_slot", None), *cleared()]


class ShowSpending(Action):
    def name(self) -> str:
        return "action_show_spending"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict) -> Events:
        named = str(next(tracker.get_latest_entity_values("vendor"), "")).lower()
        if not named:
            dispatcher.utter_message(text=f"You spent ${sum(SPENDING.values())} this month.")
            return []
        matches = [vendor for vendor in SPENDING if named in vendor.lower()]
        choice = which(named.title(), matches, dispatcher, tracker, domain)
        if choice.value:
            dispatcher.utter_message(text=f"You spent ${SPENDING[choice.value]} at {choice.value} this month.")
        elif not choice.asked:
            dispatcher.utter_message(text="You spent nothing there this month.")
        return []
