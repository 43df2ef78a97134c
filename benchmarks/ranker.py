"""How often the ranker puts the true next turn above a random one (Curry et al. 2018, section 5.3), beside tf-idf.

    python benchmarks/ranker.py FOLDER

FOLDER holds dataset.json of the chitchat-dataset package (Myers, Etchart and Fulda 2020). The signal is a
conversation's length, and no conversation is in both halves. A tie counts a half. It exits 1 unless the ranker wins.
"""

import json
import random
import sys
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer

from rasa_clarque.responders.ranker import CONTEXT_TURNS, Example, train

TRAINED_ON, TESTED_ON, RUN = 8000, 2000, 20


def examples(conversations: list[list[str]], count: int) -> list[Example]:
    """The same number of turns at most from each, or a few very long conversations would be the whole sample."""
    found, chance = [], random.Random(1)
    for turns in conversations:
        start = chance.randrange(1, max(2, len(turns) - RUN))
        places = range(start, min(start + RUN, len(turns)))
        found += [Example(tuple(turns[max(0, at - CONTEXT_TURNS) : at]), turns[at], len(turns)) for at in places]
    return found[:count]


def report(name: str, pairs: list[list[float]]) -> float:
    wins = np.array([(1 + np.sign(true - fake)) / 2 for true, fake in pairs])
    print(f"{name}: {wins.mean():.1%} ± {1.96 * wins.std() / len(wins) ** 0.5:.1%} of {len(wins)}")
    return float(wins.mean())


if __name__ == "__main__":
    dataset = json.loads(Path(sys.argv[1], "dataset.json").read_text(encoding="utf-8"))
    talks = [[" ".join(it["text"] for it in turn) for turn in talk["messages"]] for talk in dataset.values()]
    talks = [turns for turns in talks if len(turns) > CONTEXT_TURNS]
    chance = random.Random(0)
    chance.shuffle(talks)
    training, tests = examples(talks[::2], TRAINED_ON), examples(talks[1::2], TESTED_ON)
    trials = [(it.context, [it.reply, chance.choice(tests).reply]) for it in tests]

    tfidf = TfidfVectorizer(sublinear_tf=True).fit(turn for turns in talks[::2] for turn in turns)
    products = (tfidf.transform(replies) @ tfidf.transform([" ".join(context)]).T for context, replies in trials)
    baseline = report("tf-idf", [product.toarray().ravel().tolist() for product in products])
    ranker = train(training)
    sys.exit(report(f"ranker, from {len(training)} replies", [ranker.scores(*it) for it in trials]) <= baseline)
