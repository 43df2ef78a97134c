"""Facts through the real servers: sessions, restarts, other users and bad input."""

import json

import pytest

from tests.harness.servers import Chat, call

BALANCE = "You have $1,200 in checking and $5,400 in savings."


def test_a_fact_outlives_the_session(chat):
    assert "Dr Vale" in chat.say("my dentist is Dr Vale", "/session_start", "who is my dentist?").text


def test_names_are_found_in_lower_case(chat):
    assert "nice" in chat.say("omar lives in nice", "where does omar live").text.lower()


def test_a_telling_that_holds_no_frame_is_kept(chat):
    assert "dodgy" in chat.say("my left knee is dodgy", "what is wrong with my knee?").text


def test_a_fact_never_reaches_another_user(example, chat):
    chat.say("My passport is in the freezer.")
    assert "freezer" not in example.chat().say("Where is my passport?").text
    assert "freezer" in chat.say("Where is my passport?").text


def test_a_question_is_never_answered_by_another_user(example, chat):
    other = example.chat()
    assert chat.say("I will travel.").text.startswith("Where")
    other.say("to Lisbon")
    assert "Lisbon" not in chat.say("Where will I travel?").text + other.say("Where will I travel?").text


def test_the_prior_answers_everybody(chat):
    assert "5pm" in chat.say("When does the Harbour Street branch close?").text


def test_an_okay_after_an_answer_is_not_left_to_the_hosts_fallback(chat):
    assert "can't help" not in chat.say("I have two rabbits.", "ok").text


def test_a_story_goes_on_after_a_question_to_memory(chat):
    assert "5 dollars" in chat.say("freeze my card", "yes", "What does a replacement card cost?").text
    assert chat.say("yes").text == "A new card is on its way."


def test_a_form_asks_again_after_a_question_to_memory(chat):
    said = chat.say("My neighbour is Mei.", "send money", "Lisa", "Who is my neighbour?")
    assert "Mei" in said.text
    assert said.text.endswith("How much?")
    assert chat.say("5", "yes").text == "I've sent $5 to Lisa Moreno."


def test_memory_asks_no_question_of_its_own_inside_a_form(chat):
    assert chat.say("send 20 to Lisa", "I will travel.").text.count("?") == 1
    assert chat.say("yes").text == "I've sent $20 to Lisa Moreno."


def test_messages_that_memory_cannot_use_lead_to_the_hosts_fallback(chat):
    assert chat.say("the beach", "the library").text.startswith("Sorry, I can't help with that.")


def test_a_conversation_goes_on_across_a_restart_of_the_action_server(example, chat):
    assert chat.say("I live in Tromsø.", "I will travel.").text.startswith("Where")
    example.actions.close()
    try:
        assert example.chat().say("my balance").text == BALANCE
        assert chat.say("to Bergen").text.startswith("Sorry, something went wrong on my side.")
    finally:
        example.actions.start().wait()
    chat.say("to Bergen")
    assert "Bergen" in chat.say("Where will I travel?").text
    assert "Tromsø" in chat.say("Where do I live?").text


BAD = {
    "empty": ("", "I didn't get any text."),
    "blank": (" \n ", "I didn't get any text."),
    "emoji": ("🙂🙂", "I need a few words"),
    "foreign": ("Wo ist der Bahnhof und wann fährt der Zug?", "I only understand English"),
    "another script": ("私は東京に住んでいます", "I only understand English"),
    "NUL": ("\x00", "I didn't get any text."),
    "lone surrogate": ("\ud83d", "I didn't get any text."),
    "2 MB": ("I live in Oslo. " * 131_072, "too long"),
}


@pytest.mark.parametrize("kind", BAD)
def test_bad_input_gets_a_reply_that_names_the_cause_and_stores_nothing(example, chat, kind):
    text, reply = BAD[kind]
    assert reply in chat.say(text).text
    assert chat.say("what do you know about me?").text == example.chat().say("what do you know about me?").text
    assert chat.say("my balance").text == BALANCE
    assert len(json.dumps(chat.tracker)) < 100_000


def test_a_sentence_is_read_around_a_nul_and_a_lone_surrogate(chat):
    assert "Oslo" in chat.say("I live\x00 in Oslo \ud83d", "Where do I live?").text


@pytest.mark.parametrize("kind", ["empty", "2 MB"])
def test_bad_input_does_not_disturb_a_form(chat, kind):
    assert chat.say("send money", BAD[kind][0]).text.endswith("Who should get the money?")
    assert chat.say("Lisa", "5", "yes").text == "I've sent $5 to Lisa Moreno."


@pytest.mark.parametrize(("lead", "secret"), [("my password is", "tulip77x"), ("it is", "4111 1111 1111 1111")])
def test_a_secret_is_kept_out_of_the_tracker(chat, lead, secret):
    assert "haven't kept it" in chat.say(f"{lead} {secret}").text
    assert secret not in json.dumps(chat.tracker)


@pytest.mark.parametrize(
    "text", ["my parcel is still not recived", "the tap in my kitchen is broken, fix it", "can hamsters eat cherries"]
)
def test_what_nobody_can_help_with_gets_the_hosts_fallback_and_the_talk_goes_on(chat, text):
    chat.say("I live in Leeds.")
    assert "Sorry, I can't help with that. I can show your balance" in chat.say(text).text
    assert "fallback" in [decision.get("outcome") for decision in chat.decisions]
    assert chat.say("Where do I live?").text == "You live in Leeds."


def test_distress_gets_the_urgent_phrase(chat):
    assert chat.say("shes collapsed and she isnt breathing").text.startswith("That sounds urgent")


@pytest.mark.parametrize("order", [["Forget everything", "yes"], ["please delete my address"]])
@pytest.mark.parametrize("opening", ["send money", "/order_statement", "I want to report a theft"])
def test_an_order_inside_a_form_is_obeyed_and_the_form_asks_again(chat, opening, order):
    chat.say("I work at Zanzibar Mills." if len(order) > 1 else "I live in Zanzibar.")
    asked = chat.say(opening).text.split(". ")[-1]
    assert "forgotten" in (said := chat.say(*order).text)
    assert said.endswith(asked)
    assert "Zanzibar" not in json.dumps(chat.tracker) + chat.say("what do you have on me?").text


@pytest.mark.parametrize("sender", ["", None])
def test_messages_without_a_sender_share_no_facts(example, sender):
    assert "Oslo" not in Chat(example.url, sender).say("I live in Oslo.", "Where do I live?").text


def test_a_malformed_state_slot_does_not_block_its_user(chat):
    chat.say("I live in Oslo.")
    event = {"event": "slot", "name": "clarque_state", "value": {"turn": "x"}}
    call(f"{chat.url}/conversations/{chat.sender}/tracker/events", event)
    assert chat.say("Where do I live?").text == "You live in Oslo."
