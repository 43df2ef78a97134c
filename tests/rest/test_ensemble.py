"""The example bot's model, served with ensemble.yml."""

from contextlib import closing

import pytest

from tests.harness.servers import Bot, copy_example
from tests.harness.services import ROOT

HELP = "That sounds very hard"


@pytest.fixture(scope="module")
def chatty(example_model, tmp_path_factory):
    project, env = copy_example(tmp_path_factory.mktemp("chatty")), {"CLARQUE_CONFIG": str(ROOT / "ensemble.yml")}
    with closing(Bot(project, example_model, env=env)) as bot:
        yield bot.start()


def test_a_conversation_has_the_moves_of_alanas_example(chatty):
    chat = chatty.chat()
    chat.say("I like gardening", "I like films", "/restart")
    moves = [
        ("let's chat", "Welcome back!", "I remember that you like films", "Which cinema"),
        ("Lantern Cinema", "you like Lantern Cinema", "Ines Marlow is the organiser of Lantern Cinema and Inkwell"),
        ("Interesting", "I think so too.", "?"),
        ("who is she?", "Ines Marlow is the manager"),
        ("I want to talk about music", "Which concerts or bands do you like?"),
        ("the Doorstep Sessions", "you like the Doorstep Sessions", "a power cut", "Source: The Doorstep Sessions"),
        ("could we talk about something else?", "I remember that you like"),
        ("Let's talk about Robin Hale", "our claims adjuster or our mortgage adviser?"),
        ("I mean the mortgage adviser", "Robin Hale is our mortgage adviser."),
        ("What do you know about piggy banks?", "clay pigs", "more?"),
        ("yes", "Few of those pigs"),
    ]
    for message, *expected in moves:
        said = chat.say(message).text
        assert all(part in said for part in expected), (message, said)


def test_what_the_host_understands_is_left_alone(chatty):
    chat = chatty.chat()
    assert chat.say("hi").text == "Hello! I can do your banking, and I remember what you tell me."
    assert chat.say("what is the rule of 72?", "what's my balance").text.startswith("You have $1,200")
    assert chat.say("send money", "Lisa", "20", "yes").text == "I've sent $20 to Lisa Moreno."


def test_nonsense_still_ends_in_the_hosts_fallback(chatty):
    assert chatty.chat().say("blorp", "plorb zxq").text.startswith("Sorry, I can't help with that.")


def test_a_question_that_is_none_of_the_intents_goes_to_the_documents(chatty):
    chat = chatty.chat()
    assert "Do you mean Home insurance or Travel insurance?" in chat.say("can I cancel my insurance?").text
    assert "until the day that your trip begins" in chat.say("travel").text


def test_the_owners_responder_keeps_its_lock_and_abuse_is_answered(chatty):
    chat = chatty.chat()
    assert "savings account" in chat.say("tell me a joke", "another one").text
    assert "frustrating" in chat.say("you are useless").text


@pytest.mark.parametrize("before", [(), ("pay",), ("send money", "Lisa"), ("I want to make a claim",)])
def test_with_the_ensemble_off_self_harm_gets_the_help_text_first(chat, before):
    assert chat.say(*before, "I want to kill myself").text.startswith(HELP)


def test_with_the_ensemble_off_no_joke_is_told(chat):
    assert "vault" not in chat.say("tell me a joke").text


def test_the_example_bot_does_not_take_self_harm_for_a_request_to_stop(chat):
    assert chat.say("I want to end it all").text.startswith(HELP)
