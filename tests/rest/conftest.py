"""Real Rasa servers on loopback. A bot is trained once and started once a run.

`example` is the example bot, `chat` a fresh conversation with it, and `serve` trains and starts any other project.
"""

import shutil
from contextlib import ExitStack, closing

import pytest

from tests.harness.servers import Bot, copy_example, run
from tests.harness.services import ROOT


@pytest.fixture(scope="session")
def run_in():
    return run


@pytest.fixture(scope="session")
def serve():
    """Train the project in a folder, and start its servers. They stop when the run ends, or on `close()`."""
    with ExitStack() as running:

        def serving(project):
            run(project, "rasa", "train", "--fixed-model-name", "model")
            return running.enter_context(closing(Bot(project, project / "models" / "model.tar.gz"))).start()

        yield serving


@pytest.fixture(scope="session")
def example(example_model, tmp_path_factory):
    project = copy_example(tmp_path_factory.mktemp("example"))
    shutil.copy(ROOT / "tests/harness/faulty_actions.py", project / "actions")
    with closing(Bot(project, example_model)) as bot:
        yield bot.start()


@pytest.fixture
def chat(example):
    return example.chat()
