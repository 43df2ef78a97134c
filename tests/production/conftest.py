"""The deployment of docs/production.md: two Rasa servers, each with an action server, on PostgreSQL and Redis."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from uuid import uuid4

import pytest

from tests.harness import services
from tests.harness.servers import Bot, Chat, copy_example
from tests.harness.slack import SECRET, Slack

INSIDE = Path(__file__).with_name("inside")


@pytest.fixture(scope="package")
def facts_server():
    """Apart from the tracker store's, so that a test can stop it."""
    with services.postgres() as server:
        yield server


@pytest.fixture(scope="package")
def slack():
    with closing(Slack()) as mock:
        yield mock


@pytest.fixture(scope="package")
def bots(example_model, postgres, facts_server, redis_port, slack, tmp_path_factory):
    """They start together on empty databases, so the two action servers race to migrate theirs."""
    project = copy_example(tmp_path_factory.mktemp("production"))
    proxies = {name: "" for name in os.environ if name.lower().endswith("_proxy")}
    paths = os.pathsep.join(map(str, (INSIDE, services.ROOT)))
    env = proxies | {"CLARQUE_STORE": facts_server.url(), "PYTHONPATH": paths, "SLACK_API": slack.api}
    credentials = {
        "rigging.LoopbackSlack": {"slack_token": "xoxb-test", "slack_signing_secret": SECRET},
        "rasa_clarque.components.MetricsEndpoint": None,
    }
    with ExitStack() as stack:
        endpoints = {
            "tracker_store": {"type": "SQL", "url": stack.enter_context(postgres.database())},
            "lock_store": {"type": "redis", "url": "127.0.0.1", "port": redis_port},
        }
        options = {"endpoints": endpoints, "credentials": credentials, "env": env}
        pair = [stack.enter_context(closing(Bot(project, example_model, **options))) for _ in range(2)]
        with ThreadPoolExecutor() as pool:
            yield list(pool.map(Bot.start, pair))


@pytest.fixture
def chats(bots):
    """One conversation, at each of the two servers."""
    sender = uuid4().hex
    return [Chat(bot.url, sender) for bot in bots]


@pytest.fixture
def chat(chats):
    return chats[0]
