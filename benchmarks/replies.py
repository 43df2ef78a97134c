"""Accuracy and speed of read_reply on replies from the Schema-Guided Dialogue data set.

    python benchmarks/replies.py FOLDER

FOLDER holds offers.jsonl (`reply`, `options`, `gold_option`) and confirmations.jsonl (`reply`, `gold`).
"""

import argparse
import json
import statistics
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

from rasa_clarque import read_reply
from rasa_clarque.language.replies import Reading

Row = dict[str, Any]


def judge_offer(row: Row, reading: Reading) -> str:
    picked = [row["options"][index] for index in reading.picks]
    wanted = [row["gold_option"]] if row["gold_option"] else []
    return "right" if picked == wanted else "wrong" if picked else "not understood"


def judge_confirmation(row: Row, reading: Reading) -> str:
    return "right" if reading.kind == row["gold"] else "wrong" if reading.kind in ("yes", "no") else "not understood"


def measure(file: Path, judge: Callable[[Row, Reading], str]) -> str:
    rows = [json.loads(line) for line in file.read_text(encoding="utf-8").split("\n") if line]
    tally, times = Counter[str](), []
    for row in rows:
        start = time.perf_counter()
        reading = read_reply(row["reply"], row.get("options", ()))
        times.append(1000 * (time.perf_counter() - start))
        tally[judge(row, reading)] += 1
    shares = ", ".join(f"{name} {tally[name] / len(rows):.1%}" for name in ("right", "wrong", "not understood"))
    speed = f"median {statistics.median(times):.2f} ms, 95th percentile {statistics.quantiles(times, n=20)[-1]:.2f} ms"
    return f"{file.stem} ({len(rows)}): {shares}; {speed}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    read_reply("a puppy", ["Dog", "Cat"])  # loads the reader
    print(measure(folder / "offers.jsonl", judge_offer))
    print(measure(folder / "confirmations.jsonl", judge_confirmation))


if __name__ == "__main__":
    main()
