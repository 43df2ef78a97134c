"""`clarque check` and `clarque chat` in a folder that has only clarque.yml and an ontology."""

import pytest
from typer.testing import CliRunner

import rasa_clarque.cli.chat_command
import rasa_clarque.cli.check_command
from tests.harness.tutorial import PAGE, conversations, write_files


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(write_files(tmp_path, until="## 3."))
    monkeypatch.delenv("CLARQUE_STORE", raising=False)
    monkeypatch.delenv("CLARQUE_CONFIG", raising=False)
    return tmp_path


def clarque(command, typed=None):
    return CliRunner().invoke(rasa_clarque.cli.app, [command], input=typed)


def test_the_tutorial_goes_as_written_without_rasa(folder):
    assert f"$ clarque check\n{clarque('check').output}$" in PAGE
    typed, printed = zip(*conversations()[0], strict=True)
    lines = clarque("chat", "\n".join(typed)).output.splitlines()
    assert tuple(line for line in lines if not line.startswith("result: ")) == printed


def test_a_warning_is_given_once(folder):
    (folder / "ontology.yml").write_text(
        "types:\n  parcel: {properties: {code: {type: text, pattern: 'A[0-9]'}}}\n"
        "tasks:\n  send: {builds: parcel}\n  fetch: {builds: parcel}"
    )
    result = clarque("check")
    assert (result.exit_code, result.output.count("warning:")) == (0, 1)


def test_a_function_that_takes_no_property_is_an_error(folder):
    (folder / "diary.py").write_text("def free_times(dat): ...\ndef save(result): ...\ndef appointments(user): ...")
    result = clarque("check")
    assert (result.exit_code, result.output.count("error:")) == (1, 1)
    assert "Did you mean 'date'?" in result.output
