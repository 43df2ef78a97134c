"""The files of a host's bot, and the plugin's parts as they are named there."""

import ast
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rasa_clarque.engine.settings import FILE
from rasa_clarque.errors import ClarqueError
from rasa_clarque.files import RasaYaml, read_text, read_yaml

COMPONENTS, ACTIONS = "rasa_clarque.components", "rasa_clarque.actions"
EXTRACTOR, FEATURIZER, DETECTOR = "FrameExtractor", "SentenceFeaturizer", "AmbiguityDetector"
POLICY, IMPORTER = "ClarificationPolicy", "ClarqueImporter"
PARTS = (EXTRACTOR, FEATURIZER, DETECTOR, POLICY, IMPORTER)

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

    def read_domain(self) -> dict[str, Any]:
        """The sections that the plugin's options refer to, from one file or merged from a folder of them."""
        place = self.domain or next((path for path in _DOMAINS if path.exists()), _DOMAINS[0])
        if not place.exists():
            raise ClarqueError(f"There is no {place}. Give --domain.")
        files = sorted(file for file in place.rglob("*") if file.suffix in (".yml", ".yaml"))
        pieces = [read_mapping(file) for file in (files if place.is_dir() else [place])]
        lists = {key: [it for piece in pieces for it in piece.get(key) or []] for key in ("intents", "forms", "slots")}
        responses = {name: it for piece in pieces for name, it in dict(piece.get("responses") or {}).items()}
        return {**lists, "responses": responses}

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
    content = read_yaml(file, RasaYaml) or {}
    if not isinstance(content, dict):
        raise ClarqueError(f"{file} must hold keys and their values.")
    return content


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


def _imports_actions(node: ast.AST) -> bool:
    if isinstance(node, ast.Import):
        modules = [alias.name for alias in node.names]
    elif isinstance(node, ast.ImportFrom):
        modules = [f"{node.module}.{alias.name}" for alias in node.names]
    else:
        return False
    return any(f"{module}.".startswith(f"{ACTIONS}.") for module in modules)
