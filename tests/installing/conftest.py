import shutil
from importlib.util import find_spec
from pathlib import Path

import pytest
from typer.testing import CliRunner

import rasa_clarque.cli.check_command
import rasa_clarque.cli.init_command
import rasa_clarque.cli.setup_command


@pytest.fixture
def bot(tmp_path, monkeypatch):
    """The current folder holds the bot that `rasa init` writes."""
    template = Path(find_spec("rasa").origin).parent / "cli" / "initial_project"
    folder = shutil.copytree(template, tmp_path / "bot", ignore=shutil.ignore_patterns("__pycache__"))
    monkeypatch.chdir(folder)
    monkeypatch.delenv("CLARQUE_STORE", raising=False)
    monkeypatch.delenv("CLARQUE_CONFIG", raising=False)
    return folder


@pytest.fixture
def clarque():
    return lambda *arguments, typed=None: CliRunner().invoke(rasa_clarque.cli.app, arguments, input=typed)


@pytest.fixture
def files(bot):
    return lambda: {str(path.relative_to(bot)): path.read_bytes() for path in bot.rglob("*") if path.is_file()}
