"""The example bot's ontology and its list of branches, over REST."""

import pytest

RESULT = "clarque_make_claim_result"
LEAK = ("I want to make a claim", "a burst pipe flooded the kitchen on 3 March 2024")


def form(chat):
    return chat.tracker["active_loop"].get("name")


def ran(chat):
    return [action["name"] for action in chat.actions]


def test_a_rule_starts_a_task_and_another_goes_on_from_its_result(chat):
    assert "Tell me what happened" in chat.say("I want to make a claim").text
    assert form(chat) == "make_claim_form"
    assert "When did it happen" in chat.say("someone backed into me, nobody was hurt").text
    assert "Is that right" in chat.say("3 March 2024").text
    assert "motor team" in chat.say("yes").text
    assert chat.tracker["slots"][RESULT] == {"type": "crash", "day": "2024-03-03", "injuries": False}
    assert form(chat) is None
    assert "$1,200" in chat.say("what's my balance").text


def test_the_words_of_the_ontology_start_a_task_without_an_intent(chat):
    assert "When did it happen" in chat.say("My windscreen is chipped").text
    assert "motor team" in chat.say("yesterday", "yes", "that's right").text


def test_a_payload_starts_a_task_afresh_and_buttons_answer_it(chat):
    chat.say(*LEAK, "yes")
    assert "Tell me what happened" in chat.say("/make_claim").text
    assert chat.tracker["slots"][RESULT] is None
    kinds = chat.say("something happened to my van").buttons
    assert "drive it" in chat.say(kinds["broken glass"], "today").text


def test_a_value_is_corrected_and_one_out_of_range_is_refused(chat):
    assert "$50,000" in chat.say("file a claim", "we were burgled yesterday", "$90,000").text
    assert "900" in chat.say("800", "no, make it 900").text
    chat.say("yes")
    assert chat.tracker["slots"][RESULT]["loss"] == 900


@pytest.mark.parametrize("message", ["never mind", "/stop"])
def test_a_cancelled_task_files_nothing_and_asks_no_more(chat, message):
    chat.say(*LEAK, message)
    assert form(chat) is None
    assert "Is that right" not in chat.say("When does the Harbour Street branch close?").text
    assert "action_file_claim" not in ran(chat)


@pytest.mark.parametrize(
    ("aside", "answer"),
    [
        ("are you a bot?", "I'm a bot"),
        ("/check_balance", "$1,200"),
        ("When does the Harbour Street branch close?", "5pm"),
        ("What is the excess of Essential?", "500"),
        ("Is there a fee for debit payments abroad?", "1.5%"),
    ],
)
def test_a_side_question_is_answered_and_the_task_goes_on(chat, aside, answer):
    said = chat.say(*LEAK, aside).text
    assert answer in said
    assert said.count("Is that right?") == 1
    assert "home team" in chat.say("yes").text


def test_an_intent_that_must_be_confirmed_gets_through_in_the_middle_of_a_task(chat):
    assert "Your card is frozen" in chat.say(*LEAK, "freeze my card", "yes").text
    assert "action_file_claim" not in ran(chat)


def test_a_new_session_ends_the_task(chat):
    assert "Is that right" not in chat.say(*LEAK, "/session_start", "I have a cat").text


def test_another_form_of_the_host_ends_the_task(chat):
    assert "How much" in chat.say(*LEAK, "send money to Lisa").text
    assert "sent $20" in chat.say("20", "yes").text
    assert "action_file_claim" not in ran(chat)


def test_a_task_that_no_rule_knows_asks_what_splits_the_answers(chat):
    assert "debit card or your credit card" in chat.say("Is there a fee overseas?").text
    assert chat.say("the second").text == "Credit card payments abroad are free."
    assert chat.tracker["slots"]["clarque_answer_question_result"]["id"] == "credit_abroad"
    assert chat.say("and debit?").text == "Debit card payments abroad cost 1.5%."


def test_a_look_up_leaves_a_form_of_the_host_running(chat):
    said = chat.say("send money to Lisa", "Is there a fee for debit payments abroad?").text
    assert "1.5%" in said
    assert form(chat) == "send_form"


def test_context_words_follow_the_entities_that_the_bot_named(chat):
    assert "Essential and Complete" in chat.say("Which plans are there?").text
    assert "basic cover" in chat.say("what's the difference?").text
    assert "Essential" in chat.say("which one is cheaper?").text
    assert "no courtesy car" in chat.say("does it have a courtesy car?").text
    assert "Complete has" in chat.say("and the other one?").text


def test_an_ambiguous_name_is_asked_about_once(chat):
    assert set(chat.say("Who is Robin Hale?").buttons) == {"our claims adjuster", "our mortgage adviser"}
    assert "mortgage adviser" in chat.say("the mortgage one").text
    assert chat.say("Who is Robin Hale?").text == "Robin Hale is our mortgage adviser."


@pytest.mark.parametrize(
    ("message", "branches"),
    [
        ("is the first one open on Saturday?", ["Quayside"]),
        ("the last one", ["Elm Park"]),
        ("1", ["Quayside"]),
        ("is the closer one open on Saturdays?", ["Elm Park"]),
        ("are both open on Saturday?", ["Quayside", "Elm Park"]),
    ],
)
def test_a_context_word_over_the_list_of_a_host_arrives_as_entities(chat, message, branches):
    said = chat.say("list your branches", message).text
    assert [entity["value"] for entity in chat.tracker["latest_message"]["entities"]] == branches
    assert said.count("on Saturdays") == len(branches)


def test_the_other_is_the_one_not_yet_asked_about(chat):
    said = chat.say("list your branches", "is Quayside open on Saturday?", "and the other one?")
    assert said.text == "Elm Park is shut on Saturdays."


def test_the_third_of_two_is_told_that_there_are_two(chat):
    assert chat.say("list your branches", "the third one").text == "There are only 2: Quayside and Elm Park."
    assert chat.say("the second one").text == "Elm Park is shut on Saturdays."


def test_the_first_of_a_kind_that_was_not_listed_is_asked_about(chat):
    assert chat.say("list your branches", "is the first kiosk open on Saturday?").text == "Which kiosk do you mean?"


def test_it_after_two_names_is_asked_about_and_both_means_both(chat):
    chat.say("list your branches", "are Elm Park and Quayside open on Saturday?")
    assert chat.say("is it open at the weekend?").text == "Do you mean Elm Park or Quayside?"
    assert chat.say("both").text == "Elm Park is shut on Saturdays. Quayside is open on Saturdays."


def test_a_pronoun_in_a_message_about_something_else_is_left_alone(chat):
    assert "$1,200" in chat.say("list your branches", "my balance, what is it?").text
