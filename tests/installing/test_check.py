import json
import socket
from pathlib import Path

import pytest
import yaml

PART = "  - name: rasa_clarque.components."
DETECTOR, POLICY = f"{PART}AmbiguityDetector\n", f"{PART}ClarificationPolicy\n"
STORE = "store: sqlite:///clarque.db"


@pytest.fixture(autouse=True)
def installed(bot, clarque):
    clarque("init", "--yes")


def edit(file, old, new):
    text = Path(file).read_text()
    assert old in text
    Path(file).write_text(text.replace(old, new, 1))


FAULTS = [
    ("config.yml", POLICY, "", "add `- name: rasa_clarque.components.ClarificationPolicy` to `policies`"),
    ("config.yml", POLICY, POLICY * 2, "2 times"),
    ("config.yml", POLICY, "  - name: ClarificationPolicy\n", "short name"),
    ("config.yml", DETECTOR, f"{PART}SentenceFeaturiser\n{DETECTOR}", "Did you mean 'rasa_clarque.components.Sent"),
    ("config.yml", "pipeline:\n", "pipeline:\n  - name: SpacyNLP\n", "Move it to the top"),
    ("config.yml", DETECTOR, f"{DETECTOR}  - name: FallbackClassifier\n", "after FallbackClassifier"),
    ("config.yml", DETECTOR, f"{PART}SentenceFeaturizer\n{DETECTOR}", "before the classifier"),
    ("config.yml", "importers:\n", "importers:\n  - name: RasaFileImporter\n", "Remove RasaFileImporter"),
    ("config.yml", "language: en", "language: de", "only English"),
    ("config.yml", DETECTOR, f"{DETECTOR}    exclude: [gret]\n", "Did you mean 'greet'?"),
    ("config.yml", DETECTOR, f"{DETECTOR}    tolerance: 2\n", "`tolerance` is a share"),
    ("config.yml", POLICY, f"{POLICY}    leave_forms: [survey]\n", "not among the domain's forms"),
    ("config.yml", POLICY, f"{POLICY}    priority: 2\n", "loses to rules"),
    ("config.yml", POLICY, f"{POLICY}    defer: false\n", "no longer has `defer`"),
    ("config.yml", POLICY, f"{POLICY}    shadow: 90\n", "such as 0.9"),
    ("config.yml", DETECTOR, f"  - name: SpacyTokenizer\n{DETECTOR}", "Rasa takes one tokenizer"),
    (
        "config.yml",
        "name: RulePolicy\n  -",
        "name: RulePolicy\n    core_fallback_action_name: utter_hapy\n  -",
        "utter_happy",
    ),
    ("endpoints.yml", "\naction_endpoint:", "\naction_server:", "has no action_endpoint"),
    ("endpoints.yml", "url: http://localhost:5055/webhook", "url: localhost:5055", "should look like"),
    ("actions/__init__.py", "import", "# import", "Add `import rasa_clarque.actions` to actions/__init__.py"),
    ("clarque.yml", "store:", "stor:", "Did you mean 'store'?"),
    ("clarque.yml", STORE, "store: clarque.db", "not an SQLAlchemy URL"),
    ("clarque.yml", STORE, "store: sqlite:///gone/facts.db", "folder gone does not exist"),
    ("clarque.yml", STORE, "store: sqlite:///data", "cannot be written"),
    ("clarque.yml", STORE, "store: oracle://127.0.0.1/facts", "driver"),
    ("clarque.yml", "# prior:", "prior:", "prior.txt does not exist"),
    ("clarque.yml", STORE, "ontology: domain.yml", "domain.yml"),
    ("clarque.yml", STORE, "wording: {unavailble: Sorry.}", "Did you mean 'unavailable'?"),
    ("domain.yml", "responses:\n", "responses:\n  utter_clarque_x:\n  - text: Hm\n", "response utter_clarque_x"),
]


@pytest.mark.parametrize(("file", "old", "new", "advice"), FAULTS, ids=[fault[3] for fault in FAULTS])
def test_a_fault_gets_one_error_that_says_how_to_mend_it(clarque, file, old, new, advice):
    edit(file, old, new)
    result = clarque("check")
    assert advice in result.output
    assert (result.exit_code, result.output.count("error:")) == (1, 1)


def test_one_fault_does_not_hide_another(clarque, monkeypatch, tmp_path):
    edit("config.yml", POLICY, "")
    edit("clarque.yml", "store:", "stor:")
    monkeypatch.setenv("CLARQUE_SENTENCE_MODEL", str(tmp_path))
    assert clarque("check").output.count("error:") == 3


def test_a_warning_alone_passes_and_a_check_writes_nothing(clarque, files):
    warned = clarque("check").output.count("warning:")
    Path("prior.txt").touch()
    edit("clarque.yml", "# prior:", "prior:")
    before = files()
    result = clarque("check")
    assert (result.exit_code, result.output.count("warning:"), files()) == (0, warned + 1, before)


def test_a_database_that_is_down_is_reported_without_its_password(clarque, monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("CLARQUE_STORE", f"postgresql://bot:hunter2@127.0.0.1:{closed.getsockname()[1]}/facts")
        output = clarque("check").output
    assert "cannot be reached" in output and "hunter2" not in output


def test_intents_are_found_in_a_domain_folder_however_they_are_written(clarque):
    Path("domain/more").mkdir(parents=True)
    Path("domain.yml").rename("domain/main.yml")
    Path("domain/more/own.yaml").write_text("intents:\n- yes\n- order: {use_entities: []}\n")
    edit("config.yml", DETECTOR, f"{DETECTOR}    exclude: [greet, yes, order, out_of_scope]\n")
    assert clarque("check").exit_code == 0


def test_the_example_bot_passes(clarque, monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[2])
    result = clarque("check")
    assert result.exit_code == 0, result.output


def test_poor_labels_are_listed_ready_to_paste_and_pasting_them_ends_the_warning(clarque):
    examples = {
        "emi": ["can i pay by EMI", "EMI options"],
        "hlo": ["hiya", "hello you"],
        "track_order": ["track order"],
    }
    blocks = [{"intent": name, "examples": "".join(f"- {it}\n" for it in each)} for name, each in examples.items()]
    Path("data/more.yml").write_text(json.dumps({"nlu": blocks}))
    edit("domain.yml", "intents:\n", "intents:\n  - emi\n")
    done = clarque("check")
    pasted = done.output.partition("AmbiguityDetector:\n")[2].partition("The plugin is set up")[0]
    assert done.exit_code == 0
    assert yaml.safe_load(pasted)["labels"]["emi"] in ("Can I pay by EMI", "EMI options")
    edit("config.yml", DETECTOR, DETECTOR + pasted)
    assert "warning" not in clarque("check").output


@pytest.mark.parametrize(
    ("file", "addition", "named"),
    [
        ("domain.yml", "\nforms:\n  survey_form: {required_slots: []}\n", "the form survey_form"),
        ("clarque.yml", f"\nontology: {Path(__file__).parents[1] / 'ontologies/garage.yml'}\n", "the task "),
    ],
)
def test_a_form_or_a_task_needs_the_rule_policy(clarque, file, addition, named):
    Path(file).write_text(Path(file).read_text() + addition)
    assert "RulePolicy" not in clarque("check").output
    edit("config.yml", "\n  - name: RulePolicy\n", "\n")
    result = clarque("check")
    assert (result.exit_code, f"Rasa runs {named}" in result.output) == (1, True)
