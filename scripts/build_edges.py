"""Build the tables that say how much each edge matters to a word. They stand in for the thesis's Datamuse.

    pip install chitchat-dataset && python scripts/build_edges.py /usr/share/wordnet

An edge matters to a verb as often as statements fill it or questions ask for it. Chat gives the everyday verbs, and
WordNet's example sentences add the rarer ones. It takes about a quarter of an hour.
"""

import argparse
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from importlib.resources import files
from itertools import islice
from pathlib import Path

from rasa_clarque.language import lexicon
from rasa_clarque.language.frames import Frame, Mood, Role, Sort
from rasa_clarque.language.grammar.extraction import frames_in
from rasa_clarque.language.grammar.syntax import annotate_all
from rasa_clarque.language.importance import VERB_EDGES, filled_edges
from rasa_clarque.language.text.cleaning import clean

LONGEST_MESSAGE = 160
STRIDE = 2  # every second message is plenty
LEAST_USES = 3

Counts = dict[str, Counter[str]]


def chat_messages() -> Iterator[str]:
    dialogues = json.loads(files("chitchat_dataset").joinpath("dataset.json").read_text(encoding="utf-8"))
    turns = (turn for dialogue in dialogues.values() for turn in dialogue["messages"])
    texts = (clean(message["text"]) for turn in turns for message in turn)
    return islice((text for text in texts if len(text) <= LONGEST_MESSAGE and text.count(" ") > 1), 0, None, STRIDE)


def wordnet_examples(folder: Path) -> Iterator[str]:
    return iter(re.findall(r'"([^"\n]+)"', (folder / "data.verb").read_text(encoding="utf-8")))


def count(frame: Frame, verbs: Counts, nouns: Counts) -> None:
    if frame.gap and frame.gap.noun and not frame.gap.measure:
        nouns[frame.gap.noun].update(["uses", "which", "asked"])
    if frame.mood is Mood.COMMAND or frame.passive or not frame.fluent:
        return
    asked = {"what" if frame.gap.role is Role.OBJECT else frame.gap.edge.value} if frame.gap else set()
    edges = ["uses", *asked.union(edge.value for edge in filled_edges(frame))]
    verbs[frame.head].update(edges)
    if frame.verb not in ("be", "have", "do"):
        verbs[f"class {lexicon.verb_class(frame.verb)}"].update(edges)
    for value in frame.playing(Role.OBJECT, Role.SUBJECT, Role.COMPLEMENT):
        if not (value.named or value.pronoun) and value.sort in (Sort.THING, Sort.PLACE):
            singular = not value.plural and value.indefinite and not value.count
            counted = value.told.lower().startswith(("a ", "an "))
            marks = ["which"] * bool(value.which) + ["counted" if counted else "bare"] * singular
            nouns[value.head].update(["uses", *marks])


def write(name: str, counts: Counts, columns: list[str]) -> None:
    usual = (w for w in sorted(counts) if counts[w]["uses"] >= LEAST_USES and lexicon.is_common(w.split()[0]))
    rows = ("\t".join([word, *(str(counts[word][column]) for column in columns)]) + "\n" for word in usual)
    (lexicon.TABLES / f"{name}.tsv").write_text("".join(rows), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wordnet", type=Path, help="the folder that holds data.verb")
    texts = [*chat_messages(), *wordnet_examples(parser.parse_args().wordnet)]
    verbs: Counts = defaultdict(Counter)
    nouns: Counts = defaultdict(Counter)
    for doc in annotate_all(texts):
        for frame in frames_in(doc):
            count(frame, verbs, nouns)
    write("verb_edges", verbs, ["uses", *(edge.value for edge in VERB_EDGES)])
    write("noun_edges", nouns, ["uses", "which", "asked", "counted", "bare"])


if __name__ == "__main__":
    main()
