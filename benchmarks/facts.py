"""A turn with 100 facts and with 100,000, in the prior and for one user; and memory as users pile up.

    python benchmarks/facts.py [--folder KEEP]

Parsing the large prior takes some minutes; with --folder the stores are kept for the next run. Each pair of bots hears
the same conversations, turn about. It exits 1 if a ratio is above 1.5, or if memory is still growing at the end.
"""

import argparse
import json
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from rasa_clarque import Clarque
from rasa_clarque.engine.clarque import MOST_CONVERSATIONS
from rasa_clarque.language.lexicon import is_common, table
from rasa_clarque.memory.store.database import Database
from rasa_clarque.memory.store.prior import Text, load_text
from rasa_clarque.memory.store.sql import Store, user_owner
from rasa_clarque.memory.texts.formats import read_prior

SIZES, MOST_RATIO, RESTARTS, MOST_GROWTH_MB = (100, 100_000), 1.5, 5, 10
TEMPLATES = (
    ("{name} bought a {thing} in {city}.", "What did {name} buy?"),
    ("{name} lives in {city}.", "Where does {name} live?"),
    ("{name} repaired the {thing}.", "Did {name} repair the {thing}?"),
    ("{name} works in {city}.", "Where does {name} work?"),
    ("{name} has a {thing}.", "What does {name} have?"),
)
THINGS = ("kettle", "lamp", "bicycle", "piano", "ladder", "camera", "jacket", "printer", "clock", "drill")
RESTARTED = """
import json, sys, time
from pathlib import Path
from rasa_clarque import Clarque
store, prior, question = sys.argv[1:]
start = time.perf_counter()
bot = Clarque(Path(prior).read_text() if prior else "", store=store)
opened = time.perf_counter()
assert bot.reply("ann", question).values
print(json.dumps([opened - start, time.perf_counter() - opened]))
"""


def generated(count):
    """Statements, each with a question that it answers. A smaller set is the start of a larger one."""
    chance = random.Random(1)
    names = [name.title() for name in table("first_names") if not is_common(name) and name.isalpha()]
    cities = [name for name, scale in table("places").values() if scale == "city" and " " not in name]
    for number in range(count):
        words = {"thing": chance.choice(THINGS), "city": chance.choice(cities)}
        name = f"{chance.choice(names)} {chance.choice(names)}"
        yield [text.format(name=name, **words) for text in TEMPLATES[number % len(TEMPLATES)]]


def stores(folder, size):
    """The arguments of two bots: one with the facts in its prior, and one in which a user has told them."""
    prior = folder / f"{size}.txt"
    prior.write_text("\n".join(statement for statement, _ in generated(size)))
    shared, own = (f"sqlite:///{folder}/{name}-{size}.db" for name in ("prior", "user"))
    owner = load_text(source := Database(shared), Text(read_prior(prior))).owner
    with source.transaction() as reading, Database(own).transaction() as writing:
        user = Store(writing, user_owner("ann"))
        for fact in () if user.newest(1) else Store(reading, owner).oldest_first():
            user.add(replace(fact, message_id=f"m{fact.id}", prior=False), 1)
    return {"in the prior": (shared, str(prior)), "for one user": (own, "")}


def turns(bots):
    """Questions about one fact and about thousands, and new facts that must be checked against the old."""
    times = [[] for _ in bots]
    for number, (statement, question) in enumerate(generated(SIZES[0])):
        broad = f"Who repaired the {THINGS[number % len(THINGS)]}?"
        for text in (question, broad, statement, "forget that"):
            for bot, taken in zip(bots, times, strict=True):
                start = time.perf_counter()
                reply = bot.reply("ann", text)
                taken.append((text is broad, time.perf_counter() - start))
                assert reply.text
    return [[seconds for _, seconds in taken] for taken in times], [[s for broad, s in it if broad] for it in times]


def restarts(arguments):
    question = next(generated(1))[1]
    commands = [[sys.executable, "-c", RESTARTED, *given, question] for given in arguments]
    runs = [[json.loads(subprocess.check_output(command)) for command in commands] for _ in range(RESTARTS)]
    return [[[run[side][part] for run in runs] for side in range(len(commands))] for part in range(2)]


def report(name, sides):
    small, large = (1000 * statistics.median(side) for side in sides)
    print(f"  {name}: {small:.1f} ms with {SIZES[0]:,}, {large:.1f} ms with {SIZES[1]:,}, ratio {large / small:.2f}")
    return large / small


def growth(folder):
    """Megabytes gained between twice as many users as are kept in memory, and four times as many."""
    bot, peaks = Clarque(store=f"sqlite:///{folder}/users.db"), []
    for number in range(4 * MOST_CONVERSATIONS):
        bot.reply(f"u{number}", f"I bought a {THINGS[number % len(THINGS)]}.")
        if (number + 1) % MOST_CONVERSATIONS == 0:
            peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
            print(f"after {number + 1:,} users: {peaks[-1]:.0f} MB")
    return peaks[-1] - peaks[1]


def run(folder):
    grown, ratios = growth(folder), []  # first, as parsing the large prior would set the peak
    by_size = [stores(folder, size) for size in SIZES]
    for where in by_size[0]:
        arguments = [it[where] for it in by_size]
        every, broad = turns([Clarque(Path(prior).read_text() if prior else "", store=url) for url, prior in arguments])
        opening, first = restarts(arguments)
        print(f"Facts {where}")
        ratios += [report("a turn", every), report("the first turn after a restart", first)]
        report("a question that thousands of facts answer", broad)
        report("opening the store", opening)
    return int(max(ratios) > MOST_RATIO or grown > MOST_GROWTH_MB)


def main():
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--folder", type=Path)
    with tempfile.TemporaryDirectory() as scratch:
        return run(arguments.parse_args().folder or Path(scratch))


if __name__ == "__main__":
    sys.exit(main())
