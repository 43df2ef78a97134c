"""Edits to the text of a YAML file that leave every other character, and so every comment, where it was."""

from collections.abc import Mapping, Sequence
from textwrap import indent
from typing import Any

import yaml

Item = Mapping[str, Any]


def add_items(text: str, key: str, items: Sequence[Item], *, first: bool = False) -> str:
    """Add to either end of the list under a top-level key, which may be empty or missing."""
    name, sequence = _entry(text, key) or (None, None)
    if name is None or not isinstance(sequence, yaml.SequenceNode) or not sequence.value:
        return set_value(text, key, list(items))
    if sequence.flow_style:
        dumped = ", ".join(yaml.safe_dump(item, default_flow_style=True, sort_keys=False).strip() for item in items)
        at = sequence.value[0].start_mark.index if first else sequence.value[-1].end_mark.index
        return text[:at] + (f"{dumped}, " if first else f", {dumped}") + text[at:]
    lines = _ended(text).splitlines(keepends=True)
    dash = next(line for line in lines[name.start_mark.line + 1 :] if line.lstrip().startswith("-"))
    margin = dash.index("-")
    at = name.start_mark.line + 1 if first else _line_after(_ended(text), key, margin)
    return "".join([*lines[:at], _block(list(items), margin), *lines[at:]])


def set_value(text: str, key: str, value: object) -> str:
    """Give a value to a top-level key that is empty or missing."""
    entry = _entry(text, key)
    if entry is None:
        before = _ended(text)
        gap = "\n" if before.strip() and not before.endswith("\n\n") else ""
        return f"{before}{gap}{key}:\n{_block(value, 2)}"
    name, empty = entry
    start, end = empty.start_mark.index, empty.end_mark.index  # of a `null`, `~` or `[]`, or of nothing
    lines = _ended(text[:start].rstrip(" ") + text[end:]).splitlines(keepends=True)
    lines.insert(name.start_mark.line + 1, _block(value, 2))
    return "".join(lines)


def rename_item(text: str, key: str, index: int, name: str) -> str:
    entry = _entry(text, key)
    assert entry is not None
    old = next(value for field, value in entry[1].value[index].value if field.value == "name")
    return text[: old.start_mark.index] + name + text[old.end_mark.index :]


def _entry(text: str, key: str) -> tuple[yaml.Node, yaml.Node] | None:
    root = yaml.compose(text, Loader=yaml.SafeLoader)
    entries = root.value if isinstance(root, yaml.MappingNode) else []
    return next(((name, value) for name, value in entries if name.value == key), None)


def _line_after(text: str, key: str, margin: int) -> int:
    """The line after a list. Comments that are not inside its last item belong to what follows."""
    entry = _entry(text, key)
    assert entry is not None
    lines, at = text.splitlines(), int(entry[1].end_mark.line)
    while not lines[at - 1].strip() or ("#" in lines[at - 1][: margin + 1] and lines[at - 1].lstrip()[0] == "#"):
        at -= 1
    return at


def _block(value: object, margin: int) -> str:
    return indent(yaml.safe_dump(value, sort_keys=False), " " * margin)


def _ended(text: str) -> str:
    return text if not text or text.endswith("\n") else f"{text}\n"
