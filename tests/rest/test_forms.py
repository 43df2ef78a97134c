"""The host's own forms and live data."""

import pytest

SAMS = ["Sam Adeyemi", "Sam Berg", "Sam Costa", "Sam Dunn", "Sam Endo", "Sam Farah"]


@pytest.mark.parametrize("correction", ["actually make it 50", "no, 50", "change it to $50"])
def test_a_correction_is_said_back_and_applied(chat, correction):
    said = chat.say("send 20 to Lisa", correction)
    assert said.text == "Okay, I've changed the amount to 50. Send 50 dollars to Lisa Moreno?"
    assert chat.say("yes").text == "I've sent $50 to Lisa Moreno."


def test_a_correction_that_the_validator_refuses_keeps_the_old_value(chat):
    said = chat.say("send 20 to Lisa", "make it $9999999")
    assert "at most $1,000. I've kept the amount as 20." in said.text
    assert chat.say("yes").text == "I've sent $20 to Lisa Moreno."


@pytest.mark.parametrize(("reply", "payee"), [("no", "Tariq Aziz"), ("yes", "Lisa Moreno")])
def test_a_filled_slot_is_changed_only_if_the_user_agrees(chat, reply, payee):
    said = chat.say("send money", "Tariq", "lisa")
    assert said.text == "Do you want to change the payee from Tariq Aziz to Lisa?"
    assert chat.say(reply).text.endswith("How much?")
    assert chat.say("30", "yes").text == f"I've sent $30 to {payee}."


@pytest.mark.parametrize(
    ("reply", "moved"), [("from", "from checking to savings"), ("to checking", "from savings to checking")]
)
def test_a_value_that_fits_two_slots_is_asked_about(chat, reply, moved):
    assert chat.say("move some money, checking").text == "From checking, or to checking?"
    assert chat.say(reply, "savings", "10").text == f"I've moved $10 {moved}."


@pytest.mark.parametrize("opening", [("send 20 or 30 to Lisa",), ("send money to Lisa", "20 or maybe 30")])
@pytest.mark.parametrize(("reply", "amount"), [("20", 20), ("the second", 30), ("25", 25)])
def test_two_values_for_one_slot_are_asked_about(chat, opening, reply, amount):
    assert chat.say(*opening).text == "Which amount: 20, or 30?"
    assert chat.say(reply).text == f"Send {amount} dollars to Lisa Moreno?"


def test_the_second_of_two_alternatives_is_not_given_to_another_slot(chat):
    assert chat.say("move $5 from checking or savings").text == "Which source account: checking, or savings?"
    assert chat.say("savings").text == "To which account?"


@pytest.mark.parametrize("reply", ["hmm", "uh", "maybe"])
def test_a_hesitation_neither_confirms_nor_refuses(chat, reply):
    assert chat.say("send 20 to Lisa", reply).text.endswith("Send 20 dollars to Lisa Moreno?")
    assert chat.say("yes").text == "I've sent $20 to Lisa Moreno."


def test_a_story_drops_a_transfer_that_its_yes_could_confirm(chat):
    assert chat.say("send 20 to Lisa", "freeze my card", "yes").text.startswith("I've dropped the transfer.")
    assert chat.say("yes").text == "A new card is on its way."


def test_values_that_prepositions_place_are_not_asked_about(chat):
    assert chat.say("transfer $50 from savings to checking").text == "I've moved $50 from savings to checking."


def test_a_negated_value_is_not_taken(chat):
    assert chat.say("move money", "not savings").text == "Okay, not savings. From which account?"
    assert chat.say("checking", "savings", "5").text == "I've moved $5 from checking to savings."


def test_a_side_question_is_answered_and_the_form_asks_again(chat):
    assert chat.say("send money", "are you a bot?").text == "Yes, I'm a bot. Who should get the money?"
    assert chat.say("Mei", "are you a bot?").text == "Yes, I'm a bot. How much?"
    assert chat.say("5", "yes").text == "I've sent $5 to Mei Chen."


def test_a_validator_asks_which_john_and_the_user_can_take_the_other(chat):
    assert chat.say("send $45 to John").text == "Which John do you mean: John Smith, or John Park?"
    assert chat.say("smith").text == "Send 45 dollars to John Smith?"
    assert chat.say("no, the other John").text.endswith("Send 45 dollars to John Park?")
    assert chat.say("yes").text == "I've sent $45 to John Park."


def test_a_place_past_the_last_option_is_told_how_many_there_are(chat):
    assert chat.say("send $45 to John", "the third one").text.startswith("There are only 2")
    assert chat.say("the second").text == "Send 45 dollars to John Park?"


def test_the_form_can_be_stopped_while_a_question_is_open(chat):
    assert chat.say("send $45 to John", "stop").text == "Okay, I've stopped. No money has moved."


def test_an_action_asks_which_and_gets_the_pick_back(chat):
    assert list(chat.say("how much have I spent at Metro").buttons) == ["Metro Fuel", "Metro Books"]
    assert "just one" in chat.say("the red one").text
    assert chat.say("books").text == "You spent $23 at Metro Books this month."


@pytest.mark.parametrize("channel", ["slack", "twilio"])
def test_six_candidates_become_a_numbered_list_where_buttons_would_be_lost(example, channel):
    chat = example.chat(channel)
    said = chat.say("send money", "Sam")
    assert not said.buttons
    assert said.text.splitlines()[1:] == [f"{number}. {name}" for number, name in enumerate(SAMS, 1)]
    assert chat.say("6", "2").text == "Send 2 dollars to Sam Farah?"


def test_a_channel_of_text_alone_never_sees_the_plugins_payloads(example):
    chat = example.chat("twilio")
    said = chat.say("pay")
    assert not said.buttons
    assert "\n2. " in said.text
    assert chat.say("2").text.startswith(("Your card bill", "Who should"))
