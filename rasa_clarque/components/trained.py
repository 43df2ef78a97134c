"""A trained model, opened without a server."""

import asyncio
import logging
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tarfile import TarError
from tempfile import TemporaryDirectory

import structlog
from rasa.core.agent import Agent
from rasa.engine.graph import ExecutionContext
from rasa.engine.storage.local_model_storage import LocalModelStorage
from rasa.model import get_local_model
from rasa.shared.core.domain import Domain
from rasa.shared.exceptions import RasaException

from rasa_clarque.ambiguity.verdict import Decision
from rasa_clarque.components.detector import AmbiguityDetector
from rasa_clarque.engine.responses import Responses
from rasa_clarque.engine.settings import Settings
from rasa_clarque.errors import ClarqueError
from rasa_clarque.evaluation.replay.outcomes import Outcome, Replayed, replayed
from rasa_clarque.host.events import Event
from rasa_clarque.host.intent_judge import IntentJudge, prediction


@dataclass(frozen=True)
class Trained:
    parse: Callable[[str], Event]
    judge: IntentJudge
    responses: Responses

    @property
    def answerers(self) -> Mapping[str, str]:
        """Each name that a message can be labelled with, and how a customer would say it."""
        return {**self.judge.model.saved.labels, **self.judge.rules.labels}

    def replayed(self, text: str) -> Replayed:
        return replayed(text, self.parse(text), self.judge)


@contextmanager
def opened(model: Path, settings: Settings | None = None) -> Iterator[Trained]:
    """`model` is an archive, or a folder whose latest is meant."""
    with _faults_of(model):
        judge = _judge(get_local_model(str(model)))
    with _parser(model) as (parse, domain):
        yield Trained(parse, judge, domain.responses)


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


def _judge(archive: str) -> IntentJudge:
    with TemporaryDirectory() as folder:
        storage, metadata = LocalModelStorage.from_model_archive(Path(folder), archive)
        schema = metadata.predict_schema
        for node in (node for node in schema.nodes.values() if issubclass(node.uses, AmbiguityDetector)):
            if judge := AmbiguityDetector.load(node.config, storage, node.resource, ExecutionContext(schema)).judge:
                return judge
    raise ClarqueError(f"{archive} has no trained AmbiguityDetector. Run `clarque init` and `rasa train --force`.")
