"""A rule for a value: a name, a pattern and a function that reads a match. The rules are in data/values/rules/.

A new spelling is one more word in words.yml or units.yml. A new form is one record: it is tried only on a text with a
word of the table that it `needs`, its `pattern` is made as parts.yml says, and `read` names a function of its sense's
module. tests/language/values/test_corpus.py runs its `lines`, and its `never` lines, which must give no such value.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date

from rasa_clarque.files import TextYaml, read_yaml
from rasa_clarque.language.values.patterns import FOLDER, Unit, tables
from rasa_clarque.language.values.spans import Scalar, Sense

CONTEXT = 60  # characters on each side of a match that its reader may look at

Extent = tuple[int, int]  # in characters

_PIECE = re.compile(r"[a-z]+|[^a-z\s]")


@dataclass(frozen=True)
class Clock:
    today: date
    past: bool = False  # the talk is of what has happened, so "Monday" is the last one
    ahead: bool = False  # only a day to come will do, whatever the tense
    held: date | None = None  # the day in hand, in whose month "the 16th" lies


@dataclass(frozen=True)
class Said:
    """One match. Its groups are in lower case, and empty where the rule has none."""

    match: re.Match[str]
    clock: Clock
    asked: bool  # the bot has asked for a value of this sense

    def __getitem__(self, group: str) -> str:
        return (self.match[group] or "").lower() if group in self.match.re.groupindex else ""

    def meaning(self, table: str, group: str = "") -> int:
        return int(tables()[table].get(self[group or table], 0))

    @property
    def extent(self) -> Extent:
        """The group `span` with its sign, where the rest of the match is only context."""
        start, end = self.match.span("span" if self["span"] else 0)
        return self.match.start() if self["minus"] else start, end

    @property
    def before(self) -> str:
        return self.match.string[max(self.match.start() - CONTEXT, 0) : self.match.start()].lower()

    @property
    def after(self) -> str:
        return self.match.string[self.match.end() : self.match.end() + CONTEXT].lower()


@dataclass(frozen=True)
class Meaning:
    readings: tuple[Scalar, ...]  # none for a value that cannot be, such as 30 February
    unit: Unit | None = None


Reader = Callable[[Said], Meaning | None]  # None leaves the words to later rules


@dataclass(frozen=True)
class Rule:
    name: str
    sense: Sense
    pattern: str
    read: Reader
    triggers: frozenset[str]  # it is tried only on a text that has one of these pieces
    only_if_asked: bool
    anchors: str


def load_rules(file: str, readers: Sequence[Reader]) -> list[Rule]:
    named, shared = {reader.__name__: reader for reader in readers}, read_yaml(FOLDER / f"rules/{file}.yml", TextYaml)
    return [
        Rule(
            rule["name"],
            Sense(rule["sense"]),
            rf"(?=\S){{edge}}{rule.get('before', '')}(?:{rule['pattern']}){{edge}}",
            named[rule["read"]],
            frozenset(piece for name in rule["needs"].split(", ") for piece in _triggers(name)),
            "asked" in rule,
            rule.get("anchors", ""),
        )
        for rule in (shared | own for own in shared["rules"])
    ]


def pieces(text: str) -> set[str]:
    return set(_PIECE.findall(text.lower()))


def _triggers(name: str) -> list[str]:
    if name == "digit":
        return list("0123456789")
    return [max(reversed(_PIECE.findall(words)), key=len) for words in tables().get(name, [name])]
