"""The files of a host's bot, and the plugin's parts as they are named there."""

import ast
import os
import shlex
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rasa_clarque.engine.settings import FILE
from rasa_clarque.errors import ClarqueError
from rasa_clarque.files import read_text
from rasa_clarque.rasa_yaml import parse_document

COMPONENTS, ACTIONS = "rasa_clarque.components", "rasa_clarque.actions"
EXTRACTOR, FEATURIZER, DETECTOR = "FrameExtractor", "SentenceFeaturizer", "AmbiguityDetector"
POLICY, IMPORTER, MULTI_IMPORTER = "ClarificationPolicy", "ClarqueImporter", "ClarqueMultiProjectImporter"
PARTS = (EXTRACTOR, FEATURIZER, DETECTOR, POLICY, IMPORTER, MULTI_IMPORTER)
EXTENDS = {MULTI_IMPORTER: "MultiProjectImporter", IMPORTER: "RasaFileImporter"}

_DOMAINS = (Path("domain.yml"), Path("domain"))


@dataclass(frozen=True)
class Project:
    """A bot in the current folder, where Rasa's own commands look for it."""

    config: Path = Path("config.yml")
    endpoints: Path = Path("endpoints.yml")
    domain: Path | None = None

    @property
    def without_rasa(self) -> bool:
        """The folder has the plugin's settings, and no Rasa bot yet."""
        begun = self != Project() or any(path.exists() for path in (self.config, *_DOMAINS))
        return not begun and Path(os.environ.get("CLARQUE_CONFIG") or FILE).is_file()

    def read_config(self) -> dict[str, Any]:
        if not self.config.is_file():
            raise ClarqueError(f"There is no {self.config} here. Run this in your bot's folder, or give --config.")
        config = read_mapping(self.config)
        if config.get("recipe", "default.v1") != "default.v1":
            raise ClarqueError(f"{self.config} uses the recipe {config['recipe']}, and the plugin needs default.v1.")
        for key in ("pipeline", "policies", "importers"):
            items = config.get(key) or []
            if not (isinstance(items, list) and all(isinstance(it, dict) and "name" in it for it in items)):
                raise ClarqueError(f"{self.config}: `{key}` must be a list of items that each have a `name`.")
        return config

    def read_endpoints(self) -> dict[str, Any]:
        return read_mapping(self.endpoints) if self.endpoints.exists() else {}

    @property
    def domain_place(self) -> Path:
        return self.domain or next((path for path in _DOMAINS if path.exists()), _DOMAINS[0])

    def flags(self, *files: str) -> str:
        """What a command needs to be told of these files, where they are not those that it would take."""
        places = {"config": self.config, "endpoints": self.endpoints, "domain": self.domain_place}
        unusual = (name for name in files if places[name] != Path(f"{name}.yml"))
        return "".join(f" --{name} {shlex.quote(str(places[name]))}" for name in unusual)

    def read_domain(self) -> dict[str, Any]:
        """The sections that the plugin's options refer to, merged from a file, a folder and the imported projects."""
        place, imported = self.domain_place, self._imported()
        if not place.exists() and (self.domain or not imported):
            raise ClarqueError(f"There is no {place}. Give --domain.")
        pieces = [read_mapping(file) for file in ([place] if place.is_file() else _yaml_in(place))] + imported
        sections = ("intents", "forms", "slots", "actions")
        lists = {key: [it for piece in pieces for it in piece.get(key) or []] for key in sections}
        responses = {name: it for piece in pieces[::-1] for name, it in dict(piece.get("responses") or {}).items()}
        return {**lists, "responses": responses}

    def read_nlu(self) -> list[Any]:
        """The blocks under `nlu`, in data/ and in the imported projects."""
        return [
            it for piece in [*_mappings(_yaml_in(Path("data"))), *self._imported()] for it in piece.get("nlu") or ()
        ]

    def _imported(self) -> list[dict[str, Any]]:
        """Each file that `imports` leads to. Only a multi-project importer follows them."""
        if importer_for(self.read_config()) != MULTI_IMPORTER:
            return []
        files = [self.config.resolve()]
        for file in files:
            if file is files[0] or file.stem == "config":
                places = (file.parent / str(it) for config in _mappings([file]) for it in config.get("imports") or ())
                found = (it.resolve() for place in places for it in ([place] if place.is_file() else _yaml_in(place)))
                files += [it for it in dict.fromkeys(found) if it not in files]
        return _mappings(files[1:])

    @property
    def actions(self) -> Path:
        """The file that runs first when the action server starts."""
        package, module = Path("actions", "__init__.py"), Path("actions.py")
        return module if module.is_file() and not package.is_file() else package

    def registers_actions(self) -> bool:
        """The action server imports every module of the package, so the import may be in any."""
        files = self.actions.parent.rglob("*.py") if self.actions.name == "__init__.py" else [self.actions]
        return any(_imports_actions(node) for file in files for node in ast.walk(read_python(file)))


def read_mapping(file: Path) -> dict[str, Any]:
    content = _content(file) or {}
    if not isinstance(content, dict):
        raise ClarqueError(f"{file} must hold keys and their values.")
    return content


def _content(file: Path) -> Any:
    return parse_document(read_text(file), file).content


def _yaml_in(folder: Path) -> list[Path]:
    return sorted(file for file in folder.rglob("*") if file.suffix in (".yml", ".yaml"))


def _mappings(files: list[Path]) -> list[dict[str, Any]]:
    return [content for file in files if isinstance(content := _content(file), dict)]


def read_python(file: Path) -> ast.Module:
    try:
        return ast.parse(read_text(file))
    except (SyntaxError, ValueError) as error:
        raise ClarqueError(f"{file} is not valid Python: {error}") from error


def path_of(part: str) -> str:
    return f"{COMPONENTS}.{part}"


def names(config: dict[str, Any], key: str) -> list[str]:
    """The class names in a section, without their modules."""
    return [str(item["name"]).rpartition(".")[2] for item in config.get(key) or []]


def importer_for(config: dict[str, Any]) -> str:
    """Which of the plugin's importers suits this bot."""
    several = {MULTI_IMPORTER, EXTENDS[MULTI_IMPORTER]} & set(names(config, "importers"))
    return MULTI_IMPORTER if several else IMPORTER


def _imports_actions(node: ast.AST) -> bool:
    if isinstance(node, ast.Import):
        modules = [alias.name for alias in node.names]
    elif isinstance(node, ast.ImportFrom):
        modules = [f"{node.module}.{alias.name}" for alias in node.names]
    else:
        return False
    return any(f"{module}.".startswith(f"{ACTIONS}.") for module in modules)
