"""The calls by which a host's action reads and writes the user's facts."""

import asyncio

from rasa_sdk import Tracker

from rasa_clarque.actions.context import envelope_of, shared_bot
from rasa_clarque.dialogue.reply import Reply
from rasa_clarque.engine.direct import read_facts, write_facts


async def remember(tracker: Tracker, text: str) -> bool:
    """Store what the text says, as if the user had said it: "My address is 12 Elm Street."

    Returns whether it held a fact. A password or a card number holds none. Errors of the database pass to the caller.
    """
    return await asyncio.to_thread(lambda: write_facts(shared_bot(), envelope_of(tracker), text))


async def recall(tracker: Tracker, question: str) -> Reply:
    """Answer a question as if the user had asked it: "What is my address?". The short answers are in `values`."""
    return await asyncio.to_thread(lambda: read_facts(shared_bot(), envelope_of(tracker), question))
