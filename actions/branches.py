"""A list that the host prints itself. One call of `listed` lets users point into it."""

from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.executor import CollectingDispatcher
from rasa_sdk.types import DomainDict

from rasa_clarque.actions import listed

MILES = {"Quayside": 2.5, "Elm Park": 0.8}
OPEN_ON_SATURDAYS = {"Quayside"}


class ListBranches(Action):
    def name(self) -> str:
        return "action_list_branches"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict) -> list[dict[str, Any]]:
        lines = (f"{number}. {name}, {miles} miles away" for number, (name, miles) in enumerate(MILES.items(), 1))
        dispatcher.utter_message(text="\n".join(lines))
        return [listed("branch", list(MILES), intents=["branch_hours"], figures={"distance": MILES.values()})]


class BranchHours(Action):
    def name(self) -> str:
        return "action_branch_hours"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict) -> list[dict[str, Any]]:
        named = (str(name).title() for name in tracker.get_latest_entity_values("branch"))
        for name in [name for name in named if name in MILES] or MILES:
            dispatcher.utter_message(text=f"{name} is {'open' if name in OPEN_ON_SATURDAYS else 'shut'} on Saturdays.")
        return []
