"""Builds language/data/tables/abuse.tsv: a linear head over sentence vectors that tells abuse of the bot.

    python scripts/build_abuse.py FOLDER

It needs the chitchat-dataset package (Myers, Etchart and Fulda 2020), whose messages stand for ordinary talk.
FOLDER holds clinc150-train.jsonl (Larson et al. 2019) and banking77-train.jsonl (Casanueva et al. 2020), with one
{"text": ...} to a line: they stand for ordinary requests. The examples in scripts/data are model-written.
"""

import json
import random
import sys
from pathlib import Path

import numpy as np
from chitchat_dataset import Dataset
from sklearn.linear_model import LogisticRegression

from rasa_clarque.language.cues.harm import features, is_addressed
from rasa_clarque.language.lexicon import TABLES

DATA = Path(__file__).with_name("data")
TRAINED_ON, CALIBRATED_ON = 5000, 4000
FLAGGED = 0.01  # of the ordinary messages that address somebody
NEAR_MISS_WEIGHT = 6


def examples(name: str) -> list[str]:
    return (DATA / name).read_text(encoding="utf-8").splitlines()


if __name__ == "__main__":
    chat = sorted({it["text"] for talk in Dataset().values() for turn in talk["messages"] for it in turn})
    chat = random.Random(0).sample([text for text in chat if is_addressed(text)], TRAINED_ON + CALIBRATED_ON)
    files = (Path(sys.argv[1], f"{name}-train.jsonl") for name in ("clinc150", "banking77"))
    requests = (json.loads(line)["text"] for file in files for line in file.read_text(encoding="utf-8").splitlines())
    groups = examples("abusive.txt"), examples("not_abusive.txt"), [*filter(is_addressed, requests)], chat[:TRAINED_ON]
    sizes = [len(group) for group in groups]
    rows = [features(text) for group in groups for text in group]
    head = LogisticRegression(C=10, max_iter=1000)
    head.fit(rows, np.repeat([1, 0, 0, 0], sizes), np.repeat([3, NEAR_MISS_WEIGHT, 2, 1], sizes))
    threshold = np.quantile([features(text) @ head.coef_[0] for text in chat[TRAINED_ON:]], 1 - FLAGGED)
    weights = "\t".join(f"{weight:.3f}" for weight in head.coef_[0])
    (TABLES / "abuse.tsv").write_text(f"weights\t{weights}\nthreshold\t{threshold:.3f}\n", encoding="utf-8")
