"""The store among other processes, and when its own process or disk fails."""

import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from contextvars import copy_context
from itertools import takewhile
from pathlib import Path
from threading import Barrier

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from rasa_clarque import Clarque
from rasa_clarque.dialogue.reply import Kind
from rasa_clarque.errors import ClarqueError, UnavailableError
from rasa_clarque.memory.library import Library
from rasa_clarque.memory.store.database import DEADLINE, Database
from rasa_clarque.memory.store.schema import metadata, tallies, terms
from rasa_clarque.memory.store.sql import Store, user_owner
from rasa_clarque.memory.store.terms import filed_under
from tests.harness.talk import Talk

WRITER = Path(__file__).with_name("inside") / "writer.py"


@contextmanager
def writer(url, *arguments):
    command = [sys.executable, WRITER, url, *arguments]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def whole_facts(url):
    """Each with all its index terms, and counted."""
    with Database(url).transaction() as connection:
        store = Store(connection, user_owner("ann"))
        facts = list(store.oldest_first())
        filed = {tuple(row) for row in connection.execute(sa.select(terms.c.fact_id, terms.c.term))}
        assert filed == {(fact.id, term) for fact in facts for term in filed_under(fact)}
        assert store.count() == len(facts)
    return facts


def test_kill_9_in_mid_write_loses_no_acknowledged_fact_and_leaves_no_half(store_url):
    with writer(store_url, "stall") as process:
        process.stdin.close()
        acknowledged = list(takewhile("writing".__ne__, map(str.strip, process.stdout)))
    assert len(acknowledged) == 5
    assert [fact.message_id for fact in whole_facts(store_url)] == [it for it in acknowledged for _ in range(2)]
    assert Talk(store=store_url).say("I live in Oslo.", "Where do I live?").values == ("in Oslo",)


def test_workers_that_start_together_migrate_once(store_url):
    with ExitStack() as stack:
        processes = [stack.enter_context(writer(store_url, "open")) for _ in range(3)]
        assert [process.stdout.readline() for process in processes] == ["ready\n"] * 3
        for process in processes:
            process.stdin.close()
        assert [process.wait() for process in processes] == [0] * 3


def test_a_full_disk_is_named_and_nothing_acknowledged_is_lost(tmp_path):
    with writer(url := f"sqlite:///{tmp_path / 'store.db'}", "fill") as process:
        *acknowledged, refusal, recovered = process.communicate()[0].splitlines()
    assert re.match("The store cannot be used: .*disk", refusal)
    assert acknowledged
    assert [fact.message_id for fact in whole_facts(url)[::2]] == [*acknowledged, recovered]


def test_the_migrations_build_the_schema(store_url):
    with Database(store_url).transaction() as connection:
        options = {"version_table": "clarque_version", "include_name": lambda name, *_: name != "sqlite_sequence"}
        context = MigrationContext.configure(connection, opts=options)
        assert compare_metadata(context, metadata) == []


@pytest.mark.parametrize("replayed", [False, True])
def test_racing_turns_of_one_user_leave_one_fact_standing(store_url, replayed):
    towns = ["Oslo"] * 4 if replayed else ["Oslo", "Lyon", "Leeds", "Porto"]
    talks, start = [Talk(store=store_url) for _ in towns], Barrier(len(towns))
    talks[0].say("I live in Cork.", user="warm")

    def tell(talk, town):
        start.wait()
        return talk.say(f"I live in {town}.", message_id=town).kind

    with ThreadPoolExecutor(len(towns)) as pool:
        assert set(pool.map(tell, talks, towns)) == {Kind.ACKNOWLEDGE}
    facts = talks[0].facts()
    assert len(facts) == len(set(towns))
    assert [fact for fact in facts if not fact.valid_until] == facts[-1:]


def test_a_turn_that_was_given_up_commits_nothing(store_url):
    talk, late = Talk(store=store_url), copy_context()
    late.run(DEADLINE.set, time.monotonic())
    with pytest.raises(UnavailableError, match="nothing of it was stored"):
        late.run(talk.say, "I live in Oslo.")
    assert not talk.facts()


def test_a_writer_keeps_no_reader_waiting(store_url):
    talk = Talk(store=store_url)
    talk.say("I live in Oslo.")
    with Library(store_url).memory("ann", talk.now, "another message") as memory:
        memory.erase()
        assert talk.say("Where do I live?").values == ("in Oslo",)


def test_a_user_at_the_limit_is_refused_until_something_is_forgotten(store_url):
    talk = Talk(store=store_url, most_facts=2)
    talk.say("I live in Oslo.", "My dentist is Dr Vale.")
    assert "Dr Moss" in talk.say("no, Dr Moss").text
    for text in ("I have a rabbit.", "I live in Lyon.", "I have a rabbit. Where do I live?"):
        assert "memory for you is full" in talk.say(text).text
    assert talk.say("Where do I live?").values == ("in Oslo",)
    assert talk.say("I have a rabbit.", user="bob").kind is Kind.ACKNOWLEDGE
    assert talk.say("Forget where I live.", "I have a rabbit.").kind is Kind.ACKNOWLEDGE


def test_expired_facts_make_room_and_leave_no_trace_of_their_user(store_url):
    talk = Talk(store=store_url, most_facts=1, retention_days=1)
    talk.say("I live in Oslo.")
    talk.say("I live in Lyon.", user="bob")
    talk.wait(days=2)
    talk.say("hello", "hello")
    assert talk.say("I have a rabbit.").kind is Kind.ACKNOWLEDGE
    talk.bot.library.check()
    with talk.bot.library.database.transaction() as connection:
        assert connection.execute(sa.select(tallies)).all() == [(user_owner("ann"), 1)]


def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    (file := tmp_path / "notes.txt").write_text("Not a database. " * 100)
    with pytest.raises(ClarqueError, match="not a database"):
        Clarque(store=f"sqlite:///{file}")
    assert file.read_text() == "Not a database. " * 100


def test_another_kind_of_database_is_refused_without_its_password():
    with pytest.raises(ClarqueError, match="no driver for mysql") as refusal:
        Clarque(store="mysql://bot:hunter2@127.0.0.1/facts")
    assert "hunter2" not in str(refusal.value)
