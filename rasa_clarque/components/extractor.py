"""The first component of a pipeline: understands a message, and shields the others from bad text."""

from collections.abc import Sequence
from typing import Any, Dict, List, Optional  # noqa: UP035 - Rasa's graph check reads these annotations.

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_clarque.components.carried_ontology import Carried
from rasa_clarque.components.fingerprint import check_format, fingerprint, stamp_format
from rasa_clarque.components.guard import guarded
from rasa_clarque.components.history import History
from rasa_clarque.dialogue.parse import Parse
from rasa_clarque.dialogue.state import State
from rasa_clarque.host.buttons import plain_payload
from rasa_clarque.host.channels import audience_of
from rasa_clarque.host.events import APART, KEY, LATE
from rasa_clarque.host.markup import as_meant, plain_reply
from rasa_clarque.host.view import Button
from rasa_clarque.language.attachment import has_only, sequels
from rasa_clarque.language.downloads import stop_without_models
from rasa_clarque.language.message import Act
from rasa_clarque.language.replies import ReadingKind
from rasa_clarque.language.text.cleaning import MOST_CHARACTERS
from rasa_clarque.plain import to_plain

# Several of Rasa's components raise on a text without tokens.
NO_TEXT = "..."
PIECE = "clarque_piece"
ASKED_ABOUT = "clarque_asked_about"  # on a reply to a menu of intents: the text that the menu was about
WANTS = (Act.REQUEST, Act.QUESTION)

_UNSAFE = dict.fromkeys([0, *range(0xD800, 0xE000)], " ")  # a NUL, and lone surrogates


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR, is_trainable=True)
class FrameExtractor(GraphComponent):
    """Training stores the ontology and the time zone, since a model may be served far from its project."""

    def __init__(self, storage: ModelStorage, resource: Resource) -> None:
        self._storage, self._resource = storage, resource
        self._carried = Carried()

    @classmethod
    def fingerprint_addon(cls, config: Dict[str, Any]) -> str:  # noqa: UP006
        return fingerprint(Carried.from_project().fingerprint)

    def train(self, training_data: TrainingData) -> Resource:
        with self._storage.write_to(self._resource) as folder:
            Carried.from_project().save(folder)
            stamp_format(folder)
        return self._resource

    @classmethod
    def create(
        cls,
        config: Dict[str, Any],  # noqa: UP006
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "FrameExtractor":
        return cls(model_storage, resource)

    @classmethod
    def load(
        cls,
        config: Dict[str, Any],  # noqa: UP006
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> "FrameExtractor":
        stop_without_models()
        extractor = cls(model_storage, resource)
        with model_storage.read_from(resource) as folder:
            check_format(folder)
            extractor._carried = Carried.load(folder)
        with guarded("start"):
            # The first user should not wait for the models to load, or the ontology to be indexed.
            extractor._carried.read("Ann keeps the models warm.", State())
        return extractor

    def process(
        self,
        messages: List[Message],  # noqa: UP006
        tracker: Optional[DialogueStateTracker] = None,  # noqa: UP045
    ) -> List[Message]:  # noqa: UP006
        """A message that may hold two requests is followed by its pieces. Rasa takes only the first of the list."""
        return [it for message in messages for it in (message, *self._read(message, tracker))]

    def _read(self, message: Message, tracker: DialogueStateTracker | None) -> list[Message]:
        text = message.get("text") or ""
        too_long = len(text) > MOST_CHARACTERS
        safe = "" if too_long else text.translate(_UNSAFE)  # One for one, so offsets hold.
        marks = {"unread": not safe.strip(), "cleaned": safe != text, APART: tracker is None or not tracker.events}
        notes: dict[str, Any] = {"frames": [], **{name: True for name, holds in marks.items() if holds}}
        message.set("text", safe if safe.strip() else NO_TEXT)
        message.set(KEY, notes, add_to_output=True)
        with guarded("understand"):
            history = _history(tracker, metadata := message.get("metadata"))
            typed = text if too_long else as_meant(text, metadata, history.audience)
            buttons = open_buttons(tracker, history)
            message.set(ASKED_ABOUT, history.asked_about)
            parse = self._carried.read(typed, history.state, buttons, history.asked, may_skim=not marks[APART])
            notes |= to_plain(parse) | lateness(self._carried, typed, history)
            plain = plain_payload(typed, parse, buttons) or plain_reply(text, typed, parse)
            if plain and plain.strip() and not history.in_shadow:
                message.set("text", plain)
            return self._pieces(parse, history.asked)
        return []

    def _pieces(self, parse: Parse, asked: str) -> list[Message]:
        following = [parse.said(it) for it in sequels(parse)] if parse.reading else []
        parses = [self._carried.read(text, State()) for text in following or parse.pieces]
        echoes = following and any(has_only(it, asked) for it in parses)  # "yes, send me a new one"
        if echoes or not all(it.does(*WANTS) for it in parses):
            return []
        return [Message({"text": it.text, PIECE: True, KEY: to_plain(it)}, output_properties={KEY}) for it in parses]


def lateness(carried: Carried, text: str, history: History) -> dict[str, bool]:
    """A note on a message that would have answered a question, had that still been open."""
    if not (lapsed := history.lapsed):
        return {}
    reply = carried.read(text, State(question=lapsed.question), asked=lapsed.asked).reply
    return {LATE: True} if reply.kind in (ReadingKind.YES, ReadingKind.NO, ReadingKind.PICK) else {}


def open_buttons(tracker: DialogueStateTracker | None, history: History) -> Sequence[Button]:
    """A form's later question for free text closes them."""
    slot = tracker and tracker.active_loop_name and tracker.slots.get(tracker.get_slot("requested_slot"))
    awaits_text = slot and any(mapping["type"] == "from_text" for mapping in slot.mappings)
    return () if awaits_text and history.asked_past_buttons else history.buttons


def _history(tracker: DialogueStateTracker | None, metadata: Any) -> History:
    """Rasa does not show this component a message's channel. If it has changed, the policy drops the state."""
    if tracker is None:
        return History([])
    audience = audience_of(tracker.sender_id, tracker.get_latest_input_channel(), metadata)
    return History(list(tracker.events), audience, tracker.sender_id)
