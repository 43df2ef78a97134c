"""Trains the reader, exports it, sets its thresholds and writes its card. README.md says what FOLDER holds."""

import argparse
import random
from pathlib import Path

from rasa_clarque.language.reader.network import Half, Network
from training.card import write_card
from training.corpora import corpora
from training.examples import Example
from training.export import export, store_with
from training.memories import among, derived
from training.network import train
from training.scores import Judged, calibration, judged
from training.splits import split, without_benchmarks
from training.weighing import asked_of, fit
from training.written import written

CARD = Path(__file__).parents[1] / "docs" / "reader.md"
EPOCHS = {Half.MESSAGES: 4, Half.CANDIDATES: 4}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--train", type=Half, nargs="*", default=[*Half], help="messages, candidates, or neither")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--more", type=int, metavar="EPOCHS", help="go on from the last training, on today's data")
    given = parser.parse_args()

    examples = [*written(), *corpora(given.folder, random.Random(0))]
    splits = split(without_benchmarks(examples, given.folder))
    for half in given.train:
        taught = splits.training + (derived(splits.training) if half is Half.CANDIDATES else [])
        network = train(half, taught, given.more or EPOCHS[half], given.seed, resume=bool(given.more))
        export(network, half.file)
    for half in Half:
        store_with(half.file, temperatures={})
        store_with(half.file, **calibration(_judged(half, splits.tuning)))
    testing = {output: rows for half in Half for output, rows in _judged(half, splits.testing).items()}
    thresholds = {name: it for half in Half for name, it in Network(half.file).thresholds.items()}
    weighings = fit(asked_of(among(splits.tuning)))
    write_card(CARD, splits, testing, thresholds, weighings, asked_of(among(splits.testing)))


def _judged(half: Half, examples: list[Example]) -> dict[str, Judged]:
    return judged(Network(half.file), [it for it in examples if Half.reading(it.kind) is half])


if __name__ == "__main__":
    main()
