"""What passages cost, beside a bare spaCy parse of the same message: python -m benchmarks.passages DATA

DATA holds chat.jsonl, as for turn.py. The stores of 1,000 and 10,000 sentences repeat 500 of its messages, and the
priors are generated. The kinds of turn take turns, and are timed by the clock, since PostgreSQL works in other
processes. It exits 1 if a figure is above its aim.
"""

import argparse
import json
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack
from datetime import datetime, timezone
from itertools import islice, product
from pathlib import Path

import spacy

from benchmarks.caches import forget_texts
from rasa_clarque import Clarque
from rasa_clarque.language.frames import Frame
from rasa_clarque.language.reader.judge import answers
from rasa_clarque.language.spacy_model import MODEL
from rasa_clarque.language.vectors import encoder
from rasa_clarque.memory.store.database import Database
from rasa_clarque.memory.store.sql import Store, user_owner
from rasa_clarque.memory.stored_facts import Fact, Passage, packed
from tests.harness import services

SIZES, TEXT_SIZES, WARM_UP = (1000, 10_000), (100, 20_000), 2
STORES = ("sqlite", "postgresql")
THINGS = ("music", "food", "sport", "film", "book", "class", "job", "game", "city", "pet")
QUESTIONS = [
    form.format(it) for form in ("What kind of {} do I enjoy most?", "Which {} was I talking about?") for it in THINGS
]
STATEMENTS = [f"I talked about my {it} with {name} last week." for it in THINGS for name in ("Ann", "Omar")]
VISITORS = [
    form.format(it) for form in ("Is there a {} club for kids?", "When can I try a {} evening?") for it in THINGS
]
DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday")


def seconds(call, *arguments):
    forget_texts()
    start = time.perf_counter()
    call(*arguments)
    return time.perf_counter() - start


def resident():
    """In MB, on Linux."""
    return int(Path("/proc/self/status").read_text().partition("VmRSS:")[2].split()[0]) / 1024


def models_megabytes(texts):
    """Both, with their runtime, after use. It must run before anything else has loaded them."""
    before = resident()
    for question, text in zip(QUESTIONS * 10, texts, strict=False):
        encoder().encode([text]), answers(text, question)
    return resident() - before


def prior_of(size):
    """A table, whose rows are stored without a parse."""
    rows = islice(product(range(1, size), THINGS, DAYS), size)
    lines = (f"| {thing} workshop {room} | {day} | room {room}, for ages {room % 60} up |" for room, thing, day in rows)
    return "\n".join(["| Event | Day | Where |", "|---|---|---|", *lines])


def fill(url, texts):
    vectors, now = list(map(packed, encoder().encode(texts))), datetime.now(timezone.utc)
    with Database(url).transaction() as connection:
        for size in SIZES:
            for number in range(size):
                text, vector = f"{texts[number % len(texts)]} ({number})", vectors[number % len(texts)]
                fact = Fact(Frame("", sentence=text), now, str(number), passage=Passage(text), vector=vector)
                Store(connection, user_owner(str(size))).add(fact, 1)


def ratios(url, texts, parser):
    """Each with its aim."""
    fill(url, texts)
    bot, informed, rows = Clarque(store=url), [Clarque(prior_of(size), store=url) for size in TEXT_SIZES], []
    for question, visitors, statement in zip(QUESTIONS, VISITORS, STATEMENTS, strict=True):
        rows.append(
            [
                *(seconds(bot.reply, str(size), question) for size in SIZES),
                *(seconds(it.reply, "visitor", visitors) for it in informed),
                seconds(bot.reply, "new", statement),
                *(seconds(parser, it) for it in (question, visitors, statement)),
            ]
        )
    small, large, small_prior, large_prior, told, *parses = map(statistics.median, zip(*rows[WARM_UP:], strict=True))
    return {
        "a statement / a parse": (told / parses[2], 2.5),
        "a question among a user's 1,000 / a parse": (small / parses[0], 12),
        "among a user's 10,000 / among 1,000": (large / small, 2),
        "a question among the prior's 100 / a parse": (small_prior / parses[1], 12),
        "among the prior's 20,000 / among 100": (large_prior / small_prior, 1.5),
    }


def main(data, stores):
    lines = (data / "chat.jsonl").read_text(encoding="utf-8").split("\n")
    texts = [json.loads(line)["text"] for line in lines[:500]]
    figures, parser = {"MB for the two models": (models_megabytes(texts), 150)}, spacy.load(MODEL)
    for store in stores:
        with ExitStack() as stack:
            if store == "sqlite":
                url = f"sqlite:///{stack.enter_context(tempfile.TemporaryDirectory(dir='.'))}/facts.db"
            else:
                url = stack.enter_context(services.postgres()).url()
            figures |= {f"{store}, {name}": it for name, it in ratios(url, texts, parser).items()}
    for name, (figure, aim) in figures.items():
        print(f"{name}: {figure:.2f} (aim {aim})")
    return int(any(figure > aim for figure, aim in figures.values()))


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    options.add_argument("data", type=Path)
    options.add_argument("--stores", nargs="+", choices=STORES, default=STORES)
    sys.exit(main(**vars(options.parse_args())))
