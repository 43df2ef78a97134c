"""Nothing is done without consent, and nothing that was asked for is lost, in the example bank."""

import pytest

from tests.harness.servers import call

SEND = "Send 20 dollars to Lisa Moreno?"
# Each message, with what its reply must hold.
TALKS = {
    "a wait": [("send 20 to Lisa", SEND), ("ok wait", f"Take your time. {SEND}"), ("yes", "I've sent $20")],
    "a question at a confirmation": [
        ("send 20 to Lisa", SEND),
        ("yes. when do transfers arrive?", f"Transfers arrive within two hours. {SEND}"),
    ],
    "a yes with a change": [("send 20 to Lisa", SEND), ("yes, to Mei", "Send 20 dollars to Mei Chen?")],
    "a question about a button": [
        ("pay my credit card", "half"),
        ("how much is half?", "Will you pay"),
        ("can I pay half please?", "I've paid half"),
    ],
    "a question in place of a pick": [
        ("pay", "Which do you mean"),
        ("the first one. When do transfers arrive?", "within two hours. Which do you mean"),
        ("the credit card", "Your card bill"),
    ],
    "a complaint is no address": [("send me a statement by post", "address"), ("this is useless", "To which address?")],
    "a negated request": [("please don't move 100 from checking to savings", "Okay, I won't.")],
    "a supposed request": [("what if i move 100 from checking to savings", "haven't done"), ("yes", "I've moved $100")],
    "a mood that is normal for its intent": [("I lost my credit card", "freeze your card?")],
    "two requests": [("show my balance and list your branches", "in savings. 1. Quayside")],
    "a request behind a form": [
        ("send 20 to Lisa and then tell me what I spent this month", SEND),
        ("yes", "to Lisa Moreno. You spent $348"),
    ],
    "a request behind a story": [("pay my card and show my balance", "half"), ("half", "card bill. You have $1,200")],
    "a second payee": [("send 20 to Lisa and Tariq", "Lisa, or Tariq?"), ("tariq", "Send 20 dollars to Tariq Aziz?")],
    "a slot by its name": [("send 20 to Lisa", SEND), ("change the amount", "How much?"), ("70", "Send 70 dollars")],
    "a slot that is not named": [
        ("send 20 to Lisa", SEND),
        ("i need to change something", "payee, or amount?"),
        ("the payee", "Who should"),
    ],
    "going back": [("send money", "Who"), ("Lisa", "How much?"), ("go back", "Who should")],
    "starting over": [("send 20 to Lisa", SEND), ("start over", "Who should"), ("Mei", "How much?")],
    "another form": [("send money", "Who"), ("actually I want to move money between my accounts", "From which")],
    "a misspelt value": [("move some money", "From which"), ("from chekcing", "To which account?")],
    "a value in two parts": [("send money to Lisa", "How much?"), ("40 dollars 75 cents", "Send 40.75 dollars")],
    "a negated value outside a form": [("what did I spend, not at Brio Cafe", "You spent $348 this month.")],
    "a side question at a text slot": [
        ("my dentist is Dr Vale", "Dr Vale"),
        ("post me a statement", "To which address?"),
        ("who is my dentist?", "Your dentist is Dr Vale. To which address?"),
    ],
    "a request after a yes": [("send 20 to Lisa", SEND), ("yes. also list your branches", "Lisa Moreno. 1. Quayside")],
    "a yes that repeats the values": [("send 20 to Lisa", SEND), ("yep 20 to lisa", "I've sent $20")],
    "a request at a text slot": [("post me a statement", "To which"), ("freeze my card", "sure"), ("yes", "is frozen")],
    "a date that nothing takes": [
        ("move 40 from savings to checking on Tuesday", 'I can\'t take "Tuesday" into account.'),
        ("yes", "I've moved $40 from savings"),
    ],
    "a date on a request without a form": [("pay my card on Tuesday", "I haven't done anything")],
    "a unit that is not the bank's": [
        ("move 5% from savings to checking", "$5 as the amount?"),
        ("no, 60", "I've moved $60"),
    ],
    "a sign": [("move -$8 from savings to checking", '"-$8"'), ("no", "I haven't done that")],
    "a relative change": [("send 20 to Lisa", SEND), ("add another 5", "Send 25 dollars")],
    "a number in words": [("send money to Lisa", "How much?"), ("sixty", "Send 60 dollars")],
    "a full name among six": [("send 5 to Sam Dunn", "Send 5 dollars to Sam Dunn?")],
    "repairs at a text slot": [
        ("post me a statement", "To which address?"),
        ("no idea", "can't go on without an answer"),
        ("let me talk to somebody real", "555-0100, day and night. To which address?"),
        ("say that again?", "Here is the question again. To which address?"),
        ("oh forget it", "Okay, I've stopped."),
    ],
    "a hand-off after three failures": [
        ("send money", "Who"),
        ("Zed", "can't find"),
        ("Yolanda", "can't find"),
        ("Xavier", "555-0100"),
        ("Mei", "How much?"),
    ],
    "a hand-off beside the urgent phrase": [("my kitchen is on fire", "555-0100")],
    "a place in words": [("list your branches", "Elm Park"), ("is number two open on saturdays", "Elm Park is shut")],
}


def trigger(chat, intent, **entities):
    body = {"name": intent, "entities": entities}
    return " ".join(
        it["text"] for it in call(f"{chat.url}/conversations/{chat.sender}/trigger_intent", body)["messages"]
    )


@pytest.mark.parametrize("name", TALKS)
def test_a_conversation_goes_as_written(chat, name):
    for text, wanted in TALKS[name]:
        assert wanted in chat.say(text).text


def test_a_stop_calls_off_the_request_that_waits(chat):
    assert "$1,200" not in chat.say("send 20 to Lisa then show my balance", "stop").text + chat.say("hi").text
    assert {
        "gap": "request",
        "outcome": "dropped",
        "test": "two requests",
        "options": ["check_balance"],
    } in chat.decisions


def test_a_hold_is_in_the_tracker_with_its_reason(chat):
    chat.say("send 20 to Lisa", "yes if there's no fee")
    assert {"gap": "consent", "outcome": "held", "test": "condition"} in chat.decisions


def test_an_event_leaves_the_question_open(chat):
    chat.say("pay")
    assert trigger(chat, "greet").startswith("Hello")
    assert chat.say("the second one").text.startswith("Your card bill")


def test_an_event_fills_no_text_slot(chat):
    chat.say("post me a statement")
    assert trigger(chat, "greet").endswith("To which address?")
    assert chat.say("12 Oak Lane").text == "A statement is on its way to 12 Oak Lane."


def test_an_action_that_an_event_runs_can_ask_which(chat):
    assert trigger(chat, "check_spending", vendor="Metro").startswith("Which Metro")
    assert chat.say("the books one").text == "You spent $23 at Metro Books this month."
