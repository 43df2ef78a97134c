from dataclasses import fields

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_clarque import Clarque
from rasa_clarque.engine.settings import Settings, load_settings
from rasa_clarque.errors import ClarqueError

VALUES = ["3", "-1", "1e400", ".nan", ".inf", "true", "x", '""', "[]", "[1]", "[x]", "{a: 1}", "{a: []}", "{1: 2}"]
VALUES += ["2031-02-30", "!!int x", '"a\\0"', "&a [*a]", "Europe", "{noted: []}", "{noted: '{'}", "9" * 30]


@pytest.mark.parametrize(
    "line", ["most_facts: many", "wording: [1]", "prior: 2031-02-30", "topics: " + "[" * 3000, "retention_days: .inf"]
)
def test_a_bad_setting_is_named_with_its_line(tmp_path, line):
    (file := tmp_path / "clarque.yml").write_text(f"timezone: UTC\n{line}\n")
    with pytest.raises(ClarqueError, match=r"clarque\.yml:2: .{10,100}$"):
        load_settings(file)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.sampled_from([it.name for it in fields(Settings) if it.name != "store"]), st.sampled_from(VALUES))
def test_no_setting_gives_a_traceback(tmp_path_factory, key, value):
    (file := tmp_path_factory.mktemp("bot") / "clarque.yml").write_text(f"store: 'sqlite://'\n{key}: {value}\n")
    try:
        said = Clarque.from_config(file).reply("ann", "I live in Ghent.").text
    except ClarqueError as error:
        said = str(error)
    assert 0 < len(said) < 400
