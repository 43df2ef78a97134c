"""The owner's settings: clarque.yml, which Rasa, the action server and the command all read."""

import logging
import os
import re
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from functools import cache
from pathlib import Path
from typing import Annotated, Any

import msgspec

from rasa_clarque.dialogue.wording import default_phrases
from rasa_clarque.errors import ClarqueError, suggestion
from rasa_clarque.files import RasaYaml, Template, key_lines, read_yaml
from rasa_clarque.memory.facts import MOST_FACTS

FILE = "clarque.yml"


@dataclass(frozen=True)
class Settings:
    store: str = "sqlite:///clarque.db"
    prior: str | None = None  # a path
    ontology: str | None = None  # a path
    wording: dict[str, str | list[str]] = field(default_factory=dict)
    question_budget: Annotated[int, msgspec.Meta(ge=0)] = 4
    timezone: str = "UTC"  # where "tomorrow" begins
    retention_days: Annotated[float, msgspec.Meta(gt=0, le=100_000)] | None = None
    most_facts: Annotated[int, msgspec.Meta(gt=0)] = MOST_FACTS  # for one user
    passages: bool = True  # whether users' own sentences are kept and quoted
    learn_from: tuple[str, ...] = ()  # the host's intents whose messages memory hears too
    private_channels: tuple[str, ...] = ()  # connectors whose chats are all one-to-one
    ensemble: bool = False
    documents: str | None = None  # a folder
    responders: tuple[str, ...] = ()  # by priority: names, and the owner's own as file.py:Class
    time_limits: dict[str, Annotated[float, msgspec.Meta(gt=0, le=300)]] = field(default_factory=dict)  # in seconds
    topics: dict[str, list[str]] = field(default_factory=dict)  # questions about what the user likes
    ranker: str | None = None  # a path

    @property
    def chats(self) -> bool:
        """Whether any of the ensemble is on."""
        return bool(self.ensemble or self.documents or self.responders)


def load_settings(path: Path | None = None) -> Settings:
    """From `path`, $CLARQUE_CONFIG or ./clarque.yml; only the last may be absent. $CLARQUE_STORE overrides `store`."""
    named = path or os.environ.get("CLARQUE_CONFIG")
    file = Path(named or FILE)
    settings = _read(file) if named or file.exists() else Settings()
    return replace(settings, store=os.environ.get("CLARQUE_STORE") or settings.store)


def _read(file: Path) -> Settings:
    """As Rasa reads its files. Where that would refuse or change a file that once worked, the file wins."""
    given, before, keys = read_yaml(file, RasaYaml), read_yaml(file), key_lines(file)
    if not isinstance(given := {} if given is None else given, dict):
        raise ClarqueError(f"{file}:1: the settings must be lines of `key: value`.")
    lines, known, values = dict(keys), [setting.name for setting in fields(Settings)], {}
    for key, line in (it for it in keys if lines[it[0]] != it[1]):
        _warn(f"{file}:{line}: `{key[-1]}` is given again on line {lines[key]}, and only that one counts.")
    for name, written in given.items():
        place = f"{file}:{lines.get((name,), 1)}"
        if name not in known:
            raise ClarqueError(f"{place}: there is no setting {name!r}.{suggestion(str(name), known)}")
        value = _filled(written, place, name)
        if isinstance(value, str) and not value.isprintable():
            raise ClarqueError(f"{place}: `{name}` holds a control character.")
        try:
            values[name] = _checked(name, value, before[name])
        except msgspec.ValidationError as error:
            raise ClarqueError(f"{place}: {str(error).replace('$.', '')}.") from error
    settings = Settings(**values)
    return replace(
        settings,
        prior=settings.prior and str(file.parent / settings.prior),
        ontology=settings.ontology and str(file.parent / settings.ontology),
        documents=settings.documents and str(file.parent / settings.documents),
        responders=tuple(str(file.parent / it) if ":" in it else it for it in settings.responders),
        ranker=settings.ranker and str(file.parent / settings.ranker),
    )


def _checked(name: str, value: Any, before: Any) -> Any:
    """`before` is its reading in YAML 1.1, where `passages: no` is false and 1:30 is 90. A variable gives text."""
    with suppress(msgspec.ValidationError):
        if "${" not in repr(before):
            return getattr(msgspec.convert({name: before}, Settings), name)
    return getattr(msgspec.convert({name: value}, Settings, strict=False), name)


def _filled(value: Any, place: str, name: str, path: tuple[Any, ...] = ()) -> Any:
    """A variable that is not set stays as written: it may be part of a password, or be set only on another server."""
    if isinstance(value, dict) and len(path) < 2:
        return {key: _filled(item, place, name, (*path, key)) for key, item in value.items()}
    if isinstance(value, list) and len(path) < 2:
        return [_filled(item, place, name, (*path, None)) for item in value]
    if not isinstance(value, Template):
        return value
    phrases = default_phrases().get(path[0], ()) if name == "wording" and path else ()

    def fill(found: re.Match[str]) -> str:
        if any(found[0][1:] in phrase for phrase in phrases):  # a dollar sign, and the phrase's own {field}
            return found[0]
        if found[1] not in os.environ:
            which = "a variable" if name == "store" and found[0] != value else found[0]
            _warn(f"{place}: {which} in `{name}` is not set, and stays as written. Set it, or put the text in quotes.")
        return os.environ.get(found[1], found[0])

    return re.sub(r"\$\{(\w+)\}", fill, value)


@cache
def _warn(message: str) -> None:
    """Once, though several components read the file."""
    logging.getLogger(__name__).warning(message)
