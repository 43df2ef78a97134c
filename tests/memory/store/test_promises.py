"""Nothing that was erased stays, and nothing else is lost or blocked."""

import random
import shutil
import sqlite3
import threading
from contextlib import closing
from datetime import datetime
from uuid import uuid4

import pytest
import sqlalchemy as sa
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_clarque.errors import UnavailableError
from rasa_clarque.language import spacy_model
from rasa_clarque.language.frames import Edge, Frame, Role, Value
from rasa_clarque.memory import library
from rasa_clarque.memory.store.archive import exported, read_archive, restore
from rasa_clarque.memory.store.schema import metadata, priors
from rasa_clarque.memory.store.sql import Store, user_owner
from rasa_clarque.memory.stored_facts import Fact
from tests.harness.services import ROOT
from tests.harness.talk import Talk

PIECES = """I|my password|my pin|it|she|Eva|you people|is|was|changed|said that|lives in|tulip|4821|"x"|Rome|not|and|
maybe|4111 1111|'s|\u2028|é|🙂|tomorrow|,|.|-1,200.50|because|there|who"""
MESSAGES = st.lists(st.lists(st.sampled_from(PIECES.split("|")), min_size=2, max_size=7).map(" ".join), max_size=4)


def on_disk(folder):
    return b"".join(file.read_bytes() for file in folder.iterdir()).lower()


def rows(talk):
    with talk.bot.library.database.transaction() as connection:
        return [row for table in metadata.sorted_tables for row in connection.execute(sa.select(table))]


def test_erasing_leaves_no_row_in_any_table(store_url):
    talk = Talk(store=store_url)
    talk.say("I live in Ghent.", "I live in Porto.", "forget everything", "yes")
    assert rows(talk) == []


def test_erased_words_are_gone_from_a_well_used_sqlite_file(tmp_path):
    talk, chance = Talk(store=f"sqlite:///{tmp_path}/facts.db"), random.Random(1)
    with talk.bot.library.database.transaction() as connection:
        for number in range(1500):
            user = chance.choice(["ann", "bob", "cyd"])
            word = f"{user}zq{chance.getrandbits(chance.randrange(8, 200)):x}"
            frame = Frame("own", (Value(Edge.WHAT, Role.OBJECT, word, word),))
            Store(connection, user_owner(user)).add(Fact(frame, talk.now, str(number)), 1)
    assert b"annzq" in on_disk(tmp_path)
    talk.say("forget everything", "yes")
    assert b"annzq" not in on_disk(tmp_path)
    assert b"bobzq" in on_disk(tmp_path)


def test_one_fact_and_an_expired_one_leave_the_sqlite_files(tmp_path):
    talk = Talk(store=f"sqlite:///{tmp_path}/facts.db", retention_days=1)
    talk.say("I live in Zanzibar.", "My dentist is Dr Quill.", "delete my address")
    assert (b"zanzibar" in on_disk(tmp_path), b"quill" in on_disk(tmp_path)) == (False, True)
    talk.wait(days=2)
    talk.say("hello", user="bob")
    assert b"quill" not in on_disk(tmp_path)


def test_a_log_that_a_reader_held_is_emptied_at_the_next_turn(tmp_path):
    talk = Talk(store=f"sqlite:///{tmp_path}/facts.db")
    talk.say("I live in Zanzibar.")
    with closing(sqlite3.connect(tmp_path / "facts.db")) as reader:
        reader.execute("BEGIN").execute("SELECT * FROM clarque_facts").fetchall()
        assert talk.say("delete my address").kind == "acknowledge"
    talk.say("hello", user="bob")
    assert b"zanzibar" not in on_disk(tmp_path)


@pytest.fixture(scope="module")
def shared():
    return Talk()


@settings(derandomize=True, deadline=None, max_examples=40)
@given(MESSAGES)
def test_every_export_imports_again(shared, messages):
    user, copy = uuid4().hex, uuid4().hex
    shared.say("I changed my password.", *messages, user=user)
    lines = list(exported(shared.facts(user)))
    with shared.bot.library.database.transaction() as connection:
        restore(Store(connection, user_owner(copy)), read_archive("\n".join(lines)))
    assert list(exported(shared.facts(copy))) == lines


def test_a_prior_in_use_is_never_dropped(store_url, monkeypatch):
    first = Talk("The lab closes at 6pm.", store_url)
    for hour in range(7, 11):
        Talk(f"The lab closes at {hour}pm.", store_url)
    assert first.say("When does the lab close?").values == ("at 6pm",)
    with first.bot.library.database.transaction() as connection:  # as if every bot had stood idle for years
        connection.execute(priors.update().values(opened_at=datetime(2001, 1, 1)))
    Talk("The lab closes at noon.", store_url)
    assert "7pm" not in repr(rows(first))
    monkeypatch.setattr(library, "monotonic", lambda: 1e12)
    assert first.say("When does the lab close?").values == ("at 6pm",)


def test_a_deleted_sqlite_file_fails_the_health_check_and_takes_no_fact(tmp_path):
    talk = Talk(store=f"sqlite:///{tmp_path}/facts.db")
    talk.say("I live in Ghent.")
    (tmp_path / "facts.db").unlink()
    for use in (talk.bot.library.check, lambda: talk.say("I have a cat.")):
        with pytest.raises(UnavailableError, match="was deleted or replaced"):
            use()


def test_repeats_take_no_room():
    talk = Talk(most_facts=2)
    assert talk.say("I like folk.", *["I like jazz."] * 41).kind != "unknown"
    assert [fact.times > 1 for fact in talk.facts()] == [False, True]
    assert talk.say("What do I like?").values == ("jazz", "folk")


def test_an_empty_id_has_no_memory():
    talk = Talk("The lab closes at 6pm.")
    assert "can't keep" in talk.say("I live in Ghent.", user="").text
    assert talk.facts("") == []
    assert talk.say("When does the lab close?", user="").values == ("at 6pm",)


def test_a_very_long_id_has_a_memory_of_its_own(store_url):
    talk, user = Talk(store=store_url), random.Random(1).randbytes(6000).hex()
    assert talk.say("I live in Ghent.", "Where do I live?", user=user).values == ("in Ghent",)
    assert talk.say("Where do I live?", user=user + "0").kind == "unknown"


def test_a_long_id_of_the_first_release_keeps_its_facts(tmp_path):
    file = shutil.copy(ROOT / "tests/production/stores/0.1.0.db", tmp_path)
    with closing(sqlite3.connect(file)) as old, old:
        for table in ("facts", "terms", "tallies"):
            old.execute(f"UPDATE clarque_{table} SET owner = ? WHERE owner = 'user:bob'", ["user:" + "b" * 900])
    assert Talk(store=f"sqlite:///{file}").say("Where do I live?", user="b" * 900).values == ("in Tromsø",)


@pytest.mark.parametrize(
    "state",
    [
        "nonsense",
        {"turn": "x"},
        {"question": {"asker": "facts", "gap": "where", "text": "?", "verdict": {"decision": "open"}, "held": [1]}},
        {
            "matter": {"turn": 0},
            "question": {"asker": "facts", "gap": "where", "text": "?", "verdict": {"decision": "open"}},
        },
    ],
)
def test_a_malformed_state_is_dropped_and_logged(state, caplog):
    talk = Talk()
    talk.say("I live in Ghent.")
    talk.states["ann"] = state
    assert talk.say("yes").text
    assert talk.say("Where do I live?").values == ("in Ghent",)
    assert "state slot" in caplog.text


def test_unknown_words_do_not_grow_the_vocabulary_without_bound(monkeypatch):
    talk, worn = Talk(), spacy_model.english()
    worn.make_doc(" ".join(f"zq{number}x" for number in range(3000)))
    with monkeypatch.context() as patch:
        patch.setattr(spacy_model, "MOST_WORDS", len(worn.vocab) - 1)
        talk.say("I live in Ghent. My neighbour breeds Andalusian quail.")
        for thread in (it for it in threading.enumerate() if it.name == "clarque-spacy"):
            thread.join()
    assert len(spacy_model.english().vocab) < len(worn.vocab) - 2000
    assert talk.say("Where do I live?").values == ("in Ghent",)
