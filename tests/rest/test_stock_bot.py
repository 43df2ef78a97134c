"""The plugin in the bot that `rasa init` writes (DIET and TED), beside the same bot without it."""

import json
import shutil
from datetime import datetime, timezone
from html import unescape
from types import SimpleNamespace

import pytest
import yaml
from rasa.cli.scaffold import create_initial_project
from typer.testing import CliRunner

from rasa_clarque.cli import (
    app,
    replay_command,  # noqa: F401 - importing a module registers its command
)
from rasa_clarque.engine.settings import Settings
from rasa_clarque.evaluation.review.page import page
from rasa_clarque.evaluation.review.shadow_sides import sides
from rasa_clarque.evaluation.review.visits import visits_of
from rasa_clarque.host.events import ACTION, APOLOGY, MOVE_SLOT, STATE_SLOT
from rasa_clarque.host.shadow import in_shadow

EPOCHS = {"DIETClassifier": 50, "UnexpecTEDIntentPolicy": 10, "TEDPolicy": 100}
SHADOW = 0.5
ORDINARY = [
    ("hello", "great", "bye"),
    ("hi", "I am sad", "yes"),
    ("hey there", "very sad", "no"),
    ("good morning", "are you a bot?", "perfect"),
    ("hello", "great", "hello", "so sad"),  # TED predicts this one
    ("/greet", "/mood_unhappy", "/affirm"),
    ("hi", "I feel really great today", "see you later"),
    ("am I talking to a robot?", "hey", "I am very unhappy", "yes indeed"),
]


def configure(project, parts):
    """Fewer epochs and fixed seeds for both bots, and one ambiguous phrase, so that there is a sure way to be asked."""
    config = yaml.safe_load((parts / "config.yml").read_text())
    for part in config["pipeline"] + config["policies"]:
        if "epochs" in part:
            part.update(epochs=EPOCHS.get(part["name"], 1), random_seed=1)
        if part["name"].endswith("AmbiguityDetector"):
            part["ambiguous"] = {"so so": ["mood_great", "mood_unhappy"]}
        if part["name"].endswith("ClarificationPolicy"):
            part["shadow"] = SHADOW
    if project != parts:
        del config["importers"]
        for section in ("pipeline", "policies"):
            config[section] = [part for part in config[section] if "clarque" not in part["name"]]
    (project / "config.yml").write_text(yaml.safe_dump(config))


@pytest.fixture(scope="module")
def bots(serve, run_in, tmp_path_factory):
    stock, ours = tmp_path_factory.mktemp("stock"), tmp_path_factory.mktemp("ours")
    for project in (stock, ours):
        create_initial_project(str(project))
    run_in(ours, "clarque", "init", "--yes")
    for project in (stock, ours):
        configure(project, ours)
    shutil.rmtree(stock / "actions")
    # Any new action in a domain acts on TED as a new seed would, so the stock bot gets the same two names, unused.
    domain = yaml.safe_load((stock / "domain.yml").read_text())
    domain["responses"][APOLOGY] = [{"text": "Unused."}]
    (stock / "domain.yml").write_text(yaml.safe_dump({**domain, "actions": [ACTION]}, sort_keys=False))
    served = [serve(stock)]
    shutil.copytree(stock / ".rasa", ours / ".rasa")  # Rasa's cache: a part is trained again only if its inputs differ.
    served.append(serve(ours))
    yield SimpleNamespace(stock=served[0], ours=served[1])
    for bot in served:
        bot.close()


def chat_with(bot, *, shadow=False):
    return next(chat for chat in iter(bot.chat, None) if in_shadow(chat.sender, SHADOW) is shadow)


def test_check_finds_nothing_to_mend(bots, run_in):
    assert "ready to train" in run_in(bots.ours.project, "clarque", "check")


def test_its_test_stories_still_pass(bots):
    stories = (bots.ours.project / "tests" / "test_stories.yml").read_text()
    report = bots.ours.test_stories(stories)
    assert report["accuracy"] == 1
    assert len(report["actions"]) == len(bots.stock.test_stories(stories)["actions"]) > 30


@pytest.mark.parametrize("texts", ORDINARY, ids=" | ".join)
def test_its_ordinary_transcripts_are_unchanged(bots, texts):
    stock, ours = bots.stock.chat(), chat_with(bots.ours)
    expected = [stock.say(text).messages for text in texts]
    found = [ours.say(text).messages for text in texts]
    assert all(expected)
    assert [[{**it, "recipient_id": stock.sender} for it in turn] for turn in found] == expected
    assert [it["name"] for it in ours.actions] == [it["name"] for it in stock.actions]


def test_a_story_resumes_in_its_middle(bots):
    chat = chat_with(bots.ours)
    assert len(chat.say("hello", "so so").buttons) == 3
    assert chat.say("unhappy").text.endswith("Did that help you?")
    assert chat.say("yes").text == "Great, carry on!"


def test_a_story_that_ted_predicts_resumes(bots):
    chat = chat_with(bots.ours)
    assert chat.say("hello", "great", "hello", "so so", "unhappy").text.endswith("Did that help you?")
    policies = {it["name"]: it["policy"] for it in chat.actions}
    assert all("TEDPolicy" in policies[name] for name in ("utter_cheer_up", "utter_did_that_help"))


def test_it_gains_a_memory_without_any_new_intent(bots):
    chat = chat_with(bots.ours)
    assert "Leeds" in chat.say("hello", "My brother works in Leeds.", "Where does my brother work?").text
    assert chat.say("perfect").text == "Great, carry on!"


def test_in_shadow_a_transcript_that_the_plugin_would_change_is_the_stock_bots(bots):
    stock, ours = bots.stock.chat(), chat_with(bots.ours, shadow=True)
    for text in ("hello", "so so", "My brother works in Leeds.", "Where does my brother work?", "zxq plorb", "/greet"):
        assert [{**it, "recipient_id": stock.sender} for it in ours.say(text).messages] == stock.say(text).messages
    assert [it["name"] for it in ours.actions] == [it["name"] for it in stock.actions]
    assert (ours.decisions, ours.tracker["slots"][STATE_SLOT], ours.tracker["slots"][MOVE_SLOT]) == ([], None, None)


def test_a_model_without_the_plugin_can_be_compared_with(bots, tmp_path):
    (tmp_path / "log.csv").write_text("text,intent\nhello,greet\nso so,mood_unhappy\n")
    old, new = (bot.project / "models" for bot in (bots.stock, bots.ours))
    flags = ["--model", new, "--against", old, "--out", tmp_path / "page.html", "--json"]
    compared = json.loads(CliRunner().invoke(app, ["replay", *map(str, [tmp_path / "log.csv", *flags])]).stdout)
    assert [compared["against"]["asked"][side] for side in ("old", "new", "of")] == [0, 1, 2]


def test_the_review_compares_shadow_with_live_and_shows_the_question_that_was_not_put(bots):
    chats = [chat_with(bots.ours, shadow=it) for it in (True, False)]
    question = [chat.say("hello", "so so").text for chat in chats][1]
    shadow, live = (next(visits_of(chat.sender, chat.tracker["events"], datetime.now(timezone.utc))) for chat in chats)
    assert [(it.messages, it.asked) for it in sides([shadow, live]).values()] == [(2, 1), (2, 1)]
    assert not list(shadow.conversation.questions)
    assert question in unescape(page([shadow], Settings(store="sqlite://"), 1, {}))
