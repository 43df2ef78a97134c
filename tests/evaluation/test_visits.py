"""What customers got, from events in the shape that Rasa logs them. tests/rest reads a real bot's."""

from datetime import datetime, timedelta, timezone

import pytest

from rasa_clarque.evaluation.review.lead_figures import Results
from rasa_clarque.evaluation.review.remedies import Remedy, remedies_for
from rasa_clarque.evaluation.review.visits import Ending, visits_of

START = datetime(2031, 3, 14, tzinfo=timezone.utc)


def user(text, intent="inform"):
    return {"event": "user", "text": text, "parse_data": {"intent": {"name": intent}, "entities": []}}


def action(name):
    return {"event": "action", "name": name}


def bot(text, **trace):
    return {"event": "bot", "text": text, "metadata": {"clarque": trace} if trace else {}}


def slot(name, value):
    return {"event": "slot", "name": name, "value": value}


def loop(name):
    return {"event": "active_loop", "name": name}


HELLO = [user("hi", "greet"), action("utter_greet"), bot("Hello.")]
LOST = [user("do you sell gift cards", "nlu_fallback"), action("utter_default"), bot("Sorry?")]
BEGUN = [user("a table"), action("table_form"), loop("table_form"), slot("requested_slot", "day"), bot("Which day?")]
NEXT = [user("Friday"), action("table_form"), slot("requested_slot", "size"), bot("For how many?")]
DONE = [user("two"), action("table_form"), slot("requested_slot", None), loop(None), bot("Booked.")]
STOPPED = [user("stop", "stop"), action("action_deactivate_loop"), loop(None), bot("Stopped.")]
RESULT = "clarque_claim_result"
CLAIM = [user("a claim"), action("claim_form"), loop("claim_form"), bot("When?", gap="day", outcome="asked")]
CLAIM += [slot(RESULT, None), slot("requested_slot", RESULT)]


def visits(*events, after=timedelta(days=1), sender="ann"):
    """A number among the events lets so many seconds pass."""
    now, timed = START.timestamp(), []
    for event in events:
        now += event if isinstance(event, int) else 1
        timed += [] if isinstance(event, int) else [{**event, "timestamp": now}]
    return list(visits_of(sender, timed, datetime.fromtimestamp(now, timezone.utc) + after))


@pytest.mark.parametrize(
    ("events", "ending"),
    [
        (HELLO, Ending.SERVED),
        ([*LOST, *HELLO], Ending.SERVED),
        ([*BEGUN, *NEXT, *DONE], Ending.SERVED),
        ([*HELLO, *LOST], Ending.ABANDONED),
        ([*BEGUN, *NEXT], Ending.ABANDONED),
        ([user("pay"), bot("Which?", gap="intent", outcome="asked")], Ending.ABANDONED),
        ([user("any jobs", "out_of_scope"), action("utter_no"), bot("No.")], Ending.ABANDONED),
        ([user("where is my bike"), bot("I don't know.", gap="fact", outcome="unknown")], Ending.ABANDONED),
        ([*LOST, user("a person"), bot("One moment."), {"event": "pause"}, *LOST], Ending.HANDED_OFF),
        ([*BEGUN, user("a person"), bot("One moment.", gap="person", outcome="handed off")], Ending.HANDED_OFF),
    ],
)
def test_a_visit_is_served_handed_off_or_abandoned(events, ending):
    assert [it.ending for it in visits(*events)] == [ending]


def test_nobody_has_left_a_question_that_was_put_a_minute_ago():
    (visit,) = visits(*BEGUN, after=timedelta(minutes=1))
    assert (visit.ending, visit.unfinished) == (Ending.GOING_ON, [])


def test_a_session_that_expires_ends_a_visit_and_one_that_rolls_over_does_not():
    anew = [action("action_session_start"), {"event": "session_started"}, action("action_listen")]
    assert [it.ending for it in visits(*BEGUN, 7200, *anew, *HELLO)] == [Ending.ABANDONED, Ending.SERVED]
    assert len(visits(*HELLO, *anew, 7200, *HELLO)) == 1


@pytest.mark.parametrize(
    ("events", "run"),
    [
        ([*BEGUN, *NEXT, *DONE], ("table_form", True, "For how many?")),
        ([*BEGUN, *NEXT, *STOPPED], ("table_form", False, "For how many?")),
        ([*BEGUN, *HELLO, {"event": "restart"}], ("table_form", False, "Which day?")),
        ([*CLAIM, user("today"), action("claim_form"), slot(RESULT, {"a": 1}), loop(None)], ("claim", True, "When?")),
        ([*CLAIM, user("cancel"), action("claim_form"), slot(RESULT, None), loop(None)], ("claim", False, "When?")),
    ],
)
def test_a_form_or_a_task_is_finished_or_was_left_at_a_question(events, run):
    assert [(it.name, it.finished, it.question) for it in visits(*events)[0].runs] == [run]


def test_each_figure_lists_its_visits_worst_first_and_each_gets_its_worst_shown():
    talks = {"calm": [*BEGUN, *NEXT], "cross": [*LOST, *LOST, *BEGUN, *NEXT], "early": BEGUN, "fine": HELLO}
    results = Results([it for name, events in talks.items() for it in visits(*events, sender=name)], {})
    (form,) = results.forms
    assert (form.begun.count, form.finished.count) == (3, 0)
    left = [(question, [it.conversation.sender for it in figure.visits]) for question, figure in form.left_at]
    assert left == [("For how many?", ["cross", "calm"]), ("Which day?", ["early"])]
    assert [(figure.count, len(figure.visits)) for _, figure in results.missed] == [(2, 1)]
    assert [it.conversation.sender for it in results.worst(3)] == ["cross", "early", "fine"]


def menu(text, *closing):
    notes = [bot("", gap="intent", outcome=it) for it in closing]
    return [user(text), *notes, bot("Which do you mean?", gap="intent", outcome="asked")]


PICK = [user("the first"), bot("Done.", gap="intent", outcome="picked")]


@pytest.mark.parametrize(
    ("events", "unanswered"),
    [
        (menu("rates"), ["rates"]),
        ([*menu("rates"), *HELLO], ["rates"]),
        ([*menu("rates"), *menu("neither", "refused")], ["rates"]),
        ([*menu("rates"), *menu("pay", "ignored"), *PICK], ["rates"]),
        ([*menu("rates"), *menu("neither", "refused"), *PICK], []),
    ],
)
def test_a_message_whose_menu_led_to_no_pick_went_unanswered(events, unanswered):
    assert list(visits(*events)[0].unanswered) == unanswered


def test_a_secret_that_went_unanswered_is_counted_as_trouble_and_not_listed():
    (visit,) = visits(user("my password is hunter2", "nlu_fallback"), action("utter_default"))
    assert (visit.troubles, visit.unanswered) == (1, ())


def test_each_group_of_unanswered_messages_gets_what_would_answer_it():
    cards = ["block my card", "please block the card", "put a block on my card"]
    rates = ["what is the interest rate on savings?", "what interest do you pay?"]
    examples = {"freeze_card": ["freeze my card"], "balance": ["how much is left in savings?"]}
    examples["branches"] = ["where is the nearest branch"]
    branches = ["where is your nearest branch", "nearest branch"] * 2
    found = remedies_for([*branches, *cards, *rates, "I want to open a pension"], examples)
    assert [(it.cluster.size, it.remedy, it.intent) for it in found] == [
        (4, Remedy.EXAMPLE, "branches"),
        (3, Remedy.INTENT, "freeze_card"),
        (2, Remedy.TEXT, "balance"),
        (1, Remedy.INTENT, ""),
    ]
