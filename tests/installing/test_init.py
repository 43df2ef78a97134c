import shlex
import shutil
from pathlib import Path

import pytest
import tzlocal.unix
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_clarque.engine.settings import load_settings
from rasa_clarque.errors import ClarqueError
from rasa_clarque.installing.changes import IMPORT
from rasa_clarque.installing.project import names
from rasa_clarque.installing.yaml_text import add_items

OWN = """\
language: en
pipeline:   # ours
# splits on spaces
- name: WhitespaceTokenizer
- name: DIETClassifier
  epochs: 7  # enough
- name: FallbackClassifier
  threshold: 0.6
  # ambiguity_threshold: 0.1

# Dialogue
policies: [{name: RulePolicy}]
importers:
    - name: "RasaFileImporter"  # the usual
    - name: crm.Importer
"""


def section(key):
    return names(yaml.safe_load(Path("config.yml").read_text(encoding="utf-8-sig")), key)


def test_a_new_bot_keeps_rasas_defaults_and_every_line_and_then_passes_the_check(clarque, files):
    before = files()
    assert clarque("init", "--yes").exit_code == 0
    assert section("pipeline")[:2] == ["FrameExtractor", "WhitespaceTokenizer"]
    assert section("pipeline")[-2:] == ["FallbackClassifier", "AmbiguityDetector"]
    assert section("policies")[-3:] == ["UnexpecTEDIntentPolicy", "TEDPolicy", "ClarificationPolicy"]
    for name, content in before.items():
        lines = iter(files()[name].splitlines())
        assert all(line in lines for line in content.splitlines())
    assert clarque("check").exit_code == 0


def test_an_owners_layout_and_comments_stay(bot, clarque):
    Path("config.yml").write_text(OWN)
    clarque("init", "--yes")
    assert Path("config.yml").read_text() == (
        OWN.replace("# ours\n", "# ours\n- name: rasa_clarque.components.FrameExtractor\n")
        .replace("0.1\n", "0.1\n- name: rasa_clarque.components.AmbiguityDetector\n")
        .replace("RulePolicy}", "RulePolicy}, {name: rasa_clarque.components.ClarificationPolicy}")
        .replace('"RasaFileImporter"', "rasa_clarque.components.ClarqueImporter")
    )


def test_a_second_run_changes_nothing(clarque, files):
    clarque("init", "--yes")
    installed = files()
    assert "nothing needs to change" in clarque("init", "--yes").output
    assert files() == installed


@pytest.mark.parametrize(("flags", "typed", "code"), [(["--dry-run", "--yes"], None, 0), ([], "n\n", 1), ([], "", 1)])
def test_without_consent_the_changes_are_only_shown(clarque, files, flags, typed, code):
    before = files()
    result = clarque("init", *flags, typed=typed)
    assert "+  - name: rasa_clarque.components.FrameExtractor" in result.output
    assert (result.exit_code, files()) == (code, before)


def test_a_file_saved_on_windows_stays_as_it_was_saved(bot, clarque):
    Path("clean.yml").write_text(OWN)
    Path("config.yml").write_text(OWN, encoding="utf-8-sig", newline="\r\n")
    clarque("init", "--yes")
    clarque("init", "--yes", "--config", "clean.yml")
    assert Path("config.yml").read_bytes() == b"\xef\xbb\xbf" + Path("clean.yml").read_bytes().replace(b"\n", b"\r\n")


@pytest.mark.parametrize("empty", ["", " null", " ~  # later", " []"])
def test_a_section_may_be_empty_in_any_way(bot, clarque, empty):
    Path("config.yml").write_text(f"importers:{empty}\npipeline:\n  - name: KeywordIntentClassifier")
    clarque("init", "--yes")
    assert section("importers") == ["ClarqueImporter"]
    assert section("pipeline") == ["FrameExtractor", "KeywordIntentClassifier", "AmbiguityDetector"]
    assert "TEDPolicy" in section("policies")


def test_another_importer_and_an_existing_endpoint_are_kept(bot, clarque):
    Path("config.yml").write_text("importers:\n- name: own.CmsImporter\n")
    Path("endpoints.yml").write_text("action_endpoint:\n  url: ${ACTIONS}\n")
    clarque("init", "--yes")
    assert section("importers") == ["CmsImporter", "ClarqueImporter"]
    assert Path("endpoints.yml").read_text() == "action_endpoint:\n  url: ${ACTIONS}\n"


def test_a_lone_actions_module_gets_the_import_after_its_own(bot, clarque):
    shutil.rmtree("actions")
    opening = '"""Ours."""\nfrom __future__ import annotations\nfrom os import (\n    path,\n)\n'
    Path("actions.py").write_text(f"{opening}\nLIMIT = 3\n")
    clarque("init", "--yes")
    assert Path("actions.py").read_text() == f"{opening}{IMPORT}\nLIMIT = 3\n"
    assert not Path("actions").exists()


def test_a_bot_without_actions_or_endpoints_gets_them(bot, clarque):
    shutil.rmtree("actions")
    Path("endpoints.yml").unlink()
    clarque("init", "--yes")
    assert Path("actions/__init__.py").read_text() == IMPORT
    assert clarque("check").exit_code == 0


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("config.yml", "pipeline: [", "not valid YAML"),
        ("config.yml", "pipeline: spacy", "must be a list"),
        ("config.yml", "recipe: graph.v1", "needs default.v1"),
        ("config.yml", "shared: &steps\n- name: A\npipeline: *steps\n", "cannot be edited safely"),
        ("config.yml", "{language: en}", "cannot be edited safely"),
        ("endpoints.yml", "{tracker_store: null}", "cannot be edited safely"),
        ("actions/actions.py", "def (", "not valid Python"),
    ],
)
def test_a_file_that_cannot_be_edited_is_named_and_nothing_changes(clarque, files, file, text, cause):
    Path(file).write_text(text)
    before = files()
    error = clarque("init", "--yes").exception
    assert isinstance(error, ClarqueError)
    assert file in str(error) and cause in str(error)
    assert files() == before


items = st.lists(st.fixed_dictionaries({"name": st.text("ab #:-\né", min_size=1)}), max_size=3)


@settings(derandomize=True, deadline=None)
@given(items, st.sampled_from([None, False]), st.sampled_from(["", "\n# end", "\nlast: 1\n"]), st.booleans())
def test_an_item_is_added_to_any_list_and_nothing_else_moves(old, flow, ending, first):
    text = "# start\n" + yaml.safe_dump({"steps": old, "a": 1}, default_flow_style=flow, sort_keys=False) + ending
    new = [{"name": "New"}]
    edited = add_items(text, "steps", new, first=first)
    assert yaml.safe_load(edited) == {**yaml.safe_load(text), "steps": new + old if first else old + new}
    assert edited.startswith("# start\n") and ending in edited


@pytest.mark.parametrize("settings", [None, "most_facts: 5  # few", "timezone: Asia/Tokyo\n"])
def test_the_machines_time_zone_is_written_unless_one_is_named(bot, clarque, monkeypatch, settings):
    monkeypatch.setenv("TZ", "America/Los_Angeles")
    monkeypatch.setattr(tzlocal.unix, "_cache_tz_name", None)
    if settings:
        Path("clarque.yml").write_text(settings)
    clarque("init", "--yes")
    assert Path("clarque.yml").read_text().startswith(settings or "#")
    assert load_settings().timezone == ("Asia/Tokyo" if "timezone" in (settings or "") else "America/Los_Angeles")


def test_the_next_steps_name_the_files_that_are_not_the_usual_ones(bot, clarque):
    Path("config.yml").rename("my config.yml")
    Path("endpoints.yml").rename("live.yml")
    Path("domain").mkdir()
    Path("domain.yml").rename("domain/main.yml")
    printed = clarque("init", "--yes", "--config", "my config.yml", "--endpoints", "live.yml").output
    _, check, train, _, shell = (shlex.split(it, comments=True) for it in printed.partition("Next:\n")[2].splitlines())
    assert "ready to train" in clarque(*check[1:]).output
    assert train == ["rasa", "train", "--force", "--config", "my config.yml", "--domain", "domain"]
    assert shell == ["rasa", "shell", "--endpoints", "live.yml"]
