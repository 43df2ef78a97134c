"""The plugin's part of the action server. Importing it registers the action."""

from rasa_clarque.actions import learning, server, tasks  # noqa: F401 - importing them registers their actions
from rasa_clarque.actions.choice import Choice, which
from rasa_clarque.actions.hand_off import hand_off_summary
from rasa_clarque.actions.lists import listed
from rasa_clarque.actions.memory import offer, recall, remember
from rasa_clarque.actions.tasks import task_reference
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
