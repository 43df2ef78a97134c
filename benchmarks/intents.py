"""The ambiguity detector beside stock Rasa: requests resolved, questions asked, silent mistakes, training time.

    python benchmarks/intents.py FOLDER
    python benchmarks/intents.py FOLDER --data clinc150 --sides example

FOLDER holds DATA-train.jsonl and DATA-test.jsonl (`text`, `intent`; the intent `oos` is out of scope).
The sides are `stock` (Rasa's default pipeline and its two-stage fallback), `diet` (the same pipeline with the
detector after it) and `example` (this project's config.yml). After `stock`, `diet` finds DIET in Rasa's cache,
so both judge the same classifier, and its time leaves DIET out.
"""

import argparse
import tempfile
from importlib.resources import files
from pathlib import Path
from typing import Any

import yaml
from customers import EXAMPLE_CONFIG, Parsed, Turn, detected, figures, first_of_each, read_rows, train

SIDES = ("stock", "diet", "example")


def config_of(side: str) -> dict[str, Any]:
    if side == "example":
        return yaml.safe_load(EXAMPLE_CONFIG.read_text(encoding="utf-8"))
    default = files("rasa").joinpath("engine/recipes/config_files/default_config.yml")
    config = {**yaml.safe_load(default.read_text(encoding="utf-8")), "assistant_id": "benchmark"}
    if side == "diet":
        config["pipeline"].append({"name": "rasa_clarque.components.AmbiguityDetector"})
    return config


def two_stage_fallback(parsed: Parsed) -> Turn:
    """On a fallback, Rasa asks the user to affirm the best real intent."""
    first, second, *_ = (intent["name"] for intent in parsed["intent_ranking"])
    return Turn(True, [second]) if first == "nlu_fallback" else Turn(False, [first])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--data", default="banking77")
    parser.add_argument("--examples", type=int, default=10, help="for each intent; 0 is all")
    parser.add_argument("--sides", nargs="+", choices=SIDES, default=SIDES)
    parser.add_argument("--keep", type=Path, help="keep the models and Rasa's cache here")
    args = parser.parse_args()
    rows, tests = (read_rows(args.folder / f"{args.data}-{part}.jsonl") for part in ("train", "test"))
    examples, _ = first_of_each(rows, args.examples or len(rows))
    print(f"{args.data}: {len(examples)} examples, {len(tests)} messages")
    with tempfile.TemporaryDirectory() as scratch:
        for side in args.sides:
            parse, seconds = train(config_of(side), examples, args.keep or Path(scratch))
            read = two_stage_fallback if side == "stock" else detected
            turns = [read(parse(row.text)) for row in tests]
            print(f"{side}: {figures(tests, turns)}; training {seconds:.0f} processor seconds", flush=True)


if __name__ == "__main__":
    main()
