"""Reads a message in a thread while the host's pipeline runs, which spends much of its time outside the GIL."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from rasa.engine.graph import ExecutionContext
from rasa.shared.nlu.training_data.message import Message

from rasa_clarque.host.events import KEY

_READING = "clarque_reading"
_KNOWN = ("rasa", "rasa_clarque")

_thread = ThreadPoolExecutor(1, thread_name_prefix="clarque-reading")


def is_awaited(context: ExecutionContext) -> bool:
    """Whether the detector follows this node, before any component of the host's own, which may want the notes."""
    nodes, name = context.graph_schema.nodes, context.node_name
    while name := next((key for key, node in nodes.items() if node.needs.get("messages") == name), None):
        if getattr(nodes[name].uses, "awaits_reading", False):
            return True
        if nodes[name].uses.__module__.partition(".")[0] not in _KNOWN:
            break
    return False


def begin_reading(message: Message, notes: Callable[[], dict[str, Any]]) -> None:
    message.set(_READING, _thread.submit(notes))


def await_reading(message: Message) -> None:
    if reading := message.data.pop(_READING, None):
        message.set(KEY, reading.result(), add_to_output=True)
