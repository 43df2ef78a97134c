"""The detector on what customers typed to live bots, before and after it is given a labelled log.

    python benchmarks/traffic.py FOLDER

FOLDER holds HINT3 as traffic-train.jsonl (the owners' examples), traffic-log.jsonl and traffic-test.jsonl, each with
`bot`, `text` and `intent`; the intent `oos` is out of scope. The pipeline is this project's config.yml.
"""

import argparse
import json
import tempfile
from pathlib import Path
from statistics import mean

import yaml
from customers import EXAMPLE_CONFIG, Row, train

from rasa_clarque.ambiguity.intent_rules import OUT_OF_SCOPE
from rasa_clarque.components.trained import opened
from rasa_clarque.evaluation.replay.logged_messages import Logged
from rasa_clarque.evaluation.replay.outcomes import Kind, Replayed, replay, tally


def rows_by_bot(file: Path, *, traffic: bool = False) -> dict[str, list[Row]]:
    rows: dict[str, list[Row]] = {}
    for row in map(json.loads, filter(None, file.read_text(encoding="utf-8").split("\n"))):
        intent = OUT_OF_SCOPE if row["intent"] == "oos" else row["intent"]
        rows.setdefault(row["bot"], []).append(Row(row["text"], intent, traffic))
    return rows


def figures(rows: list[Replayed]) -> str:
    it = tally(rows, lambda row: row.outcome)
    declined = mean(row.outcome.kind is Kind.DECLINED for row in rows if row.label == OUT_OF_SCOPE)
    options = mean(len(row.outcome.intents) for row in rows if row.outcome.kind is Kind.ASKED)
    return (
        f"resolved {it.resolved / it.in_scope:.1%}, asked {it.asked / it.messages:.1%}, silently wrong "
        f"{it.silently_wrong / it.messages:.1%}, out of scope declined {declined:.1%}, {options:.1f} options"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--bots", nargs="+", help="only these")
    args = parser.parse_args()
    own, log, tests = (
        rows_by_bot(args.folder / f"traffic-{part}.jsonl", traffic=part == "log") for part in ("train", "log", "test")
    )
    config = yaml.safe_load(EXAMPLE_CONFIG.read_text(encoding="utf-8"))
    for name, logged in (("the owners' examples", {}), ("with the log", log)):
        rows = []
        for bot in args.bots or own:
            with tempfile.TemporaryDirectory() as scratch:
                train(config, own[bot] + logged.get(bot, []), Path(scratch))
                with opened(Path(scratch, "models")) as model:
                    rows += replay((Logged(it.text, it.intent) for it in tests[bot]), model.replayed)
        print(f"{name}: {figures(rows)}", flush=True)


if __name__ == "__main__":
    main()
