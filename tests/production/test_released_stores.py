"""Every version must open the stores that earlier ones wrote. Add one for each release, and never replace one:

python -m tests.production.test_released_stores
"""

import re
import shutil
from dataclasses import replace
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

import pytest
from alembic.migration import MigrationContext
from alembic.operations import Operations

from rasa_clarque.memory.store.archive import read_archive, restore
from rasa_clarque.memory.store.owners import move_users
from rasa_clarque.memory.store.sql import Store, user_owner
from tests.harness.talk import Talk

STORES = Path(__file__).with_name("stores")


def write(file):
    talk = Talk("The lab closes at 6pm.", f"sqlite:///{file}")
    talk.say("I live in Oslo.", "I live in Lyon.", "I don't eat fish.", "I will visit Porto tomorrow.")
    talk.say("Maybe Omar works in Leeds.", "My dentist is Dr Vale.")
    talk.say("My team is Rovers.", audience="C1")
    talk.say("I live in Tromsø.", user="bob")
    talk.bot.library.database.scrub()


def opened(name, folder, **settings):
    return Talk(store=f"sqlite:///{shutil.copy(STORES / f'{name}.db', folder)}", **settings)


@pytest.fixture(params=["0.1.0", "0004"])  # schemas 0001 and 0004
def talk(request, tmp_path):
    return opened(request.param, tmp_path)


def test_its_facts_are_found_with_their_history_dates_and_doubts(talk):
    talk.wait(days=1)
    assert talk.say("Where do I live?").values == ("in Lyon",)
    assert "Oslo" in talk.say("Where did I use to live?").text
    assert talk.say("Do I eat fish?").values == ("no",)
    assert "today" in talk.say("When will I visit Porto?").text
    assert talk.say("Where does Omar work?").kind == "qualified"


def test_its_facts_keep_their_users_and_audiences(talk):
    assert talk.say("Where do I live?", user="bob").values == ("in Tromsø",)
    assert "Rovers" in talk.say("What is my team?", audience="C1").text
    assert "Vale" not in talk.say("Who is my dentist?", audience="C1").text


def test_facts_from_before_passages_are_passages_in_their_own_wording(tmp_path):
    talk = opened("0.1.0", tmp_path)
    talk.wait(days=3)
    assert talk.say("who looks after my teeth").text == "On 5 March you told me that your dentist is Dr Vale."


def test_its_facts_can_be_replaced_and_forgotten(talk):
    assert "Lyon" in talk.say("I live in Cork.").text
    assert "Vale" not in talk.say("Forget who my dentist is.", "Who is my dentist?").text


@pytest.mark.parametrize(
    ("user", "connector"),
    [
        ("4242", "telegram"),
        ("U02ABC3DE", "slack"),
        ("+447700900123", "twilio"),
        ("29:1aBc", "botframework"),
        ("cy", "kiosk"),
    ],
)
def test_a_platforms_user_keeps_their_old_facts_and_rest_does_not_hear_them(tmp_path, user, connector):
    talk = opened("0004", tmp_path)
    assert talk.say("Where do I live?", user=user, audience=f"{connector}:").values == ("in Graz",)
    assert "Graz" not in talk.say("Where do I live?", user=user).text


def test_a_slack_channel_still_hears_what_was_said_in_it_and_no_more(tmp_path):
    talk = opened("0004", tmp_path)
    said = talk.say("What do you know about me?", user="U02ABC3DE", audience="slack:C1").text
    assert ("Rovers" in said, "Graz" in said) == (True, False)


@pytest.mark.parametrize(
    ("user", "connector", "aside"),
    [("-1007", "telegram", "rooms"), ("GENERAL", "rocketchat", "rooms"), ("Ann Lee", "hangouts", "names")],
)
def test_what_several_people_told_is_set_aside_until_the_owner_moves_it(tmp_path, user, connector, aside):
    talk = opened("0004", tmp_path, private_channels=(connector,))
    for audience in ("", f"?{connector}"):
        assert not re.search("Graz|Rovers", talk.say("What do you know about me?", user=user, audience=audience).text)
        talk.say("Forget everything.", "yes", user=user, audience=audience)
    with talk.bot.library.database.transaction() as connection:
        assert move_users(connection, f"{connector}-{aside}", connector) == 1
    assert re.search("Graz|Rovers", talk.say("What do you know about me?", user=user, audience=f"?{connector}").text)


def test_an_export_of_schema_0004_imports_whole(tmp_path):
    talk, text = Talk(), (STORES / "0004.jsonl").read_text(encoding="utf-8")
    with talk.bot.library.database.transaction() as connection:
        restore(Store(connection, user_owner("ann")), read_archive(text))
    assert len(talk.facts()) == len(text.splitlines())
    assert [replace(it, id=0) for it in talk.facts()] == [replace(it, id=0) for it in opened("0004", tmp_path).facts()]
    assert talk.say("Where do I live?").values == ("in Lyon",)


def test_the_migration_to_platforms_runs_in_each_database(store_url):
    talk = Talk(store=store_url)
    talk.say("I live in Graz.", user="U02ABC3DE", audience="C1")
    with (
        talk.bot.library.database.transaction() as connection,
        Operations.context(MigrationContext.configure(connection)),
    ):
        import_module("rasa_clarque.memory.store.migrations.versions.0005_platforms").upgrade()
    assert talk.say("Where do I live?", user="U02ABC3DE", audience="slack:C1").values == ("in Graz",)


if __name__ == "__main__":
    with (file := STORES / f"{version('rasa-clarque')}.db").open("x"):
        write(file)
