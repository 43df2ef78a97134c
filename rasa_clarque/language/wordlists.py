"""The word lists in data/: YAML files that map the name of a class of English to its members."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from rasa_clarque.files import TextYaml, read_yaml

DATA = Path(__file__).with_name("data")
LONGEST_PHRASE = 5


@cache
def word_classes(file: str) -> dict[str, frozenset[str]]:
    """Members are separated by commas, so that one may have several words and `no` stays a word."""
    return {name: frozenset(word.strip() for word in words.split(",")) for name, words in _entries(file).items()}


@cache
def patterns(file: str) -> dict[str, list[str]]:
    """Regular expressions, one to a line under each name."""
    return {name: lines.splitlines() for name, lines in _entries(file).items()}


@cache
def composed(file: str, name: str) -> list[re.Pattern[str]]:
    """Compiled, whatever the case. In a pattern, {other} stands for any line under that name."""

    def whole(line: str) -> str:
        return re.sub(r"\{([a-z][a-z ]+)\}", lambda it: f"(?:{'|'.join(map(whole, patterns(file)[it[1]]))})", line)

    return [re.compile(whole(line), re.IGNORECASE) for line in patterns(file)[name]]


def _entries(file: str) -> dict[str, str]:
    return dict(read_yaml(DATA / f"{file}.yml", TextYaml))


def phrase_at(said: Sequence[str], at: int, phrases: frozenset[str]) -> int:
    """How many words the longest of the phrases has that starts here."""
    if said[at] not in _first_words(phrases):
        return 0
    sizes = range(min(LONGEST_PHRASE, len(said) - at), 0, -1)
    return next((size for size in sizes if " ".join(said[at : at + size]) in phrases), 0)


def has_phrase(said: Sequence[str], phrases: frozenset[str]) -> bool:
    firsts = _first_words(phrases)
    return any(phrase_at(said, at, phrases) for at, word in enumerate(said) if word in firsts)


@cache
def _first_words(phrases: frozenset[str]) -> frozenset[str]:
    return frozenset(phrase.partition(" ")[0] for phrase in phrases)
