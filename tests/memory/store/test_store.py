"""What is promised of stored facts, on SQLite and on PostgreSQL."""

import pytest

from rasa_clarque.memory.store.archive import exported, read_archive, restore
from rasa_clarque.memory.store.sql import Store, user_owner
from tests.harness.talk import Talk


@pytest.fixture
def talk(store_url):
    return Talk(store=store_url)


def test_a_fact_survives_a_restart(talk, store_url):
    talk.say("My dentist is Dr. Vale.")
    assert Talk(store=store_url).say("Who is my dentist?").values == ("Dr. Vale",)


@pytest.mark.parametrize("other", ["bob", "Ann", "ann ", "ann\x00", "%", "ann\ud800"])
def test_a_fact_never_reaches_another_user(talk, other):
    talk.say("My locker is in the basement.")
    assert talk.say("Where is my locker?", user=other).kind == "unknown"
    talk.say("Forget everything.", "yes", user=other)
    assert talk.say("Where is my locker?").values == ("in the basement",)


def test_a_replayed_message_stores_nothing_twice(talk):
    talk.say("I live in Ghent.")
    first = talk.say("I live in Porto and I have a cat.", message_id="m")
    stored = talk.facts()
    assert talk.say("I live in Porto and I have a cat.", message_id="m").kind == first.kind == "acknowledge"
    assert talk.facts() == stored


def test_a_replaced_fact_stays_as_history_until_it_is_forgotten(talk):
    talk.say("I live in Ghent.", "I live in Porto.")
    assert [bool(fact.valid_until) for fact in talk.facts()] == [True, False]
    talk.say("Forget where I live.")
    assert talk.facts() == []


def test_a_correction_brings_back_what_the_mistake_replaced(talk):
    talk.say("Ben lives in Ghent.", "Ben lives in Porto.", "Sorry, I meant Omar.")
    assert talk.say("Where does Ben live?").values == ("in Ghent",)
    assert talk.say("Where does Omar live?").values == ("in Porto",)


def test_a_fact_past_the_retention_period_is_neither_said_nor_kept(store_url):
    talk = Talk("The lab closes at 6pm.", store_url, retention_days=30)
    talk.say("I live in Ghent.")
    talk.wait(days=29)
    assert talk.say("Where do I live?").values == ("in Ghent",)
    talk.wait(days=2)
    assert talk.say("When does the lab close?", user="bob").values == ("at 6pm",)
    assert talk.facts() == []


def test_what_was_told_in_private_is_not_said_in_a_channel(talk):
    talk.say("My sister has a parrot.")
    for text in ("What does she have?", "What does my sister have?", "What do you know about me?"):
        assert "parrot" not in talk.say(text, audience="C1").text
    assert "parrot" in talk.say("What does my sister have?").text


def test_a_change_made_in_a_channel_does_not_name_the_private_fact(talk):
    talk.say("I live in Ghent.")
    assert "Ghent" not in talk.say("I live in Porto.", audience="C1").text
    assert talk.say("Where do I live?").values == ("in Porto",)


def test_an_edited_prior_takes_effect_on_restart(store_url):
    assert Talk("The lab closes at 6pm.", store_url).say("When does the lab close?").values == ("at 6pm",)
    assert Talk("The lab closes at 7pm.", store_url).say("When does the lab close?").values == ("at 7pm",)


def test_an_unchanged_prior_is_not_parsed_again(store_url, monkeypatch):
    Talk("The lab closes at 6pm.", store_url)
    monkeypatch.delattr("rasa_clarque.memory.store.prior.statements_in")
    assert Talk("The lab closes at 6pm.", store_url).say("When does the lab close?").values


def test_an_export_is_restored_whole_and_only_once(talk):
    talk.say("I live in Ghent.", "I live in Porto.", "Nora says that the bridge closed.")
    talk.say("I ran. I ran.", audience="C1")
    lines = list(exported(talk.facts()))
    with talk.bot.library.database.transaction() as connection:
        copy = Store(connection, user_owner("bob"))
        assert [restore(copy, read_archive("\n".join(lines))) for _ in range(2)] == [len(lines), 0]
    assert list(exported(talk.facts("bob"))) == lines


def test_words_that_look_like_sql_stay_words(talk):
    talk.say("My code is x');DROP.", "My nickname is 100%_sure.")
    assert talk.say("What is my nickname?").values == ("100%_sure",)


def test_erased_words_are_gone_from_the_sqlite_files(tmp_path):
    talk = Talk(store=f"sqlite:///{tmp_path}/facts.db")

    def on_disk():
        return b"Zanzibar" in b"".join(file.read_bytes() for file in tmp_path.iterdir())

    talk.say("I live in Zanzibar.")
    assert on_disk()
    talk.say("Forget everything.", "yes")
    assert not on_disk()
