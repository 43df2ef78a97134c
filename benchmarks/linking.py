"""The time of a turn that links a name, against 100 instances and against 100,000.

    python benchmarks/linking.py

Both bots hear the same generated conversations, turn about. It exits 1 if the ratio is above 1.5.
"""

import csv
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from rasa_clarque import Clarque

SIZES, MOST_RATIO = (100, 100_000), 1.5
ONTOLOGY = """
types:
  product:
    properties:
      price: {type: number}
      colour: {type: text}
  lamp: {is_a: product}
  chair: {is_a: product}
  purchase:
    properties:
      item: {type: product}
      quantity: {type: number}
sources: [products.csv]
tasks:
  buy: {builds: purchase, confirm: false, words: [buy]}
"""


def names(count: int) -> list[str]:
    """A smaller catalogue is the start of a larger one."""
    chance, found = random.Random(1), dict[str, None]()
    while len(found) < count:
        words = ("".join(chance.choice("bdfgklmnprstvz") + chance.choice("aeiou") for _ in range(3)) for _ in range(2))
        found[" ".join(words).title()] = None
    return list(found)


def catalogue(folder: Path, size: int) -> Path:
    """Each name is borne by a lamp and by a chair."""
    with (folder / "products.csv").open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["id", "is_a", "label", "about", "price", "colour"])
        for number, name in enumerate(names(size // 2)):
            for kind in ("lamp", "chair"):
                colour = ("red", "green", "blue")[number % 3]
                rows.writerow([f"{kind}{number}", kind, name, f"the {colour} {kind}", 10 + number % 90, colour])
    (folder / "ontology.yml").write_text(ONTOLOGY, encoding="utf-8")
    return folder / "ontology.yml"


def conversation(name: str) -> list[tuple[str, str]]:
    """Messages, each with words that its reply must have."""
    return [
        (f"Tell me about {name}", "lamp or the"),
        ("the chair", "chair"),
        ("How much is it?", "price"),
        (f"What colour is {name[:3]}{name[4]}{name[3]}{name[5:]}?", f"colour of {name}"),
        (f"I want to buy {name}", "quantity"),
        ("two", "is done"),
    ]


def main() -> int:
    bots, times = {}, {size: list[float]() for size in SIZES}
    for size in SIZES:
        with tempfile.TemporaryDirectory() as folder:
            file, start = catalogue(Path(folder), size), time.perf_counter()
            bots[size] = Clarque(ontology=file)
            bots[size].reply("warm", "What is a lamp?")
            print(f"{size:,} instances: ready in {time.perf_counter() - start:.1f} s")
    for number, name in enumerate(names(SIZES[0] // 2)):
        for message, wanted in conversation(name):
            for size in SIZES[:: 1 if number % 2 else -1]:
                start = time.perf_counter()
                reply = bots[size].reply(name, message)
                times[size].append(1000 * (time.perf_counter() - start))
                if wanted not in reply.text:
                    raise SystemExit(f"{size:,} instances: {message!r} got {reply.text!r}")
    ratios = []
    for name, average in (("median", statistics.median), ("mean", statistics.mean)):
        small, large = (average(times[size]) for size in SIZES)
        ratios.append(large / small)
        print(f"{name} of {len(times[SIZES[0]])} turns: {small:.1f} ms and {large:.1f} ms, ratio {ratios[-1]:.2f}")
    return max(ratios) > MOST_RATIO


if __name__ == "__main__":
    sys.exit(main())
