"""Speed and memory over REST: the bot of `rasa init` on a spaCy pipeline, with the plugin and without.

    python -m benchmarks.serving [--keep FOLDER] [turns] [memory] [long] [asides] [million] [load] [rate] [faults]

Each ratio's two sides take turns in one run. It exits 1 if a target is missed.
"""

import argparse
import signal
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import chain, cycle, islice
from pathlib import Path
from statistics import fmean, median

from benchmarks import crowd
from benchmarks.bots import LEFT, TOWNS, Bots, about, sentences
from tests.harness.servers import call

ROUNDS, LONG, SENDERS, LOAD, BURSTS = 100, 1000, 16, 2000, 4
MOST_ADDED, MOST_FOR_ACTIONS = 250, 450  # MB
SORRY = "Sorry, something went wrong"


def timed(chat, text, expected=""):
    """Milliseconds."""
    start = time.perf_counter()
    said = chat.say(text)
    elapsed = 1000 * (time.perf_counter() - start)
    assert expected in said.text, (text, said.text)
    return elapsed


def ratio(name, ours, theirs, target, average=median):
    found = average(ours) / average(theirs)
    figure = f"{average(ours):.0f} ms / {average(theirs):.0f} ms = {found:.2f}"
    return name, figure, target, not target or found <= target


def turns(bots):
    def left_alone(texts, opening=()):
        ours, theirs = bots.ours.chat(), bots.stock.chat()
        for text in opening:
            ours.say(text), theirs.say(text)
        pairs = [(timed(ours, text), timed(theirs, text)) for text in texts]
        return pairs if replies(ours) == replies(theirs) else []

    def taken(number):
        ours, theirs, town = bots.ours.chat(), bots.stock.chat(), TOWNS[number % len(TOWNS)]
        pairs = [(timed(ours, text, town), timed(theirs, "do nothing")) for text in about(town, number)]
        assert [it["name"] for it in theirs.actions].count("action_idle") == len(pairs)
        return pairs

    kinds = {
        "A turn left alone / the bot without the plugin": (None, lambda _: left_alone(LEFT)),
        "The same, with whole sentences": (1.25, lambda number: left_alone(sentences(number), ["hello"])),
        "A turn taken / an idle custom action": (1.3, taken),
    }
    rounds = [[converse(number) for _, converse in kinds.values()] for number in range(ROUNDS)]
    for (name, (target, _)), conversations in zip(kinds.items(), zip(*rounds, strict=True), strict=True):
        assert sum(map(bool, conversations)) > ROUNDS / 2, f"{name}: the plugin stepped into most conversations."
        yield ratio(name, *zip(*chain(*conversations), strict=True), target)


def replies(chat):
    return [event["text"] for event in chat.tracker["events"] if event["event"] == "bot"]


def memory(bots):
    timed(bots.ours.chat(), "can you bring it to my house?")  # It loads all the models.
    ours, stock, actions = map(megabytes, (bots.ours.rasa, bots.stock.rasa, bots.ours.actions))
    added = ours - stock
    yield "Memory added to Rasa, MB", f"{ours} - {stock} = {added}", MOST_ADDED, added <= MOST_ADDED
    yield "Memory of the action server, MB", str(actions), MOST_FOR_ACTIONS, actions <= MOST_FOR_ACTIONS


def megabytes(server):
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(server.process.pid)])) * 1024 // 10**6


def long(bots):
    """With `roll_over`. Means, over more than one cycle of the roll-over, so that its own turn counts."""
    for store in ("memory", "PostgreSQL"):
        bot = bots.rolling(store)
        texts = (text for town in cycle(TOWNS) for text in (*about(town), "are you a bot?"))
        chat, late, early = bot.chat(), [], []
        chat.say("My dentist is Dr Vale.", *islice(texts, LONG - 21))
        for _ in range(4):
            young = bot.chat()
            young.say(*about("Oslo"), "are you a bot?")
            for text in islice(texts, 10):
                late.append(timed(chat, text))
                early.append(timed(young, text))
        timed(chat, "Who is my dentist?", "Vale")
        yield ratio(f"Turn 1,000 / turn 10, trackers in {store}", late, early, 1.2, fmean)
    chat, young = bots.stock.chat(), bots.stock.chat()
    young.say(*["are you a bot?"] * 5)
    events = young.tracker["events"]
    last = max(at for at, event in enumerate(events) if event["event"] == "user")
    turn = [{key: value for key, value in event.items() if key != "timestamp"} for event in events[last:]]
    call(f"{chat.url}/conversations/{chat.sender}/tracker/events", turn * (LONG - 5))
    late, early = zip(
        *((timed(chat, "are you a bot?"), timed(young, "are you a bot?")) for _ in range(10)), strict=True
    )
    yield ratio("The same without the plugin, in memory", late, early, None, fmean)


def asides(bots):
    """Means of twenty side questions in the example bank's form: from the first, and from the ninety-first."""
    question, answer = "Where do I live?", "You live in Oslo. How much?"
    for store in ("memory", "PostgreSQL"):
        bot = bots.bank(store)
        old, young = bot.chat(), bot.chat()
        old.say("I live in Oslo.", "send money", "Lisa", *[question] * 90)
        young.say("I live in Oslo.", "send money", "Lisa")
        late, early = zip(*([timed(chat, question, answer) for chat in (old, young)] for _ in range(20)), strict=True)
        yield ratio(f"Side question 100 / 10, trackers in {store}", late, early, 1.2, fmean)
        bot.close()


def million(_bots):
    yield ratio("A turn among 1,000,000 facts / among 1,000", *crowd.turns(), 1.2)


def rate(bots):
    """Conversations that both bots can hold, in bursts that take turns."""

    def texts(number):
        return ("do nothing", "hello", *sentences(number), *LEFT)

    def seconds(bot, burst):
        start = time.perf_counter()
        with ThreadPoolExecutor(SENDERS) as pool:
            assert all(pool.map(lambda at: bot.chat().say(*texts(burst * SENDERS + at)).text, range(SENDERS)))
        return time.perf_counter() - start

    for store, *pair in (("in memory", bots.ours, bots.stock), ("in PostgreSQL", bots.deployed, bots.stock_deployed)):
        spent = zip(*([seconds(bot, burst) for bot in pair] for burst in range(BURSTS)), strict=True)
        ours, stock = (BURSTS * SENDERS * len(texts(0)) / sum(side) for side in spent)
        figure = f"{ours:.1f} / {stock:.1f} = {ours / stock:.2f}"
        yield f"Turns a second / without it, trackers {store}", figure, 0.85, ours / stock >= 0.85


def load(bots):
    def converse(number):
        """Each sender's codes are its own, so a reply with any other is crossed or stale."""
        chat, wrong = bot.chat(), 0
        codes = [f"{chr(65 + number)}X{1000 + turn}" for turn in range(LOAD // SENDERS // 2 + 1)]
        for code in codes:
            wrong += code not in chat.say(f"My locker code is {code}.").text
            wrong += chat.say("What is my locker code?").text != f"Your locker code is {code}."
        return wrong, 2 * len(codes)

    bot, start = bots.deployed, time.perf_counter()
    with ThreadPoolExecutor(SENDERS) as pool:
        wrong, sent = map(sum, zip(*pool.map(converse, range(SENDERS)), strict=True))
    speed = sent / (time.perf_counter() - start)
    yield f"Wrong replies to {SENDERS} senders at once", f"{wrong} of {sent}, at {speed:.0f} turns/s", 0, not wrong


def faults(bots):
    bot, server, waits = bots.deployed, bots.facts_server, {}

    def apology():
        return timed(bot.chat(), "My brother works in Oslo.", SORRY) / 1000

    with server.connect() as connection:
        connection.exec_driver_sql("BEGIN; LOCK clarque_facts")
        waits["locked store"] = apology()
    with server.frozen():
        waits["frozen store"] = apology()
    server.stop()
    waits["stopped store"] = apology()
    server.start()
    bot.actions.close()
    waits["stopped action server"] = apology()
    bot.actions.start().wait()
    yield from ((f"Seconds to an apology: {fault}", f"{wait:.2f}", 5, wait <= 5) for fault, wait in waits.items())
    yield "The first turn of a new action server", f"{timed(bot.chat(), about('Oslo')[0], 'Oslo'):.0f} ms", None, True


def main():
    parts = {part.__name__: part for part in (turns, memory, long, asides, million, load, rate, faults)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(parts)}; the default is all")
    parser.add_argument("--keep", type=Path, help="a folder in which the trained bots are kept for the next run")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(parts):
        parser.error(f"there is no part {min(unknown)}")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    missed = False
    with ExitStack() as stack:
        bots = Bots((arguments.keep or Path(stack.enter_context(tempfile.TemporaryDirectory()))).resolve(), stack)
        for name, figure, target, held in (row for part in arguments.parts or parts for row in parts[part](bots)):
            verdict = "" if target is None else f"{'holds' if held else 'MISSED'}: aim {target}"
            print(f"{name:52}{figure:32}{verdict}", flush=True)
            missed |= not held
    sys.exit(missed)


if __name__ == "__main__":
    main()
