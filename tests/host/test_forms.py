import re

import pytest

from rasa_clarque.dialogue.wording import Wording
from rasa_clarque.host.forms import conclude
from rasa_clarque.host.move import Step
from rasa_clarque.host.view import Entity, Form, Slot


def in_form(text, requested="amount", **held):
    """As a host whose regular expression finds every number."""
    slots = {name: Slot(name, name, held.get(name)) for name in ("amount", "note")}
    found = re.finditer(r"\d+", text)
    entities = tuple(Entity("number", it[0], *it.span(), ("amount",), ("amount",)) for it in found)
    extracted = {"amount": entities[-1].value} if entities else {}
    return {"form": Form("pay_form", slots, requested=requested), "entities": entities, "extracted": extracted}


def test_a_plain_value_is_left_to_the_form(move):
    assert move("40", **in_form("40")).step is Step.HOST


@pytest.mark.parametrize("text", ["actually 50", "no 50", "sorry, I meant 50", "that should have been 50"])
def test_a_correction_replaces_the_old_value(move, text):
    made = move(text, **in_form(text, "note", amount="40"))
    assert (made.step, made.values, made.old) == (Step.CHANGE, {"amount": "50"}, {"amount": "40"})


@pytest.mark.parametrize(("reply", "step"), [("yes", Step.CHANGE), ("no", Step.SAY)])
def test_a_new_value_without_a_correction_is_asked_about(move, reply, step):
    asked = move("50", **in_form("50", "note", amount="40")).state
    assert asked.question.text == "Do you want to change the amount from 40 to 50?"
    assert move(reply, asked, **in_form(reply, "note", amount="40")).step is step


def test_two_values_for_one_slot_are_asked_about(move):
    asked = move("20 or 30", **in_form("20 or 30")).state
    assert move("the second", asked, **in_form("the second")).values == {"amount": "30"}


def test_a_negated_value_is_not_taken(move):
    made = move("not 40", **in_form("not 40"))
    assert (made.step, made.text) == (Step.SAY, "Okay, not 40.")


@pytest.mark.parametrize(
    ("text", "amount"), [("40 dollars 75 cents", "40.75"), ("me and 4 others", "5"), ("1.5k", "1500")]
)
def test_a_value_that_the_host_cut_short_is_given_whole(move, text, amount):
    made = move(text, **in_form(text))
    assert (made.step, made.values) == (Step.FILL, {"amount": amount})


def test_a_word_of_another_slot_in_free_text_changes_nothing(move):
    slots = {"priority": Slot("priority", "priority", "low"), "title": Slot("title", "title", typed=True)}
    text, high = "High CPU usage", Entity("priority", "high", 0, 4, ("priority",), ("priority",))
    form = Form("ticket_form", slots, requested="title", takes_text=True)
    made = move(text, form=form, entities=(high,), extracted={"priority": "high", "title": text})
    assert (made.step, made.values) == (Step.FILL, {"title": text})


def test_a_changed_time_is_said_in_the_users_words(move):
    slots = {"time": Slot("time", "time", "2031-03-13T00:00:00.000+00:00"), "note": Slot("note", "note")}
    today = Entity("time", "2031-03-12T00:00:00.000+00:00", 10, 15, ("time",), ("time",))
    made = move("no, sorry today", form=Form("form", slots, requested="note"), entities=(today,))
    assert conclude(made, {}, {"time": "time"}, Wording()).text == "Okay, I've changed the time to today."
    assert conclude(made, {"time": None}, {"time": "time"}, Wording()).text == "I've kept the time as 13 March."


def test_a_text_slot_is_corrected_by_its_name(move):
    slots = {
        "address": Slot("address", "address", "14 Larch Row", typed=True),
        "note": Slot("note", "note", typed=True),
    }
    made = move("sorry the address is 41 Larch Row not 14", form=Form("form", slots, requested="note", takes_text=True))
    assert (made.step, made.values) == (Step.CHANGE, {"address": "41 Larch Row"})
