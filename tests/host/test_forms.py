import re

import pytest

from rasa_clarque.dialogue.wording import Wording
from rasa_clarque.host.forms import conclude
from rasa_clarque.host.manners import Manner
from rasa_clarque.host.move import Step
from rasa_clarque.host.view import Entity, Form, Learnt, Slot

IN_DOLLARS = Learnt(units=("dollar",), measured={"number": ("dollar",)}, closed=("number",))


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


@pytest.mark.parametrize(
    ("label", "text", "value"),
    [
        ("phone", "07700 900321 though mornings are best", "07700 900321"),
        ("email address", "like i said its lee@post.org, thanks a lot", "lee@post.org"),
        ("name", "Ines Falk, 07700 900321", "Ines Falk"),
    ],
)
def test_a_text_slot_takes_only_its_own_part_of_a_message_with_a_contact(move, label, text, value):
    form = Form("form", {"it": Slot("it", label, typed=True)}, requested="it", takes_text=True)
    made = move(text, form=form, extracted={"it": text}, asked=f"What is your {label}?")
    assert (made.step, made.values) == (Step.FILL, {"it": value})


def opening(text):
    """The message opens a form that has one slot, and so would have it carried out at once."""
    host = in_form(text)
    form = Form("pay_form", {"amount": Slot("amount", "amount", entities=("number",))}, active=False)
    return {**host, "form": form, "learnt": IN_DOLLARS}


@pytest.mark.parametrize(
    ("text", "unused", "amount"),
    [
        ("pay in -$12", "-$12", "12"),
        ("pay in 15%", "15%", "15"),
        ("pay in 70 euros", "70 euros", "70"),
        ("pay in 80 on Thursday", "Thursday", "80"),
        ("pay in 80 on the 5th", "the 5th", "80"),
        ("pay in 25 every week", "every week", "25"),
    ],
)
def test_words_that_nothing_took_are_said_back_before_the_form_acts(move, text, unused, amount):
    asked = move(text, **opening(text)).state
    assert asked.question.text == (
        f'I can\'t take "{unused}" into account. Shall I go ahead now with ${amount} as the amount?'
    )
    assert move("yes", asked, intent="affirm").values == {"amount": amount}
    assert move("no", asked, intent="deny").step is Step.SAY


def test_another_value_settles_one_that_was_said_back_and_the_first_is_kept_from_the_form(move):
    asked = move("pay in 15%", **opening("pay in 15%")).state
    made = move("no, 40", asked, entities=in_form("no, 40")["entities"])
    assert (made.values, made.resume.without) == ({"amount": "40"}, (0,))


@pytest.mark.parametrize("text", ["pay in $12", "pay in 12 bucks today", "pay in 12"])
def test_a_value_in_the_hosts_own_terms_gets_no_question(move, text):
    assert move(text, **opening(text)).step is Step.HOST


def test_a_range_is_asked_about(move):
    text = "pay in 30-40 dollars"
    assert move(text, **opening(text)).state.question.text == "Which amount: 30, or 40?"


@pytest.mark.parametrize(("text", "amount"), [("another 15 on top", "55"), ("10 less", "30")])
def test_a_change_may_be_relative_to_the_value_in_hand(move, text, amount):
    made = move(text, asked="Send 40 dollars?", **in_form(text, "note", amount="40"))
    assert (made.step, made.values) == (Step.CHANGE, {"amount": amount})


def test_a_day_of_the_month_is_in_the_month_in_hand(move):
    slots = {"day": Slot("day", "day", "2031-06-14T00:00:00.000+00:00"), "note": Slot("note", "note")}
    nearest = Entity("time", "2031-03-16T00:00:00.000+00:00", 17, 25, ("day",), ("day",))
    made = move("actually make it the 16th", form=Form("form", slots, requested="note"), entities=(nearest,))
    assert made.values == {"day": "2031-06-16T00:00:00.000+00:00"}


def at_address(text, **host):
    slots = {"name": Slot("name", "name", "Jo"), "address": Slot("address", "address", typed=True)}
    form = Form("post_form", slots, requested="address", takes_text=True)
    return {"form": form, "extracted": {"address": text}, "asked": "To which address?", **host}


@pytest.mark.parametrize("text", ["I don't know", "sorry what was the question", "let me talk to a human"])
def test_a_repair_is_no_value_and_the_question_is_put_again(move, text):
    made = move(text, **at_address(text))
    assert (made.step, made.prompt) == (Step.SAY, True)


def test_a_form_can_be_left_though_the_host_has_no_story_for_that(move):
    made = move("never mind", **at_address("never mind"))
    assert (made.text, made.cleared) == ("Okay, I've dropped that.", ("name", "address"))


def test_the_hosts_own_way_to_stop_is_used(move):
    made = move("never mind", **at_address("never mind", stop="stop"))
    assert (made.step, made.resume.intent) == (Step.REPLAY, "stop")


def test_the_hosts_own_story_for_a_repair_wins(move):
    own = {"learnt": Learnt(Manner(unsure=True)), "handles": ("dont_know",)}
    assert move("I don't know", intent="dont_know", **at_address("I don't know", **own)).step is Step.ASIDE


def test_a_text_slot_gets_the_value_without_the_words_around_it(move):
    text = "its 7 Larch Row thanks"
    assert move(text, **at_address(text)).values == {"address": "7 Larch Row"}
    assert move("The Old Mill, Larch Row", **at_address("The Old Mill, Larch Row")).step is Step.HOST


def test_a_question_is_the_text_where_the_slot_asks_for_one(move):
    text, slots = "Can I pause my plan?", {"query": Slot("query", "query", typed=True)}
    host = {"form": Form("form", slots, requested="query", takes_text=True), "extracted": {"query": text}}
    made = move(text, intent="faq", has_rule=True, memory=False, asked="Please tell me your query", **host)
    assert made.step is Step.HOST
