"""Learning from clarifications: the bot serves customers, is retrained on what they picked, and asks less.

    python benchmarks/learning.py FOLDER

FOLDER holds banking77-train.jsonl and banking77-test.jsonl (`text`, `intent`). The bot starts from ten examples an
intent, and the other training rows are its customers. Retraining adds what an export of resolved clarifications
gives: the first message's text with the intent picked, only where the bot asked and offered the right one. A message
that was accepted in silence adds nothing, right or wrong. The test rows are never learnt from.
"""

import argparse
import tempfile
from pathlib import Path

import yaml
from customers import EXAMPLE_CONFIG, detected, figures, first_of_each, read_rows, train

FIRST_EXAMPLES = 10


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    rows, tests = (read_rows(folder / f"banking77-{part}.jsonl") for part in ("train", "test"))
    examples, customers = first_of_each(rows, FIRST_EXAMPLES)
    config = yaml.safe_load(EXAMPLE_CONFIG.read_text(encoding="utf-8"))
    with tempfile.TemporaryDirectory() as scratch:
        parse, _ = train(config, examples, Path(scratch, "before"))
        before = [detected(parse(row.text)) for row in tests]
        print(f"before, {len(examples)} examples: {figures(tests, before)}", flush=True)

        clarified = [
            row for row in customers if (turn := detected(parse(row.text))).asks and row.intent in turn.intents
        ]
        print(f"{len(customers)} customers resolved {len(clarified)} clarifications", flush=True)

        parse, _ = train(config, examples + clarified, Path(scratch, "after"))
        after = [detected(parse(row.text)) for row in tests]
        print(f"after, {len(examples) + len(clarified)} examples: {figures(tests, after)}")
    print(f"questions fell by {1 - sum(turn.asks for turn in after) / sum(turn.asks for turn in before):.0%}")


if __name__ == "__main__":
    main()
