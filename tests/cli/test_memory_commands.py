import json

import pytest
from typer.testing import CliRunner

from rasa_clarque.cli import (
    app,
    chat_command,  # noqa: F401 - importing a module registers its command
    explain_command,  # noqa: F401 - importing a module registers its command
    memory_command,  # noqa: F401 - importing a module registers its command
)
from rasa_clarque.errors import ClarqueError


@pytest.fixture
def clarque(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("CLARQUE_STORE", "CLARQUE_CONFIG"):
        monkeypatch.delenv(name, raising=False)

    def run(*arguments, typed=None):
        return CliRunner().invoke(app, arguments, input=typed, catch_exceptions=False).output

    run("chat", "--user", "ann", typed='I live in Ghent.\nI live in Porto.\nMy cat is called "Tig".\n')
    return run


def test_chat_remembers_from_one_run_to_the_next(clarque):
    assert clarque("chat", "--user", "ann", typed="where do i live\n") == "You live in Porto.\n"


def test_list_shows_history(clarque):
    ghent, porto, _ = clarque("memory", "list", "ann").splitlines()
    assert "You live in Ghent.  (until " in ghent
    assert porto.endswith("You live in Porto.")


def test_an_export_saved_by_windows_imports_whole(clarque, tmp_path):
    exported = clarque("memory", "export", "ann")
    (tmp_path / "ann.jsonl").write_bytes(("\n" + exported).replace("\n", "\r\n").encode("utf-8-sig"))
    assert clarque("memory", "import", "bob", "ann.jsonl") == "Facts read: 3. New: 3.\n"
    assert clarque("memory", "export", "bob") == exported


@pytest.mark.parametrize("bad", ["{", '{"text": "I live in Rome."}', "[]"])
def test_a_bad_line_is_named_and_nothing_is_imported(clarque, tmp_path, bad):
    (tmp_path / "ann.jsonl").write_text(clarque("memory", "export", "ann") + bad)
    with pytest.raises(ClarqueError, match="Line 4"):
        clarque("memory", "import", "bob", "ann.jsonl")
    assert clarque("memory", "list", "bob") == ""


def test_sentences_import_once_and_a_secret_is_left_out(clarque, tmp_path):
    (tmp_path / "bob.txt").write_text("I have a van.\nMy PIN is 4821.\n")
    for _ in range(2):
        assert "Line 2 states no fact" in clarque("memory", "import", "bob", "bob.txt")
    assert [json.loads(line)["text"] for line in clarque("memory", "export", "bob").splitlines()] == ["You have a van."]


def test_erase_asks_first(clarque):
    clarque("memory", "erase", "ann", typed="n\n")
    assert "Facts erased: 3." in clarque("memory", "erase", "ann", typed="y\n")
    assert clarque("memory", "list", "ann") == ""


def test_the_drawing_has_the_facts_that_still_hold(clarque):
    drawing = clarque("memory", "draw", "ann")
    assert 'label="Porto"' in drawing
    assert "[label=where]" in drawing
    assert "Ghent" not in drawing


def test_explain_shows_values_and_cues(clarque):
    explained = clarque("explain", "please don't send 40 dollars 75 cents")
    assert "[request, negated]" in explained
    assert "value: 40 dollars 75 cents  [number, 40.75" in explained


def test_explain_shows_the_rules_the_weights_and_the_question(clarque):
    assert "verb taken for a noun" in clarque("explain", "The firm ships parcels.")
    explained = clarque("explain", "I will go.")
    assert "doubt: where" in explained
    assert explained.endswith("Where will you go?\n")


def test_erasing_in_a_store_that_does_not_exist_is_an_error(clarque, store_url, monkeypatch):
    monkeypatch.setenv("CLARQUE_STORE", store_url)
    for _ in range(2):
        with pytest.raises(ClarqueError, match="There is no store at"):
            clarque("memory", "erase", "ann", "--yes")


def test_a_secret_that_an_earlier_release_exported_is_named_and_the_rest_imports(clarque, tmp_path):
    (tmp_path / "ann.jsonl").write_text(clarque("memory", "export", "ann").replace("Ghent", "card 4111 1111 1111 1111"))
    said = clarque("memory", "import", "bob", "ann.jsonl")
    assert "Line 1 holds a password" in said
    assert "New: 2." in said


def test_an_id_that_two_connectors_have_must_be_told_apart_until_they_are_moved_together(clarque, tmp_path):
    clarque("memory", "export", "ann", "ann.jsonl")
    clarque("memory", "import", "ann", "ann.jsonl", "--channel", "telegram")
    with pytest.raises(ClarqueError, match=r"rest, telegram\. Name one with --channel"):
        clarque("memory", "erase", "ann", "--yes")
    assert clarque("memory", "move", "rest", "telegram") == "Users moved: 1.\n"
    assert clarque("memory", "list", "ann", "--channel", "rest") == ""
    assert "Facts erased: 6." in clarque("memory", "erase", "ann", "--yes")


def test_the_store_and_an_export_are_the_owners_alone(clarque, tmp_path):
    (tmp_path / "old.jsonl").touch(0o644)
    for name in ("old.jsonl", "new.jsonl"):
        clarque("memory", "export", "ann", name)
    modes = {file.name: file.stat().st_mode & 0o777 for file in tmp_path.iterdir()}
    assert {"clarque.db", "old.jsonl", "new.jsonl"} <= modes.keys()
    assert set(modes.values()) == {0o600}
