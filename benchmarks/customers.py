"""What the intent benchmarks share: labelled messages, a model trained by Rasa, and a customer who answers it."""

import asyncio
import json
import logging
import os
import re
import resource
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

EXAMPLE_CONFIG = Path(__file__).parents[1] / "config.yml"
OUT_OF_SCOPE = "oos"

Parsed = dict[str, Any]


@dataclass(frozen=True)
class Row:
    text: str
    intent: str
    traffic: bool = False


@dataclass(frozen=True)
class Turn:
    """The bot acts on its one intent, or asks and offers these."""

    asks: bool
    intents: Sequence[str]


def read_rows(file: Path) -> list[Row]:
    return [Row(**json.loads(line)) for line in file.read_text(encoding="utf-8").split("\n") if line]


def first_of_each(rows: Iterable[Row], count: int) -> tuple[list[Row], list[Row]]:
    """The first rows of each intent, and the others."""
    seen, first, others = Counter[str](), [], []
    for row in rows:
        seen[row.intent] += 1
        (first if seen[row.intent] <= count else others).append(row)
    return first, others


def train(config: dict[str, Any], rows: Iterable[Row], folder: Path) -> tuple[Callable[[str], Parsed], float]:
    """A parser from `rasa train nlu`, and the processor seconds that it took. Rasa's cache is kept in `folder`."""
    examples = defaultdict(str)
    for row in rows:
        text = re.sub(r"[\s\[\](){}]+", " ", row.text).strip()  # not annotations
        examples[row.intent, row.traffic] += f"- {text}\n"
    blocks = [
        {"intent": intent, "examples": lines} | ({"metadata": {"clarque": "traffic"}} if traffic else {})
        for (intent, traffic), lines in examples.items()
    ]
    nlu = {"version": "3.1", "nlu": blocks}
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "nlu.yml").write_text(yaml.safe_dump(nlu), encoding="utf-8")
    (folder / "config.yml").write_text(yaml.safe_dump(config), encoding="utf-8")
    os.environ["RASA_TELEMETRY_ENABLED"] = "false"
    command = [sys.executable, "-m", "rasa", "train", "nlu", "-u", "nlu.yml", "--fixed-model-name", "model"]
    before = _child_seconds()
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if done.returncode:
        raise SystemExit(f"rasa train nlu failed: {done.stderr[-2000:]}")
    seconds = _child_seconds() - before
    return _parser(folder / "models" / "model.tar.gz"), seconds


def _child_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _parser(model: Path) -> Callable[[str], Parsed]:
    import structlog
    from rasa.core.agent import Agent

    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger(logging.WARNING))
    agent, loop = Agent.load(str(model)), asyncio.new_event_loop()
    return lambda text: loop.run_until_complete(agent.parse_message(text))


def detected(parsed: Parsed) -> Turn:
    verdict = parsed["clarque"]["intent"]
    return (
        Turn(False, [parsed["intent"]["name"]]) if verdict["decision"] == "accept" else Turn(True, verdict["options"])
    )


def figures(rows: Sequence[Row], turns: Sequence[Turn]) -> str:
    """The customer picks the right intent whenever it is offered, and never rephrases."""
    inside = [(row, turn) for row, turn in zip(rows, turns, strict=True) if row.intent != OUT_OF_SCOPE]
    marks = {
        "resolved": [row.intent in turn.intents for row, turn in inside],
        "asked": [turn.asks for _, turn in inside],
        "silently wrong": [not turn.asks and row.intent not in turn.intents for row, turn in inside],
        "out of scope accepted": [not t.asks for row, t in zip(rows, turns, strict=True) if row.intent == OUT_OF_SCOPE],
    }
    return ", ".join(f"{name} {sum(each) / len(each):.1%}" for name, each in marks.items() if each)
