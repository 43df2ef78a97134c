"""What the bank does with a finished claim. The questions come from ontology.yml."""

from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.executor import CollectingDispatcher
from rasa_sdk.types import DomainDict

TEAMS = {"crash": "motor", "broken_glass": "motor"}


class FileClaim(Action):
    def name(self) -> str:
        return "action_file_claim"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict) -> list[dict[str, Any]]:
        claim: Any = tracker.get_slot("clarque_make_claim_result")
        dispatcher.utter_message(text=f"Our {TEAMS.get(claim['type'], 'home')} team will write to you within two days.")
        return []
