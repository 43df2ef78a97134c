"""A secret reaches nothing of Rasa's, whoever takes the message, and the rest of the message is served."""

import json
from datetime import datetime, timezone

import pytest

from rasa_clarque.engine.settings import Settings
from rasa_clarque.evaluation.review.page import page
from rasa_clarque.evaluation.review.visits import visits_of
from tests.harness.servers import call

NOTICE = "so I haven't kept it."
CARD = "4111 1111 1111 1111"


def words_of(chat):
    """Times, ids and confidences may hold any digits."""

    def strings(value):
        if isinstance(value, dict):
            return [it for key, item in value.items() if not key.endswith("id") for it in strings(item)]
        return [it for item in value for it in strings(item)] if isinstance(value, list) else [value]

    found = strings(json.loads(json.dumps(chat.tracker)))
    return " ".join(str(it) for it in found if isinstance(it, int) or (isinstance(it, str) and len(it) != 32))


def test_a_request_beside_a_secret_is_served(chat):
    said = chat.say("send $20 to Lisa, my PIN is 482915")
    assert said.text.count(NOTICE) == 1
    assert said.text.endswith("Send 20 dollars to Lisa Moreno?")
    assert chat.say("yes, my PIN is 48291").text.endswith("I've sent $20 to Lisa Moreno.")
    assert "48291" not in words_of(chat)


@pytest.mark.parametrize("amendment", ["sorry, it's 481295", "481295"])
def test_a_correction_of_a_secret_is_one(chat, amendment):
    assert [chat.say(it).text.count(NOTICE) for it in ("my PIN is 482915", amendment)] == [1, 1]
    assert "481295" not in words_of(chat)


def test_a_form_takes_no_secret_for_its_value_and_goes_on(chat):
    said = chat.say("send money", CARD).text
    assert NOTICE in said
    assert said.endswith("Who should get the money?")
    assert NOTICE in chat.say("Lisa, my PIN is 482915").text
    assert chat.say("250", "yes").text == "I've sent $250 to Lisa Moreno."
    assert "1111" not in words_of(chat)


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        (f"what is my balance on card {CARD}", CARD),
        ("I have been a customer for years and years. " * 28 + f"My card is {CARD}.", CARD),
        ("I have been a customer for years and years. " * 150 + f"My card is {CARD}.", CARD),
        ("my social security number is 078-05-1120", "05-1120"),
    ],
    ids=["the host's", "long", "too long", "identity"],
)
def test_whoever_takes_the_message_the_tracker_has_no_secret(chat, text, secret):
    assert NOTICE in chat.say(text).text
    assert secret not in json.dumps(chat.tracker)


def test_a_paused_conversation_is_screened_in_silence(chat):
    call(f"{chat.url}/conversations/{chat.sender}/tracker/events", [{"event": "pause"}])
    assert not chat.say(f"here you are: {CARD}").text
    assert CARD not in json.dumps(chat.tracker)


def test_a_payload_of_the_hosts_own_client_is_left_whole(chat):
    chat.say(payload := '/greet{"token": "eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0"}')
    assert chat.tracker["latest_message"]["text"] == payload


def test_a_secret_that_was_logged_unscreened_is_on_no_page():
    events = [{"event": kind, "text": f"the card is {CARD}", "timestamp": 1} for kind in ("user", "bot")]
    shown = page(list(visits_of("ann", events, datetime.now(timezone.utc))), Settings(store="sqlite://"), 1, {})
    assert "the card is" in shown
    assert CARD not in shown
