"""Several servers, one conversation."""

from concurrent.futures import ThreadPoolExecutor
from itertools import cycle

import pytest

from rasa_clarque.host.events import CARRIED
from tests.harness.servers import Chat, call


def in_turns(chats, *texts):
    return [chat.say(text).text for chat, text in zip(cycle(chats), texts)][-1]


def test_no_server_answers_from_a_stale_copy(chats):
    first, second = chats
    assert "Oslo" in in_turns(chats, "I live in Oslo.", "Where do I live?")
    first.say("I live in Lyon.")
    assert second.say("Where do I live?").text == "You live in Lyon."
    first.say("Forget where I live.")
    assert "Lyon" not in second.say("Where do I live?").text


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (("I will travel.", "to Bergen", "Where will I travel?"), "Bergen"),
        (("pay", "the credit card"), "Your card bill is $310."),
        (("send $45 to John", "Park", "actually make it 50", "yes"), "I've sent $50 to John Park."),
    ],
)
def test_one_server_takes_the_reply_to_a_question_of_the_other(chats, texts, expected):
    assert expected in in_turns(chats, *texts)


def test_senders_at_once_lose_and_cross_nothing(bots):
    towns = ["Oslo", "Lyon", "Leeds", "Porto", "Turin", "Ghent", "Cork", "Graz"]

    def converse(town):
        return in_turns([Chat(bot.url, f"from {town}") for bot in bots], f"I live in {town}.", "Where do I live?")

    with ThreadPoolExecutor(len(towns)) as pool:
        assert list(pool.map(converse, towns)) == [f"You live in {town}." for town in towns]


def test_an_action_call_that_reaches_both_servers_is_stored_once(bots, chat):
    chat.say("I have a rabbit.")
    tracker = chat.tracker
    last = max(at for at, event in enumerate(tracker["events"]) if event["event"] == "user")
    tracker |= {"sender_id": (sender := f"{chat.sender} again"), "events": tracker["events"][: last + 1], "slots": {}}
    request = {"next_action": "action_clarque", "sender_id": sender, "tracker": tracker, "version": "3.6.21"}
    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(lambda bot: call(f"{bot.actions.url}/webhook", request), bots * 2))
    assert all("rabbit" in answer["responses"][0]["text"] for answer in answers)
    assert Chat(chat.url, sender).say("What do you know about me?").text.count("rabbit") == 1


def test_the_running_servers_make_no_outside_request(bots, chat):
    chat.say("pay", "the one for my visa", "My sister works in Leeds.")
    assert all("OUTSIDE REQUEST" not in it.log.read_text() for bot in bots for it in (bot.rasa, bot.actions))


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        (("I will travel.",), ("to Bergen", "Where will I travel?"), "Bergen"),
        (("My sister Ann works in Leeds.",), ("Where does she work?",), "Leeds"),
        (("freeze my card", "yes"), ("yes",), "A new card is on its way."),
        (("pay",), ("send money to someone", "no, the other"), "Your card bill is $310."),
    ],
)
def test_a_roll_over_of_the_session_loses_nothing(chat, before, after, expected):
    """The example bot rolls over at its 41st message."""
    chat.say("hello")
    plan = {"event": "slot", "name": "plan", "value": "half"}
    greeting = [{"event": "user", "text": "hello", "parse_data": {"intent": {"name": "greet"}}}]
    greeting += [{"event": "action", "name": name} for name in ("utter_greet", "action_listen")]
    call(f"{chat.url}/conversations/{chat.sender}/tracker/events", [plan, *greeting * (39 - len(before))])
    chat.say(*before)
    assert not any(CARRIED in event.get("metadata", {}) for event in chat.tracker["events"])
    assert expected in chat.say(*after).text
    events = chat.tracker["events"]
    session = events[max(at for at, event in enumerate(events) if event["event"] == "session_started") :]
    assert sum(event["event"] == "user" for event in session) < 16
    assert chat.tracker["slots"]["plan"] == "half"
