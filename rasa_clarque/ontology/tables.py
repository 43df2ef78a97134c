"""Instances from a table, or from the JSON of Rasa's knowledge-base action, in the shape that YAML gives them."""

import json
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from json.scanner import py_make_scanner  # type: ignore[attr-defined]
from pathlib import Path
from typing import Any

from dateutil import parser

from rasa_clarque.errors import ClarqueError, suggestion
from rasa_clarque.files import read_text
from rasa_clarque.ontology.model import Node, Ontology, Property
from rasa_clarque.ontology.source import MOST_BYTES, Source
from rasa_clarque.sheets import Table, read_table
from rasa_clarque.sheets import identifier as identifier

Entry = tuple[str, Source]

_NAMING = ("id", "is_a", "label", "name")
_OWN_KEYS = ("id", "is_a", "label", "words", "about", "weight", "pronoun")
_NOT_INFERRED = (*_NAMING, "words", "about", "pronoun")
_TOTAL = re.compile(r"(?:(?:grand|sub|overall)_?)?totals?|sum")
_MOMENTS = {"date": ("%Y-%m-%d", "2031-12-25"), "time": ("%H:%M", "17:30")}


def table_instances(path: Path, kind: str, types: Ontology, renamed: Mapping[str, Source]) -> Iterator[Entry]:
    """`kind` is the type of rows that name none, and `renamed` says what the owner's headings stand for."""
    declared = {identifier(each.name): each for root in types.subtypes("") for each in types.properties_under(root)}
    titles = _titles(kind)
    table = read_table(path, {"id", "label", "name", *titles, *map(identifier, renamed)})
    if table is None:
        raise ClarqueError(f"{path}:1: no row names a column id, label or name. Say which it is, under `columns`.")
    keys = _keys(table, Source(path, table.line, None), renamed, (*_OWN_KEYS, "name", *declared))
    title = _title_column(keys, titles, declared, Source(path, table.line, None))
    for each in table.rows:
        row = Source(path, each.line, None)
        cells = {keys[column]: cell for column, cell in each.cells.items()}
        if title in cells:
            cells["name"] = cells[title]
        if each.short and len(each.cells) == 1:
            raise row.fault(f"this row has one cell of {len(keys)}. Complete it or remove it.")
        naming = [cells[key] for key in _NAMING if key in cells]
        if len(naming) == 1 and _TOTAL.fullmatch(identifier(naming[0])):
            raise row.fault(f"the row {naming[0]!r} may be a sum. Remove it, or give it both an id and a name.")
        own = cells.get("is_a", kind)
        if own not in types and identifier(own) in types:
            own = cells["is_a"] = identifier(own)
        properties = {identifier(name): each for name, each in types.properties(own).items()}
        # A column that its type lacks is left for the loader to refuse.
        properties = {key: each for key, each in declared.items() if key not in (*_OWN_KEYS, "name")} | properties
        fields = {key: _cell(row, cell, key, properties.get(key)) for key, cell in cells.items()}
        yield _entry(row, fields, kind, {key: each.name for key, each in properties.items()})


def _titles(kind: str) -> set[str]:
    """The headings under which a shop's export has its names."""
    things = {"item", "product", identifier(kind)} - {""}
    return {"title", *things, *(f"{thing}_{word}" for thing in things for word in ("name", "title"))}


def _keys(table: Table, header: Source, renamed: Mapping[str, Source], known: Collection[str]) -> dict[str, str]:
    """The key that each column gives. One that resembles none is the owner's own business, and is passed over."""
    keys = {column: column for column in table.columns}
    for heading, source in renamed.items():
        column, key = identifier(heading), identifier(source.text())
        if column not in keys:
            raise source.fault(f"{header.file.name} has no column {heading!r}.{suggestion(column, keys)}")
        if key not in known:
            raise source.fault(f"no type has a property {key!r}.{suggestion(key, known)}")
        keys[column] = key
    for key in keys.values():
        if key not in known and (hint := suggestion(key, known, closeness=0.8)):
            raise header.fault(f"no type has a property {key!r}.{hint}")
        if list(keys.values()).count(key) > 1:
            raise header.fault(f"two columns give {key!r}. Remove one.")
    return keys


def _title_column(keys: Mapping[str, str], titles: set[str], declared: Collection[str], header: Source) -> str:
    """The column that stands in for `name`, if any. Beside an id, a property's column is only that property."""
    given = set(keys.values())
    if given & {"label", "name"}:
        return ""
    found = sorted(given & (titles - set(declared) if "id" in given else titles))
    if len(found) > 1:
        raise header.fault(f"{' or '.join(found)} may hold the names. Say which: `columns: {{{found[0]}: name}}`.")
    return "".join(found)


def _cell(row: Source, cell: str, key: str, declared: Property | None) -> Source:
    many = key == "words" or (declared is not None and declared.many)
    parts = filter(None, map(str.strip, re.split(r"[|;]", cell))) if many else [cell]
    values = [replace(row, content=part) for part in parts]
    if declared and declared.type in _MOMENTS:
        values = [replace(value, content=_moment(value, declared.type)) for value in values]
    return replace(row, content=tuple(values)) if many else values[0]


def _moment(cell: Source, kind: str) -> str:
    """A date or a time that has one reading, whichever of day and month comes first, and whatever today is."""
    form, example = _MOMENTS[kind]
    year_first = cell.text()[:4].isdigit()
    ways = ((datetime(2001, 1, 1, 1), False), (datetime(2002, 3, 3, 2), not year_first))
    with suppress(ValueError, ArithmeticError):
        one, other = (parser.parse(cell.text(), default=day, dayfirst=first, ignoretz=True) for day, first in ways)
        if one.strftime(form) == other.strftime(form) and not cell.text().isdigit():
            return f"{one:{form}}"
    raise cell.fault(f"{cell.text()!r} is not a clear {kind}. Write it like {example}.")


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
