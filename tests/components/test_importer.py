import asyncio
import json

import pytest
from rasa.cli.scaffold import create_initial_project
from rasa.core.actions.action import ActionExtractSlots, RemoteAction
from rasa.shared.core.events import UserUttered
from rasa.shared.core.trackers import DialogueStateTracker, EventVerbosity
from rasa.shared.importers.rasa import RasaFileImporter
from rasa_sdk import Tracker
from rasa_sdk.executor import CollectingDispatcher

from rasa_clarque.actions import learning
from rasa_clarque.components import ClarqueImporter
from rasa_clarque.dialogue.state import State
from rasa_clarque.engine.understand import understand
from rasa_clarque.plain import to_plain
from tests.harness.talk import Talk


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


@pytest.mark.parametrize(
    ("trained", "setting", "kept"), [(False, None, ["live"]), (True, None, []), (False, 1, []), (True, 0, ["live"])]
)
def test_memory_hears_the_intents_that_the_owner_names_except_in_shadow(project, monkeypatch, trained, setting, kept):
    (project / "clarque.yml").write_text("learn_from: [mood_great]")
    policy = {"name": "rasa_clarque.components.ClarificationPolicy", "shadow": trained}
    (project / "config.yml").write_text(json.dumps({"recipe": "default.v1", "language": "en", "policies": [policy]}))
    domain = ClarqueImporter("config.yml", "domain.yml", ["data"]).get_domain()
    talk = Talk(learn_from=("mood_great",), shadow=setting)
    monkeypatch.setattr(learning, "shared_bot", lambda: talk.bot)

    said = CollectingDispatcher()

    async def served(action, _channel, _nlg, tracker, _domain):
        assert action.name() == learning.Learn().name()
        return await learning.Learn().run(said, Tracker.from_dict(tracker.current_state(EventVerbosity.ALL)), {})

    monkeypatch.setattr(RemoteAction, "run", served)
    for intent, text in (("mood_great", "I live in Ghent. Book me a table."), ("greet", "I have a cat.")):
        notes = {"clarque": to_plain(understand(text, State(), talk.now.date()))}
        tracker = DialogueStateTracker.from_events(
            "ann", [UserUttered(text, {"name": intent}, [], notes)], domain.slots
        )
        assert asyncio.run(ActionExtractSlots(None).run(None, None, tracker, domain)) == []
    assert [fact.frame.head for fact in talk.facts()] == kept
    assert [it["text"] for it in said.messages] == ['I have kept this for later: "I live in Ghent".'] * len(kept)
