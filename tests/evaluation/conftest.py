import pytest
from typer.testing import CliRunner

from rasa_clarque.cli import (
    app,
    survey_command,  # noqa: F401 - importing a module registers its commands
    testing_commands,  # noqa: F401 - importing a module registers its commands
)


@pytest.fixture
def clarque(tmp_path, monkeypatch):
    """Runs the command in an empty folder. An error of the owner's is raised, and not printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("CLARQUE_STORE", raising=False)
    monkeypatch.delenv("CLARQUE_CONFIG", raising=False)
    return lambda *arguments: CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
