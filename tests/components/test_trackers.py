import asyncio
import json
import socket

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rasa.core.tracker_store import TrackerStore
from rasa.shared.core.events import ActionExecuted, SessionStarted, SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.formats.rasa_yaml import RasaYAMLReader
from rasa.utils.endpoints import EndpointConfig

from rasa_clarque.components.trackers import erase_conversation, logged_events
from rasa_clarque.errors import ClarqueError
from rasa_clarque.evaluation.review.examples import agreed, examples_in, training_data


def endpoints(folder, store):
    (folder / "endpoints.yml").write_text(json.dumps({"tracker_store": store}))
    return folder / "endpoints.yml"


def assert_reads_every_session(folder, store):
    opened = TrackerStore.create(EndpointConfig.from_dict(store))
    events = []
    for text in ("one", "two"):
        events += [ActionExecuted("action_session_start"), SessionStarted(), UserUttered(text), SlotSet("any", 1)]
    asyncio.run(opened.save(DialogueStateTracker.from_events("zoë", events)))
    found = dict(logged_events(endpoints(folder, store)))
    assert found == {"zoë": [event.as_dict() for event in events]}


def test_an_sql_store_gives_every_session(tmp_path, store_url):
    assert_reads_every_session(tmp_path, {"type": "SQL", "url": store_url})


def test_a_redis_store_gives_senders_and_not_keys(tmp_path, redis_port):
    assert_reads_every_session(
        tmp_path, {"type": "redis", "url": "127.0.0.1", "port": redis_port, "key_prefix": "review"}
    )


@pytest.mark.parametrize(
    ("store", "message"),
    [
        (None, "names no tracker store"),
        ({"type": "no.such.Store"}, "of type 'no.such.Store' cannot be read"),
        ({"type": "SQL", "db": "missing.db"}, "no tracker store at missing.db"),
    ],
)
def test_a_missing_store_is_named_and_not_created(tmp_path, monkeypatch, store, message):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ClarqueError, match=message):
        list(logged_events(endpoints(tmp_path, store)))
    assert [file.name for file in tmp_path.iterdir()] == ["endpoints.yml"]


@pytest.mark.parametrize("store", [{"type": "redis"}, {"type": "SQL", "dialect": "postgresql", "login_db": "postgres"}])
def test_a_store_that_is_down_is_an_error_and_not_a_wait(tmp_path, store):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        file = endpoints(tmp_path, store | {"url": "127.0.0.1", "port": unheard.getsockname()[1]})
        with pytest.raises(ClarqueError, match=r"Cannot read the tracker store .*refused"):
            list(logged_events(file))


def clarified(text, *intents, entities=()):
    """The events of a message that was asked about, and replayed with each pick."""

    def message(identity, said, **parsed):
        parse_data = {"entities": list(entities), **parsed}
        return {"event": "user", "text": said, "message_id": identity, "parse_data": parse_data}

    events = [message("first", text)]
    for intent in intents:
        events += [
            message(intent, "that one"),
            {"event": "action", "metadata": {"clarque": {"gap": "intent", "outcome": "picked", "choice": intent}}},
            message("first", text, intent={"name": intent}, clarque={"resumed": True}),
        ]
    return list(examples_in(events))


def as_rasa_reads(examples):
    return RasaYAMLReader().reads(training_data(examples)).training_examples


def test_an_export_has_the_last_pick_and_the_trainable_entities():
    entities = [
        {"entity": "payee", "role": "to", "start": 11, "end": 14, "extractor": "DIETClassifier"},
        {"entity": "number", "start": 5, "end": 7, "extractor": "DucklingEntityExtractor"},
    ]
    (example,) = as_rasa_reads(clarified("give 20 to Ann", "pay_card", "no", entities=entities))
    assert (example.get("text"), example.get("intent")) == ("give 20 to Ann", "no")
    assert [(it["entity"], it["role"], it["value"]) for it in example.get("entities")] == [("payee", "to", "Ann")]


def test_a_disputed_text_and_a_secret_are_not_exported():
    examples = [*clarified("card", "a"), *clarified("Card?", "b"), *clarified("bill", "a"), *clarified("bill", "a")]
    kept, disputed = agreed([*examples, *clarified("my password is hunter2", "a")])
    assert ([example.text for example in kept], disputed) == (["bill"], 1)


@settings(derandomize=True, deadline=None, max_examples=25)
@given(st.lists(st.sampled_from(["[a](b)", "\n- intent: x", "\u2028", "\x00", "C:\\users", "${HOME}", "#", "é"])))
def test_whatever_a_user_types_is_one_example_with_no_annotation(pieces):
    (found,) = clarified("pay " + "".join(pieces), "pay")
    (example,) = as_rasa_reads([found])
    assert (example.get("text"), example.get("intent"), example.get("entities")) == (found.text, "pay", None)


def assert_erases_one_conversation(folder, store):
    opened = TrackerStore.create(EndpointConfig.from_dict(store))
    for sender, text in (("ann", "I live in Zanzibar"), ("anna", "hello")):
        asyncio.run(opened.save(DialogueStateTracker.from_events(sender, [UserUttered(text)])))
    file = endpoints(folder, store)
    assert [erase_conversation(file, "ann") for _ in range(2)] == [True, False]
    assert list(dict(logged_events(file))) == ["anna"]
    assert not any(b"Zanzibar" in it.read_bytes() for it in folder.iterdir())


def test_a_conversation_is_erased_from_an_sql_store(tmp_path, store_url):
    assert_erases_one_conversation(tmp_path, {"type": "SQL", "url": store_url})


def test_a_conversation_is_erased_from_redis(tmp_path, redis_port):
    store = {"type": "redis", "url": "127.0.0.1", "port": redis_port, "key_prefix": "erasure"}
    assert_erases_one_conversation(tmp_path, store)
