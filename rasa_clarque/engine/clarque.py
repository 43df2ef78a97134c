"""The whole cycle in one process, without Rasa."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from threading import Lock
from uuid import uuid4

from rasa_clarque.dialogue.reply import Kind, Reply
from rasa_clarque.dialogue.state import State
from rasa_clarque.engine.bot import Bot, build_bot
from rasa_clarque.engine.respond import Envelope, respond
from rasa_clarque.engine.route import route
from rasa_clarque.engine.screen import screened
from rasa_clarque.engine.settings import Settings, load_settings
from rasa_clarque.engine.understand import understand
from rasa_clarque.host.move import Step
from rasa_clarque.host.view import Host
from rasa_clarque.language.values.secrets import MASK
from rasa_clarque.responders.base import Outcome

# The users who spoke longest ago lose their pending question and their pronouns, but no fact.
MOST_CONVERSATIONS = 5000


class Clarque:
    """A bot that remembers, answers and asks. `prior` is text that every user shares; `store` is an SQLAlchemy URL."""

    def __init__(
        self,
        prior: str = "",
        ontology: Path | str | None = None,
        store: str = "sqlite://",
        *,
        wording: Mapping[str, str | list[str]] | None = None,
        documents: Path | str | None = None,
        ensemble: bool = False,
    ) -> None:
        settings = Settings(store=store, ontology=str(ontology) if ontology else None, wording=dict(wording or {}))
        settings = replace(settings, documents=str(documents) if documents else None, ensemble=ensemble)
        self._start(build_bot(settings, prior))

    @classmethod
    def from_config(cls, path: Path | str | None = None) -> Clarque:
        """With the settings that the action server would read: those of `path`, or of clarque.yml."""
        clarque = cls.__new__(cls)
        clarque._start(build_bot(load_settings(Path(path) if path else None)))
        return clarque

    def reply(self, user: str, text: str) -> Reply:
        with self._one_at_a_time:
            outcome = take_turn(self._bot, text, self._states.get(user, State()), Envelope(user, uuid4().hex))
            self._states.pop(user, None)
            self._states[user] = outcome.state
            if len(self._states) > MOST_CONVERSATIONS:
                del self._states[next(iter(self._states))]
        return outcome.reply

    def _start(self, bot: Bot) -> None:
        self._bot = bot
        self._states: dict[str, State] = {}
        self._one_at_a_time = Lock()


def take_turn(bot: Bot, text: str, state: State, envelope: Envelope) -> Outcome:
    """The three steps that Rasa's components take one each, beside a host that has no use for any message."""
    state = state.heard_in(envelope.audience)
    asked = state.question.text if state.question else ""
    hidden = screened(text, after_a_secret=0 < state.refused == state.turn, asked=asked)
    outcome = _served(bot, hidden, state, envelope)
    if MASK not in hidden:
        return outcome
    said, notice = outcome.reply.text, bot.wording.say("secret")
    reply = outcome.reply if notice in said else replace(outcome.reply, text=f"{notice} {said}".strip())
    return replace(outcome, reply=reply, state=replace(outcome.state, refused=outcome.state.turn))


def _served(bot: Bot, text: str, state: State, envelope: Envelope) -> Outcome:
    parse = understand(text, state, bot.clock().date(), bot.ontology)
    host = Host.absent(envelope.message_id, parse.text, ensemble=bot.settings.chats or bot.ontology is not None)
    move = route(parse, state, host, bot.wording)
    if move.step is Step.RESPOND:
        return respond(parse, move.state, bot, envelope)
    return Outcome(Reply(move.text, Kind.UNKNOWN), replace(move.state, turn=state.turn + 1))
