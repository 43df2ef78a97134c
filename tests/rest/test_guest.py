"""The quick part of benchmarks/guest.py: a letting agent's bot after `clarque init` and nothing else."""

from contextlib import closing

import pytest

from benchmarks.guest import trained

LOST, HANDED = "Sorry, I did not understand. Can you put it another way?", "I'm handing you over"


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    with closing(trained("lettings", tmp_path_factory.mktemp("guest"), plugin=True)) as bot:
        yield bot.start()


def test_the_host_counts_its_own_failures_toward_a_hand_off(bot):
    chat = bot.chat()
    assert chat.say("which day do the bins go out").text == LOST
    assert chat.say("the recycling").text.startswith(HANDED)


@pytest.mark.parametrize(
    "problem", ["no heating since sunday", "why does the tap drip?", "can someone go back and fix it"]
)
def test_a_text_slot_keeps_its_text(bot, problem):
    said = bot.chat().say("I want to report a repair", "8 Teasel Close", problem, "urgent")
    assert said.text == f"Repair logged: urgent, at 8 Teasel Close. Problem: {problem}."


def test_a_question_without_buttons_is_answered_only_by_a_plain_yes(bot):
    chat = bot.chat()
    assert chat.say("deposit back please", "yes if the cleaning is waived").text.endswith("Do you accept that?")
    assert chat.say("yeah alright").text.startswith("Deposit released")
