"""A whole turn, with its commit to an SQLite file, beside a bare spaCy parse of the same message.

    python -m benchmarks.turn DATA

DATA holds chat.jsonl: real chat messages, under the key "text". It exits 1 if the ratio of the medians is above 2.
"""

import argparse
import json
import statistics
import sys
import tempfile
import time
from pathlib import Path

import spacy

from benchmarks.caches import forget_texts
from rasa_clarque import Clarque
from rasa_clarque.language.spacy_model import MODEL

MOST_RATIO, CONVERSATION, WARM_UP = 2.0, 20, 100
FACTS = [
    "I parked on level {n} this morning.",
    "Where did I park?",
    "My dentist is Dr. Vale.",
    "Who is my dentist?",
    "I live in Ghent.",
    "I will go.",
    "to the pool",
    "My sister bought {n} chairs.",
    "How many chairs did she buy?",
    "Do I live in Porto?",
]


def seconds(call, *arguments):
    forget_texts()
    start = time.perf_counter()
    call(*arguments)
    return time.perf_counter() - start


def ratio(name, texts, folder):
    bot, parser = Clarque(store=f"sqlite:///{folder}/{name}.db"), spacy.load(MODEL)
    pairs = [(seconds(parser, text), seconds(bot.reply, f"u{n // CONVERSATION}", text)) for n, text in enumerate(texts)]
    parse, turn = (1000 * statistics.median(side) for side in zip(*pairs[WARM_UP:], strict=True))
    print(f"{name}: a parse {parse:.1f} ms, a turn {turn:.1f} ms, ratio {turn / parse:.2f}")
    return turn / parse


def main():
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("data", type=Path)
    lines = (arguments.parse_args().data / "chat.jsonl").read_text(encoding="utf-8").split("\n")
    chat = [json.loads(line)["text"] for line in lines if line]
    facts = [text.format(n=n + 2) for n in range(100) for text in FACTS]
    with tempfile.TemporaryDirectory(dir=".") as folder:  # /tmp may be in memory, where a commit costs nothing
        return int(max(ratio("chat", chat, folder), ratio("facts", facts, folder)) > MOST_RATIO)


if __name__ == "__main__":
    sys.exit(main())
