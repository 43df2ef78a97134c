"""Which examples are trained on, which set the thresholds, and which give the card's figures."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

from training.corpora import json_lines
from training.examples import Example

FEWEST_BATCHES = 7  # in a family, below which all are trained on
# Each of these files mixes many trades, or is there to teach one thing.
NEVER_HELD_OUT = ("acts/", "answers/trades", "messages/extra")
BATCHES_FOR_ONE_HELD_OUT = 16
MEMORIES_FOR_ONE_HELD_OUT = 10  # The weights of recall are fitted to these too.
SHORT = 3  # words: everybody writes "yes please"


@dataclass(frozen=True)
class Splits:
    training: list[Example]
    tuning: list[Example]
    testing: list[Example]


def split(examples: list[Example]) -> Splits:
    """A family is a source, or the files that share a prefix. Each gives whole batches to tuning and to testing."""
    families = defaultdict(set)
    for batch in {it.batch for it in examples if not it.batch.startswith(NEVER_HELD_OUT)}:
        source, name = batch.split("/")
        families[source, name.partition("-")[0] if "-" in name and source in ("messages", "answers") else ""].add(batch)
    tuning, testing = set(), set()
    for (source, _), batches in families.items():
        if len(batches) >= FEWEST_BATCHES:
            shuffled = sorted(batches, key=lambda it: crc32(it.encode()))
            share = MEMORIES_FOR_ONE_HELD_OUT if source == "answers" else BATCHES_FOR_ONE_HELD_OUT
            size = max(1, len(batches) // share)
            tuning.update(shuffled[:size])
            testing.update(shuffled[size : 2 * size])
    return Splits(
        [it for it in examples if it.batch not in tuning and it.batch not in testing],
        [it for it in examples if it.batch in tuning],
        [it for it in examples if it.batch in testing],
    )


def without_benchmarks(examples: list[Example], folder: Path) -> list[Example]:
    """Every JSON Lines file in the folder that is no training set is a benchmark, whose messages are left out."""
    rows = [row for path in folder.glob("*.jsonl") if not path.stem.endswith("-train") for row in json_lines(path)]
    texts = {row[key].lower().strip() for row in rows for key in ("reply", "text") if key in row}
    pairs = {(row.get("question") or row.get("asked"), row["reply"]) for row in rows if "reply" in row}

    def is_benchmarked(example: Example) -> bool:
        said = example.message.lower().strip()
        return (example.first, example.message) in pairs or (len(said.split()) > SHORT and said in texts)

    return [it for it in examples if not is_benchmarked(it)]
