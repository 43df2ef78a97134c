"""The example bot on a real MongoDB server, with Rasa's Kafka broker. `make test-stores` runs it.

Neither Debian nor conda-forge has Apache Kafka, so the broker is librdkafka's mock cluster, on loopback.
"""

import json
import time
from contextlib import closing, contextmanager

import pytest
from confluent_kafka import OFFSET_BEGINNING, Consumer, Producer, TopicPartition

from rasa_clarque.components.trackers import erase_conversation, logged_events
from tests.harness import services
from tests.harness.deployments import CONVERSATION, assert_holds
from tests.harness.servers import Bot, copy_example

TOPIC = "rasa_events"


@contextmanager
def mongo():
    port = services.free_port()
    options = ["--bind_ip", services.HOST, "--port", str(port), "--dbpath", ".", "--nounixsocket"]
    with services._folder() as folder, services._listening([services.program("mongod"), *options], port, folder):
        yield f"mongodb://{services.HOST}:{port}"


@pytest.fixture(scope="module")
def kafka():
    cluster = Producer({"test.mock.num.brokers": 1})
    (broker,) = cluster.list_topics(TOPIC, timeout=60).brokers.values()
    assert broker.host == services.HOST
    yield f"{broker.host}:{broker.port}"


@pytest.fixture(scope="module")
def bot(example_model, kafka, tmp_path_factory):
    with mongo() as url:
        broker = {"url": kafka, "topic": TOPIC, "security_protocol": "PLAINTEXT", "partition_by_sender": True}
        endpoints = {"tracker_store": {"type": "mongod", "url": url}, "event_broker": {"type": "kafka", **broker}}
        with closing(Bot(copy_example(tmp_path_factory.mktemp("stores")), example_model, endpoints=endpoints)) as it:
            yield it.start()


def stored(bot, chat):
    """Read from MongoDB itself: where a store fails, Rasa goes on in memory."""
    return dict(logged_events(bot.rasa.folder / "endpoints.yml"))[chat.sender]


def published(kafka, chat, count):
    events, deadline = [], time.monotonic() + 60
    with closing(Consumer({"bootstrap.servers": kafka, "group.id": chat.sender})) as consumer:
        partitions = consumer.list_topics(TOPIC, timeout=60).topics[TOPIC].partitions
        consumer.assign([TopicPartition(TOPIC, number, OFFSET_BEGINNING) for number in partitions])
        while len(events) < count and time.monotonic() < deadline:
            if (message := consumer.poll(1)) and (event := json.loads(message.value())).pop("sender_id") == chat.sender:
                events.append(event)
    return events


def test_a_conversation_is_stored_and_published_whole(bot, kafka):
    assert_holds(chat := bot.chat(), CONVERSATION)
    events = stored(bot, chat)
    assert {text for text, _ in CONVERSATION} <= {it["text"] for it in events if it["event"] == "user"}
    assert published(kafka, chat, len(events)) == events
    decisions = [it["metadata"]["clarque"] for it in events if "clarque" in it.get("metadata", {})]
    assert [it["outcome"] for it in decisions[:2]] == ["asked", "picked"]
    assert "ERROR" not in bot.rasa.log.read_text()


def test_a_question_outlasts_a_roll_over(bot, kafka):
    (chat := bot.chat()).say(*["hello"] * 40)
    assert_holds(chat, CONVERSATION[:3])
    events = stored(bot, chat)
    assert sum(it["event"] == "session_started" for it in events) == 2
    assert published(kafka, chat, len(events)) == events


def test_a_conversation_is_erased(bot):
    endpoints, chats = bot.rasa.folder / "endpoints.yml", [bot.chat(), bot.chat()]
    for chat in chats:
        chat.say("I live in Zanzibar")
    assert [erase_conversation(endpoints, chats[0].sender, stopped=True) for _ in range(2)] == [True, False]
    assert [chat.sender in dict(logged_events(endpoints)) for chat in chats] == [False, True]


def test_an_order_to_forget_reaches_the_stored_events(bot):
    (chat := bot.chat()).say("I live in Zanzibar.", "I like badminton.", "Forget where I live.")
    assert chat.say("What do I like?").text == "You like badminton."
    assert "zanzibar" not in json.dumps(stored(bot, chat)).lower()
