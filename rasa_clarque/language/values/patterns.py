"""The tables of words in data/values/, and the patterns that are built from them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from rasa_clarque.files import TextYaml, read_yaml
from rasa_clarque.language.values.spans import Measure
from rasa_clarque.language.wordlists import DATA

FOLDER = DATA / "values"

_PLACEHOLDER = re.compile(r"\{(?:([a-z_]*)(:))?([a-z_]+)\}")


@dataclass(frozen=True)
class Unit:
    name: str
    measure: Measure
    size: float


@cache
def units() -> dict[str, Unit]:
    """By spelling."""
    return {
        word: Unit(name, Measure(measure), float(entry["size"]))
        for measure, named in read_yaml(FOLDER / "units.yml", TextYaml).items()
        for name, entry in named.items()
        for word in entry["words"].split(", ")
    }


@cache
def tables() -> dict[str, dict[str, str]]:
    """Each table's meanings, by spelling."""
    found = {"unit": {word: unit.name for word, unit in units().items()}}
    for word, unit in units().items():
        found.setdefault(unit.measure.value, {})[word] = unit.name
    for name, table in read_yaml(FOLDER / "words.yml", TextYaml).items():
        rows: Iterable[tuple[str, str]] = [("", table)] if isinstance(table, str) else table.items()
        found[name] = {word: meaning for meaning, words in rows for word in words.split(", ")}
    return found


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(_expanded(pattern), re.IGNORECASE)


def _expanded(pattern: str) -> str:
    def piece(found: re.Match[str]) -> str:
        group, captures, name = found.groups()
        # Outside ASCII, a dotless i would match "i", and then be in no table.
        body = f"(?a:{_any_of(tables()[name])})" if name in tables() else _expanded(_parts()[name])
        return f"(?P<{group or name}>{body})" if captures else f"(?:{body})"

    return _PLACEHOLDER.sub(piece, pattern.replace("\n", ""))


def _any_of(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


@cache
def _parts() -> dict[str, str]:
    return dict(read_yaml(FOLDER / "parts.yml", TextYaml))
