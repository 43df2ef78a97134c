from pathlib import Path

from rasa_sdk import Action
from rasa_sdk.events import AllSlotsReset

from rasa_clarque.actions import task_reference
from rasa_clarque.responders.owners_code import module_at
from rasa_clarque.responders.tasks.endings import Ending

diary, close = module_at(str(Path("diary.py").resolve())), Ending.close


def closing(ending, *given):
    diary.reach("at the closing words")
    return close(ending, *given)


Ending.close = closing


class SaveCourt(Action):
    """It returns no events, so that nothing in the tracker tells its success from its failure."""

    def name(self):
        return "action_save_court"

    def run(self, dispatcher, tracker, domain):
        diary.save(tracker.get_slot("clarque_hire_result"), tracker.sender_id)
        return []


class SavePurchase(Action):
    def name(self):
        return "action_save_purchase"

    def run(self, dispatcher, tracker, domain):
        keys = {"operation": "create", "reference": task_reference(tracker)}
        diary.save(tracker.get_slot("clarque_buy_result") | keys, tracker.sender_id)
        return [AllSlotsReset()]
