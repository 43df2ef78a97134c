"""The word lists in data/: YAML files that map the name of a class of English to its members."""

from functools import cache
from pathlib import Path

from rasa_clarque.files import TextYaml, read_yaml

DATA = Path(__file__).with_name("data")


@cache
def word_classes(file: str) -> dict[str, frozenset[str]]:
    """Members are separated by commas, so that one may have several words and `no` stays a word."""
    return {name: frozenset(word.strip() for word in words.split(",")) for name, words in _entries(file).items()}


@cache
def patterns(file: str) -> dict[str, list[str]]:
    """Regular expressions, one to a line under each name."""
    return {name: lines.splitlines() for name, lines in _entries(file).items()}


def _entries(file: str) -> dict[str, str]:
    return dict(read_yaml(DATA / f"{file}.yml", TextYaml))
