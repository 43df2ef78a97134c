"""The plugin's part of the action server. Importing it registers the action."""

from rasa_clarque.actions import (
    learning,  # noqa: F401 - importing them registers their actions
    server,
    task_validators,  # noqa: F401 - importing them registers their actions
)
from rasa_clarque.actions.agent_summary import hand_off_summary
from rasa_clarque.actions.asking_which import Choice, which
from rasa_clarque.actions.listing import listed
from rasa_clarque.actions.remembering import offer, recall, remember
from rasa_clarque.actions.task_validators import task_reference
from rasa_clarque.actions.turn import ClarqueAction

__all__ = [
    "Choice",
    "ClarqueAction",
    "hand_off_summary",
    "listed",
    "offer",
    "recall",
    "remember",
    "task_reference",
    "which",
]

server.register()
