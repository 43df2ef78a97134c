"""The questions that a retrieval task asks, against the optimal decision tree.

    python benchmarks/retrieval.py

For each generated catalogue, a truthful user talks to the bot once for each item. The optimum comes from a search of
all trees over the same properties. It exits 1 if the bot needs over half a question more, on average.
"""

import json
import random
import statistics
import sys
import tempfile
from collections import defaultdict
from functools import cache
from pathlib import Path

from rasa_clarque import Clarque

SIZES, CATALOGUES, MOST_EXCESS = (4, 8, 16, 24, 32), 12, 0.5
PROPERTIES = {
    "colour": ("red", "green", "blue", "black"),
    "fabric": ("wool", "cotton", "linen"),
    "pattern": ("striped", "dotted", "checked"),
    "season": ("summer", "winter"),
    "hood": (True, False),
    "zip": (True, False),
    "lining": (True, False),
}

Item = tuple[str | bool, ...]


def generate(size: int, chance: random.Random) -> list[Item]:
    """Values are skewed, and differently in each catalogue, so that the order of the questions matters."""
    skews = [[0.1 + chance.random() ** 2 for _ in values] for values in PROPERTIES.values()]
    items: dict[Item, None] = {}
    while len(items) < size:
        items[tuple(chance.choices(each, skew)[0] for each, skew in zip(PROPERTIES.values(), skews, strict=True))] = (
            None
        )
    return list(items)


@cache
def fewest(items: tuple[Item, ...]) -> int:
    """The questions that the best tree asks, summed over the items."""
    costs = []
    for index in range(len(PROPERTIES)):
        parts = defaultdict(list)
        for item in items:
            parts[item[index]].append(item)
        if len(parts) > 1:
            costs.append(len(items) + sum(fewest(tuple(part)) for part in parts.values()))
    return min(costs, default=0)


def shop(items: list[Item]) -> Clarque:
    kinds = {name: "boolean" if True in values else name for name, values in PROPERTIES.items()}
    types: dict[str, object] = {"coat": {"properties": kinds}}
    for name in set(kinds.values()) - {"boolean"}:
        types |= {name: {}} | {str(value): {"is_a": name} for value in PROPERTIES[name]}
    instances = {
        f"coat_{number}": {"is_a": "coat", "properties": dict(zip(PROPERTIES, item, strict=True))}
        for number, item in enumerate(items)
    }
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "ontology.yml")
        tasks = {"find": {"finds": "coat"}}
        file.write_text(json.dumps({"types": types, "instances": instances, "tasks": tasks}), encoding="utf-8")
        return Clarque(ontology=file)


def questions(bot: Clarque, number: int, item: Item) -> int:
    reply, count = bot.reply(str(number), "Find me a coat"), 0
    while reply.kind == "question":
        value = next(value for name, value in zip(PROPERTIES, item, strict=True) if name in reply.text.lower())
        reply, count = bot.reply(str(number), {True: "yes", False: "no"}.get(value, value)), count + 1
    if (reply.result or {}).get("id") != f"coat_{number}":
        raise SystemExit(f"Looking for {item}, the bot said {reply.text!r}")
    return count


def main() -> int:
    chance, worst = random.Random(1), 0.0
    for size in SIZES:
        asked, best = [], []
        for items in (generate(size, chance) for _ in range(CATALOGUES)):
            bot = shop(items)
            asked.append(statistics.mean(questions(bot, number, item) for number, item in enumerate(items)))
            best.append(fewest(tuple(items)) / size)
        excess = [mine - least for mine, least in zip(asked, best, strict=True)]
        worst = max(worst, statistics.mean(excess))
        print(
            f"{size} items: {statistics.mean(asked):.2f} questions, optimum {statistics.mean(best):.2f}; "
            f"{max(excess):.2f} more in the worst catalogue"
        )
    return worst > MOST_EXCESS


if __name__ == "__main__":
    sys.exit(main())
