import pytest

from rasa_clarque.dialogue.state import State
from rasa_clarque.dialogue.wording import Wording
from rasa_clarque.host.hand_off import failures, summarise, turns_of
from rasa_clarque.host.move import Step
from rasa_clarque.host.view import Form, Person, Slot

ASKS = "let me talk to a human"
FORM = Form("post_form", {"address": Slot("address", "address", typed=True)}, requested="address", takes_text=True)
IN_FORM = {"form": FORM, "extracted": {"address": ASKS}, "overwritten": {"address": None}, "asked": "Which address?"}


def test_the_owners_action_runs_and_the_request_fills_no_slot(move):
    made = move(ASKS, person=Person("action_agent", is_intent=False), **IN_FORM)
    assert (made.action, made.values, made.closing.outcome) == ("action_agent", {"address": None}, "handed off")


def test_a_request_that_the_host_misheard_is_given_to_its_intent(move):
    made = move(ASKS, person=Person("agent", is_intent=True), has_use=False)
    assert (made.step, made.resume.intent) == (Step.REPLAY, "agent")


@pytest.mark.parametrize(
    ("handles", "step", "cleared"), [(("agent",), Step.ASIDE, ()), ((), Step.REPLAY, ("address",))]
)
def test_a_form_waits_for_a_rule_and_is_ended_for_a_story(move, handles, step, cleared):
    made = move(ASKS, intent="agent", person=Person("agent", is_intent=True), handles=handles, **IN_FORM)
    assert (made.step, made.cleared, made.trace.outcome) == (step, cleared, "handed off")


def turn(text, *outcomes, events=()):
    notes = [{"event": "entities", "metadata": {"clarque": {"outcome": it, "test": "asked for"}}} for it in outcomes]
    return [{"event": "user", "text": text, "parse_data": {}}, *notes, *events]


def test_a_success_or_a_hand_off_starts_the_count_of_failures_again():
    for between in (turn("hours?"), turn("b", "fallback", "handed off")):
        log = [*turn("a", "fallback"), *between, *turn("c", "unclear"), *turn("d", "fallback")]
        assert [it[0]["text"] for it in failures(turns_of(log))] == ["c", "d"]


def test_the_agent_is_told_what_was_wanted_given_and_failed():
    begun = turn("send money", events=[{"event": "active_loop", "name": "send_form"}])
    log = [*begun, *turn("Lisa"), *turn("loads", "fallback"), *turn("a human please", "handed off")]
    assert summarise(log, "send_form", {"payee": "Lisa", "amount": None}, State(), Wording()).text == (
        'The customer asked for a person: "a human please". They began with "send money". '
        'So far they have given Lisa as the payee. The bot got nowhere with "loads".'
    )
