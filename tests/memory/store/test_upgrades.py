"""Frames that release 0.1 wrote tell a main clause and an apposition only by the names of its rules."""

import json
from dataclasses import replace

import sqlalchemy as sa

from rasa_clarque.memory.store.archive import exported, read_archive, restore
from rasa_clarque.memory.store.sql import Store, user_owner
from tests.harness.talk import Talk

TOLD = ("Ivan, my landlord, phoned.", "I went to Rome. I bought a hat.", "My motto is main clause.")


def as_it_was(frame):
    return {name: value for name, value in frame.items() if name not in ("main", "appositive")}


def test_the_migration_gives_stored_frames_their_fields(store_url):
    talk = Talk(store=store_url)
    talk.say(*TOLD)
    facts = talk.facts()
    with talk.bot.library.database.transaction() as connection:
        for row in connection.execute(sa.text("SELECT id, frame FROM clarque_facts")).all():
            old = {"id": row.id, "frame": json.dumps(as_it_was(json.loads(row.frame)))}
            connection.execute(sa.text("UPDATE clarque_facts SET frame = :frame WHERE id = :id"), old)
        assert facts != list(Store(connection, user_owner("ann")).oldest_first())
        connection.execute(sa.text("ALTER TABLE clarque_facts DROP COLUMN times"))
        connection.execute(sa.text("UPDATE clarque_version SET version_num = '0001'"))
    upgraded = Talk(store=store_url)
    assert upgraded.facts() == facts
    assert "Ivan is your landlord" in upgraded.say("What do you know about me?").text
    assert upgraded.say("Where did I buy a hat?").kind == "unknown"


def test_an_old_export_gets_the_fields_and_repeats_nothing_in_the_store():
    talk = Talk()
    talk.say(*TOLD)
    lines = [json.loads(line) for line in exported(talk.facts())]
    old = [
        {**{name: line[name] for name in line.keys() - {"format"}}, "frame": as_it_was(line["frame"])} for line in lines
    ]
    facts = read_archive("\n".join(map(json.dumps, old)))
    assert facts == [replace(fact, id=0) for fact in talk.facts()]
    with talk.bot.library.database.transaction() as connection:
        assert restore(Store(connection, user_owner("ann")), facts) == 0


def test_the_name_of_a_rule_in_a_new_export_changes_nothing():
    talk = Talk()
    talk.say("I sing.")
    fact = replace(talk.facts()[0], id=0)
    fact = replace(fact, frame=replace(fact.frame, main=False, rules=("main clause", "apposition")))
    assert read_archive(next(exported([fact]))) == [fact]
