"""What the first release left behind still works. tests/production holds its store, and tests/rest its trackers."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from rasa_clarque import Clarque
from rasa_clarque.dialogue.state import read_state
from rasa_clarque.engine.bot import build_bot
from rasa_clarque.engine.settings import load_settings
from rasa_clarque.memory.store.archive import read_archive, restore
from rasa_clarque.memory.store.sql import Store, user_owner
from rasa_clarque.plain import to_plain
from tests.harness.services import ROOT
from tests.harness.talk import Talk

FOLDER = Path(__file__).with_name("1")
STATES = [json.loads(line) for line in (FOLDER / "states.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("talk", STATES, ids=lambda talk: talk["opening"][-1])
def test_a_conversation_goes_on_from_its_stored_state(talk, monkeypatch, tmp_path):
    monkeypatch.setenv("CLARQUE_STORE", f"sqlite:///{tmp_path}/facts.db")
    # The state points to facts by their ids, and that release stored no documents before them.
    before = Clarque()
    before._start(build_bot(replace(load_settings(ROOT / "ensemble.yml"), documents=None)))
    for text in talk["opening"]:
        before.reply("ann", text)
    bot = Clarque.from_config(ROOT / "ensemble.yml")
    state = bot._states["ann"] = read_state(talk["state"])
    assert read_state(json.loads(json.dumps(to_plain(state)))) == state
    assert bot.reply("ann", talk["message"]).text == talk["reply"]


def test_an_export_imports_whole():
    talk, text = Talk(), (FOLDER / "export.jsonl").read_text(encoding="utf-8")
    with talk.bot.library.database.transaction() as connection:
        assert restore(Store(connection, user_owner("ann")), read_archive(text)) == len(text.splitlines())
    assert talk.say("Where do I live?").values == ("in Lyon",)
    assert "Oslo" in talk.say("Where did I use to live?").text
    assert "landlord" in talk.say("What do you know about Ben?").text
    assert talk.say("Where did I buy a hat?").values == ("to Rome",)
