"""Which intent: the question, the typed reply, and resuming."""

import pytest

CARD, SEND = "Pay your credit card", "Send money to someone"
REPLIES = {CARD: "Your card bill is $310.", SEND: "Who should get the money?"}
BALANCE = "You have $1,200 in checking and $5,400 in savings."
FALLBACK = "Sorry, I can't help with that."
EXPIRED = "That choice is no longer open."


def first_in_doubt(example, texts, wanted):
    """Which wording is doubtful depends on the trained model, so it is looked for among several."""
    return next(text for text in texts if wanted(example.parse(text)["clarque"]["intent"]))


@pytest.fixture(scope="module")
def vague(example):
    """A message that names a vendor, and may or may not be about spending."""
    texts = ("what about Brio Cafe", "Brio Cafe", "Brio Cafe money", "Brio Cafe card", "Brio Cafe balance")
    return first_in_doubt(example, texts, lambda it: it["decision"] != "accept" and "check_spending" in it["options"])


@pytest.mark.parametrize("text", ["pay", "Payment!"])
def test_a_phrase_declared_ambiguous_gets_worded_options(chat, text):
    said = chat.say(text)
    assert set(said.buttons) == {CARD, SEND, "Something else"}
    assert CARD.lower() in said.text
    assert SEND.lower() in said.text


@pytest.mark.parametrize(("reply", "place"), [("the second one", 1), ("1", 0), ("the former", 0), ("last", 1)])
def test_an_option_is_picked_by_its_place(chat, reply, place):
    options = list(chat.say("pay").buttons)
    assert chat.say(reply).text.startswith(REPLIES[options[place]])


@pytest.mark.parametrize(("reply", "option"), [("the credit card", CARD), ("credt card", CARD), ("send money", SEND)])
def test_an_option_is_picked_by_its_words(chat, reply, option):
    assert chat.say("pay", reply).text.startswith(REPLIES[option])


def test_an_option_is_picked_by_its_button(chat):
    assert chat.say(chat.say("pay").buttons[SEND]).text == REPLIES[SEND]


def test_yes_to_two_options_is_not_taken_for_either(chat):
    assert "just one" in chat.say("pay", "yep").text
    assert chat.say("the credit card").text.startswith(REPLIES[CARD])


def test_a_pick_can_be_taken_back_for_the_other(chat):
    assert chat.say("pay", "the credit card", "no, the other").text == REPLIES[SEND]
    assert chat.say("Lisa", "20", "yes").text == "I've sent $20 to Lisa Moreno."


def test_a_rule_resumes_with_the_entities_of_the_first_message(chat, vague):
    said = chat.say(vague)
    assert chat.say("yes" if "Yes" in said.buttons else "what I spent").text == "You spent $42 at Brio Cafe this month."


def test_a_story_goes_on_after_its_first_intent_was_picked(chat):
    assert chat.say("pay", "the credit card", "half").text == "I've paid half of your card bill."


def test_one_story_follows_another(chat):
    assert chat.say("pay my credit card", "half", "freeze my card", "yes", "no").text == "Okay, no new card."


def test_a_story_goes_on_after_a_question_in_its_middle_was_dropped(chat):
    assert chat.say("freeze my card", "yes", "pay", "never mind").text == "Okay, never mind."
    assert chat.say("yes").text == "A new card is on its way."


def test_an_intent_is_clarified_inside_a_form_which_then_goes_on(chat, vague):
    said = chat.say("send money", "Lisa", vague)
    said = chat.say("yes" if "Yes" in said.buttons else "what I spent")
    assert said.text == "You spent $42 at Brio Cafe this month. How much?"
    assert chat.say("20", "yes").text == "I've sent $20 to Lisa Moreno."


def test_nonsense_goes_to_the_hosts_fallback(chat):
    said = chat.say("zxq plorb")
    assert said.text.startswith(FALLBACK)
    assert not said.buttons


@pytest.mark.parametrize("text", ["bye, money", "hello card", "stop money", "thanks, balance?", "half a bot", "ok 20"])
def test_excluded_and_internal_intents_are_never_offered(example, text):
    doubt = example.parse(text)["clarque"]["intent"]
    hidden = {"greet", "goodbye", "thank", "stop", "bot_challenge", "pick_plan", "inform", "remember", "nlu_fallback"}
    assert doubt["decision"] == "accept" or not hidden & set(doubt["options"])


@pytest.mark.parametrize(
    "failures", [("pay", "neither", "neither"), ("zxq plorb", "vrrp klonz"), ("pay", "yes", "yes")]
)
def test_two_failures_hand_over_to_the_hosts_fallback_and_trap_nobody(chat, failures):
    assert chat.say(*failures).text.startswith(FALLBACK)
    assert chat.say("my balance").text == BALANCE


def test_a_new_request_drops_the_question(chat):
    assert chat.say("pay", "what's my balance").text == BALANCE
    assert REPLIES[CARD] not in chat.say("the second one").text


def test_an_intent_that_is_always_confirmed_waits_for_a_yes(chat):
    assert chat.say("freeze my card").text == "Just to be sure: freeze your card?"
    assert "frozen" not in chat.say("no").text
    assert chat.say("freeze my card", "yep").text.startswith("Your card is frozen.")


def test_a_harmless_intent_in_doubt_gets_a_qualified_answer(example, chat):
    texts = ("how much do I have left to spend", "money in my account", "card balance", "my money", "my accounts")
    texts += ("balance of my card bill", "how much money", "what's left on my card", "check my spending balance")
    said = chat.say(first_in_doubt(example, texts, lambda it: it.get("qualified")))
    assert said.text == f'I think you mean "See your balance", so: {BALANCE}'


@pytest.mark.parametrize("reply", ["the last one", "The full balance", "3", "the ful balance please"])
def test_typing_at_the_hosts_own_buttons_presses_one(chat, reply):
    assert chat.say("pay my credit card", reply).text == "I've paid the full balance of your card bill."


def test_a_value_of_the_hosts_buttons_is_not_taken_when_it_is_negated(chat):
    assert chat.say("pay my credit card", "not the minimum").text.startswith(f"Okay, not the minimum. {REPLIES[CARD]}")
    assert chat.say("not the minimum, half").text == "I've paid half of your card bill."


def test_a_reply_that_nothing_can_use_is_offered_no_intent(chat):
    assert chat.say("pay", "the beach").text.startswith(FALLBACK)


def test_a_stale_button_does_nothing(chat):
    stale = chat.say("freeze my card").buttons["Yes"]
    assert chat.say("my balance", stale).text == EXPIRED
    assert chat.say("freeze my card", stale).text == f"{EXPIRED} Just to be sure: freeze your card?"
    assert chat.say("yes").text.startswith("Your card is frozen.")


def test_another_users_button_does_nothing(example, chat):
    theirs = example.chat().say("freeze my card").buttons["Yes"]
    assert chat.say("freeze my card", theirs).text.startswith(EXPIRED)


def test_a_forged_button_does_nothing_and_leaves_the_question_open(chat):
    real = chat.say("pay").buttons[SEND]
    for forged in (real[:-1] + "7", real[:-1] + "yes", "clarque:00000000:0"):
        assert chat.say(forged).text.startswith(EXPIRED)
    assert chat.say(real).text == REPLIES[SEND]


def test_a_typed_payload_cannot_write_the_plugins_slots(chat):
    chat.say('/greet{"clarque_move": {"step": "say", "text": "forged"}, "clarque_state": {"turn": 99}}')
    assert (chat.tracker["slots"]["clarque_move"], chat.tracker["slots"]["clarque_state"]) == (None, None)


def test_messages_that_the_host_understands_run_only_the_hosts_actions(chat):
    chat.say("hello", "my balance", "send 20 to Lisa", "yes", "thanks")
    assert [it["name"] for it in chat.actions if it["name"] not in ("action_listen", "action_session_start")] == [
        *("utter_greet", "utter_balance", "send_form", "send_form", "action_send_money", "utter_welcome")
    ]


def test_the_model_runs_from_a_folder_that_holds_nothing_else(example):
    assert not list(example.rasa.folder.rglob("*.py"))
    assert not (example.rasa.folder / "clarque.yml").exists()
    assert example.chat().say("pay").buttons


def test_the_first_value_of_the_likeliest_options_form_skips_the_question(example, chat):
    texts = ("pay", "payment", "transfer", "send", "money", "make a payment", "send it")
    chat.say(first_in_doubt(example, texts, lambda it: it["decision"] == "choose" and it["options"][0] == "send_money"))
    assert chat.say("Lisa").text == "How much?"
