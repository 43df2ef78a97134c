"""What the first release left behind still works. tests/production holds its store, and tests/rest its trackers."""

from pathlib import Path

from rasa_clarque.memory.store.archive import read_archive, restore
from rasa_clarque.memory.store.sql import Store, user_owner
from tests.harness.talk import Talk

FOLDER = Path(__file__).with_name("1")


def test_an_export_imports_whole():
    talk, text = Talk(), (FOLDER / "export.jsonl").read_text(encoding="utf-8")
    with talk.bot.library.database.transaction() as connection:
        assert restore(Store(connection, user_owner("ann")), read_archive(text)) == len(text.splitlines())
    assert talk.say("Where do I live?").values == ("in Lyon",)
    assert "Oslo" in talk.say("Where did I use to live?").text
    assert "landlord" in talk.say("What do you know about Ben?").text
    assert talk.say("Where did I buy a hat?").values == ("to Rome",)
