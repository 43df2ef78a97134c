"""Turns in a PostgreSQL store of 10,000 users with 100 facts each, and in one of 10 such users.

They run in process, so that Rasa's own time does not hide the store's. One user tells the facts, and SQL copies them
to the others a fact at a time, so that a user's rows lie scattered as real ones do.
"""

import random
import time

from benchmarks.facts import generated
from rasa_clarque import Clarque
from rasa_clarque.memory.store.schema import facts
from tests.harness import services

USERS, FACTS, ROUNDS = (10_000, 10), 100, 200
_KEPT = ", ".join(column.name for column in facts.c if column.name not in ("id", "owner"))
_COPIES = "generate_series(1, {users} - 1) n"
_COPYING = f"""
SET session_replication_role = replica;  -- no check of each foreign key
INSERT INTO clarque_facts (id, owner, {_KEPT})
    SELECT (id + 1000) * {{users}} + n, 'user:' || n, {_KEPT} FROM clarque_facts, {_COPIES} ORDER BY 1;
INSERT INTO clarque_terms (owner, term, fact_id)
    SELECT 'user:' || n, term, (fact_id + 1000) * {{users}} + n FROM clarque_terms, {_COPIES} ORDER BY 3;
INSERT INTO clarque_tallies SELECT 'user:' || n, facts FROM clarque_tallies, {_COPIES};
SELECT setval(pg_get_serial_sequence('clarque_facts', 'id'), max(id)) FROM clarque_facts;
"""


def filled(server, users):
    server.run(f"CREATE DATABASE users{users}")
    bot, known = Clarque(store=server.url(f"users{users}")), []
    with server.connect(f"users{users}") as connection:
        for statement, question in generated(2 * FACTS):
            if connection.exec_driver_sql("SELECT count(*) FROM clarque_facts").scalar() < FACTS:
                bot.reply("0", statement)
                known += [question] * bool(bot.reply("0", question).values)
        connection.exec_driver_sql(_COPYING.format(users=users))
        connection.exec_driver_sql("VACUUM ANALYZE")
        assert connection.exec_driver_sql("SELECT count(*) FROM clarque_facts").scalar() >= users * FACTS
    return bot, known


def turns():
    """The milliseconds of each turn, in the large store and in the small."""
    chance, times = random.Random(1), ([], [])
    with services.postgres() as server:
        (large, known), (small, _) = (filled(server, users) for users in USERS)
        for statement, _ in list(generated(2 * FACTS + ROUNDS))[-ROUNDS:]:
            users, question = [str(chance.randrange(size)) for size in USERS], chance.choice(known)
            for text in (question, "what sort of instrument got mended?", statement, "forget that"):
                for bot, user, taken in chance.sample([*zip((large, small), users, times, strict=True)], 2):
                    start = time.perf_counter()
                    reply = bot.reply(user, text)  # The second to hear a text finds it parsed, so they go by lot.
                    taken.append(1000 * (time.perf_counter() - start))
                    assert reply.values if text is question else reply.text, (text, reply.text)
    return times
