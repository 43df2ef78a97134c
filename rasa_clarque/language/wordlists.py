"""The word lists in data/: YAML files that map the name of a class of English to its members."""

from functools import cache
from pathlib import Path

import yaml

DATA = Path(__file__).with_name("data")


@cache
def word_classes(file: str) -> dict[str, frozenset[str]]:
    """Members are separated by commas, so that one may have several words and `no` stays a word."""
    classes = yaml.load((DATA / f"{file}.yml").read_text(encoding="utf-8"), Loader=yaml.BaseLoader)
    return {name: frozenset(word.strip() for word in words.split(",")) for name, words in classes.items()}
