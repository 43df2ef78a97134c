"""Lets the action of `learn_from` say what it has kept."""

from functools import cache
from typing import Any

from rasa.core.actions.action import ActionExtractSlots
from rasa.shared.core.events import BotUttered, Event

from rasa_clarque.host.events import KEY


@cache
def let_learning_speak() -> None:
    """Once a process. Rasa collects the messages of a slot's action, and sends them, but loses them in between."""
    validate = ActionExtractSlots._execute_validation_action

    async def validate_and_say(action: ActionExtractSlots, extracted: list[Event], *others: Any) -> list[Event]:
        said = [event for event in extracted if isinstance(event, BotUttered) and KEY in event.metadata]
        return [*said, *await validate(action, extracted, *others)]

    ActionExtractSlots._execute_validation_action = validate_and_say
