"""What `clarque init` changes in a bot. Parts that are there already are left as the owner set them."""

import ast
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from difflib import unified_diff
from importlib.util import find_spec
from itertools import takewhile
from pathlib import Path
from typing import Any

import yaml
from tzlocal import get_localzone_name

from rasa_clarque.engine.settings import FILE as SETTINGS_FILE
from rasa_clarque.errors import ClarqueError
from rasa_clarque.files import read_text
from rasa_clarque.installing import project as parts
from rasa_clarque.installing.project import Project, importer_for, names, path_of, read_mapping
from rasa_clarque.installing.topology_checks import pro_refusal
from rasa_clarque.installing.yaml_text import add_items, rename_item, set_value
from rasa_clarque.language.downloads import require_spacy
from rasa_clarque.rasa_yaml import parse_document

ACTION_ENDPOINT = {"url": "http://localhost:5055/webhook"}
IMPORT = f"import {parts.ACTIONS}  # noqa: F401  (registers the plugin's actions)\n"
SETTINGS = """\
# Settings of rasa-clarque. Rasa and the action server both read this file.

# Where the facts that users tell the bot are kept: an SQLAlchemy URL. $CLARQUE_STORE overrides it.
store: sqlite:///clarque.db

# A text file of what the bot knows from the start.
# prior: prior.txt
"""
TIMEZONE = """
# Where "tomorrow" begins. This is the zone of the machine that ran `clarque init`: name your customers'.
timezone: {zone}
"""
_BOM = "\ufeff"


@dataclass(frozen=True)
class Change:
    file: Path
    before: str
    after: str

    def diff(self) -> str:
        old = str(self.file) if self.file.exists() else "/dev/null"
        return "\n".join(
            unified_diff(self.before.splitlines(), self.after.splitlines(), old, str(self.file), lineterm="")
        )

    def apply(self) -> None:
        """The file keeps its byte order mark and its kind of line ending."""
        try:
            raw = read_text(self.file, as_saved=True) if self.file.exists() else ""
            self.file.parent.mkdir(parents=True, exist_ok=True)
            ending = "\r\n" if "\r\n" in raw else "\n"
            self.file.write_text(_BOM * raw.startswith(_BOM) + self.after, encoding="utf-8", newline=ending)
        except OSError as error:
            raise ClarqueError(f"Cannot write {self.file}: {error.strerror}.") from error


def plan(project: Project) -> list[Change]:
    return [change for change in _changes(project) if change.after != change.before]


def _changes(project: Project) -> Iterator[Change]:
    if refusal := pro_refusal(project):
        raise ClarqueError(refusal)
    require_spacy()
    yield _edit_yaml(project.config, _with_parts)
    if not project.read_endpoints().get("action_endpoint"):
        yield _edit_yaml(project.endpoints, _with_endpoint)
    if not project.registers_actions():
        code = read_text(project.actions) if project.actions.exists() else ""
        yield Change(project.actions, code, _with_import(code))
    file = Path(SETTINGS_FILE)
    yield _edit_yaml(file, _with_timezone) if file.exists() else Change(file, "", SETTINGS + _timezone_lines())


def _edit_yaml(file: Path, edit: Callable[[str, dict[str, Any]], str]) -> Change:
    """`edit` changes the data beside the text. If the two then differ, the YAML was too clever to edit as text."""
    before = read_text(file) if file.exists() else ""
    wanted = parse_document(before, file).content or {}
    with suppress(ClarqueError, yaml.YAMLError, StopIteration):
        after = edit(before, wanted)
        if parse_document(after, file).content == wanted:
            return Change(file, before, after)
    raise ClarqueError(f"{file} cannot be edited safely as it is written. `clarque check` says what to add.")


def _with_parts(text: str, config: dict[str, Any]) -> str:
    if (index := _file_importer(config)) is not None:
        config["importers"][index]["name"] = name = path_of(importer_for(config))
        text = rename_item(text, "importers", index, name)
    for key, items, first in list(_additions(config)):
        text = add_items(text, key, items, first=first)
        config[key] = items + (config.get(key) or []) if first else (config.get(key) or []) + items
    return text


def _with_endpoint(text: str, endpoints: dict[str, Any]) -> str:
    endpoints["action_endpoint"] = ACTION_ENDPOINT
    return set_value(text, "action_endpoint", ACTION_ENDPOINT)


def _with_timezone(text: str, settings: dict[str, Any]) -> str:
    if "timezone" in settings:
        return text
    settings["timezone"] = _local_zone()
    return text.removesuffix("\n") + "\n" + _timezone_lines()


def _timezone_lines() -> str:
    return TIMEZONE.format(zone=_local_zone())


def _local_zone() -> str:
    try:
        return get_localzone_name() or "UTC"
    except (LookupError, ValueError, OSError):  # The machine names none, or several.
        return "UTC"


def _additions(config: dict[str, Any]) -> Iterator[tuple[str, list[dict[str, Any]], bool]]:
    """Each is a section, its new items, and whether they go first."""
    for key in ("pipeline", "policies"):
        if config.get(key) is None:  # Rasa fills in its defaults only while the section is empty
            yield key, _rasa_defaults()[key], False
    for key, part in (("pipeline", parts.EXTRACTOR), ("pipeline", parts.DETECTOR), ("policies", parts.POLICY)):
        if part not in names(config, key):
            yield key, [{"name": path_of(part)}], part == parts.EXTRACTOR
    if parts.EXTENDS.keys().isdisjoint(names(config, "importers")):
        yield "importers", [{"name": path_of(parts.IMPORTER)}], False


def _file_importer(config: dict[str, Any]) -> int | None:
    """The plugin's importer extends Rasa's, so it takes that one's place and the data is read once."""
    found, stock = names(config, "importers"), parts.EXTENDS[importer_for(config)]
    return found.index(stock) if stock in found and parts.EXTENDS.keys().isdisjoint(found) else None


def _rasa_defaults() -> dict[str, Any]:
    """Read from the installed Rasa: the ones in the comments of a new bot's config.yml are out of date."""
    spec = find_spec("rasa")
    if spec is None or spec.origin is None:
        raise ClarqueError("This bot uses Rasa's default pipeline or policies. Run this where Rasa is installed.")
    return read_mapping(Path(spec.origin).parent / "engine/recipes/config_files/default_config.yml")


def _with_import(text: str) -> str:
    """After the docstring and the imports that open the file, or after its opening comments."""
    lines = (text if text.endswith("\n") or not text else f"{text}\n").splitlines(keepends=True)
    module = ast.parse(text)
    docstring = module.body[:1] if ast.get_docstring(module) is not None else []
    imports = takewhile(lambda node: isinstance(node, ast.Import | ast.ImportFrom), module.body[len(docstring) :])
    opening = [*docstring, *imports]
    at = opening[-1].end_lineno if opening else len(list(takewhile(lambda line: line.startswith("#"), lines)))
    return "".join([*lines[:at], IMPORT, *lines[at:]])
