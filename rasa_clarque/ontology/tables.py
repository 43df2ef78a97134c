"""Instances from a CSV file, or from the JSON of Rasa's knowledge-base action, in the shape that YAML gives them."""

import csv
import io
import json
import logging
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from json.scanner import py_make_scanner  # type: ignore[attr-defined]
from pathlib import Path
from typing import Any

from rasa_clarque.errors import ClarqueError, suggestion
from rasa_clarque.files import read_text
from rasa_clarque.ontology.model import Node, Ontology, Property
from rasa_clarque.ontology.source import MOST_BYTES, Source

Entry = tuple[str, Source]

_NAMING = ("id", "is_a", "label", "name")
_OWN_KEYS = ("id", "is_a", "label", "words", "about", "weight", "pronoun")
_NOT_INFERRED = (*_NAMING, "words", "about", "pronoun")
_DELIMITERS = ",;\t|"
_TOTAL = re.compile(r"(?:(?:grand|sub|overall)_?)?totals?|sum")


def identifier(words: str) -> str:
    return re.sub(r"[\W_]+", "_", words.lower()).strip("_")


def csv_instances(path: Path, kind: str, types: Ontology) -> Iterator[Entry]:
    """`kind` is the type of rows that name none."""
    rows = csv_rows(path, {"id", "label", "name"})
    if (header := next(rows, None)) is None:
        raise ClarqueError(f"{path}:1: no header row names a column id, label or name.")
    columns = [identifier(cell) for cell in header[1]]
    declared = {identifier(each.name): each for root in types.subtypes("") for each in types.properties_under(root)}
    known = (*_OWN_KEYS, "name", *declared)
    for column in filter(None, columns):
        # A column that resembles no property is the owner's own business, and is passed over.
        if column not in known and (hint := suggestion(column, known, closeness=0.8)):
            raise ClarqueError(f"{path}:{header[0]}: no type has a property {column!r}.{hint}")
        if columns.count(column) > 1:
            raise ClarqueError(f"{path}:{header[0]}: duplicate column {column!r}.")
    for line, cells in rows:
        row = Source(path, line, None)
        if any(cell for index, cell in enumerate(cells) if index >= len(columns) or not columns[index]):
            raise row.fault("a cell has no column. Put quotes round text that holds the delimiter.")
        if len(cells) < len(columns) and sum(map(bool, cells)) == 1:
            raise row.fault(f"this row has {len(cells)} of {len(columns)} cells. Complete it or remove it.")
        naming = [cell for column, cell in zip(columns, cells, strict=False) if column in _NAMING and cell]
        if len(naming) == 1 and _TOTAL.fullmatch(identifier(naming[0])):
            logging.getLogger(__name__).warning(
                "%s:%d: the row %r is taken for a sum, and left out. To keep it, give it an id and a label.",
                *(path, line, naming[0]),
            )
        elif cells != header[1]:
            given = ((column, cell) for column, cell in zip(columns, cells, strict=False) if cell)
            fields = {column: _cell(row, cell, column, declared.get(column)) for column, cell in given}
            own = fields["is_a"].text() if "is_a" in fields else kind
            if own not in types and identifier(own) in types:
                own = identifier(own)
                fields["is_a"] = replace(row, content=own)
            # A column that its type lacks is left for the loader to refuse.
            names = {column: each.name for column, each in declared.items() if column not in (*_OWN_KEYS, "name")}
            yield _entry(row, fields, kind, names | {identifier(name): name for name in types.properties(own)})


def csv_rows(path: Path, headings: set[str]) -> Iterator[tuple[int, list[str]]]:
    """From the header on: spreadsheets put titles above it. Its line also tells the delimiter."""
    lines = io.StringIO(read_text(path, MOST_BYTES)).readlines()
    for skipped, first in enumerate(lines):
        delimiter = max(_DELIMITERS, key=first.count)
        if headings & {identifier(cell) for cell in first.split(delimiter)}:
            reader = csv.reader(lines[skipped:], delimiter=delimiter, skipinitialspace=True)
            line = skipped + 1
            try:
                for cells in reader:
                    if any(stripped := [cell.strip() for cell in cells]):
                        yield line, stripped
                    line = skipped + reader.line_num + 1
            except csv.Error as error:
                raise ClarqueError(f"{path}:{line}: {error}.") from error
            return


def _cell(row: Source, cell: str, column: str, declared: Property | None) -> Source:
    if column == "words" or (declared and declared.many):
        parts = (part.strip() for part in re.split(r"[|;]", cell))
        return Source(row.file, row.line, tuple(Source(row.file, row.line, part) for part in parts if part))
    return Source(row.file, row.line, cell)


def _entry(row: Source, fields: Mapping[str, Source], kind: str, names: Mapping[str, str]) -> Entry:
    """`names` maps a column to its property. A product's `weight` is that property, and not its prominence."""
    values = {names[key]: value for key, value in fields.items() if key in names}
    own = {key: fields[key] for key in _OWN_KEYS if key in fields and (key not in names or key in _NAMING)}
    if "name" in fields:
        own.setdefault("label", fields["name"])
    if not kind and "is_a" not in own:
        raise row.fault("this row has no type. Add an is_a column, or is_a beside the file's name in the ontology.")
    if not {"id", "label"} & set(own):
        raise row.fault("this instance has no id, label or name.")
    own.setdefault("is_a", Source(row.file, row.line, kind))
    name = re.sub(r"^(\d+)\.0$", r"\1", own.pop("id").text()) if "id" in own else identifier(own["label"].text())
    own["properties"] = Source(row.file, row.line, values)
    # Row numbers repeat from one table to the next.
    return f"{kind or own['is_a'].text()}_{name}" if name.isdigit() else name, Source(row.file, row.line, own)


class _Object(dict[str, Any]):
    line = 1


def knowledge_base(path: Path, types: Mapping[str, Node]) -> tuple[list[Node], list[Entry]]:
    """The file is the host's, so the types and properties that the ontology lacks are taken from it."""
    tables = _json(path)
    if not isinstance(tables, dict) or not all(isinstance(rows, list) for rows in tables.values()):
        raise ClarqueError(f'{path}:1: expected lists of objects by type, like {{"hotel": [{{"id": 1}}]}}.')
    hierarchy, nodes, entries = Ontology(types.values()), [], []
    for table, rows in tables.items():
        if not all(isinstance(row, _Object) for row in rows):
            raise ClarqueError(f"{path}:1: every item of {table!r} must be an object.")
        kind = table if table in types else identifier(table)
        names = {identifier(name): name for name in hierarchy.properties(kind)}
        inferred = {name: each for name, each in _inferred(rows).items() if name not in (*names, *_NOT_INFERRED)}
        node = types.get(kind, Node(kind))
        nodes.append(replace(node, properties={**node.properties, **inferred}))
        names |= {name: name for name in inferred}
        for row in rows:
            place = Source(path, row.line, None)
            fields = {_attribute(key): _value(place, value) for key, value in row.items() if _usable(value)}
            entries.append(_entry(place, fields, kind, names))
    return nodes, entries


def _attribute(key: str) -> str:
    """A result keeps `type` for itself."""
    return "kind" if identifier(key) == "type" else identifier(key)


def _usable(value: Any) -> bool:
    if isinstance(value, list):
        return bool(value) and all(_usable(item) and not isinstance(item, list) for item in value)
    return isinstance(value, (str, int, float)) and bool(str(value).strip())


def _value(place: Source, value: Any) -> Source:
    content = tuple(_value(place, item) for item in value) if isinstance(value, list) else str(value)
    return Source(place.file, place.line, content)


def _inferred(rows: list[_Object]) -> dict[str, Property]:
    kinds: dict[str, set[type]] = {}
    for row in rows:
        for key, value in row.items():
            if _usable(value):
                items = value if isinstance(value, list) else ()
                kinds.setdefault(_attribute(key), set()).update(map(type, (value, *items)))
    return {name: Property(name, _plain_type(kinds[name] - {list}), many=list in kinds[name]) for name in sorted(kinds)}


def _plain_type(seen: set[type]) -> str:
    return "boolean" if seen == {bool} else "number" if seen <= {int, float} else "text"


def _json(path: Path) -> Any:
    text = read_text(path, MOST_BYTES)
    position, line = 0, 1

    def located(start: tuple[str, int], *arguments: Any) -> tuple[_Object, int]:
        nonlocal position, line
        own = line = line + text.count("\n", position, start[1])
        position = start[1]
        pairs, end = json.decoder.JSONObject(start, *arguments)  # type: ignore[attr-defined]
        if len(found := _Object(pairs)) < len(pairs):
            keys = [key for key, _ in pairs]
            raise ClarqueError(f"{path}:{own}: duplicate key {max(keys, key=keys.count)!r}.")
        found.line = own
        return found, end

    # Only the scanner written in Python says where an object starts.
    decoder: Any = json.JSONDecoder(object_pairs_hook=list)
    decoder.parse_object = located
    decoder.scan_once = py_make_scanner(decoder)
    try:
        return decoder.decode(text)
    except json.JSONDecodeError as error:
        raise ClarqueError(f"{path}:{error.lineno}: this is not valid JSON: {error.msg}.") from error
    except (RecursionError, ValueError) as error:
        raise ClarqueError(f"{path}:{line}: this JSON is nested too deeply, or a number is too long.") from error
