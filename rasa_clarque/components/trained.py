"""A trained model, opened without a server."""

import asyncio
import logging
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tarfile import TarError
from tempfile import TemporaryDirectory
from typing import TypeVar

import structlog
from rasa.core.agent import Agent
from rasa.engine.graph import ExecutionContext, GraphSchema
from rasa.engine.storage.local_model_storage import LocalModelStorage
from rasa.engine.storage.storage import ModelStorage
from rasa.model import get_local_model
from rasa.shared.core.domain import Domain
from rasa.shared.exceptions import RasaException

from rasa_clarque.ambiguity.verdict import Decision
from rasa_clarque.components.detector import AmbiguityDetector
from rasa_clarque.components.policy import ClarificationPolicy
from rasa_clarque.dialogue.parse import read_parse
from rasa_clarque.dialogue.state import State
from rasa_clarque.engine.bot import Bot, build_bot
from rasa_clarque.engine.ranking import MEMORY, TASK, TEXT
from rasa_clarque.engine.responses import Responses
from rasa_clarque.engine.route import route
from rasa_clarque.engine.settings import Settings
from rasa_clarque.errors import ClarqueError
from rasa_clarque.evaluation.replay.opening import replayed
from rasa_clarque.evaluation.replay.outcomes import Outcome, Replayed
from rasa_clarque.host.events import KEY, Event
from rasa_clarque.host.intent_judge import IntentJudge, prediction
from rasa_clarque.host.view import Fallback, Host, IntentDoubt
from rasa_clarque.language.generation.intent_labels import from_name
from rasa_clarque.plain import from_plain

Part = TypeVar("Part")


@dataclass(frozen=True)
class Trained:
    parse: Callable[[str], Event]
    judge: IntentJudge
    policy: ClarificationPolicy | None  # A model of `rasa train nlu` has none.
    domain: Domain
    bot: Bot  # in the action server's place

    @property
    def responses(self) -> Responses:
        responses: Responses = self.domain.responses
        return responses

    @property
    def answerers(self) -> Mapping[str, str]:
        """Each name that a message can be labelled with, and how a customer would say it."""
        settings, tasks = self.bot.settings, self.bot.ontology.tasks if self.bot.ontology else ()
        own = {TASK + name: from_name(name) for name in tasks} | {MEMORY: "Something to remember"}
        own |= {TEXT: "A question that the business's text answers"} if settings.prior or settings.documents else {}
        return {**self.judge.model.saved.labels, **self.judge.rules.labels, **own}

    def replayed(self, text: str) -> Replayed:
        """Who would answer it at the start of a conversation, by the code that decides in the served bot."""
        parsed = self.parse(text)
        if self.policy:
            host, move = self.policy.opening(parsed, self.domain, self.bot.settings)
        else:
            notes = parsed.get(KEY, {})
            doubt = from_plain(IntentDoubt, notes.get("intent", {}))
            host = Host("replay", text, prediction(parsed).intent, doubt, fallback=Fallback.INTENT, guest=True)
            move = route(read_parse(notes), State(), host, self.bot.wording)
        return replayed(text, parsed, host, move, self.bot, self.judge.model)


@contextmanager
def opened(model: Path, settings: Settings | None = None) -> Iterator[Trained]:
    """`model` is an archive, or a folder whose latest is meant. The owner's store is never opened."""
    with _faults_of(model):
        judge, policy = _parts(get_local_model(str(model)))
    bot = build_bot(replace(settings or Settings(), store="sqlite://"))
    with _parser(model) as (parse, domain):
        yield Trained(parse, judge, policy, domain, bot)


@contextmanager
def rival(model: Path, settings: Settings) -> Iterator[tuple[Callable[[str], Outcome], Collection[str]]]:
    """What a model does with a message, and who can answer in it. This one may have been trained without the plugin."""
    with _faults_of(model):
        nodes = LocalModelStorage.metadata_from_archive(get_local_model(str(model))).predict_schema.nodes.values()
    if any(issubclass(node.uses, AmbiguityDetector) for node in nodes):
        with opened(model, settings) as bot:
            yield lambda text: bot.replayed(text).outcome, bot.answerers
    else:
        with _parser(model) as (parse, domain):
            yield (
                lambda text: Outcome.of(Decision.ACCEPT, [prediction(parse(text)).by_response().intent]),
                domain.intents,
            )


@contextmanager
def _parser(model: Path) -> Iterator[tuple[Callable[[str], Event], Domain]]:
    if not structlog.is_configured():  # Left alone, it prints each parse.
        structlog.configure(wrapper_class=structlog.make_filtering_bound_logger(logging.WARNING))
    with _faults_of(model):
        agent = Agent.load(get_local_model(str(model)))
    with closing(asyncio.new_event_loop()) as loop:
        yield lambda text: loop.run_until_complete(agent.parse_message(text)), agent.domain


@contextmanager
def _faults_of(model: Path) -> Iterator[None]:
    try:
        yield
    except (RasaException, TarError, OSError, EOFError, ValueError) as error:
        raise ClarqueError(f"Cannot open the model {model}: {error}") from error


def _parts(archive: str) -> tuple[IntentJudge, ClarificationPolicy | None]:
    with TemporaryDirectory() as folder:
        storage, metadata = LocalModelStorage.from_model_archive(Path(folder), archive)
        detector = _loaded(AmbiguityDetector, metadata.predict_schema, storage)
        policy = _loaded(ClarificationPolicy, metadata.predict_schema, storage)
    if not (detector and detector.judge):
        raise ClarqueError(f"{archive} has no trained AmbiguityDetector. Run `clarque init` and `rasa train --force`.")
    return detector.judge, policy


def _loaded(kind: type[Part], schema: GraphSchema, storage: ModelStorage) -> Part | None:
    for node in (node for node in schema.nodes.values() if issubclass(node.uses, kind)):
        config = {**node.uses.get_default_config(), **node.config}
        part: Part = node.uses.load(config, storage, node.resource, ExecutionContext(schema))
        return part
    return None
