"""The whole cycle in one process, without Rasa."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from uuid import uuid4

from rasa_clarque.dialogue.reply import Reply
from rasa_clarque.dialogue.state import State
from rasa_clarque.engine.bot import build_bot
from rasa_clarque.engine.respond import Envelope, respond
from rasa_clarque.engine.settings import Settings
from rasa_clarque.engine.understand import understand


class Clarque:
    def __init__(
        self,
        prior: str = "",
        ontology: Path | str | None = None,
        store: str = "sqlite://",
        *,
        wording: Mapping[str, str | list[str]] | None = None,
    ) -> None:
        settings = Settings(store=store, ontology=str(ontology) if ontology else None, wording=dict(wording or {}))
        self._bot = build_bot(settings, prior)
        self._states: dict[str, State] = {}

    def reply(self, user: str, text: str) -> Reply:
        state = self._states.get(user, State())
        outcome = respond(understand(text, state), state, self._bot, Envelope(user, uuid4().hex))
        self._states[user] = outcome.state
        return outcome.reply
