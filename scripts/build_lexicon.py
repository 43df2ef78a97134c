"""Build the word tables from WordNet 3.0.

    python scripts/build_lexicon.py /usr/share/wordnet      # Debian's wordnet-base

Only words in SymSpell's frequency list are kept, which drops the rare half of WordNet.
"""

import argparse
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from rasa_clarque.language.lexicon import TABLES, frequencies

# WordNet's lexicographer files, by number.
NOUN_FILES = dict(
    enumerate(
        [
            "thing",
            "act",
            "animal",
            "artifact",
            "attribute",
            "body",
            "cognition",
            "communication",
            "event",
            "feeling",
            "food",
            "group",
            "place",
            "motive",
            "object",
            "person",
            "phenomenon",
            "plant",
            "possession",
            "process",
            "quantity",
            "relation",
            "shape",
            "state",
            "substance",
            "time",
        ],
        start=3,
    )
)
VERB_FILES = dict(
    enumerate(
        [
            "body",
            "change",
            "cognition",
            "communication",
            "competition",
            "consumption",
            "contact",
            "creation",
            "emotion",
            "motion",
            "perception",
            "possession",
            "social",
            "stative",
            "weather",
        ],
        start=29,
    )
)
# Synsets, by word and sense, whose descendants form a class that the files do not draw. The first match wins.
ANCESTORS = {
    "city": [("municipality", 1)],
    "country": [("country", 2), ("continent", 1)],
    "region": [("state", 1), ("county", 1)],
    "person": [("person", 1)],
    "colour": [("color", 1)],
    "place": [
        ("building", 1), ("room", 1), ("area", 5), ("facility", 1), ("establishment", 4), ("housing", 1), ("way", 6),
        ("geological_formation", 1), ("body_of_water", 1), ("workplace", 1), ("land", 4), ("location", 1),
        ("educational_institution", 1), ("building_complex", 1), ("stadium", 1), ("floor", 2),
    ],
}  # fmt: skip
MAIN_SENSES = 3


@dataclass(frozen=True)
class Synset:
    file: int
    words: tuple[str, ...]
    parents: tuple[str, ...]
    instance: bool
    antonyms: tuple[tuple[int, str, int], ...]  # this word's number, the other synset, its word's number


def read_synsets(path: Path) -> dict[str, Synset]:
    synsets = {}
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith(" "):
            continue
        offset, file, _, count, *rest = line.split(" | ")[0].split()
        size = 2 * int(count, 16)
        pointers = [rest[size + 1 + 4 * n : size + 5 + 4 * n] for n in range(int(rest[size]))]
        synsets[offset] = Synset(
            int(file),
            tuple(word.split("(")[0].replace("_", " ") for word in rest[:size:2]),
            tuple(target for kind, target, *_ in pointers if kind in ("@", "@i")),
            any(kind == "@i" for kind, *_ in pointers),
            tuple((int(ends[:2], 16), target, int(ends[2:], 16)) for kind, target, _, ends in pointers if kind == "!"),
        )
    return synsets


def read_senses(path: Path) -> dict[str, list[str]]:
    """Each word's synsets, the commonest first."""
    rows = (line.split() for line in path.read_text(encoding="utf-8").splitlines() if not line.startswith(" "))
    return {row[0].replace("_", " "): row[-int(row[2]) :] for row in rows}


def noun_tables(synsets: dict[str, Synset], senses: dict[str, list[str]]) -> tuple[list[tuple], list[tuple]]:
    marks = {name: {senses[w.replace("_", " ")][n - 1] for w, n in tops} for name, tops in ANCESTORS.items()}

    @cache
    def lineage(offset: str) -> frozenset[str]:
        return frozenset({offset}).union(*map(lineage, synsets[offset].parents))

    def class_of(offset: str) -> str:
        return next((name for name in marks if marks[name] & lineage(offset)), NOUN_FILES[synsets[offset].file])

    nouns, names = [], []
    for word, offsets in senses.items():
        if not all(part in frequencies() for part in word.split()):
            continue
        common = [offset for offset in offsets if word in synsets[offset].words]
        if common and " " not in word:
            kind = class_of(common[0])
            nouns.append((word, "place" if kind in ("city", "country", "region") else kind))
        proper = [offset for offset in offsets if offset not in common and synsets[offset].instance]
        if proper and class_of(proper[0]) in ("city", "country", "region", "place"):
            spelling = next(form for form in synsets[proper[0]].words if form.lower() == word)
            if not spelling.isupper():
                names.append((word, spelling, class_of(proper[0])))
    return nouns, names


def relations(part: str, synsets: dict[str, Synset], senses: dict[str, list[str]]) -> list[tuple]:
    """Synonyms share their commonest sense: looser pairs, such as buy and bribe, give wrong answers."""
    alike, opposed = defaultdict(set), defaultdict(set)
    usual = {word for word in senses if word in frequencies()}
    for word in usual:
        first = senses[word][0]
        for other in usual.intersection(synsets[first].words) - {word}:
            if senses[other][0] == first:
                alike[word].add(other)
        for offset in senses[word][:MAIN_SENSES]:
            for own, target, theirs in synsets[offset].antonyms:
                if synsets[offset].words[own - 1] == word:
                    opposed[word].add(synsets[target].words[theirs - 1])
    return [
        (f"{part} {word}", ",".join(sorted(alike[word] - opposed[word])), ",".join(sorted(opposed[word])))
        for word in {*alike, *opposed}
    ]


def write(name: str, rows: list[tuple]) -> None:
    (TABLES / f"{name}.tsv").write_text("".join("\t".join(row) + "\n" for row in sorted(rows)), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wordnet", type=Path, help="the folder that holds data.noun and index.noun")
    folder = parser.parse_args().wordnet
    parts = {
        part: (read_synsets(folder / f"data.{part}"), read_senses(folder / f"index.{part}"))
        for part in ("noun", "verb", "adj")
    }
    nouns, places = noun_tables(*parts["noun"])
    synsets, senses = parts["verb"]
    write("nouns", nouns)
    write("places", places)
    write("verbs", [(w, VERB_FILES[synsets[found[0]].file]) for w, found in senses.items() if w in frequencies()])
    write("relations", [row for part, tables in parts.items() for row in relations(part, *tables)])


if __name__ == "__main__":
    main()
