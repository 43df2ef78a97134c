from datetime import datetime, timezone

import numpy as np

from rasa_clarque.language.frames import Frame
from rasa_clarque.memory.store.database import Database
from rasa_clarque.memory.store.sql import Store, user_owner
from rasa_clarque.memory.stored_facts import Fact, packed


def test_each_database_gives_the_signs_of_the_vectors_and_the_facts_that_lack_one(store_url):
    vectors, now = np.random.default_rng(0).choice([-1.0, 1.0], (3, 384)), datetime.now(timezone.utc)
    with Database(store_url).transaction() as connection:
        store = Store(connection, user_owner("ann"))
        assert [len(it) for it in store.sketches("")] == [0, 0, 0]
        stored = enumerate([b"", *map(packed, vectors)])
        bare, *told = (store.add(Fact(Frame("have"), now, "m", vector=vector), at) for at, vector in stored)
        ids, signs, lacking = store.sketches("")
    assert (ids.tolist(), lacking) == (told[::-1], [bare])
    assert (signs == np.packbits(vectors[::-1] > 0, axis=1)).all()
