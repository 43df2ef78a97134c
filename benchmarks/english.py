"""How well memory reads English: simulated stories, real sentences, and real chat.

    python benchmarks/english.py DATA

DATA holds three files of JSON Lines: babi.jsonl ("lines", each with "say", or "ask" and "answer"), roles.jsonl
("sentence", "question", "answers") and chat.jsonl ("text").
"""

import argparse
import json
import re
from collections import Counter
from pathlib import Path

from rasa_clarque import Clarque
from rasa_clarque.language.lexicon import function_words

CONVERSATION = 20
IDLE = function_words("article") | {"to", "of", "in", "on", "at", "by", "for", "with", "from"}
NEWEST_ONLY = 5  # the bAbI task that wants the latest gift, and not all of them


def read(path):
    with path.open(encoding="utf-8", newline="\n") as lines:
        return [json.loads(line) for line in lines]


def content(*phrases):
    return set(re.findall(r"[a-z0-9]+", " ".join(phrases).lower())) - IDLE


def stories(bot, rows):
    for user, story in enumerate(rows):
        for line in story["lines"]:
            values = bot.reply(f"story {user}", line.get("ask") or line["say"]).values
            if "ask" in line:
                given = values[:1] if story["task"] == NEWEST_ONLY else values
                yield "right" if content(*given) == content(line["answer"]) else "not right"


def sentences(bot, rows):
    """An answer is right if it shares half its words, or more, with one that people gave."""
    for user, row in enumerate(rows):
        bot.reply(f"sentence {user}", re.sub(r" ([,.;:!?%)]|'s\b|n't\b)", r"\1", row["sentence"]))
        given = content(*bot.reply(f"sentence {user}", row["question"]).values[:1])
        overlap = max(len(given & gold) / max(len(given | gold), 1) for gold in map(content, row["answers"]))
        yield "right" if overlap >= 0.5 else "wrong" if given else "no answer"


def chat(bot, rows):
    for number, row in enumerate(rows):
        yield bot.reply(f"chat {number // CONVERSATION}", row["text"]).kind.value


def main():
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("data", type=Path)
    folder = arguments.parse_args().data
    for name, outcomes in (("babi", stories), ("roles", sentences), ("chat", chat)):
        tally = Counter(outcomes(Clarque(), read(folder / f"{name}.jsonl")))
        shares = ", ".join(f"{outcome} {count / tally.total():.1%}" for outcome, count in tally.most_common())
        print(f"{name} ({tally.total():,}): {shares}")


if __name__ == "__main__":
    main()
