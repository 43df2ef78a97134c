import pytest
from rasa.cli.scaffold import create_initial_project
from rasa.shared.importers.rasa import RasaFileImporter

from rasa_clarque.components import ClarqueImporter


@pytest.fixture
def project(tmp_path, monkeypatch):
    create_initial_project(str(tmp_path))
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("CLARQUE_CONFIG", raising=False)
    return tmp_path


@pytest.mark.parametrize("domain", ["domain.yml", None])
def test_the_hosts_examples_and_stories_are_left_alone(project, domain):
    ours, stock = (kind("config.yml", domain, ["data"]) for kind in (ClarqueImporter, RasaFileImporter))
    assert ours.get_nlu_data().fingerprint() == stock.get_nlu_data().fingerprint()
    assert len(ours.get_stories().story_steps) == len(stock.get_stories().story_steps)
    assert ours.get_domain().intents == stock.get_domain().intents


def test_training_nlu_alone_gets_no_domain(project):
    assert ClarqueImporter("config.yml", None, ["data/nlu.yml"]).get_domain().is_empty()


def test_the_domain_gains_the_action_and_the_hosts_own_response_wins(project):
    domain = project / "domain.yml"
    domain.write_text(
        domain.read_text().replace("responses:", "responses:\n  utter_clarque_unavailable:\n  - text: Oh.")
    )
    imported = ClarqueImporter("config.yml", "domain.yml", ["data"]).get_domain()
    assert "action_clarque" in imported.user_actions
    assert imported.responses["utter_clarque_unavailable"] == [{"text": "Oh."}]
