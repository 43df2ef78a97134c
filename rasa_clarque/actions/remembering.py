"""The calls by which a host's action reads and writes the user's facts."""

from collections.abc import Mapping
from itertools import takewhile
from typing import Any

from rasa_sdk import Tracker
from rasa_sdk.executor import CollectingDispatcher

from rasa_clarque.actions.channel_messages import question_message
from rasa_clarque.actions.context import envelope_of, shared_bot, wording_of
from rasa_clarque.actions.workers import in_time
from rasa_clarque.dialogue.held import REMEMBERED
from rasa_clarque.dialogue.reply import Kind, Reply
from rasa_clarque.engine.direct import read_facts, write_facts
from rasa_clarque.errors import UnavailableError
from rasa_clarque.host.events import KEY, QUESTION_KEY
from rasa_clarque.host.move import traced
from rasa_clarque.host.offers import offer_question
from rasa_clarque.logs import report
from rasa_clarque.plain import to_plain


async def remember(tracker: Tracker, text: str) -> bool:
    """Store what the text says, as if the user had said it: "My address is 12 Elm Street."

    Returns whether it held a fact. A password or a card number holds none. A failing store raises `UnavailableError`.
    """
    return await in_time(lambda: write_facts(shared_bot(), envelope_of(tracker), text))


async def recall(tracker: Tracker, question: str) -> Reply:
    """Answer a question as if the user had asked it: "What is my address?". The short answers are in `values`."""
    return await in_time(lambda: read_facts(shared_bot(), envelope_of(tracker), question))


async def offer(
    slot: str, question: str, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Mapping[str, Any]
) -> bool:
    """In a form's `action_ask_<slot>`: offer memory's answer to `question` as the slot's value, once a run of the form.

    Returns whether it did. If not, the caller asks for the slot in its own words.
    """
    if _was_offered(slot, tracker):
        return False
    try:
        reply = await recall(tracker, question)
    except UnavailableError as error:
        report("offer a value", error)
        return False
    if reply.kind is not Kind.ANSWER or not reply.values:
        return False
    wording = wording_of(tracker, domain)
    asked = offer_question(slot, reply.values[0], wording)
    message = question_message(asked.text, asked, wording, tracker.get_latest_input_channel())
    dispatcher.utter_message(**message, **{QUESTION_KEY: to_plain(asked), KEY: to_plain(traced(asked, "asked"))})
    return True


def _was_offered(slot: str, tracker: Tracker) -> bool:
    this_run = takewhile(lambda event: event["event"] != "active_loop", reversed(tracker.events))
    asked = ((event.get("metadata") or {}).get(QUESTION_KEY, {}) for event in this_run)
    return any(question.get("asker") == REMEMBERED and question["gap"] == slot for question in asked)
