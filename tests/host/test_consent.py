from uuid import uuid4

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_clarque import Clarque
from rasa_clarque.ambiguity.verdict import Decision
from rasa_clarque.host.move import Step
from rasa_clarque.host.view import Button, Form, IntentDoubt, Learnt, Slot

ASKED = "Send 20 dollars to Lisa?"
BUTTONS = (Button("Yes", "/affirm", "affirm"), Button("No", "/deny", "deny"))
FORM = Form("send_form", {"sure": Slot("sure", "sure")}, requested="sure", takes_intent=True)
# Each host's classifier takes every message for a yes.
HOSTS = {
    "story": {"asked": ASKED, "awaits": True},
    "buttons": {"asked": ASKED, "buttons": BUTTONS},
    "form": {"asked": ASKED, "form": FORM, "extracted": {"sure": True}},
    "form with buttons": {"asked": ASKED, "form": FORM, "extracted": {"sure": True}, "buttons": BUTTONS},
}
YES = ["yes", "ok", "sure", "yep go ahead", "Okay", "that's right", "fine", "yeah do it", "👍"]
BUT = [
    *("wait", "hold on", "one sec", "let me check first", "not yet", "hang on a minute"),
    *("if there is no fee", "as long as it arrives today", "but only if she knows", "unless it costs extra"),
    *("will she get it today?", "how much is the fee", "is it safe?", "can I cancel later?"),
    *("45", "to Mei", "tomorrow", "from savings", "but make it 30", "in euros"),
]
withheld = st.builds("{}{}{}".format, *map(st.sampled_from, (YES, [" ", ", ", ". ", " - ", "... "], BUT)))


def acts(made):
    return made.step is Step.HOST or (made.step is Step.REPLAY and made.resume.intent == "affirm")


@pytest.mark.parametrize("host", HOSTS)
@settings(derandomize=True, deadline=None, max_examples=120)
@given(text=withheld)
def test_no_yes_with_a_hold_a_condition_a_question_or_a_value_sets_anything_off(move, host, text):
    assert not acts(move(text, intent="affirm", **HOSTS[host]))


@pytest.fixture(scope="module")
def bot():
    return Clarque(store="sqlite://", ontology="tests/ontologies/food.yml")


@settings(derandomize=True, deadline=None, max_examples=60)
@given(text=withheld)
def test_nor_does_one_complete_a_task(bot, text):
    user = uuid4()
    assert "Is that right?" in bot.reply(user.hex, "reserve a table for 2 on 2031-03-14 at noon under Lee").text
    assert bot.reply(user.hex, text).result is None


@pytest.mark.parametrize("host", HOSTS)
@pytest.mark.parametrize("text", [*YES, "yes, no problem", "yep send it, thanks"])
def test_a_plain_yes_gets_no_question(move, host, text):
    assert acts(move(text, intent="affirm", **HOSTS[host]))


def test_a_wait_is_kept_from_a_host_that_hears_a_stop(move):
    made = move("okay, hold on", intent="stop", **HOSTS["form with buttons"])
    assert (made.step, made.text, made.prompt) == (Step.SAY, "Take your time.", True)


@pytest.mark.parametrize(("text", "heard", "meant"), [("yeah no", "affirm", "deny"), ("go on then", "greet", "affirm")])
def test_an_answer_that_the_host_mishears_is_given_as_meant(move, text, heard, meant):
    made = move(text, intent=heard, learnt=Learnt(yes="affirm", no="deny"), **HOSTS["story"])
    assert (made.step, made.resume.intent) == (Step.REPLAY, meant)


def test_waits_at_the_plugins_own_question_cost_no_patience(move):
    state = move("card", intent="freeze", doubt=IntentDoubt(Decision.CONFIRM, ("freeze",), ("Freeze it",))).state
    for _ in range(3):
        state = move("ok wait", state, intent="affirm").state
    assert state.question.text == "Take your time. Is this what you mean: freeze it?"
    assert move("yes", state, intent="affirm").resume.intent == "freeze"
