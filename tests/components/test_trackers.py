import asyncio
import json
import re
import socket
from threading import Timer

import pytest
import sqlalchemy as sa
from hypothesis import given, settings
from hypothesis import strategies as st
from rasa.core import lock_store
from rasa.core.tracker_store import TrackerStore
from rasa.shared.core.events import ActionExecuted, SessionStarted, SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.formats.rasa_yaml import RasaYAMLReader
from rasa.utils.endpoints import EndpointConfig

from rasa_clarque.cli.memory_command import export
from rasa_clarque.components.trackers import erase_conversation, logged_events
from rasa_clarque.errors import ClarqueError
from rasa_clarque.evaluation.review.training_data import agreed, examples_in, training_data
from rasa_clarque.memory.store.database import Database
from tests.harness.dynamo import dynamo


def endpoints(folder, store, **others):
    (folder / "endpoints.yml").write_text(json.dumps({"tracker_store": store, **others}))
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
    payee = re.fullmatch(r"give \d\d to (\w+)", example.get("text"))[1]
    assert example.get("intent") == "no"
    assert [(it["entity"], it["role"], it["value"]) for it in example.get("entities")] == [("payee", "to", payee)]


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("send 250 to Lisa Moreno please", "send to please"),
        ("this is margaret okonkwo, ring me on 07700 900123", "this is ring me on"),
        ("deliver to 48 Larch Tree Road, Derby", "deliver to Road"),
        ("i live at 48 mill lane", "i live at lane"),
        ("write to jo.hart@hart.example about my bill", "write to about my bill"),
        ("Will you mark my bill as paid", "Will you mark my bill as paid"),
    ],
)
def test_an_export_has_other_names_numbers_and_addresses(text, kept):
    (example,) = as_rasa_reads(clarified(text, "pay"))
    written = re.findall(r"[\w.@]+", example.get("text"))
    assert [word for word in re.findall(r"[\w.@]+", text) if word in written] == kept.split()
    assert len(written) == len(text.split())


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
    assert [erase_conversation(file, "ann", stopped=True) for _ in range(2)] == [True, False]
    assert list(dict(logged_events(file))) == ["anna"]
    assert not any(b"Zanzibar" in it.read_bytes() for it in folder.iterdir())


def test_a_conversation_is_erased_from_an_sql_store(tmp_path, store_url):
    assert_erases_one_conversation(tmp_path, {"type": "SQL", "url": store_url})


def test_a_conversation_is_erased_from_redis(tmp_path, redis_port):
    store = {"type": "redis", "url": "127.0.0.1", "port": redis_port, "key_prefix": "erasure"}
    assert_erases_one_conversation(tmp_path, store)


def save(store, sender="ann"):
    opened = TrackerStore.create(EndpointConfig.from_dict(store))
    asyncio.run(opened.save(DialogueStateTracker.from_events(sender, [UserUttered("I live in Zanzibar")])))


def test_a_schema_is_used_or_ignored_as_rasa_does_and_one_that_may_be_the_bots_is_named(
    tmp_path, postgres, monkeypatch
):
    with postgres.database() as url:
        at, engine = sa.engine.make_url(url), sa.create_engine(url)
        engine.execute("CREATE SCHEMA bot")
        store = {"type": "SQL", "dialect": "postgresql", "url": at.host, "port": at.port, "db": at.database}
        store |= {"username": at.username, "password": at.password, "query": dict(at.query)}
        with pytest.raises(ClarqueError, match="no table of events"):
            erase_conversation(endpoints(tmp_path, store), "ann", stopped=True)
        assert not sa.inspect(engine).get_table_names()
        monkeypatch.setenv("POSTGRESQL_SCHEMA", "bot")
        save(with_login := store | {"login_db": "postgres"})
        assert erase_conversation(endpoints(tmp_path, with_login), "ann", stopped=True)
        assert not engine.execute("SELECT * FROM public.events").all()
        save(store)
        monkeypatch.delenv("POSTGRESQL_SCHEMA")
        with pytest.raises(ClarqueError, match="The schema bot still has a conversation"):
            erase_conversation(endpoints(tmp_path, store), "ann", stopped=True)


def test_a_mistyped_table_or_prefix_is_an_error(tmp_path, redis_port):
    with dynamo(), pytest.raises(ClarqueError, match="no table sattes"):
        erase_conversation(endpoints(tmp_path, {"type": "dynamo", "table_name": "sattes"}), "ann", stopped=True)
    mistyped = {"type": "redis", "url": "127.0.0.1", "port": redis_port, "key_prefix": "mistyped"}
    with pytest.raises(ClarqueError, match="no conversation of anybody's"):
        erase_conversation(endpoints(tmp_path, mistyped), "ann", stopped=True)


@pytest.mark.parametrize("shares_locks", [True, False])
def test_a_turn_that_is_under_way_does_not_bring_the_conversation_back(tmp_path, redis_port, monkeypatch, shares_locks):
    monkeypatch.setattr(lock_store, "LOCK_LIFETIME", 3)
    store = {"type": "SQL", "db": str(tmp_path / "trackers.db")}
    shared = {"type": "redis", "url": "127.0.0.1", "port": redis_port}
    locks = lock_store.LockStore.create(EndpointConfig.from_dict(shared) if shares_locks else None)
    save(store)
    ticket, erased = locks.issue_ticket("ann"), []
    turn = Timer(0.5, lambda: (save(store), erased.clear(), locks.cleanup("ann", ticket)))
    turn.start()
    file = endpoints(tmp_path, store, **({"lock_store": shared} if shares_locks else {}))
    assert erase_conversation(file, "ann", lambda: erased.append("the facts that the turn stored"))
    turn.join()
    assert erased
    assert not list(logged_events(file))


def test_an_export_can_hold_the_users_side_of_the_conversation_and_not_a_namesakes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CLARQUE_STORE", url := f"sqlite:///{tmp_path}/facts.db")
    Database(url)
    store = {"type": "SQL", "db": "trackers.db"}
    events = [
        UserUttered("mine", input_channel="telegram"),
        SlotSet("a", 1),
        UserUttered("theirs", input_channel="rest"),
    ]
    asyncio.run(
        TrackerStore.create(EndpointConfig.from_dict(store)).save(DialogueStateTracker.from_events("42", events))
    )
    export("42", None, file := tmp_path / "talk.jsonl", endpoints(tmp_path, store), "telegram")
    assert [json.loads(line) for line in file.read_text().splitlines()] == [it.as_dict() for it in events[:2]]
