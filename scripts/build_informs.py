"""Builds language/data/tables/informs.npz: the weights that say whether a clause gives a detail worth keeping.

    python scripts/build_informs.py FOLDER

FOLDER is as for build_cues.py, whose examples are used again, with those of scripts/data/informs and the tellings of
scripts/data/answers. All three are model-written and model-labelled. It prints what a threshold lets through, of
examples held out in turn.
"""

import argparse
import random
from pathlib import Path

import numpy as np
from build_cues import DATA, FEATURE_SCALE, FEWEST_USES, VECTOR_SCALE, Example, featurised, open_data, written
from scipy.sparse import hstack
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import KFold, cross_val_predict

from rasa_clarque.language.cues.informs import WEIGHTS
from rasa_clarque.language.text.cleaning import clean

FREEDOM, FOLDS, OPEN_WEIGHT = 0.3, 5, 0.3
DETAIL = ("a detail",)


def examples(folder):
    for file in [*sorted(DATA.glob("*.txt")), *DATA.with_name("informs").glob("*.txt")]:
        yield from written(file)
    for file in sorted(DATA.with_name("answers").glob("*.txt")):
        lines = file.read_text(encoding="utf-8").splitlines()
        yield from (Example(clean(line.partition("|")[0]), DETAIL, ()) for line in lines if "|" in line)
    yield from (it for it in open_data(folder, random.Random(0)) if "telling" not in it.acts)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    rows = featurised([[it] for it in examples(parser.parse_args().folder) if it.text])
    vectors, features, sources = zip(*rows, strict=True)
    words = CountVectorizer(analyzer=list, binary=True, min_df=FEWEST_USES)
    inputs = hstack([VECTOR_SCALE / 2 * np.array(vectors), FEATURE_SCALE * words.fit_transform(features)]).tocsr()
    kinds = np.array(["public" if it.marks is None else it.acts[0] for it in sources])
    informs, weights = np.isin(kinds, ["telling", *DETAIL]), np.where(kinds == "public", OPEN_WEIGHT, 1)
    model = LogisticRegression(C=FREEDOM, max_iter=1000)
    folds = KFold(FOLDS, shuffle=True, random_state=0)
    held = cross_val_predict(
        model, inputs, informs, cv=folds, method="predict_proba", fit_params={"sample_weight": weights}
    )
    for least in (0.3, 0.4, 0.5, 0.6, 0.7):
        print(least, *(f"{kind} {np.mean(held[kinds == kind, 1] >= least):.0%}" for kind in np.unique(kinds)), sep="\t")
    dense, sparse = np.split(model.fit(inputs, informs, weights).coef_[0], [len(vectors[0])])
    arrays = {"dense": VECTOR_SCALE / 2 * dense, "sparse": FEATURE_SCALE * sparse, "bias": model.intercept_[0]}
    names = words.get_feature_names_out().astype(str)
    np.savez_compressed(WEIGHTS, features=names, **{name: it.astype(np.float32) for name, it in arrays.items()})
