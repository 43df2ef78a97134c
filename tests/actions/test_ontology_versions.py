from datetime import date

import pytest

from rasa_clarque.actions import context, listed
from rasa_clarque.dialogue.state import State
from rasa_clarque.engine.scanning import known_to
from rasa_clarque.engine.understand import understand
from rasa_clarque.errors import ClarqueError
from rasa_clarque.language.values.spans import Sense
from rasa_clarque.ontology.loader import load_ontology

TENT = "types: {tent: {}}\ninstances: {%s: {is_a: tent}}"


@pytest.fixture
def file(tmp_path, monkeypatch):
    (tmp_path / "clarque.yml").write_text("store: 'sqlite://'\nontology: ontology.yml")
    (tmp_path / "ontology.yml").write_text(TENT % "wisp")
    monkeypatch.setenv("CLARQUE_CONFIG", str(tmp_path / "clarque.yml"))
    caches = (context._settings, context._built, context._reload)
    for cached in caches:
        cached.cache_clear()
    yield tmp_path / "ontology.yml"
    for cached in caches:
        cached.cache_clear()


def read_by(file, text):
    return understand(text, State(), date(2031, 3, 12), load_ontology(file))


def test_the_action_server_follows_a_newly_trained_model(file):
    assert "wisp" in context.shared_bot().ontology
    file.write_text(TENT % "dome")
    assert "dome" in context.bot_for(read_by(file, "hello")).ontology


def test_a_stale_model_is_warned_of_and_its_lost_names_are_dropped(file, caplog):
    found = read_by(file, "What is the wisp?")
    file.write_text(TENT % "dome")
    assert found.of(Sense.NODE)
    assert not known_to(context.bot_for(found).ontology, found).of(Sense.NODE)
    assert "Train it again" in caplog.text


@pytest.mark.parametrize(
    ("items", "options", "cause"),
    [
        (["a"], {"intents": "ask"}, "a list of the intents"),
        (["a"] * 101, {"intents": ["ask"]}, "at most 100"),
        (["a", "b"], {"intents": ["ask"], "figures": {"price": [1]}}, "one price for each of the 2"),
    ],
)
def test_a_faulty_list_is_refused(items, options, cause):
    with pytest.raises(ClarqueError, match=cause):
        listed("tent", items, **options)
