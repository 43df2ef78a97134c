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


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.delenv("CLARQUE_STORE", raising=False)
    for name, value in {"SECRET": "p#a: ${DAYS}", "DAYS": "30", "KEEP": "false", "limit": "x", "BOT": "Ida"}.items():
        monkeypatch.setenv(name, value)

    def reading(text):
        (file := tmp_path / "clarque.yml").write_text(text)
        return load_settings(file)

    return reading


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("learn_from: [yes, no, on]", ("yes", "no", "on")),
        ("wording: {button_yes: Yes, noted: 10:30}", {"button_yes": "Yes", "noted": "10:30"}),
        ("topics: {off: [No]}", {"off": ["No"]}),
        ("retention_days: 1e2", 100),
        ("retention_days: 030", 30),
        ("store: postgresql://ann:${SECRET}@db/${BOT}", "postgresql://ann:p#a: ${DAYS}@db/Ida"),
        ("most_facts: ${DAYS}", 30),
        ("passages: ${KEEP}", False),
        ("wording:\n  noted:\n  - ${BOT} has it.", {"noted": ["Ida has it."]}),
    ],
)
def test_the_file_is_read_as_rasa_reads_its_own(read, text, expected):
    assert getattr(read(text), text.partition(":")[0]) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        *((f"passages: {word}", False) for word in ("no", "Off", "false")),
        *((f"ensemble: {word}", True) for word in ("yes", "ON", "True")),
        ("store: 'postgresql://ann:${DAYS}@db'", "postgresql://ann:${DAYS}@db"),
        ("store: postgresql://ann:a${b$DAYS@db", "postgresql://ann:a${b$DAYS@db"),
        ("wording:\n  too_long: At most ${limit}.", {"too_long": "At most ${limit}."}),
        ("wording: {<<: {noted: A}, button_no: B}", {"noted": "A", "button_no": "B"}),
    ],
)
def test_a_file_that_worked_keeps_its_meaning(read, caplog, text, expected):
    assert getattr(read(text), text.partition(":")[0]) == expected
    assert not caplog.text


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("store: sqlite:///${DATA_FOLDER}/facts.db", "clarque.yml:2: ${DATA_FOLDER} in `store` is not set"),
        ("learn_from: [a, b]\nprior: ${DATA_FOLDER}/prior.txt", "clarque.yml:3: ${DATA_FOLDER} in `prior` is not set"),
        ("store: postgresql://ann:a${hunter2}@db", "clarque.yml:2: a variable in `store` is not set"),
        ("store: hunter2\nstore: b", "clarque.yml:3: `store` was already given on line 2"),
        ("wording:\n  <<: {a: b}\n  noted: A\n  noted: B", "clarque.yml:5: `noted` was already given on line 4"),
    ],
)
def test_an_unset_variable_or_a_repeated_key_is_an_error_that_shows_no_password(read, text, said):
    with pytest.raises(ClarqueError) as refusal:
        read(f"most_facts: 1\n{text}")
    assert said in str(refusal.value)
    assert "hunter2" not in str(refusal.value)


def test_a_store_that_is_overridden_needs_no_variables(read, monkeypatch):
    monkeypatch.setenv("CLARQUE_STORE", "sqlite://")
    assert read("store: sqlite:///${DATA_FOLDER}/facts.db").store == "sqlite://"


def test_a_variable_changes_the_share_in_shadow_whatever_was_trained(read, monkeypatch):
    assert (read("").shadow_share(0.5), read("shadow: false").shadow_share(0.5)) == (0.5, 0)
    monkeypatch.setenv("CLARQUE_SHADOW", "0.9")
    assert read("shadow: true").shadow_share(0.5) == 0.9
    monkeypatch.setenv("CLARQUE_SHADOW", "90")
    with pytest.raises(ClarqueError, match=r"CLARQUE_SHADOW: .* <= 1"):
        read("")
