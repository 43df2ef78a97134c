from dataclasses import replace

import pytest

from rasa_clarque.ambiguity.costs import Ranking
from rasa_clarque.ambiguity.verdict import Candidate, Decision
from rasa_clarque.host.button_titles import button_titles
from rasa_clarque.host.move import Step
from rasa_clarque.host.view import Entity, Evidence, Fallback, IntentDoubt, Slot, Stakes

TORN = IntentDoubt(Decision.CHOOSE, ("pay_cc", "wire"), ("Settle up", "Wire"))
LOST = IntentDoubt(Decision.OPEN)
FIRST_SLOTS = {"pay_cc": Slot("sum", "sum", entities=("money",)), "wire": Slot("to", "to", entities=("name",))}


@pytest.fixture
def reply(move):
    def reply(text, asked=TORN, **host):
        return move(text, move("pay", doubt=asked).state, **{"starts": False, "opens_with": FIRST_SLOTS, **host})

    return reply


def like(**likeness):
    return replace(LOST, resembles=tuple(Candidate(*pair) for pair in likeness.items()))


def picked(move):
    return move.resume and move.trace.outcome == "picked" and (move.resume.message, move.resume.intent)


def money(text):
    return (Entity("money", 40, text.index("40"), text.index("40") + 2),)


def test_a_reply_that_is_like_one_options_examples_picks_it(reply):
    assert picked(reply("the credit card", doubt=like(pay_cc=0.7, wire=0.3))) == ("pay", "pay_cc")


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("the money", like(pay_cc=0.6, wire=0.58)),
        ("the beach", like(pay_cc=0.3)),
        ("my lost card", like(lost_card=0.9, pay_cc=0.6)),
        ("I don't have a credit card", like(pay_cc=0.7)),
        ("what is a credit card?", like(pay_cc=0.7)),
    ],
)
def test_a_likeness_that_is_shared_weak_or_hedged_picks_nothing(reply, text, doubt):
    assert not picked(reply(text, doubt=doubt))


@pytest.mark.parametrize("text", ["40", "make it 40 please"])
def test_the_first_value_of_the_likeliest_options_form_picks_it_and_is_kept(reply, text):
    found = reply(text, entities=money(text))
    assert (picked(found), found.values) == (("pay", "pay_cc"), {"sum": 40})


def test_a_slot_for_any_text_takes_the_kind_of_value_that_it_is_named_for(reply):
    found = reply("my email is kim@example.org", doubt=LOST, opens_with={"pay_cc": Slot("email", "email")})
    assert (picked(found), found.values) == (("pay", "pay_cc"), {"email": "kim@example.org"})


@pytest.mark.parametrize("text", ["not 40", "is 40 enough?", "my dog weighs 40"])
def test_a_value_that_is_not_simply_given_picks_nothing(reply, text):
    assert not picked(reply(text, entities=money(text)))


def test_a_value_is_no_consent_to_what_is_always_confirmed(reply):
    asked = IntentDoubt(Decision.CONFIRM, ("pay_cc",), ("Settle up",), test="always confirmed")
    assert not picked(reply("40", asked, entities=money("40")))


def test_with_nothing_to_offer_the_hosts_fallback_speaks(move):
    assert move("vrrp klonz", doubt=LOST, fallback=Fallback.INTENT).resume.intent == "nlu_fallback"
    assert move("vrrp klonz", intent="nlu_fallback", doubt=LOST, fallback=Fallback.INTENT).step is Step.HOST
    assert "another way" in move("vrrp klonz", doubt=LOST).state.question.text


def test_only_a_title_that_names_its_intent_anywhere_is_a_label():
    pairs = [("Pay my card", "/pay_cc"), ("Yes, please", "/wire"), ("More", "/a"), ("More", "/b"), ("{x}", "/c")]
    buttons = [{"title": title, "payload": payload} for title, payload in [*pairs, ("Half", '/plan{"part": 0.5}')]]
    assert button_titles({"utter_menu": [{"text": "Well?", "buttons": buttons}]}) == {"pay_cc": "Pay my card"}


def test_a_reply_that_asks_picks_an_option_that_only_replies(reply):
    stakes = Stakes(replying=frozenset({"pay_cc"}))
    assert picked(reply("how long?", doubt=like(pay_cc=0.8, wire=0.3), stakes=stakes)) == ("pay", "pay_cc")
    assert not picked(reply("how long?", doubt=like(wire=0.8, pay_cc=0.3), stakes=stakes))


def test_the_hosts_out_of_scope_intent_does_not_take_a_reply_to_a_menu(reply):
    evidence = Evidence(Ranking(), "out_of_scope", "", declines=True)
    doubt = IntentDoubt(options=("out_of_scope",), resembles=like(pay_cc=0.8).resembles, evidence=evidence)
    assert picked(reply("the credit card", intent="out_of_scope", starts=True, doubt=doubt)) == ("pay", "pay_cc")


def test_after_a_request_to_rephrase_cancel_is_a_request_where_the_host_has_one_so(move):
    asked = move("vrrp klonz", doubt=LOST, memory=False).state
    assert move("I want to cancel", asked, intent="end_plan").step is Step.HOST
    assert move("cancel", asked, intent="end_plan").step is Step.HOST
    assert move("never mind", asked, doubt=LOST).text == "Okay, never mind."
