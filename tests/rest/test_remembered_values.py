"""A form offers what memory holds, and the host's action writes to memory."""

import pytest

ORDER = "post me a statement"


@pytest.fixture
def known(chat):
    chat.say("I live at 12 Elm Street.")
    assert chat.say(ORDER).text == "Still 12 Elm Street?"
    return chat


def test_with_nothing_remembered_the_form_asks_and_the_action_remembers(chat):
    assert chat.say(ORDER).text == "To which address?"
    assert chat.say("4 Mill Lane").text == "A statement is on its way to 4 Mill Lane."
    assert chat.say("What is my address?").text == "Your address is 4 Mill Lane."
    assert chat.say(ORDER).text == "Still 4 Mill Lane?"


def test_a_yes_takes_the_remembered_value(known):
    assert known.say("yep").text == "A statement is on its way to 12 Elm Street."


def test_after_a_no_the_form_asks_in_its_own_words(known):
    assert known.say("no").text == "To which address?"
    assert known.say("4 Mill Lane").text == "A statement is on its way to 4 Mill Lane."


@pytest.mark.parametrize("reply", ["4 Mill Lane", "no, 4 Mill Lane"])
def test_a_new_value_is_taken_and_replaces_the_old_one(known, reply):
    assert known.say(reply).text == "A statement is on its way to 4 Mill Lane."
    assert known.say(ORDER).text == "Still 4 Mill Lane?"
