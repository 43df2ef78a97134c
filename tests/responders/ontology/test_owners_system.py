"""`commit` and `lookup`, and what else a task promises about what has happened."""

import sys
from datetime import date, time

import pytest

from rasa_clarque import Refused
from rasa_clarque.dialogue.state import read_state
from rasa_clarque.engine.clarque import take_turn
from rasa_clarque.engine.respond import Envelope
from rasa_clarque.errors import ClarqueError
from rasa_clarque.host.task_forms import erased_results, slot_of
from tests.harness.talk import Talk

ONTOLOGY = """
types:
  sport: {}
  lesson:
    properties:
      sport: {type: sport, ask: "Which sport?"}
      date: {type: date, ask: "Which day?"}
      time: {type: time, ask: "What time?", check: "gym.py:allowed"}
      towel: {type: boolean, ask: "Do you need a towel?"}
instances:
  yoga: {is_a: sport}
  spin: {is_a: sport}
tasks:
  book: {builds: lesson, allow: [amend, cancel], KEYS}
"""
CODE = """
calls, answers, diary, checked = [], [], {}, []

def save(result, user):
    calls.append((user, result))
    if isinstance(answer := answers.pop(0) if answers else None, Exception):
        raise answer
    return answer

async def lessons(user):
    return diary.get(user, [])

def allowed(time, user, reference):
    checked.append((user, reference))

def for_anyone(): ...
"""
REQUEST = "book a yoga lesson on 17 June 2025 at 9am with a towel"
BY_STAFF = {"reference": 71, "sport": "spin", "date": date(2025, 6, 20), "time": time(18), "towel": 0, "room": "B"}


@pytest.fixture
def gym(tmp_path):
    def build(keys='commit: "gym.py:save"', edit=("", ""), **settings):
        (tmp_path / "gym.py").write_text(CODE)
        (tmp_path / "gym.yml").write_text(ONTOLOGY.replace("KEYS", keys).replace(*edit))
        return Talk(ontology=str(tmp_path / "gym.yml"), **settings), sys.modules["clarque_owners_gym"]

    return build


@pytest.fixture
def desk(gym):
    talk, owner = gym('commit: "gym.py:save", lookup: "gym.py:lessons"')
    owner.diary["ann"] = [BY_STAFF]
    return talk, owner


def test_commit_is_called_once_after_the_yes_and_live_functions_know_who_for(gym):
    talk, owner = gym()
    assert "Tuesday 17 June 2025 at 09:00" in talk.say(REQUEST).text
    assert not owner.calls
    result = talk.say("yes").result
    assert owner.calls == [("ann", result)]
    assert result["operation"] == "create"
    assert set(owner.checked) == {("ann", result["reference"])}


def test_the_owners_reference_is_said_and_is_the_one_that_is_cancelled(gym):
    talk, owner = gym()
    owner.answers += ["G-204"]
    assert talk.say(REQUEST, "yes").text.endswith("Your reference is G-204.")
    talk.say("cancel my lesson", "yes")
    assert (owner.calls[1][1]["operation"], owner.calls[1][1]["reference"]) == ("cancel", "G-204")


@pytest.mark.parametrize("fault", [OSError("down"), {"ok": False}])
def test_a_failed_commit_keeps_nothing_and_is_tried_again_with_its_reference(gym, fault):
    talk, owner = gym()
    owner.answers += [fault]
    failed = talk.say(REQUEST, "yes")
    assert (failed.result, talk.facts()) == (None, [])
    assert "Shall I try again?" in failed.text
    assert talk.say("yes").result == owner.calls[0][1] == owner.calls[1][1]
    assert len(talk.facts()) == 1


def test_the_same_request_made_twice_has_two_references(gym):
    talk, _ = gym()
    assert talk.say(REQUEST, "yes").result["reference"] != talk.say(REQUEST, "yes").result["reference"]


@pytest.mark.parametrize(
    ("answer", "reason"),
    [(Refused("Your card has lapsed"), "Your card has lapsed."), (False, "Sorry, that can't be done.")],
)
def test_a_refusal_is_said_and_nothing_is_kept(gym, answer, reason):
    talk, owner = gym()
    owner.answers += [answer]
    reply = talk.say(REQUEST, "yes")
    assert (reply.text, reply.result, talk.facts()) == (f"{reason} I have made no new lesson.", None, [])


def test_a_refusal_may_ask_for_one_property_again(gym):
    talk, owner = gym()
    owner.answers += [Refused("That time has just gone.", ask="time")]
    assert talk.say(REQUEST, "yes").text == "That time has just gone. What time?"
    assert talk.say("11am").result is None
    assert talk.say("yes").result["time"] == "11:00"


def test_a_refused_cancellation_leaves_the_booking(gym):
    talk, owner = gym()
    owner.answers += [None, Refused("It is too late.")]
    assert talk.say(REQUEST, "yes", "cancel my lesson", "yes").text == "It is too late. Your lesson stands as it was."
    assert "17 June" in talk.say("when is my lesson?").text


def test_a_booking_that_staff_made_is_looked_up_moved_and_cancelled(desk):
    talk, owner = desk
    assert talk.say("when is my lesson?").text == "For your lesson I have Friday 20 June 2025 at 18:00."
    talk.say("move it to 7pm", "yes", "cancel my lesson", "yes")
    (_, moved), (_, cancelled) = owner.calls
    was = {"type": "lesson", "sport": "spin", "date": "2025-06-20", "time": "18:00", "towel": False}
    assert moved == was | {"time": "19:00", "operation": "amend", "reference": "71", "previous": was}
    assert (cancelled["operation"], cancelled["reference"]) == ("cancel", "71")


def test_only_the_owners_list_counts_and_only_for_its_user_in_private(desk):
    talk, _ = desk
    assert "private chat" in talk.say("when is my lesson?", audience="general").text
    assert "private chat" in talk.say("cancel my lesson", audience="general").text
    assert talk.say(REQUEST, "yes", "when is my lesson?", user="bo").text == "I have no lesson on record for you."
    assert talk.facts("bo") == []


def test_the_bot_asks_which_of_the_owners_and_copes_with_a_sport_that_has_gone(desk):
    talk, owner = desk
    owner.diary["ann"] += [BY_STAFF | {"reference": "X9", "sport": "fencing", "date": "2025-07-01"}]
    assert "Which lesson" in talk.say("cancel my lesson").text
    assert talk.say("the second", "yes").result["reference"] == "X9"


@pytest.mark.parametrize("listed", [7, [{"date": "2025-06-20"}]])
def test_a_failed_lookup_is_not_taken_for_no_bookings(desk, listed):
    talk, owner = desk
    owner.diary["ann"] = listed
    assert "couldn't look that up" in talk.say("cancel my lesson").text
    assert talk.say(REQUEST, "yes").result


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ('commit: "gym.py:allowed"', "neither `result` nor `user`"),
        ('lookup: "gym.py:for_anyone"', "must take `user`"),
        ('commit: "gym.py:gone"', "Cannot load"),
        ("commit: save", "file beside the ontology"),
    ],
)
def test_a_faulty_function_stops_the_start(gym, keys, cause):
    with pytest.raises(ClarqueError, match=cause):
        gym(keys)


def test_leaving_a_new_request_says_which_booking_stands(desk):
    talk, owner = desk
    assert talk.say("book a lesson on Monday", "cancel it").text == (
        "OK, I have cancelled this request, so there is no new lesson. "
        'Your lesson on Friday 20 June 2025 at 18:00 still stands. To cancel that too, say "cancel my lesson".'
    )
    assert not owner.calls


def test_only_confirm_false_acts_without_a_yes(gym):
    assert gym("")[0].say(REQUEST).result is None
    assert gym("confirm: false")[0].say(REQUEST).result["time"] == "09:00"


@pytest.mark.parametrize("zone", ["EST", "eastern time", "UTC+2", "(GMT)", "London time"])
def test_a_time_in_another_zone_is_asked_about(gym, zone):
    talk, _ = gym("confirm: false", timezone="America/Los_Angeles")
    reply = talk.say(f"book a yoga lesson with a towel tomorrow at 3pm {zone}")
    assert "Los Angeles time" in reply.text
    assert reply.text.endswith("What time?")
    assert "Thursday 6 March 2025 at 12:00" in talk.say("noon").text


@pytest.mark.parametrize(
    ("ours", "zone"), [("America/Toronto", "EST"), ("Europe/London", "GMT"), ("Europe/Madrid", "Paris time")]
)
def test_a_time_in_the_bots_own_zone_is_taken(gym, ours, zone):
    talk, _ = gym("confirm: false", timezone=ours)
    assert talk.say(f"book a yoga lesson with a towel tomorrow at 3pm {zone}").result["time"] == "15:00"


@pytest.mark.parametrize("begun", [[REQUEST], ["book a yoga lesson on 17 June 2025 at 9am"]])
@pytest.mark.parametrize("reply", ["yes", "no"])
def test_an_open_task_whose_property_was_renamed_asks_again(gym, begun, reply):
    before, _ = gym()
    before.say(*begun)
    after, owner = gym(edit=("towel:", "linen:"))
    after.states = before.states
    assert after.say(reply).text == "Do you need a towel?"
    assert not owner.calls
    assert after.say("no", "yes").result["linen"] is False


@pytest.mark.parametrize("order", ["forget everything", "forget my lesson"])
def test_erasing_a_booking_that_is_still_to_come_is_warned_of_and_clears_its_slot(gym, order):
    talk, _ = gym()
    assert talk.say(REQUEST, "yes", order).text.startswith("That includes a booking that is still to come.")
    (task,) = (fact.frame.built.task for fact in talk.facts() if fact.frame.built)
    erased = take_turn(talk.bot, "yes", read_state(talk.states["ann"]), Envelope("ann", "m")).erased
    assert erased_results(erased, {slot_of(task): {"day": "2025-06-17"}, "city": "Hull"}) == {slot_of(task): None}
    assert not any(fact.frame.built for fact in talk.facts())


def test_a_booking_is_kept_past_the_retention_period_until_it_has_passed(gym, store_url):
    talk, _ = gym(store=store_url, retention_days=30)
    talk.say(REQUEST, "yes", "I live in Leeds.")
    talk.wait(days=104)
    assert "17 June" in talk.say("when is my lesson?").text
    assert len(talk.facts()) == 1
    talk.wait(days=1)
    assert "17 June" not in talk.say("when is my lesson?").text
    assert talk.facts() == []
