"""Where Rasa does not run a turn in one piece: with a separate NLU server, and in `rasa interactive`."""

import logging
import sys
from dataclasses import fields
from functools import cache, cached_property
from pathlib import Path

from rasa.engine.graph import GraphSchema
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_clarque.components.carried_ontology import FILE, Carried
from rasa_clarque.components.extractor import FrameExtractor, lateness, open_buttons
from rasa_clarque.components.guard import guarded
from rasa_clarque.components.host_view import HostView
from rasa_clarque.dialogue.parse import Parse
from rasa_clarque.dialogue.state import State
from rasa_clarque.files import read_text
from rasa_clarque.host.events import APART
from rasa_clarque.host.markup import as_meant
from rasa_clarque.language.replies import ReadingKind
from rasa_clarque.plain import to_plain


class Rereader:
    """An NLU server is sent the text alone, so it cannot read a reply. The policy, which has the tracker, does."""

    def __init__(self, folder: Path | None = None) -> None:
        self._saved = read_text(folder / FILE) if folder else ""

    @cached_property
    def _carried(self) -> Carried:
        """Most bots never need this second copy of the ontology."""
        return Carried.from_json(self._saved)

    def warm(self, graph: GraphSchema) -> None:
        """A model of `rasa train core` has no other component to load the language models before the first user."""
        if self._saved and not any(issubclass(node.uses, FrameExtractor) for node in graph.nodes.values()):
            with guarded("start"):
                self._carried.read("Ann keeps the models warm.", State())

    def reread(self, view: HostView, tracker: DialogueStateTracker) -> None:
        """In place, so that the actions and the tracker store get the new notes."""
        notes, message = view.notes, view.message
        if not (self._saved and message.message_id and notes.pop(APART, False)):
            return
        history = view.history
        typed = as_meant(message.text, message.metadata, history.audience)
        parse = self._carried.read(typed, history.state, open_buttons(tracker, history), history.asked)
        for field in fields(Parse):
            notes.pop(field.name, None)
        notes |= {"frames": [], **to_plain(parse), **lateness(self._carried, typed, history)}
        if not parse.reading or parse.reading.kind is not ReadingKind.OTHER:
            notes.get("intent", {}).pop("resembles", None)


def is_interactive() -> bool:
    """It asks for a prediction and then runs the bare action, without the events that hold the policy's move."""
    if interactive := sys.argv[1:2] == ["interactive"]:
        _say_so()
    return interactive


@cache
def _say_so() -> None:
    logging.getLogger("rasa.clarque").warning(
        "In `rasa interactive` ClarificationPolicy takes no turn, so that you label your own bot's stories. "
        "To try its questions and its memory, use `rasa shell`."
    )
