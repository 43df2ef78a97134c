import pytest
import yaml
from typer.testing import CliRunner

from rasa_clarque.cli import (
    app,
    phrases_command,  # noqa: F401 - importing it registers the command
)
from rasa_clarque.dialogue.wording import default_phrases
from rasa_clarque.engine.settings import load_settings
from rasa_clarque.errors import ClarqueError


def listed(*arguments):
    return CliRunner().invoke(app, ["phrases", *arguments], catch_exceptions=False).output


def test_every_phrase_is_listed_as_settings_that_load(tmp_path):
    (tmp_path / "clarque.yml").write_text(listed(), encoding="utf-8")
    wording = load_settings(tmp_path / "clarque.yml").wording
    assert {
        key: (said,) if isinstance(said, str) else tuple(said) for key, said in wording.items()
    } == default_phrases()


def test_a_phrase_is_found_by_words_that_the_bot_said():
    assert list(yaml.safe_load(listed("still STANDS"))["wording"]) == ["task_stands"]
    with pytest.raises(ClarqueError, match="No phrase has 'zebra'"):
        listed("zebra")
