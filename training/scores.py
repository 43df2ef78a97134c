"""Runs the exported weights on held-out examples, to calibrate them and to measure them."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from rasa_clarque.language.reader.network import Chances, Network, tokeniser
from rasa_clarque.language.reader.outputs import OUTPUTS, Call
from rasa_clarque.language.reader.tokens import MOST_IN_MESSAGE
from training.examples import Example, Label

TEMPERATURES = np.arange(0.8, 3.01, 0.05)


@dataclass(frozen=True)
class Judged:
    """Every held-out judgement of one output: a message, a pair, a clause or a value to a row."""

    chances: Chances
    allowed: np.ndarray  # true where the row's label allows the class

    def tempered(self, temperature: float) -> "Judged":
        odds = self.chances ** (1 / temperature)
        return Judged(odds / odds.sum(axis=1, keepdims=True), self.allowed)

    @property
    def surprise(self) -> float:
        return float(-np.log((self.chances * self.allowed).sum(axis=1) + 1e-9).mean())

    def sides(self, call: Call) -> tuple[Chances, Chances]:
        """The call's chance in the rows where it is surely true, and in those where it is surely false."""
        inside = np.array([name in call.value.classes for name in OUTPUTS[call.value.output]])
        chances = self.chances[:, inside].sum(axis=1)
        return chances[~self.allowed[:, ~inside].any(axis=1)], chances[~self.allowed[:, inside].any(axis=1)]


def judged(network: Network, examples: list[Example]) -> dict[str, Judged]:
    rows: dict[str, list[tuple[Chances, Label]]] = defaultdict(list)
    for example in examples:
        tokens = tokeniser().tokens(example.message).cut(0, MOST_IN_MESSAGE)
        scores = network.run(example.kind, example.first, tokens)
        for output, label in example.labels.items():
            if output != "stance" or example.first:
                rows[output].append((scores.pair[output], label))
        for output in {it.output for it in example.stretches}:
            labels = [example.label_at(output, start) for start in tokens.starts]
            for label, run in groupby(range(len(labels)), key=labels.__getitem__):
                chances = scores.tokens[output][list(run)].mean(axis=0)
                if label and output != "use":
                    rows[output].append((chances, label))
                elif label and "none" not in label:  # A use is asked only of a value.
                    rows[output].append((np.append(0, chances[1:] / chances[1:].sum()), label))
    return {
        output: Judged(
            np.array([chances for chances, _ in its]),
            np.array([[name in label for name in OUTPUTS[output]] for _, label in its]),
        )
        for output, its in rows.items()
    }


def calibration(tuning: dict[str, Judged]) -> dict[str, dict[str, float]]:
    """A temperature for each output, and then for each call the lowest threshold that keeps to its false alarms."""
    temperatures = {
        output: round(float(min(TEMPERATURES, key=lambda it: rows.tempered(it).surprise)), 2)
        for output, rows in tuning.items()
    }
    thresholds = {}
    for call in (it for it in Call if it.value.output in tuning):
        event = call.value
        _, false = tuning[event.output].tempered(temperatures[event.output]).sides(call)
        thresholds[call.name] = round(max(event.floor, float(np.quantile(false, 1 - event.false_alarms))), 4)
    return {"temperatures": temperatures, "thresholds": thresholds}
