"""Builds language/data/tables/odds.npz: the weights that say whether a user's sentence answers their question.

    python scripts/build_odds.py

A line in scripts/data/answers is a telling, a question that it answers, and a like question that it does not. They are
model-written and model-labelled. It prints what a threshold lets through, on businesses held out in turn.
"""

import random
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold

from rasa_clarque.language.queries import Query, plain_question
from rasa_clarque.language.relevance import judge
from rasa_clarque.memory.recall.odds import WEIGHTS, encoded, signs

DATA = Path(__file__).with_name("data") / "answers"
KINDS = {"answered": 1, "near miss": 1, "unrelated": 2}  # with their weights: most of what a user has told is unrelated
STATE_SCALE, FREEDOM, FOLDS = 0.1, 0.5, 5


def pairs():
    chance = random.Random(0)
    for file in sorted(DATA.glob("*.txt")):
        for section in file.read_text(encoding="utf-8").split("## ")[1:]:
            business, *lines = section.strip().splitlines()
            rows = [[part.strip() for part in line.split("|")] for line in lines]
            for telling, *questions in rows:
                other = chance.choice([row for row in rows if row[0] != telling])
                for kind, question in zip(KINDS, [*questions, chance.choice(other[1:])], strict=True):
                    yield business, kind, Query(plain_question(question)), telling


def features(query, telling):
    logit, state = judge().read(query.text, telling)
    return signs(query, telling, logit, float(encoded(query.text) @ encoded(telling))), state


def fitted(inputs, scales, kinds):
    """The weights of the raw inputs, and last the bias."""
    mean, factor = inputs.mean(axis=0), scales / inputs.std(axis=0)
    model = LogisticRegression(C=FREEDOM, max_iter=1000)
    model.fit((inputs - mean) * factor, kinds == "answered", [KINDS[kind] for kind in kinds])
    weights = model.coef_[0] * factor
    return np.append(weights, model.intercept_[0] - mean @ weights)


if __name__ == "__main__":
    businesses, kinds, queries, tellings = zip(*pairs(), strict=True)
    plain, states = map(np.array, zip(*map(features, queries, tellings), strict=True))
    inputs, kinds = np.hstack([plain, states]), np.array(kinds)
    scales = np.repeat([1, STATE_SCALE], [plain.shape[1], states.shape[1]])
    odds = np.zeros(len(kinds))
    for seen, held in GroupKFold(FOLDS).split(inputs, groups=businesses):
        weights = fitted(inputs[seen], scales, kinds[seen])
        odds[held] = inputs[held] @ weights[:-1] + weights[-1]
    for least in (-1.5, -1, -0.5, 0, 0.5, 1):
        print(least, *(f"{kind} {np.mean(odds[kinds == kind] >= least):.0%}" for kind in KINDS), sep="\t")
    np.savez_compressed(WEIGHTS, weights=fitted(inputs, scales, kinds).astype(np.float32))
