"""Every version must open the stores that earlier ones wrote. Add one for each release, and never replace one:

python -m tests.production.test_released_stores
"""

import shutil
from importlib.metadata import version
from pathlib import Path

import pytest

from tests.harness.talk import Talk

STORES = Path(__file__).with_name("stores")


def write(file):
    talk = Talk("The lab closes at 6pm.", f"sqlite:///{file}")
    talk.say("I live in Oslo.", "I live in Lyon.", "I don't eat fish.", "I will visit Porto tomorrow.")
    talk.say("Maybe Omar works in Leeds.", "My dentist is Dr Vale.")
    talk.say("My team is Rovers.", audience="C1")
    talk.say("I live in Tromsø.", user="bob")
    talk.bot.library.database.scrub()


@pytest.fixture(params=["0.1.0"])
def talk(request, tmp_path):
    return Talk(store=f"sqlite:///{shutil.copy(STORES / f'{request.param}.db', tmp_path)}")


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


def test_its_facts_are_passages_in_their_own_wording(talk):
    talk.wait(days=3)
    assert talk.say("who looks after my teeth").text == "On 5 March you told me that your dentist is Dr Vale."


def test_its_facts_can_be_replaced_and_forgotten(talk):
    assert "Lyon" in talk.say("I live in Cork.").text
    assert "Vale" not in talk.say("Forget who my dentist is.", "Who is my dentist?").text


if __name__ == "__main__":
    with (file := STORES / f"{version('rasa-clarque')}.db").open("x"):
        write(file)
