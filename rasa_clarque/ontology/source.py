"""Values that know their file and line, so that every fault can name them."""

from __future__ import annotations

import math
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

import yaml

from rasa_clarque.errors import ClarqueError, suggestion
from rasa_clarque.files import yaml_events

MOST_BYTES = 50_000_000
MOST_NESTING = 12

_TRUTH = {"true": True, "yes": True, "on": True, "y": True, "1": True}
_TRUTH |= {"false": False, "no": False, "off": False, "n": False, "0": False}
_NUMBER = re.compile(r"[-+]?(?:\d+|[1-9]\d{0,2}(?:,\d{3})+)?(?:\.\d+)?(?:[eE][-+]?\d{1,3})?")


@dataclass(frozen=True)
class Source:
    """A piece of YAML, a CSV cell or a JSON value."""

    file: Path
    line: int
    content: str | tuple[Source, ...] | Mapping[str, Source] | None
    bare_boolean: bool = False  # YAML reads it as true or false

    def fault(self, cause: str) -> ClarqueError:
        return ClarqueError(f"{self.file}:{self.line}: {cause}")

    def keyed(self, known: Collection[str] | None = None) -> Mapping[str, Source]:
        """Keys that were given no value are left out, where the keys are fixed."""
        if self.content is None:
            return {}
        if not isinstance(self.content, Mapping):
            raise self.fault("expected keys with values here.")
        if known is None:
            return self.content
        for key, value in self.content.items():
            if key not in known:
                hint = suggestion(key, known) or f" The keys here: {', '.join(known) or 'none'}."
                raise value.fault(f"unknown key {key!r}.{hint}")
        return {key: value for key, value in self.content.items() if value.content is not None}

    def listed(self) -> tuple[Source, ...]:
        """A lone value counts as a list of one."""
        return self.content if isinstance(self.content, tuple) else (self,)

    def text(self) -> str:
        if not isinstance(self.content, str) or not self.content.strip():
            raise self.fault("expected text here. Put it in quotes if it holds a colon, a # or braces.")
        if self.bare_boolean:
            raise self.fault(f'YAML reads {self.content} as a boolean. Write "{self.content}", in quotes.')
        return self.content.strip()

    def texts(self) -> tuple[str, ...]:
        return tuple(item.text() for item in self.listed())

    def truth(self) -> bool:
        if not isinstance(self.content, str) or self.content.strip().lower() not in _TRUTH:
            raise self.fault("expected true or false here.")
        return _TRUTH[self.content.strip().lower()]

    def number(self) -> int | float:
        written = self.text().strip("$€£ ")
        try:
            number = float(written.replace(",", "")) if _NUMBER.fullmatch(written) else math.nan
        except ValueError:
            number = math.nan
        if not math.isfinite(number):
            raise self.fault(f"{self.text()!r} is not a number. Write it like 1234.5.")
        return int(number) if number.is_integer() else number


def read_source(path: Path) -> Source:
    return _Builder(path).build(yaml_events(path, MOST_BYTES))


class _Builder:
    """Works from the parser's events: a loader would hide duplicate keys, and recurse without a bound."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._anchors: dict[str | None, Source] = {}

    def build(self, events: Iterable[yaml.Event]) -> Source:
        opened: list[yaml.CollectionStartEvent] = []
        items: list[list[Source]] = [[]]
        for event in events:
            if isinstance(event, yaml.CollectionStartEvent):
                opened.append(event)
                items.append([])
                if len(opened) > MOST_NESTING:
                    raise self._at(event, None).fault(f"this is nested more than {MOST_NESTING} levels deep.")
            elif isinstance(event, yaml.CollectionEndEvent):
                start, inside = opened.pop(), items.pop()
                content = _paired(inside) if isinstance(start, yaml.MappingStartEvent) else tuple(inside)
                self._anchors[start.anchor] = self._at(start, content)
                items[-1].append(self._anchors[start.anchor])
            elif isinstance(event, yaml.ScalarEvent):
                self._anchors[event.anchor] = self._scalar(event)
                items[-1].append(self._anchors[event.anchor])
            elif isinstance(event, yaml.AliasEvent):
                if event.anchor not in self._anchors:
                    raise self._at(event, None).fault(f"the anchor {event.anchor!r} is not defined above.")
                items[-1].append(self._anchors[event.anchor])
        documents = [document for document in items[0] if document.content is not None]
        if len(documents) > 1:
            raise documents[1].fault("a second YAML document starts here. Keep one to a file.")
        return documents[0] if documents else Source(self._file, 1, None)

    def _scalar(self, event: yaml.ScalarEvent) -> Source:
        bare = "" if event.style else event.value.lower()
        if not event.style and bare in ("", "~", "null"):
            return self._at(event, None)
        return self._at(event, event.value, bare in ("yes", "no", "on", "off", "true", "false"))

    def _at(
        self, event: yaml.Event, content: str | tuple[Source, ...] | Mapping[str, Source] | None, boolean: bool = False
    ) -> Source:
        return Source(self._file, event.start_mark.line + 1 if event.start_mark else 1, content, boolean)


def _paired(items: list[Source]) -> dict[str, Source]:
    merged: dict[str, Source] = {}
    pairs: dict[str, Source] = {}
    for key, value in zip(items[::2], items[1::2], strict=True):
        if (name := key.text()) == "<<":
            merged = {name: item for other in reversed(value.listed()) for name, item in other.keyed().items()}
        elif name in pairs:
            raise key.fault(f"duplicate key {name!r}; it is also on line {pairs[name].line}.")
        else:
            pairs[name] = Source(key.file, key.line, value.content, value.bare_boolean)
    return merged | pairs
