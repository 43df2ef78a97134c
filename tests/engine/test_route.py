"""The order of route's steps, without Rasa."""

from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_clarque.ambiguity.verdict import Decision
from rasa_clarque.dialogue.state import State
from rasa_clarque.dialogue.wording import Wording
from rasa_clarque.engine.forecast import with_forecast
from rasa_clarque.engine.route import route
from rasa_clarque.engine.understand import understand
from rasa_clarque.host.move import Step
from rasa_clarque.host.payloads import payload, read_payload
from rasa_clarque.host.task_forms import form_of, slot_of
from rasa_clarque.host.view import Fallback, Form, Host, IntentDoubt, Slot
from rasa_clarque.ontology.loader import load_ontology

TORN = IntentDoubt(Decision.CHOOSE, ("book", "rent"), ("Book a table", "Rent a bike"))
LOST = IntentDoubt(Decision.OPEN)


def move_for(text, state=None, message="reply", **host):
    state = state or State()
    return route(understand(text, state, date.today()), state, Host(message, text, "book", **host), Wording())


def asked(message="first"):
    return move_for("for two", message=message, doubt=TORN).state


def test_a_statement_that_the_host_understands_is_left_to_it():
    move = move_for("I want a table.")
    assert (move.step, move.trace, move.closing) == (Step.HOST, None, None)


def test_a_statement_that_no_story_takes_goes_to_memory_unless_memory_is_off():
    assert move_for("My aunt keeps bees.", has_use=False).step is Step.RESPOND
    assert move_for("My aunt keeps bees.", has_use=False, memory=False).step is Step.HOST


def test_doubt_about_the_intent_comes_before_memory():
    assert move_for("I want something for two.", doubt=TORN).state.question.labels == TORN.labels


def test_an_okay_after_memory_is_the_hosts_only_while_the_host_waits_for_one():
    assert move_for("okay", starts=False, after_memory=True).step is Step.RESPOND
    assert move_for("okay", starts=False, after_memory=True, waiting=True).step is Step.HOST


def test_a_pick_resumes_the_first_message():
    resume = move_for("the bike", asked(), doubt=LOST).resume
    assert (resume.message, resume.intent) == ("first", "rent")


def test_giving_up_uses_the_fallback_that_the_host_has():
    refused = move_for("neither", asked(), doubt=LOST).state
    moves = {kind: move_for("neither", refused, doubt=LOST, fallback=kind) for kind in Fallback}
    assert moves[Fallback.INTENT].resume.intent == "nlu_fallback"
    assert moves[Fallback.ACTION].action == "action_default_fallback"
    assert "can't work out" in moves[Fallback.NONE].text


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.sampled_from(["neither", "yes", "no idea", "zxq", "the ninth", "both"]), min_size=2, max_size=2))
def test_two_failed_replies_never_leave_a_question_open(replies):
    first = move_for(replies[0], asked(), doubt=LOST)
    assert move_for(replies[1], first.state, doubt=LOST).state.question is None


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.from_regex(r"[a-z0-9]{1,4}", fullmatch=True))
def test_a_payload_picks_only_an_option_of_its_own_question(reply):
    question, other = asked().question, asked("second").question
    pressed = read_payload(payload(question, reply), question)
    assert (pressed is not None) == (reply == "none" or (reply.isdigit() and int(reply) < 2))
    assert read_payload(payload(other, reply), question) is None


@pytest.mark.parametrize("doubt", [LOST, IntentDoubt(memory=True)])
def test_a_complaint_goes_to_the_hosts_fallback_even_where_the_host_took_it_for_a_fact(doubt):
    moves = {kind: move_for("my refund is still not here", doubt=doubt, fallback=kind) for kind in Fallback}
    assert moves[Fallback.INTENT].resume.intent == "nlu_fallback"
    assert moves[Fallback.ACTION].action == "action_default_fallback"


def test_distress_comes_before_a_question_about_the_intent_but_not_before_a_host_that_is_sure():
    assert move_for("my dad has collapsed and isnt breathing", doubt=TORN).step is Step.RESPOND
    assert move_for("my dad has collapsed and isnt breathing").step is Step.HOST


def test_a_tasks_form_that_has_stood_aside_is_not_run_again():
    """Rasa would listen instead, and the user would get no reply."""
    text, ontology = "I want to order a pizza", load_ontology(Path("tests/ontologies/food.yml"))
    parse = with_forecast(understand(text, State(), date.today(), ontology), State(), ontology)
    task = parse.forecast.task
    form = Form(form_of(task), {slot_of(task): Slot(slot_of(task), "result")}, rejected=True)
    assert route(parse, State(), Host("m", text, "book", doubt=LOST), Wording()).action == form.name
    assert route(parse, State(), Host("m", text, "book", doubt=LOST, form=form), Wording()).action != form.name
