"""Bots that are laid out or deployed otherwise than `rasa init` has it."""

import json
from pathlib import Path

import pytest
import yaml
from rasa.core.actions.action import RemoteAction
from rasa.core.training.interactive import _write_domain_to_file
from rasa.shared.core.domain import Domain
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.importers.importer import TrainingDataImporter
from rasa.utils.endpoints import EndpointConfig

from rasa_clarque.installing import checks, config_checks, settings_checks, topology_checks
from rasa_clarque.installing.project import Project

MULTI = "rasa_clarque.components.ClarqueMultiProjectImporter"
SHOP = Path(__file__).parents[1] / "ontologies"
GOLD = [{"type": "slot", "name": "tier", "value": "gold"}]
TIER = {"tier": {"type": "text", "mappings": [{"type": "custom"}]}}


@pytest.fixture(autouse=True)
def quick_checks(bot, monkeypatch):
    """Those that load a model or walk the installed packages are tested elsewhere."""
    quick = (it for it in checks.CHECKS if it.__module__ in (config_checks.__name__, topology_checks.__name__))
    monkeypatch.setattr(checks, "CHECKS", (*quick, settings_checks.check_wording))


def write(file, **content):
    """Adds to what the file holds."""
    (file := Path(file)).parent.mkdir(parents=True, exist_ok=True)
    held = (yaml.safe_load(file.read_text()) if file.exists() else None) or {}
    file.write_text(yaml.safe_dump(held | content))


def imported(domain="domain.yml"):
    return TrainingDataImporter.load_from_config("config.yml", domain, ["data"])


@pytest.fixture
def several():
    """The root has no domain. It imports one project, which imports another, which imports the first."""
    write("config.yml", importers=[{"name": "MultiProjectImporter"}], imports=["skills/mood"])
    write("skills/mood/config.yml", imports=["../shop"])
    Path("domain.yml").rename("skills/mood/domain.yml")
    write("skills/shop/config.yml", imports=["../mood"])
    write("skills/shop/domain.yml", intents=["buy"], responses={"utter_clarque_unavailable": [{"text": "Oh."}]})
    write("skills/shop/nlu.yml", nlu=[{"intent": "buy", "examples": "- I'll take it\n"}])
    write("skills/unused/domain.yml", intents=["sell"])


def test_a_bot_of_several_projects_gains_the_plugin_and_keeps_its_data(several, clarque):
    before = imported(None)
    stories, examples = len(before.get_stories().story_steps), len(before.get_nlu_data().intent_examples)
    clarque("init", "--yes")
    write("clarque.yml", learn_from=["buy"])
    assert Project().read_config()["importers"] == [{"name": MULTI}]
    after = imported(None)
    assert len(after.get_stories().story_steps) == stories
    assert len(after.get_nlu_data().intent_examples) == examples
    assert {"action_clarque", "action_clarque_learn"} <= set(after.get_domain().user_actions)
    assert after.get_domain().responses["utter_clarque_unavailable"] == [{"text": "Oh."}]
    assert "nothing needs to change" in clarque("init").output


def test_check_reads_the_projects_that_rasa_imports(several, clarque):
    clarque("init", "--yes")
    *pipeline, detector = Project().read_config()["pipeline"]
    write("config.yml", pipeline=[*pipeline, {**detector, "exclude": ["greet", "buy", "sell"]}])
    (problem,) = checks.problems(Project())
    assert "names sell" in problem.message
    assert {it["intent"] for it in Project().read_nlu()} >= {"greet", "buy"}


def test_the_plain_importer_beside_a_multi_project_one_gets_a_warning(several, clarque):
    clarque("init", "--yes")
    write(
        "config.yml", importers=[{"name": "MultiProjectImporter"}, {"name": "rasa_clarque.components.ClarqueImporter"}]
    )
    done = clarque("check")
    assert (done.exit_code, f"Put {MULTI} in the place of both" in done.output) == (0, True)


def test_the_domain_that_rasa_interactive_exports_trains_again_and_follows_the_settings(clarque):
    clarque("init", "--yes")
    write("clarque.yml", ontology=str(SHOP / "shop.yml"), learn_from=["greet"], wording={"unavailable": "Old."})
    first = imported().get_domain()
    _write_domain_to_file("domain.yml", [], first)
    assert "buy_form" in Domain.load("domain.yml").form_names
    assert sorted(imported().get_domain().action_names_or_texts) == sorted(first.action_names_or_texts)
    Path("clarque.yml").write_text("wording: {unavailable: New.}")
    domain = imported().get_domain()
    assert [it["text"] for it in domain.responses["utter_clarque_unavailable"]] == ["New."]
    assert not any(word in json.dumps(domain.as_dict()) for word in ("buy_form", "clarque_buy", "clarque_learn"))


@pytest.mark.parametrize("declared", [[], ["action_clarque"]])
def test_the_plugins_action_gets_the_domain_where_the_hosts_do_not(clarque, declared):
    clarque("init", "--yes")
    write("domain.yml", actions=["action_own", *declared])
    domain, endpoint = imported().get_domain(), EndpointConfig(enable_selective_domain=True)
    tracker = DialogueStateTracker("ann", [])
    calls = (RemoteAction(it, endpoint)._action_call_format(tracker, domain) for it in ("action_clarque", "action_own"))
    assert ["domain" in call for call in calls] == [True, False]


def test_an_apology_with_only_conditional_variants_is_never_silent(clarque):
    clarque("init", "--yes")
    write("domain.yml", slots=TIER, responses={"utter_clarque_unavailable": [{"text": "{tier}!", "condition": GOLD}]})
    own, default = imported().get_domain().responses["utter_clarque_unavailable"]
    assert (own["text"], "condition" in default, checks.problems(Project())) == ("{tier}!", False, [])


SELECTIVE = {"action_endpoint": {"url": "http://127.0.0.1:5055/webhook", "enable_selective_domain": True}}
REWORDED = {"responses": {"utter_clarque_slot_still": [{"text": "{value}?"}]}}


@pytest.mark.parametrize(
    ("endpoints", "domain", "warning"),
    [
        ({"nlu": {"url": "http://127.0.0.1:5006"}}, {}, "must serve a model of this pipeline"),
        ({"nlg": {"url": "http://127.0.0.1:5056/nlg"}}, {}, "must answer utter_clarque_unavailable"),
        ({"tracker_store": {"type": "dynamo"}}, {}, "400 KB"),
        (SELECTIVE, {**REWORDED, "actions": ["validate_it", "action_find"]}, "such as action_find"),
        (SELECTIVE, {**REWORDED, "actions": ["validate_it", {"action_find": {"send_domain": True}}]}, ""),
        (SELECTIVE, {"actions": ["action_find"]}, ""),
        ({}, {"responses": {"utter_clarque_slot_still": [{"text": "Hm?", "image": "a.png"}]}}, "not its `image`"),
    ],
)
def test_check_says_what_is_lost(clarque, endpoints, domain, warning):
    clarque("init", "--yes")
    write("endpoints.yml", **endpoints)
    write("domain.yml", **domain)
    assert [(warning in it.message, it.fatal) for it in checks.problems(Project())] == [(True, False)] * bool(warning)


@pytest.mark.parametrize("sign", ["FlowPolicy", "rasa-pro"])
def test_a_rasa_pro_bot_is_refused_once_and_left_unchanged(clarque, files, sign, tmp_path, monkeypatch):
    monkeypatch.setattr(checks, "OWN_CHECKS", (settings_checks.check_store,))
    if sign == "rasa-pro":
        (record := tmp_path / "rasa_pro-3.14.0.dist-info").mkdir()
        (record / "METADATA").write_text("Metadata-Version: 2.1\nName: rasa-pro\nVersion: 3.14.0")
        monkeypatch.syspath_prepend(tmp_path)
    else:
        write("config.yml", policies=[{"name": sign}])
    before, done = files(), clarque("check")
    assert (done.exit_code, done.output.count("error:")) == (1, 1)
    assert sign in done.output and "only the action server is supported" in done.output
    assert "Rasa Pro" in str(clarque("init", "--yes").exception)
    assert files() == before
