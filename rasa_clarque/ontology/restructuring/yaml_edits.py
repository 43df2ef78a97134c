"""Edits to the text of an ontology that leave every other character, and so every comment, where it was."""

from collections.abc import Mapping

import yaml


def add_nodes(text: str, section: str, nodes: Mapping[str, Mapping[str, str]]) -> str:
    """They go first in their section, where they part no comment from its subject."""
    entries = [f"{_flow(name)}: {_flow(dict(keys))}" for name, keys in nodes.items()]
    if not entries:
        return text
    if found := _entry(_root(text), section):
        return _insert(text, *found, entries)
    end = _line_end(text)
    before = text + end * (not text.endswith("\n") and bool(text))
    return before + f"{section}:{end}" + "".join(f"  {entry}{end}" for entry in entries)


def set_parent(text: str, section: str, name: str, parent: str) -> str:
    """The text is unchanged if the node is not written in it."""
    _, nodes = _entry(_root(text), section) or (None, None)
    if not (found := _entry(nodes, name)):
        return text
    if old := _entry(found[1], "is_a"):
        start, end = old[1].start_mark.index, old[1].end_mark.index
        return text[:start] + " " * (start == end) + _flow(parent) + text[end:]
    return _insert(text, *found, [f"is_a: {_flow(parent)}"])


def _insert(text: str, key: yaml.Node, value: yaml.Node, entries: list[str]) -> str:
    start, end = value.start_mark.index, value.end_mark.index
    filled = isinstance(value, yaml.MappingNode) and bool(value.value)
    if isinstance(value, yaml.MappingNode) and value.flow_style and (filled or len(entries) == 1):
        at = text.index("{", start) + 1
        return text[:at] + ", ".join(entries) + ", " * filled + text[at:]
    if not filled:
        text = text[:start].rstrip(" ") + text[end:]  # a `{}`, a `null`, or nothing
    margin = " " * (value.value[0][0].start_mark.column if filled else key.start_mark.column + 2)
    line_end = _line_end(text)
    text += line_end * (not text.endswith("\n"))
    at = text.index("\n", key.end_mark.index) + 1
    return text[:at] + "".join(margin + entry + line_end for entry in entries) + text[at:]


def _root(text: str) -> yaml.Node | None:
    root: yaml.Node | None = yaml.compose(text, Loader=yaml.SafeLoader)
    return root


def _entry(mapping: yaml.Node | None, key: str) -> tuple[yaml.Node, yaml.Node] | None:
    entries = mapping.value if isinstance(mapping, yaml.MappingNode) else []
    return next(((name, value) for name, value in entries if name.value == key), None)


def _flow(value: object) -> str:
    """On one line, and quoted where YAML needs it."""
    return yaml.safe_dump([value], default_flow_style=True, sort_keys=False, allow_unicode=True, width=10**9)[1:-2]


def _line_end(text: str) -> str:
    return "\r\n" if "\r\n" in text else "\n"
