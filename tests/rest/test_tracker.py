"""What the plugin's turns leave of Rasa's tracker: its clock, its slots and reminders, and its messages."""

import json
from contextlib import closing, contextmanager
from datetime import datetime, timedelta, timezone
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from rasa_clarque.components.rollover import MOST_REWINDS
from rasa_clarque.engine.settings import Settings
from rasa_clarque.evaluation.replay.logged_messages import requests_in
from rasa_clarque.evaluation.review.page import page
from rasa_clarque.evaluation.review.training_data import examples_in
from rasa_clarque.evaluation.review.visits import visits_of
from rasa_clarque.language.text.cleaning import MOST_CHARACTERS
from tests.harness.servers import Bot, Said, call

EXPIRED = "That choice is no longer open."
SORRY = "Sorry, something went wrong on my side. Please try again in a moment."
FROZEN = "Your card is frozen."
SESSION = 60  # minutes


def post(chat, *events):
    call(f"{chat.url}/conversations/{chat.sender}/tracker/events", list(events))


def wait(chat, minutes):
    """Moves the whole conversation into the past."""
    events = [{**event, "timestamp": event["timestamp"] - 60 * minutes} for event in chat.tracker["events"]]
    url, headers = f"{chat.url}/conversations/{chat.sender}/tracker/events", {"Content-Type": "application/json"}
    build_opener(ProxyHandler({})).open(Request(url, json.dumps(events).encode(), headers, method="PUT")).close()


def applied(chat, kind):
    events = call(f"{chat.url}/conversations/{chat.sender}/tracker?include_events=APPLIED")["events"]
    return [event for event in events if event["event"] == kind]


def logged(chat, kind):
    return [event for event in chat.tracker["events"] if event["event"] == kind]


def in_channel(chat, channel, text):
    """The plugin reads a message's place from the metadata that Rasa's Slack connector gives it."""
    body = {"sender": chat.sender, "message": text, "metadata": {"out_channel": channel}}
    return Said(call(f"{chat.url}/webhooks/rest/webhook", body)).text


@contextmanager
def broken(bot, action):
    (bot.project / "broken").write_text(action)
    try:
        yield
    finally:
        (bot.project / "broken").unlink()


@pytest.mark.parametrize(
    ("opening", "reply"),
    [
        (["freeze my card"], "yes"),
        (["hello", "pay"], "the second"),
        (["send 20 to Lisa"], "yes"),
    ],
)
def test_a_question_expires_with_the_session(chat, opening, reply):
    chat.say(*opening)
    wait(chat, 3 * 24 * 60)
    assert chat.say(reply).text == EXPIRED


def test_a_new_request_after_an_expired_question_is_served(chat):
    asked = chat.say("freeze my card").text
    wait(chat, SESSION + 1)
    assert chat.say("freeze my card").text == asked
    assert chat.say("yes").text.startswith(FROZEN)


@pytest.mark.parametrize(
    ("opening", "late", "expected"),
    [
        (["hello"], "freeze my card", FROZEN),
        (["freeze my card", "yes"], "hold on a second", "A new card is on its way."),
    ],
)
def test_a_message_that_the_plugin_takes_keeps_the_session_alive(chat, opening, late, expected):
    chat.say(*opening)
    wait(chat, SESSION - 1)
    chat.say(late)
    wait(chat, 5)
    assert chat.say("yes").text.startswith(expected)


def test_a_new_session_gets_no_copy_of_older_states(chat):
    chat.say("My sister lives in Tromso.", "My brother likes badminton.", "I live in Derby.")
    wait(chat, SESSION + 1)
    chat.say("hello")
    start = logged(chat, "session_started")[-1]["timestamp"]
    states = [it for it in logged(chat, "slot") if it["name"] == "clarque_state" and it["value"]]
    assert len([it for it in states if it["timestamp"] < start]) >= 3
    assert len([it for it in states if it["timestamp"] > start]) == 1


@pytest.mark.parametrize(
    ("opening", "texts"),
    [
        (["hello"], ["freeze my card", "yes"]),
        (["freeze my card", "yes"], ["hold on a second", "yes"]),
        (["send money", "Lisa"], ["where do I live?", "20", "actually make it 30"]),
        (["how much have I spent at Metro"], ["books"]),
    ],
)
def test_what_is_posted_between_turns_stays(chat, opening, texts):
    chat.say(*opening)
    due = (datetime.now(timezone.utc) + timedelta(days=1)).isoformat()
    for number, text in enumerate(texts):
        reminder = {"event": "reminder", "intent": "greet", "name": text, "date_time": due, "kill_on_user_msg": False}
        post(chat, {"event": "slot", "name": "plan", "value": f"plan {number}"}, reminder)
        chat.say(text)
        assert chat.tracker["slots"]["plan"] == f"plan {number}"
        assert sorted(it["name"] for it in applied(chat, "reminder")) == sorted(texts[: number + 1])


def test_a_slot_that_is_cleared_between_turns_stays_clear(chat):
    chat.say("/pay_card", '/pick_plan{"plan": "half"}')
    post(chat, {"event": "slot", "name": "plan", "value": None})
    for text in ("freeze my card", "yes"):
        chat.say(text)
        assert chat.tracker["slots"]["plan"] is None


def test_asking_rewinds_nothing_and_back_undoes_only_that_turn(chat):
    chat.say("my balance", "freeze my card")
    assert not logged(chat, "rewind")
    chat.say("/back")
    assert [it["text"] for it in applied(chat, "user")] == ["my balance"]
    assert FROZEN not in chat.say("yes").text


def test_a_story_goes_on_from_before_the_plugins_turns(chat):
    chat.say("hello", "freeze my card", "yes", "hold on a second", "one moment please")
    assert chat.say("/affirm").text == "A new card is on its way."
    assert [it["text"] for it in applied(chat, "user")] == ["hello", "freeze my card", "/affirm"]


def test_a_message_that_is_heard_again_has_its_id_and_its_classifiers_confidence(chat):
    chat.say("pay", "the credit card")
    first, _, again = logged(chat, "user")
    assert (again["message_id"], again["text"]) == (first["message_id"], first["text"])
    assert again["parse_data"]["intent"]["name"] == "pay_card"
    assert again["parse_data"]["intent"] in first["parse_data"]["intent_ranking"]


def test_side_questions_do_not_pile_up_in_a_forms_session(chat):
    chat.say("I live in Oslo.", "send $45 to John", "smith")
    for _ in range(2 * MOST_REWINDS + 2):
        assert chat.say("where do I live?").text == "You live in Oslo. Send 45 dollars to John Smith?"
    assert len(logged(chat, "rewind")) <= MOST_REWINDS
    assert "John Park" in chat.say("no, the other John").text
    assert chat.say("yes").text == "I've sent $45 to John Park."


@pytest.mark.parametrize(
    ("opening", "text", "action", "expected"),
    [
        (["send money", "Lisa", "20"], "yes", "action_send_money", "I've sent $20 to Lisa Moreno."),
        (["send money", "Lisa"], "20", "validate_send_form", "Send 20 dollars to Lisa Moreno?"),
        (["hello", "freeze my card"], "yes", "action_clear_transfer", FROZEN),
        ([], "list your branches", "action_list_branches", "Elm Park"),
    ],
)
def test_any_action_that_raises_gets_the_apology_and_the_message_can_be_sent_again(
    example, chat, opening, text, action, expected
):
    for earlier in opening:
        chat.say(earlier)
    with broken(example, action):
        assert [chat.say(text).text for _ in range(2)] == [SORRY, SORRY]
    assert expected in chat.say(text).text


@pytest.mark.parametrize("length", [1040, MOST_CHARACTERS])
def test_a_long_message_is_read_to_its_end(chat, length):
    ending = " Oh wait, no, do not."
    chat.say("send 20 to Lisa")
    said = chat.say(("Yes please, go ahead. " * length)[: length - len(ending)] + ending).text
    assert "sent" not in said
    assert "too long" not in said


@pytest.mark.parametrize(
    ("opening", "expected"),
    [("send 20 to Lisa", "I've sent $20"), ("freeze my card", FROZEN), ("/order_statement", "")],
)
def test_a_message_past_the_limit_sets_nothing_off_and_the_question_is_put_again(chat, opening, expected):
    asked, slots = chat.say(opening).text, chat.tracker["slots"]
    said = chat.say("yes " * MOST_CHARACTERS).text
    assert said == f"That is too long for me to read. Please keep a message to {MOST_CHARACTERS} characters. {asked}"
    assert all(chat.tracker["slots"][name] == slots[name] for name in slots if not name.startswith("clarque"))
    assert chat.say("yes").text.startswith(expected)


def test_a_yes_to_a_question_whose_state_cannot_be_read_sets_nothing_off(chat):
    chat.say("freeze my card")
    post(chat, {"event": "slot", "name": "clarque_state", "value": {"question": ["of another version"]}})
    assert chat.say("yes").text == EXPIRED
    assert "$1,200" in chat.say("my balance").text


@pytest.mark.parametrize("public", ["hello", "yes", "/affirm", "actually make it 900"])
def test_a_form_that_began_in_private_waits_for_its_own_chat(chat, public):
    in_channel(chat, "D1", "send 20 to Lisa")
    assert in_channel(chat, "C1", public).startswith("We're in the middle of something in another chat.")
    assert in_channel(chat, "D1", "yes") == "I've sent $20 to Lisa Moreno."


def test_a_question_in_a_form_outlasts_a_message_from_elsewhere(chat):
    in_channel(chat, "C1", "send $45 to John")
    assert "John" not in in_channel(chat, "C2", "smith")
    assert in_channel(chat, "C1", "the second") == "Send 45 dollars to John Park?"


def test_no_session_is_rolled_over_in_redis_which_that_would_slow(example, example_model, redis_port):
    greeting = [{"event": "user", "text": "hello", "parse_data": {"intent": {"name": "greet"}}}]
    greeting += [{"event": "action", "name": name} for name in ("utter_greet", "action_listen")]
    store = {"tracker_store": {"type": "redis", "url": "127.0.0.1", "port": redis_port}}
    with closing(Bot(example.project, example_model, endpoints=store)) as in_redis:
        in_redis.rasa.start().wait()
        for bot, sessions in ((example, 2), (in_redis, 1)):
            post(chat := bot.chat(), *greeting * 45)
            assert "$1,200" in chat.say("my balance").text
            assert len(logged(chat, "session_started")) == sessions


def shown(chat):
    """All that the review page, its export and a replay make of the conversation."""
    events = chat.tracker["events"]
    reviewed = page(
        list(visits_of(chat.sender, events, datetime.now(timezone.utc))), Settings(store="sqlite://"), 1, {}
    )
    return f"{reviewed} {[*examples_in(events), *requests_in(events)]}".lower()


@pytest.mark.parametrize(
    ("told", "order", "gone"),
    [
        (["I like liquorice.", "What do I like?"], ["Forget that I like liquorice."], ["liquorice"]),
        (
            ["I will travel.", "to Tromso", "Where will I travel?"],
            ["Forget what I said about Tromso."],
            ["tromso", "will travel"],
        ),
        (["I live in Tromso.", "I live in Tromso."], ["Forget where I live."], ["tromso"]),
        (["I live in Tromso.", *["hello"] * 25, "Where do I live?"], ["Forget where I live."], ["tromso"]),
        (["I live in Tromso."], ["send money", "Forget where I live.", "Lisa"], ["tromso"]),
        (
            ["I will go to Tromso.", "I will go to Bodo.", "I will go tomorrow.", "hello"],
            ["Forget what I said about Tromso."],
            ["tromso"],
        ),
    ],
)
def test_neither_the_tracker_nor_its_readers_have_the_words_of_an_erased_fact(chat, told, order, gone):
    chat.say(*told, "My brother likes badminton.", "my balance")
    assert all(words in shown(chat) for words in gone)
    chat.say(*order)
    for after in (shown(chat), json.dumps(chat.tracker).lower()):
        assert not any(words in after for words in gone)
        assert "badminton" in after
        assert "my balance" in after


def test_after_everything_is_erased_only_later_turns_are_shown(chat):
    chat.say("I live in Tromso.", "Forget everything about me.", "yes", "I live in Derby.")
    assert "tromso" not in shown(chat)
    assert "derby" in shown(chat)
