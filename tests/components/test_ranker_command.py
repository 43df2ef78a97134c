"""`clarque ranker`, on conversations that Rasa's own SQL tracker store has saved."""

import asyncio
from pathlib import Path

import pytest
from rasa.core.tracker_store import SQLTrackerStore
from rasa.shared.core.events import ActionExecuted, BotUttered, SessionStarted, SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from typer.testing import CliRunner

import rasa_clarque.cli.ranker_command
from rasa_clarque.evaluation.bots import TEST_SENDER
from rasa_clarque.responders.ranker import Ranker

ASKED = ["Do you like jazz?", "Seen any good films?", "What do you cook?", "Where do you travel?"]
WARM, CURT = "I would love to hear more about that.", "Please consult the website for that."


@pytest.fixture
def log(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("endpoints.yml").write_text("tracker_store: {type: SQL, dialect: sqlite, db: trackers.db}")
    store = SQLTrackerStore(db="trackers.db")

    def logging(sender, reply, turns, stars=None):
        events = [ActionExecuted("action_session_start"), SessionStarted()]
        for text in (ASKED * 3)[:turns]:
            events += [ActionExecuted("action_listen"), UserUttered(text), ActionExecuted("utter"), BotUttered(reply)]
        asyncio.run(store.save(DialogueStateTracker.from_events(sender, [*events, SlotSet("stars", stars)])))

    return logging


def ranker(*flags):
    result = CliRunner().invoke(rasa_clarque.cli.app, ["ranker", *flags])
    return result.output or str(result.exception)


def prefers_warmth(file):
    warm, curt = Ranker.load(Path(file)).scores(["Do you read much?"], [WARM, CURT])
    return warm > curt


def test_it_learns_from_length_or_from_a_rating_and_not_from_tests(log):
    for user in range(3):
        log(f"long{user}", WARM, 8, stars=1)
        log(f"short{user}", CURT, 4, stars="5")
    log("unrated", WARM, 8, stars="great")
    log(f"{TEST_SENDER}1", CURT, 12, stars=5)
    assert ranker() == "Wrote ranker.json, from 44 replies. To use it, set `ranker: ranker.json`.\n"
    assert "Wrote rated.json, from 36 replies." in ranker("--rating", "stars", "--out", "rated.json")
    assert prefers_warmth("ranker.json")
    assert not prefers_warmth("rated.json")
    assert "Cannot write no/such.json" in ranker("--out", "no/such.json")


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ([], "A ranker needs 20 replies to learn from, and there are 4."),
        (["--rating", "stras"], "No conversation has a number in the slot stras."),
        (["--endpoints", "other.yml"], "There is no other.yml."),
    ],
)
def test_without_enough_to_learn_from_it_says_why_and_keeps_the_old_file(log, flags, message):
    log("ann", WARM, 4, stars=5)
    Path("ranker.json").write_text("old")
    assert message in ranker(*flags)
    assert Path("ranker.json").read_text() == "old"
