"""Speed and memory over REST: the bot of `rasa init` on a spaCy pipeline, with the plugin and without.

    python -m benchmarks.serving [--keep FOLDER] [turns] [memory] [long] [load] [faults]

Each ratio's two sides take turns in one run. It exits 1 if a target is missed.
"""

import argparse
import signal
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from functools import cached_property
from itertools import cycle, islice
from pathlib import Path
from statistics import fmean, median

import yaml
from rasa.cli.scaffold import create_initial_project

from tests.harness import services
from tests.harness.servers import Bot, call, run

CONFIG = """
recipe: default.v1
assistant_id: benchmark
language: en
pipeline:
  - {name: SpacyNLP, model: en_core_web_md}
  - name: SpacyTokenizer
  - name: SpacyFeaturizer
  - name: RegexFeaturizer
  - name: LexicalSyntacticFeaturizer
  - name: CountVectorsFeaturizer
  - {name: CountVectorsFeaturizer, analyzer: char_wb, min_ngram: 1, max_ngram: 4}
  - {name: DIETClassifier, epochs: 60, random_seed: 1}
  - name: EntitySynonymMapper
policies:
  - name: MemoizationPolicy
  - name: RulePolicy
  - {name: TEDPolicy, max_history: 5, epochs: 30, random_seed: 1}
"""
IDLE_DATA = """
version: "3.1"
nlu:
  - intent: idle
    examples: |
      - do nothing
      - do nothing at all
      - please do nothing
      - just do nothing now
      - run the idle action
rules:
  - {rule: Do nothing, steps: [{intent: idle}, {action: action_idle}]}
"""
IDLE_ACTION = """
from rasa_sdk import Action

class Idle(Action):
    def name(self):
        return "action_idle"

    def run(self, dispatcher, tracker, domain):
        return []
"""
LEFT = ("hello", "I am sad", "yes", "are you a bot?", "hey there", "I feel great", "bye")
TOWNS = ("Oslo", "Lyon", "Leeds", "Porto", "Turin", "Ghent", "Cork", "Graz", "Lima", "Kyoto", "Perth", "Quito")
TAKEN = ("My brother works in {}.", "Where does my brother work?", "My aunt lives in {}.", "Where does my aunt live?")
ROUNDS, LONG, SENDERS, LOAD = 100, 1000, 16, 2000
ROLL_OVER = 30
SORRY = "Sorry, something went wrong"


def trained(project, *, plugin):
    if not (model := project / "models/model.tar.gz").exists():
        create_initial_project(str(project))
        (project / "config.yml").write_text(yaml.safe_dump(yaml.safe_load(CONFIG)))
        (project / "data/idle.yml").write_text(IDLE_DATA)
        (project / "actions/actions.py").write_text(IDLE_ACTION)
        with editing(project / "domain.yml") as domain:
            domain.update(intents=[*domain["intents"], "idle"], actions=["action_idle"])
        if plugin:
            run(project, "clarque", "init", "--yes")
            with editing(project / "config.yml") as config:
                next(it for it in config["policies"] if "clarque" in it["name"])["roll_over"] = ROLL_OVER
        run(project, "rasa", "train", "--fixed-model-name", "model")
    return project, model


@contextmanager
def editing(file):
    yield (content := yaml.safe_load(file.read_text()))
    file.write_text(yaml.safe_dump(content))


class Bots:
    """`stock` and `ours` keep trackers in memory, and facts in SQLite. `deployed` uses PostgreSQL and Redis."""

    def __init__(self, folder, stack):
        self._folder, self._stack = folder, stack

    @cached_property
    def stock(self):
        return self._serving(Bot(*trained(self._folder / "stock", plugin=False)))

    @cached_property
    def ours(self):
        return self._serving(Bot(*trained(self._folder / "ours", plugin=True)))

    @cached_property
    def facts_server(self):
        return self._stack.enter_context(services.postgres())

    @cached_property
    def deployed(self):
        endpoints = {
            "tracker_store": {"type": "SQL", "url": self._stack.enter_context(services.postgres()).url()},
            "lock_store": {"type": "redis", "url": "127.0.0.1", "port": self._stack.enter_context(services.redis())},
        }
        env = {"CLARQUE_STORE": self.facts_server.url()}
        return self._serving(Bot(*trained(self._folder / "ours", plugin=True), endpoints=endpoints, env=env))

    def _serving(self, bot):
        self._stack.enter_context(closing(bot)).start().chat().say(*LEFT, "do nothing", *about("Oslo"))
        return bot


def about(town):
    return [text.format(town) for text in TAKEN]


def timed(chat, text, expected=""):
    """Milliseconds."""
    start = time.perf_counter()
    said = chat.say(text)
    elapsed = 1000 * (time.perf_counter() - start)
    assert expected in said.text, (text, said.text)
    return elapsed


def ratio(name, ours, theirs, target, average=median):
    found = average(ours) / average(theirs)
    return name, f"{average(ours):.0f} ms / {average(theirs):.0f} ms = {found:.2f}", target, found <= target


def turns(bots):
    stock, left, idle, taken = [], [], [], []
    for town in islice(cycle(TOWNS), ROUNDS):
        theirs, ours = bots.stock.chat(), bots.ours.chat()
        for text in LEFT:
            stock.append(timed(theirs, text))
            left.append(timed(ours, text))
        assert [it["name"] for it in ours.actions] == [it["name"] for it in theirs.actions]
        theirs, ours = bots.stock.chat(), bots.ours.chat()
        for text in about(town):
            idle.append(timed(theirs, "do nothing"))
            taken.append(timed(ours, text, town))
        assert sum(it["name"] == "action_idle" for it in theirs.actions) == len(TAKEN)
    yield ratio("A turn left alone / the bot without the plugin", left, stock, 1.25)
    yield ratio("A turn taken / an idle custom action without it", taken, idle, 1.3)


def memory(bots):
    ours, stock, actions = map(megabytes, (bots.ours.rasa, bots.stock.rasa, bots.ours.actions))
    yield "Memory added to Rasa, MB", f"{ours} - {stock} = {ours - stock}", 300, ours - stock <= 300
    yield "Memory of the action server, MB", str(actions), None, True


def megabytes(server):
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(server.process.pid)])) * 1024 // 10**6


def long(bots):
    """Means, over more than one cycle of the roll-over, so that its own turn counts."""
    for store, bot in (("in memory", bots.ours), ("in PostgreSQL", bots.deployed)):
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
        yield ratio(f"Turn 1,000 / turn 10, trackers {store}", late, early, 2, fmean)
    chat, young = bots.stock.chat(), bots.stock.chat()
    young.say(*["are you a bot?"] * 5)
    events = young.tracker["events"]
    last = max(at for at, event in enumerate(events) if event["event"] == "user")
    turn = [{key: value for key, value in event.items() if key != "timestamp"} for event in events[last:]]
    call(f"{chat.url}/conversations/{chat.sender}/tracker/events", turn * (LONG - 5))
    late, early = zip(
        *((timed(chat, "are you a bot?"), timed(young, "are you a bot?")) for _ in range(10)), strict=True
    )
    yield *ratio("The same without the plugin, in memory", late, early, 2, fmean)[:2], None, True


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
    rate = sent / (time.perf_counter() - start)
    yield f"Wrong replies to {SENDERS} senders at once", f"{wrong} of {sent}, at {rate:.0f} turns/s", 0, not wrong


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
    parts = {part.__name__: part for part in (turns, memory, long, load, faults)}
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
            verdict = "" if target is None else f"{'holds' if held else 'MISSED'}: at most {target}"
            print(f"{name:52}{figure:32}{verdict}", flush=True)
            missed |= not held
    sys.exit(missed)


if __name__ == "__main__":
    main()
