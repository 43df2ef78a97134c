"""Puts the screen for secrets in front of Rasa.

A component cannot do it. Rasa logs a message's own text whatever its pipeline makes of it, sends that to the host's
validators before any policy runs, and stores it without asking one while the conversation is paused.
"""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from rasa.core.channels.channel import UserMessage
from rasa.core.processor import MessageProcessor
from rasa.shared.core.events import BotUttered, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_clarque.components.guard import guarded
from rasa_clarque.components.history import History
from rasa_clarque.engine.responses import wording_for
from rasa_clarque.engine.screen import MOST_SCREENED, screened
from rasa_clarque.engine.settings import Settings, load_settings
from rasa_clarque.host.channels import audience_of
from rasa_clarque.host.events import KEY, SCREENED
from rasa_clarque.host.markup import as_meant, without_links
from rasa_clarque.host.shadow import in_shadow
from rasa_clarque.language.values.secrets import MASK
from rasa_clarque.memory.audiences import platform_of

# The host's own client sends these, often with a token to log the user in.
_PAYLOAD = re.compile(r"/[\w/.-]+(@[\d.]+)?\s*(\{.*\})?", re.DOTALL)


@cache
def screen_messages(policy: type) -> None:
    """Once a process. It acts only for a model that has this policy."""
    log_message, settings = MessageProcessor._handle_message_with_tracker, cache(load_settings)

    async def screen_and_log(processor: MessageProcessor, message: UserMessage, tracker: DialogueStateTracker) -> None:
        nodes = processor.model_metadata.predict_schema.nodes.values()
        options = next((node.config for node in nodes if issubclass(node.uses, policy)), None)
        found = False
        if options is not None and _applies(options, message, tracker):
            with guarded("screen"):
                found = _mask(message, tracker)
        await log_message(processor, message, tracker)
        if found:
            await _say_so(processor, message, tracker, settings())

    MessageProcessor._handle_message_with_tracker = screen_and_log


def _applies(options: Mapping[str, Any], message: UserMessage, tracker: DialogueStateTracker) -> bool:
    left_alone = tracker.active_loop_name in (options.get("leave_forms") or ())
    typed = bool(message.text) and not _PAYLOAD.fullmatch(message.text)
    return typed and not left_alone and not in_shadow(tracker.sender_id, options.get("shadow") or 0)


def _mask(message: UserMessage, tracker: DialogueStateTracker) -> bool:
    """In place. Markup can hide a secret from the screen, and so can leaving out what is struck through."""
    audience = audience_of(tracker.sender_id, message.input_channel, message.metadata)
    sent = message.text[:MOST_SCREENED]
    message.text = without_links(sent) if platform_of(audience) else sent
    previous = next((it.text or "" for it in reversed(tracker.events) if isinstance(it, UserUttered)), "")
    history = History(list(tracker.events), audience, tracker.sender_id) if MASK in previous else None
    asked = history and (history.state.question.text if history.state.question else history.asked)
    for text in dict.fromkeys([as_meant(sent, message.metadata, audience), sent]):
        hidden = screened(text, after_a_secret=MASK in previous, asked=asked or "")
        if hidden != text and not _is_a_button(sent, History(list(tracker.events), audience, tracker.sender_id)):
            message.text, message.parse_data = hidden, None
            return True
    return False


def _is_a_button(text: str, history: History) -> bool:
    return any(button.payload == text for button in history.buttons)


async def _say_so(
    processor: MessageProcessor, message: UserMessage, tracker: DialogueStateTracker, settings: Settings
) -> None:
    """Whoever goes on to take the message. A paused bot is silent, and the agent sees the mask."""
    if tracker.is_paused():
        return
    slots = tracker.current_slot_values()
    text = wording_for(settings, processor.domain.responses, message.input_channel, slots).say("secret")
    tracker.update(BotUttered(text, metadata={KEY: {"gap": "message", "outcome": SCREENED}}))
    await message.output_channel.send_response(tracker.sender_id, {"text": text})
