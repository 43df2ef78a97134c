"""The first component of a pipeline: understands a message, and shields the others from bad text."""

import logging
import re
from typing import Any, Dict, List, Optional  # noqa: UP035 - Rasa's graph check reads these annotations.

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message

from rasa_clarque.components.history import History
from rasa_clarque.dialogue.state import State
from rasa_clarque.engine.events import KEY
from rasa_clarque.engine.hearing import Answers, Heard, hear
from rasa_clarque.language.form_cues import says_only
from rasa_clarque.plain import to_plain

logger = logging.getLogger(__name__)

# DIET's memory grows with the square of a text's length. The host gets more than memory reads, so that a long
# complaint which it could handle before still reaches it.
MOST_FOR_HOST = 5000
# Several of Rasa's components raise on a text without tokens.
NO_TEXT = "..."

_UNSAFE = re.compile("[\x00\ud800-\udfff]")


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR, is_trainable=False)
class FrameExtractor(GraphComponent):
    @classmethod
    def create(
        cls,
        config: Dict[str, Any],  # noqa: UP006
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "FrameExtractor":
        try:
            hear("Ann keeps the models warm.", State())  # The first user should not wait for them to load.
        except Exception:
            logger.exception("Clarque cannot read messages, so the bot runs without it.")
        return cls()

    def process(
        self,
        messages: List[Message],  # noqa: UP006
        tracker: Optional[DialogueStateTracker] = None,  # noqa: UP045
    ) -> List[Message]:  # noqa: UP006
        for message in messages:
            text = message.get("text") or ""
            safe = "" if len(text) > MOST_FOR_HOST else _UNSAFE.sub(" ", text)  # One for one, so offsets hold.
            notes: dict[str, Any] = {"frames": []}
            if not safe.strip():
                notes["unread"] = True
            if safe != text:
                notes["cleaned"] = True
            try:
                history = History(list(tracker.events) if tracker else [])
                heard = hear(text, history.state, history.buttons)
                notes |= to_plain(heard.parse)
                if heard.answers is not Answers.PENDING:
                    notes["answers"] = heard.answers.value
                safe = _plain_payload(text, heard, history) or safe
            except Exception:
                logger.exception("Clarque could not read a message, and leaves it to the host.")
            message.set("text", safe if safe.strip() else NO_TEXT)
            message.set(KEY, notes, add_to_output=True)
        return messages


def _plain_payload(text: str, heard: Heard, history: History) -> str | None:
    """A button whose payload is plain text needs the host's own reading of that text, as a press would get."""
    picks = heard.parse.reading.picks if heard.parse.reading else ()
    if heard.answers is not Answers.BUTTONS or len(picks) != 1:
        return None
    button = history.buttons[picks[0]]
    counts = text.isdigit() and any(re.search(r"\d", it.title + it.payload) for it in history.buttons)
    plain = not button.payload.startswith("/") and says_only(text, [button.title]) and not counts
    return button.payload if plain else None
