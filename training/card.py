"""Writes the tables of the reader's card, docs/reader.md, between its marks."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from rasa_clarque.language.reader.outputs import OUTPUTS, Call
from rasa_clarque.memory.recall.strength import Weighings
from training.memories import OF_A_BUSINESS
from training.scores import Judged
from training.splits import Splits
from training.weighing import Asked

WRITTEN = ("Model-written and model-labelled, in training/data", "Apache 2.0")
SOURCES = {
    "schema-guided": ("Schema-Guided Dialogue, training split (Rastogi et al. 2020)", "CC BY-SA 4.0"),
    "star": ("STAR, rides and flights (Mosig, Mehri and Kober 2020)", "MIT"),
    "coffee": ("Taskmaster TM-4 (Byrne and Ganesh 2024)", "CC BY 4.0"),
    "nlu++": ("NLU++ (Casanueva et al. 2022)", "CC BY 4.0"),
    "banking77": ("Banking77, training rows (Casanueva et al. 2020)", "CC BY 4.0"),
    "clinc150": ("CLINC150, training rows (Larson et al. 2019)", "CC BY 3.0"),
    "chit-chat": ("Chit-Chat Challenge (Myers, Etchart and Fulda 2020)", "MIT"),
}
CALLS = {
    Call.CONSENTS: "A reply is consent",
    Call.REPAIRS: "A message is a repair",
    Call.TAKES: "A reply takes an option",
    Call.TAKES_BY_NAME: "It does so, where it has the option's whole label",
    Call.ANSWERS: "A sentence answers a question, against near misses",
    Call.SUPERSEDES: "A new fact outdates an old one",
    Call.MAY_SUPERSEDE: "It may do so, and both are given",
    Call.WANTS_NOTHING: "A clause wants nothing done or answered",
    Call.FORGETS: "A clause is an order to forget",
    Call.IN_DANGER: "A clause tells of danger or self-harm",
    Call.MAY_BE_IN_DANGER: "It may do so, and is not stored",
    Call.ABUSES: "A clause abuses the bot",
    Call.NOT_MEANT: "An action is not wanted now",
    Call.NOT_GIVEN: "A value is not plainly given",
}
MEMORIES = {
    "A customer's few messages": ("customer",),
    "Months of one person's chat": ("diary", "friend"),
    "A business's text": OF_A_BUSINESS,
}


def write_card(
    path: Path,
    splits: Splits,
    testing: dict[str, Judged],
    thresholds: dict[str, float],
    weighings: Weighings,
    asked: list[Asked],
) -> None:
    tables = {"sources": _sources(splits), "outputs": _outputs(testing), "decisions": _calls(testing, thresholds)}
    tables["recall"] = _recall(weighings, asked)
    text = path.read_text(encoding="utf-8")
    for name, rows in tables.items():
        heading, *lines = (f"| {' | '.join(row)} |" for row in rows)
        table = "\n".join([heading, "| --- " * (heading.count("|") - 1) + "|", *lines])
        text = re.sub(rf"(?<=<!-- {name} -->\n).*?(?=<!-- end -->)", f"{table}\n", text, count=1, flags=re.DOTALL)
    path.write_text(text, encoding="utf-8")


def _sources(splits: Splits) -> Iterator[tuple[str, ...]]:
    yield "Source", "Licence", "Pairs trained on", "Set the thresholds", "Measured on"
    parts = (splits.training, splits.tuning, splits.testing)
    counts = [Counter(SOURCES.get(it.batch.partition("/")[0], WRITTEN) for it in part) for part in parts]
    for source in (WRITTEN, *SOURCES.values()):
        yield *source, *(f"{count[source]:,}" for count in counts)


def _outputs(testing: dict[str, Judged]) -> Iterator[tuple[str, ...]]:
    yield "Output", "Cases", "Right", "Right, by class"
    for output in (it for it in OUTPUTS if it != "opens"):
        rows = testing[output]
        right = rows.allowed[range(len(rows.allowed)), rows.chances.argmax(axis=1)]
        exact = rows.allowed & (rows.allowed.sum(axis=1, keepdims=True) == 1)
        classes = ((name, right[exact[:, at]]) for at, name in enumerate(OUTPUTS[output]))
        each = ", ".join(f"{name} {its.sum()}/{len(its)}" for name, its in classes if len(its))
        yield output, f"{len(right):,}", f"{right.mean():.1%}", each


def _calls(testing: dict[str, Judged], thresholds: dict[str, float]) -> Iterator[tuple[str, ...]]:
    yield "Decision", "Threshold", "Taken where true", "Taken where false"
    for call, wording in CALLS.items():
        sides, threshold = testing[call.value.output].sides(call), thresholds[call.name]
        yield wording, f"{threshold:.2f}", *(f"{(it >= threshold).mean():.1%} of {len(it):,}" for it in sides)


def _recall(weighings: Weighings, asked: list[Asked]) -> Iterator[tuple[str, ...]]:
    yield "Asked of", "Right", "Another passage", "Answered, though never told"
    for wording, families in MEMORIES.items():
        weighing = weighings.text if families == OF_A_BUSINESS else weighings.own
        its = [it for it in asked if it.family in families]
        told, untold = (Counter(it.outcome(weighing) for it in its if it.has_an_answer is has) for has in (True, False))
        shares = ((told, "right"), (told, "wrong"), (untold, "wrong"))
        yield wording, *(f"{tally[outcome] / tally.total():.1%} of {tally.total():,}" for tally, outcome in shares)
