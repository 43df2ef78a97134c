"""How many questions the guards on mood and on second requests add to real requests.

    python benchmarks/nagging.py FOLDER

FOLDER holds banking77 and clinc150, each as -train.jsonl and -test.jsonl with `text` and `intent`. Every intent has ten
examples. Every message is given its true intent, and every intent is taken to run a custom action, which is the worst
case. The pieces of a message are served only when the host is sure of each, which adds no question.
"""

import json
import sys
from collections import Counter, defaultdict
from datetime import date
from pathlib import Path

from rasa_clarque.host.manners import manner_of
from rasa_clarque.language.message import read

EXAMPLES = 10


def rows(file: Path) -> list[dict[str, str]]:
    return [json.loads(line) for line in file.read_text(encoding="utf-8").split("\n") if line]


def measure(folder: Path, name: str) -> str:
    examples = defaultdict(list)
    for row in rows(folder / f"{name}-train.jsonl"):
        examples[row["intent"]].append((row["text"], {}))
    manners = {intent: manner_of(its[:EXAMPLES]) for intent, its in examples.items()}
    tests, asked = [row for row in rows(folder / f"{name}-test.jsonl") if row["intent"] in manners], Counter[str]()
    for row in (row for row in tests if manners[row["intent"]].may_act):
        manner = manners[row["intent"]]
        if (mood := read(row["text"], date.today()).unmeant()) and mood not in manner.moods:
            asked[mood.value] += 1
    return f"{name}: {asked.total() / len(tests):.2%} of {len(tests)} messages are asked about, {dict(asked)}"


if __name__ == "__main__":
    for data_set in ("banking77", "clinc150"):
        print(measure(Path(sys.argv[1]), data_set))
