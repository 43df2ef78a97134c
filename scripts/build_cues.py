"""Builds language/data/tables/cues.npz: the head that reads a clause's act, mood and stance.

    python scripts/build_cues.py FOLDER /usr/share/wordnet

It needs the chitchat-dataset package (Myers, Etchart and Fulda 2020). FOLDER holds clinc150-train.jsonl and
clinc150-domains.json (Larson et al. 2019) and banking77-train.jsonl (Casanueva et al. 2020), and may hold
chat.jsonl, whose messages are left out. These sets have no acts, but each rules some out, and the head learns from
that. WordNet's examples and definitions stand for edited prose. The examples in scripts/data/cues are model-written
and model-labelled.
"""

import argparse
import json
import random
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.sparse import csr_matrix

from rasa_clarque.language.cues.clauses import clauses_in
from rasa_clarque.language.cues.head import ACTS, MARKS, NO_VECTOR, PROBE, WEIGHTS, chances, inputs
from rasa_clarque.language.grammar.extraction import frames_in
from rasa_clarque.language.grammar.syntax import annotate_all
from rasa_clarque.language.text.cleaning import clean
from rasa_clarque.language.text.words import split
from rasa_clarque.language.vectors import encoder

DATA = Path(__file__).with_name("data") / "cues"
SAMPLED = {"banking77": 4000, "clinc150": 1500, "chat": 4000, "examples": 2000, "definitions": 1500, "pairs": 2000}
CUSTOMER, CHATTER = ("request", "complaint", "question"), ("telling", "chat", "reply", "question")
# To a personal assistant, "I need to call mum" is a request. To a business's bot it is not.
ASSISTANT = ("home", "utility", "meta", "small_talk", "kitchen_and_dining")
HIDDEN, EPOCHS, BATCH, RATE, DECAY = 96, 30, 128, 0.003, 0.05
FEWEST_USES, VECTOR_SCALE, FEATURE_SCALE, OPEN_WEIGHT = 6, 8, 0.4, 0.4
DROPPED_INPUTS, DROPPED_UNITS, DROPPED_VECTORS = 0.3, 0.3, 0.08


@dataclass(frozen=True)
class Example:
    text: str
    acts: tuple[str, ...]  # one of these is true of it
    marks: tuple[str, ...] | None = None  # None: not known


def written(file):
    for line in filter(str.strip, file.read_text(encoding="utf-8").splitlines()):
        if line.startswith("## "):
            act, *marks = line.split()[1:]
        else:
            yield Example(clean(line), (act,), tuple(marks))


def open_data(folder, chance):
    from chitchat_dataset import Dataset

    def rows(name):
        file = folder / f"{name}.jsonl"
        return [json.loads(line) for line in file.read_text(encoding="utf-8").split("\n") if line]

    held_out = {row["text"] for row in rows("chat")} if (folder / "chat.jsonl").exists() else set()
    chat = {it["text"] for talk in Dataset().values() for turn in talk["messages"] for it in turn} - held_out
    domains = json.loads((folder / "clinc150-domains.json").read_text(encoding="utf-8"))
    personal = {intent for domain in ASSISTANT for intent in domains[domain]}
    sources = {
        "banking77": ([row["text"] for row in rows("banking77-train")], CUSTOMER),
        "clinc150": ([row["text"] for row in rows("clinc150-train") if row["intent"] not in personal], CUSTOMER),
        "chat": (sorted(text for text in chat if len(text) < 160), CHATTER),
    }
    for name, (texts, acts) in sources.items():
        for text in map(clean, chance.sample(texts, SAMPLED[name])):
            asked = text.endswith("?") and len(clauses_in(split(text))) == 1
            # A rule reads the mark, so it is questions without one that must be learnt.
            yield Example(text.rstrip("?"), ("question", "request")) if asked else Example(text, acts)


def prose(wordnet, chance):
    nouns, verbs = ((wordnet / f"data.{part}").read_text(encoding="utf-8") for part in ("noun", "verb"))
    examples = re.findall(r'"((?:[Tt]he|[Hh]e|[Ss]he|[Tt]hey|[Hh]is|[Hh]er) [^"\n?!]{12,})"', verbs)
    defined = re.findall(
        r"^\d{8} \d\d n \w\w (\S+) .*\| ((?:an?|the|any) [^;\"\n]{60,}?) *(?:;|$)", nouns, re.MULTILINE
    )
    definitions = [f"{name.replace('_', ' ')} {chance.choice(['is', 'was'])} {gloss}" for name, gloss in defined]
    for name, texts in (("examples", examples), ("definitions", definitions)):
        for text in chance.sample(texts, SAMPLED[name]):
            yield Example(clean(f"{text[0].upper()}{text[1:].rstrip('.')}."), ("telling",))


def featurised(messages):
    """A message is one example, or two to be read in each other's context. Each clause gives a row."""
    texts = [
        " ".join(it.text + "." * (it is not parts[-1] and it.text[-1].isalnum()) for it in parts) for parts in messages
    ]
    for parts, text, doc in zip(messages, texts, annotate_all(texts), strict=True):
        clauses = clauses_in(split(text))
        for clause, (vector, features) in zip(clauses, inputs(text, clauses, frames_in(doc), encoder()), strict=True):
            if vector is not None:
                yield vector, features, parts[0] if clause[0].start < len(parts[0].text) else parts[-1]


def train(rows):
    """Adam, on the likelihood of each row's set of acts, and of its marks where they are known."""
    uses = Counter(feature for _, features, _ in rows for feature in set(features))
    names = [NO_VECTOR, *sorted(feature for feature, count in uses.items() if count >= FEWEST_USES)]
    column = {name: at for at, name in enumerate(names)}
    cells = [
        (row, column[it]) for row, (_, features, _) in enumerate(rows) for it in sorted({*features} & column.keys())
    ]
    sparse = csr_matrix(([FEATURE_SCALE] * len(cells), tuple(zip(*cells, strict=True))), (len(rows), len(names)), "f")
    vectors = VECTOR_SCALE * np.array([vector for vector, *_ in rows])
    allowed = np.array([[act in it.acts for act in ACTS] for *_, it in rows])
    marked = np.array([[mark in (it.marks or ()) for mark in MARKS] for *_, it in rows])
    known = np.array([[it.marks is not None] for *_, it in rows])

    chance, outputs = np.random.default_rng(0), len(ACTS) + len(MARKS)
    shapes = {"sparse": (len(names), HIDDEN), "dense": (vectors.shape[1], HIDDEN), "out": (HIDDEN, outputs)}
    shapes |= {"hidden_bias": (HIDDEN,), "out_bias": (outputs,)}
    w = {name: chance.normal(0, 0.03, shape).astype("f") for name, shape in shapes.items()}
    first, second = ({name: np.zeros_like(array) for name, array in w.items()} for _ in range(2))
    batches = [
        part for _ in range(EPOCHS) for part in np.array_split(chance.permutation(len(rows)), len(rows) // BATCH)
    ]

    def dropout(shape, share):
        return (chance.random(shape, dtype="f") > share) / np.float32(1 - share)

    for step, batch in enumerate(batches):
        blind, words = chance.random((len(batch), 1)) < DROPPED_VECTORS, sparse[batch]
        words.data *= dropout(len(words.data), DROPPED_INPUTS)
        dense = vectors[batch] * dropout(vectors[batch].shape, DROPPED_INPUTS) * ~blind
        hidden = words @ w["sparse"] + dense @ w["dense"] + blind * FEATURE_SCALE * w["sparse"][0] + w["hidden_bias"]
        active = (hidden > 0) * dropout(hidden.shape, DROPPED_UNITS)
        acts, marks = np.split(chances((hidden * active) @ w["out"] + w["out_bias"]), [len(ACTS)], axis=1)
        wanted = (acts + 1e-9) * allowed[batch]
        error = np.hstack(
            [acts - wanted / wanted.sum(axis=1, keepdims=True), (marks - marked[batch]) * known[batch] / 2]
        )
        error = (error * np.where(known[batch], 1, OPEN_WEIGHT) / len(batch)).astype("f")
        back = error @ w["out"].T * active
        slopes = {"sparse": words.T @ back, "dense": dense.T @ back, "out": (hidden * active).T @ error}
        slopes |= {"hidden_bias": back.sum(axis=0), "out_bias": error.sum(axis=0)}
        slopes["sparse"][0] = FEATURE_SCALE * (blind * back).sum(axis=0)
        rate = RATE * min(step / 200, 1 - step / len(batches))
        for name, slope in slopes.items():
            first[name] += 0.1 * (slope - first[name])
            second[name] += 0.01 * (slope**2 - second[name])
            w[name] -= rate * (first[name] / (np.sqrt(second[name]) + 1e-4) + DECAY * w[name])
    w |= {
        "sparse": FEATURE_SCALE * w["sparse"],
        "dense": VECTOR_SCALE * w["dense"],
        "probe": encoder().encode([PROBE])[0],
    }
    return {"features": np.array(names), **{name: array.astype(np.float16) for name, array in w.items()}}


def messages(folder, wordnet):
    chance = random.Random(0)
    examples = [it for file in sorted(DATA.glob("*.txt")) for it in written(file)]
    pairs = [chance.sample(examples, 2) for _ in range(SAMPLED["pairs"])]
    return [*([it] for it in (*examples, *open_data(folder, chance), *prose(wordnet, chance)) if it.text), *pairs]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("wordnet", type=Path, help="the folder that holds data.noun and data.verb")
    np.savez_compressed(WEIGHTS, **train(list(featurised(messages(**vars(parser.parse_args()))))))
