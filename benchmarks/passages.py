"""What passages cost, beside a bare spaCy parse of the same message: python benchmarks/passages.py DATA [STORE]

DATA holds chat.jsonl, as for turn.py. The stores of 1,000 and 10,000 sentences repeat 500 of its messages, and the
three kinds of turn take turns. It exits 1 if a ratio of medians is above its aim.
"""

import json
import statistics
import sys
import tempfile
import time
from datetime import datetime, timezone
from pathlib import Path

from rasa_clarque import Clarque
from rasa_clarque.language.frames import Frame
from rasa_clarque.language.model import english
from rasa_clarque.language.vectors import encoder
from rasa_clarque.memory.facts import Fact, Passage, packed
from rasa_clarque.memory.store.database import Database
from rasa_clarque.memory.store.sql import Store, user_owner

SIZES = (1000, 10_000)
THINGS = ("music", "food", "sport", "film", "book", "class", "job", "game", "city", "pet")
QUESTIONS = [
    form.format(it) for form in ("What kind of {} do I enjoy most?", "Which {} was I talking about?") for it in THINGS
]
STATEMENTS = [f"I talked about my {it} with {name} last week." for it in THINGS for name in ("Ann", "Omar")]


def seconds(call, *arguments):
    start = time.process_time() if len(sys.argv) < 3 else time.perf_counter()
    call(*arguments)
    return (time.process_time() if len(sys.argv) < 3 else time.perf_counter()) - start


def fill(url, texts):
    vectors, now = list(map(packed, encoder().encode(texts))), datetime.now(timezone.utc)
    with Database(url).transaction() as connection:
        for size in SIZES:
            for number in range(size):
                text, vector = f"{texts[number % len(texts)]} ({number})", vectors[number % len(texts)]
                fact = Fact(Frame("", sentence=text), now, str(number), passage=Passage(text), vector=vector)
                Store(connection, user_owner(str(size))).add(fact, 1)


def main(folder):
    lines = (Path(sys.argv[1]) / "chat.jsonl").read_text(encoding="utf-8").split("\n")
    url = sys.argv[2] if sys.argv[2:] else f"sqlite:///{folder}/facts.db"
    fill(url, [json.loads(line)["text"] for line in lines[:500]])
    bot, rows = Clarque(store=url), []
    for question, statement in zip(QUESTIONS, STATEMENTS, strict=True):
        asked = [seconds(bot.reply, str(size), question) for size in SIZES]
        rows.append(
            [*asked, seconds(english(), question), seconds(bot.reply, "new", statement), seconds(english(), statement)]
        )
    small, large, parse, told, its_parse = map(statistics.median, zip(*rows[2:], strict=True))
    ratios = {
        "a statement / a parse": (told / its_parse, 2.2),
        "a question among 1,000 / a parse": (small / parse, 12),
        "among 10,000 / among 1,000": (large / small, 2),
    }
    for name, (ratio, aim) in ratios.items():
        print(f"{name}: {ratio:.2f} (aim {aim})")
    return int(any(ratio > aim for ratio, aim in ratios.values()))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(dir=".") as scratch:
        sys.exit(main(scratch))
