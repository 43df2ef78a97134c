"""The detector and the featurizer among Rasa's own components, without a server."""

import json
from datetime import date
from pathlib import Path
from shutil import copyfile

import pytest
import yaml
from rasa.core.actions.action import ActionRetrieveResponse
from rasa.engine.graph import ExecutionContext, GraphSchema
from rasa.engine.storage.local_model_storage import LocalModelStorage
from rasa.engine.storage.resource import Resource
from rasa.nlu.classifiers.diet_classifier import DIETClassifier
from rasa.nlu.classifiers.logistic_regression_classifier import LogisticRegressionClassifier
from rasa.nlu.featurizers.sparse_featurizer.count_vectors_featurizer import CountVectorsFeaturizer
from rasa.nlu.tokenizers.whitespace_tokenizer import WhitespaceTokenizer
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.importers.utils import training_data_from_paths
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_clarque.ambiguity import intent_model
from rasa_clarque.components import AmbiguityDetector, ClarqueImporter, SentenceFeaturizer
from rasa_clarque.components.extractor import ASKED_ABOUT
from rasa_clarque.dialogue.state import State
from rasa_clarque.engine.understand import understand
from rasa_clarque.errors import ClarqueError
from rasa_clarque.host.move import Resume
from rasa_clarque.host.replays import replay
from rasa_clarque.language import vectors
from rasa_clarque.plain import to_plain
from tests.harness import quick

ROOT = Path(__file__).parents[2]
SHOP = {
    "track_order": ["where is my parcel", "track my order", "has my order shipped", "when will my parcel arrive"],
    "return_item": ["I want to return this", "send these shoes back", "how do returns work", "return my order"],
    "q7": ["when do you open", "what are your opening hours", "are you open on Sunday", "when do you close"],
}


def data(examples):
    return TrainingData([Message.build(text, intent) for intent, texts in examples.items() for text in texts])


def build(kind, folder, method="create", **config):
    context = ExecutionContext(GraphSchema({}), node_name=kind.__name__)
    parts = {**kind.get_default_config(), **config}, LocalModelStorage(folder), Resource(kind.__name__), context
    return getattr(kind, method)(*parts)


def pipeline(folder, training, classifier, settings=None, **rules):
    """Trained, with the detector loaded again from its files."""
    parts = [build(kind, folder) for kind in (WhitespaceTokenizer, SentenceFeaturizer, CountVectorsFeaturizer)]
    parts[2].train(parts[1].process_training_data(parts[0].process_training_data(training)))
    parts.append(build(classifier, folder, **(settings or {})))
    parts[3].train(parts[2].process_training_data(training))
    parts.append(detector(folder, training, **rules))

    def parse(text):
        messages = [Message({"text": text})]
        for part in parts:
            messages = part.process(messages)
        return messages[0].as_dict(only_output_properties=True)

    return parse


def detector(folder, training, **rules):
    build(AmbiguityDetector, folder, **rules).train(training)
    return build(AmbiguityDetector, folder, "load", **rules)


def judged(detector, text, **parsed):
    return detector.process([Message({"text": text, **parsed})])[0].get("clarque")["intent"]


@pytest.fixture(scope="module")
def bank(tmp_path_factory):
    config = yaml.safe_load((ROOT / "config.yml").read_text(encoding="utf-8"))
    rules = {key: value for key, value in config["pipeline"][-1].items() if key != "name"}
    training = training_data_from_paths([ROOT / "data/nlu.yml", ROOT / "data/memory.yml"], "en")
    return pipeline(tmp_path_factory.mktemp("bank"), training, LogisticRegressionClassifier, {"max_iter": 300}, **rules)


@pytest.mark.parametrize(
    ("text", "decision", "options"),
    [
        ("please send 35 dollars to Mei", "accept", {"send_money"}),
        ("see ya", "accept", {"goodbye"}),
        ("Payment!", "choose", {"pay_card", "send_money"}),
        ("please block my debit card", "confirm", {"freeze_card"}),
    ],
)
def test_the_example_bank_gets_each_decision(bank, text, decision, options):
    verdict = bank(text)["clarque"]["intent"]
    assert (verdict["decision"], set(verdict["options"])) == (decision, options)


def test_a_doubt_is_plain_json_with_the_owners_labels(bank):
    verdict = bank("card")["clarque"]["intent"]
    assert json.loads(json.dumps(verdict)) == verdict
    assert set(verdict["labels"][:2]) == {"Pay your credit card", "Freeze your card"}


def test_a_statement_is_marked_for_memory(bank):
    assert bank("My uncle repairs clocks in Bern.")["clarque"]["intent"]["memory"] is True


@quick.graphs()
def test_after_diet_with_few_examples_it_accepts_asks_and_notices_strangers(tmp_path):
    settings = {"epochs": 40, "number_of_transformer_layers": 0, "entity_recognition": False, "random_seed": 1}
    parse = pipeline(tmp_path, data(SHOP), DIETClassifier, {**settings, "constrain_similarities": True})
    clear, vague, strange = (
        parse(text)["clarque"]["intent"] for text in ("where's my parcel now", "order", "zxq plorb")
    )
    assert (clear["decision"], clear["options"]) == ("accept", ["track_order"])
    assert (vague["decision"], set(vague["labels"][:2])) == ("choose", {"Track order", "Return item"})
    assert strange["decision"] == "rephrase"


GRIEVANCES = ["my parcel came smashed", "the courier was rude", "you charged me twice", "nobody answers my emails"]


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        (
            "My niece turns nine and we are driving up to Leeds for the party. Where is my parcel?",
            "track_order",
        ),
        ("your driver blocked our gate for an hour and then swore at my elderly neighbour", "moan"),
    ],
)
def test_a_story_around_a_request_or_a_new_grievance_costs_no_question(tmp_path, text, intent):
    shop, hosts = detector(tmp_path, data({**SHOP, "moan": GRIEVANCES})), {"name": intent, "confidence": 0.9}
    unread, read = (
        judged(shop, text, intent=hosts, clarque=it) for it in ({}, to_plain(understand(text, State(), date.today())))
    )
    assert read["candidates"][0]["weight"] > unread["candidates"][0]["weight"] + 0.1
    assert (read["decision"], read["options"]) == ("accept", [intent])


def test_a_greeting_in_slang_is_not_taken_for_thanks(tmp_path):
    polite = {"hi": ["hello", "good morning", "hi there"], "ta": ["thanks", "thank you", "many thanks"]}
    shop, notes = detector(tmp_path, data(SHOP | polite)), to_plain(understand("heya", State(), date.today()))
    found = judged(shop, "heya", intent={"name": "ta", "confidence": 1.0}, clarque=notes)
    weights = {it["name"]: it["weight"] for it in found["candidates"]}
    assert weights["hi"] > 20 * weights.get("ta", 0)
    text = "Good morning. Do you sell gift vouchers for pottery classes?"
    notes = to_plain(understand(text, State(), date.today()))
    assert judged(shop, text, intent={"name": "hi", "confidence": 1.0}, clarque=notes)["decision"] != "accept"


def test_an_intent_with_a_code_for_a_name_is_offered_as_an_example(tmp_path):
    label = judged(detector(tmp_path, data(SHOP)), "what time do you open")["labels"][0]
    assert label.lower() in map(str.lower, SHOP["q7"])


@pytest.mark.parametrize("text", ["", " ", "\ud800", "\x00", "🦆", "word " * 20_000], ids=range(6))
def test_text_that_says_nothing_asks_to_rephrase(tmp_path, text):
    assert judged(detector(tmp_path, data(SHOP)), text)["decision"] == "rephrase"


def test_a_classifier_that_gives_no_ranking_or_no_intent_is_still_judged(tmp_path):
    shop = detector(tmp_path, data(SHOP))
    found = judged(shop, "where is my parcel today", intent={"name": "track_order", "confidence": 1.0})
    assert found["decision"] == "accept"
    assert judged(shop, "where is my parcel", intent={"name": None, "confidence": 0.0})["options"][0] == "track_order"


def test_a_bot_with_one_intent_accepts_it(tmp_path):
    lone = detector(tmp_path, data({"greet": ["hi", "hello"]}))
    assert judged(lone, "hello there", intent={"name": "greet", "confidence": 1.0})["decision"] == "accept"


def test_a_bot_without_examples_is_left_alone(tmp_path):
    assert detector(tmp_path, TrainingData()).process([Message({"text": "hi"})])[0].get("clarque") is None


def test_past_the_limit_every_intent_is_still_learnt(tmp_path, monkeypatch):
    monkeypatch.setattr(intent_model, "MOST_FITTED", 3)
    assert judged(detector(tmp_path, data(SHOP)), "when do you open today")["options"][0] == "q7"


def test_copies_of_an_example_do_not_count_towards_calibration(tmp_path):
    traffic = {"clarque": "traffic"}
    copies = [Message.build(text + "!" * n, it, None, traffic) for it in SHOP for text in SHOP[it] for n in range(20)]
    assert "only an estimate: 12 in-scope" in detector(tmp_path, TrainingData(copies)).judge.model.saved.basis


def test_another_sentence_model_trains_anew_and_is_refused_by_a_trained_bot(tmp_path, monkeypatch):
    detector(tmp_path, data(SHOP))
    before = [kind.fingerprint_addon({}) for kind in (AmbiguityDetector, SentenceFeaturizer)]
    weights, vocabulary = vectors.model_files(vectors.model_name())
    tokenizer = json.loads(vocabulary.read_text(encoding="utf-8"))
    words = tokenizer["model"]["vocab"]
    words["parcel"], words["violin"] = words["violin"], words["parcel"]
    (tmp_path / "other/onnx").mkdir(parents=True)
    copyfile(weights, tmp_path / "other" / vectors.SENTENCES.files[0])
    (tmp_path / "other" / vectors.SENTENCES.files[1]).write_text(json.dumps(tokenizer), encoding="utf-8")
    monkeypatch.setenv("CLARQUE_SENTENCE_MODEL", str(tmp_path / "other"))
    assert not {kind.fingerprint_addon({}) for kind in (AmbiguityDetector, SentenceFeaturizer)} & set(before)
    with pytest.raises(ClarqueError, match="another sentence model"):
        build(AmbiguityDetector, tmp_path, "load")


def test_the_featurizer_names_a_missing_model_or_an_unknown_key(tmp_path, monkeypatch):
    with pytest.raises(ClarqueError, match="no key `model`"):
        build(SentenceFeaturizer, tmp_path, model="mine")
    monkeypatch.setenv("CLARQUE_SENTENCE_MODEL", str(tmp_path))
    with pytest.raises(ClarqueError, match=r"lacks .*tokenizer\.json"):
        build(SentenceFeaturizer, tmp_path)


def test_the_intent_ontology_travels_in_the_model_and_groups_many_candidates(tmp_path, monkeypatch):
    things, verbs = ("bike", "kayak"), ("rent", "return", "repair")
    examples = {
        f"{verb}_{it}": [f"{verb} my {it}", f"please {verb} a {it}", "hire shop"] for it in things for verb in verbs
    }
    instances = {name: {"is_a": name.partition("_")[2]} for name in examples}
    monkeypatch.chdir(tmp_path)
    before = AmbiguityDetector.fingerprint_addon({})
    Path("intent_ontology.yml").write_text(yaml.safe_dump({"types": dict.fromkeys(things), "instances": instances}))
    assert AmbiguityDetector.fingerprint_addon({}) != before
    build(AmbiguityDetector, tmp_path).train(data(examples))
    Path("intent_ontology.yml").unlink()
    shop = build(AmbiguityDetector, tmp_path, "load", exclude=["repair_kayak"])
    ranking = [{"name": name, "confidence": 1 / 6} for name in examples]
    verdict = judged(shop, "hire shop", intent=ranking[0], intent_ranking=ranking)
    groups = {it["label"]: {each["value"] for each in it["branches"]} for it in verdict["fork"]["branches"]}
    assert groups == {"Bike": {"rent_bike", "return_bike", "repair_bike"}, "Kayak": {"rent_kayak", "return_kayak"}}
    assert len(verdict["options"]) == 4


FAQS = {"faq/opening_hours": SHOP["q7"], "faq/returns": SHOP["return_item"], "track_order": SHOP["track_order"]}


def faq(**shares):
    ranking = [{"intent_response_key": f"faq/{name}", "confidence": share} for name, share in shares.items()]
    response = {**ranking[0], "utter_action": f"utter_{ranking[0]['intent_response_key']}"}
    selector = {"default": {"response": response, "ranking": ranking}}
    return {"intent": {"name": "faq", "confidence": 0.99}, "response_selector": selector}


def test_doubt_among_faqs_is_asked_about_and_rasa_utters_the_one_picked(tmp_path):
    shared = {name: [*texts, "return times"] if "/" in name else texts for name, texts in FAQS.items()}
    shop, torn = detector(tmp_path, data(shared)), faq(opening_hours=0.55, returns=0.45)
    assert judged(shop, "when do you open today", **faq(opening_hours=0.95, returns=0.05))["decision"] == "accept"
    assert judged(shop, "when can I return", **torn)["options"][0] == "faq/returns"
    assert set(judged(shop, "return times", **torn)["options"][:2]) == {"faq/opening_hours", "faq/returns"}

    said = {"event": "user", "message_id": "m", "text": "when", "parse_data": {**torn, "entities": []}}
    tracker = DialogueStateTracker.from_dict("u", replay(Resume("m", "faq/returns"), [said], [])[-1:])
    assert tracker.latest_message.intent_name == "faq"
    assert ActionRetrieveResponse("utter_faq").get_full_retrieval_name(tracker) == "utter_faq/returns"


def test_traffic_sets_the_thresholds_and_training_says_what_they_rest_on(tmp_path, caplog):
    things = [
        f"{size} {it}" for size in ("big", "red") for it in ("lamp", "desk", "sofa", "rug", "vase", "bed", "fan", "mug")
    ]
    logged = {
        "track_order": [f"still waiting for the {it}" for it in things],
        "return_item": [f"please take back this {it}" for it in things],
        "out_of_scope": [f"{words} {it}" for it in things for words in ("how do I clean a", "who invented the")],
    }
    marked = [Message.build(text, name, None, {"clarque": "traffic"}) for name in logged for text in logged[name]]
    with caplog.at_level("INFO"):
        cold = detector(tmp_path, data(SHOP))
        assert "only an estimate" in caplog.text
        learnt = detector(tmp_path, TrainingData([*data(SHOP).training_examples, *marked]))
        assert "calibrated on 32 real messages, and `out_of_scope_tolerance` on 32" in caplog.text
    assert cold.judge.model.saved.scope != learnt.judge.model.saved.scope
    host = {"intent": {"name": "track_order", "confidence": 0.95}}
    assert judged(learnt, "how do I clean a parcel", **host)["decision"] != "accept"
    assert judged(learnt, "still waiting for the table", **host)["decision"] == "accept"
    assert learnt.judge.model.saved.labels == {**cold.judge.model.saved.labels, "out_of_scope": "Out of scope"}


def test_the_title_of_a_button_in_the_domain_labels_its_intent(tmp_path):
    menu = [{"text": "Well?", "buttons": [{"title": "Shop hours", "payload": "/q7"}]}]
    (tmp_path / "domain.yml").write_text(json.dumps({"version": "3.1", "responses": {"utter_menu": menu}}))
    (tmp_path / "nlu.yml").write_text(data(SHOP).nlu_as_yaml())
    importer = ClarqueImporter(None, str(tmp_path / "domain.yml"), [str(tmp_path / "nlu.yml")])
    assert judged(detector(tmp_path, importer.get_nlu_data()), "when do you open")["labels"][0] == "Shop hours"


def test_a_courtesy_that_the_examples_lack_gets_no_menu(tmp_path):
    shop, sure = detector(tmp_path, data(SHOP)), {"name": "q7", "confidence": 0.8}
    assert judged(shop, "how are you?", intent=sure)["decision"] == "rephrase"
    assert judged(shop, "hello, are you open?", intent=sure)["options"][0] == "q7"


STRAYS = ["who won the cup", "tell me a joke", "is it raining", "capital of Peru", "bake me a cake", "my cat is ill"]
STRAYS += ["play some jazz", "what is seven squared", "vote for me", "translate this into Welsh"]


def test_a_catch_all_is_known_by_its_examples_and_is_evidence_not_a_verdict(tmp_path):
    shop, host = detector(tmp_path, data({**SHOP, "misc": STRAYS})), {"name": "misc", "confidence": 0.63}
    ranking = [host, {"name": "track_order", "confidence": 0.3}]
    assert shop.judge.model.saved.catch_alls == ("misc",)
    assert judged(shop, "wheres my order", intent=host, intent_ranking=ranking)["options"][0] == "track_order"
    assert judged(shop, "how tall is a giraffe", intent=host)["options"] == ["misc"]


def test_the_owners_rules_say_what_is_offered(tmp_path):
    shop = detector(tmp_path, data(SHOP), exclude=["q7"], ambiguous={"my order": ["return_item", "track_order"]})
    assert judged(shop, "  MY ORDER!")["test"] == "declared ambiguous"
    assert judged(shop, "my order is late")["test"] != "declared ambiguous"
    assert "q7" not in judged(shop, "when do you open today")["options"]


def test_yes_and_no_are_offered_only_where_one_of_them_is_the_likeliest(tmp_path):
    answers = {"affirm": ["yes", "yeah", "I guess so"], "deny": ["no", "nope", "I guess not"]}
    shop = detector(tmp_path, data({**SHOP, **answers}))
    assert set(judged(shop, "yes no")["options"]) == {"affirm", "deny"}
    assert not {"affirm", "deny"} & set(judged(shop, "yes my order")["options"])


def test_a_reply_to_a_menu_is_read_with_the_first_message(tmp_path):
    examples = {
        "times": ["how long does delivery take", "when will it be delivered", "delivery time"],
        "modes": ["can I pay on delivery", "is cash on delivery possible", "do you take cards"],
    }
    shop, unclear = detector(tmp_path, data(examples)), {"clarque": {"reading": {"kind": "other"}}}

    def resembles(reply):
        found = judged(shop, reply, **unclear, **{ASKED_ABOUT: "delivery"})["resembles"]
        return {it["name"]: it["weight"] for it in found}

    assert resembles("how long")["times"] > max(0.7, resembles("how long")["modes"] + 0.2)
    assert max(resembles("the beach").values()) < 0.3
