"""The owner's settings: clarque.yml, which Rasa, the action server and the command all read."""

import os
import re
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Annotated, Any

import msgspec

from rasa_clarque.dialogue.wording import default_phrases
from rasa_clarque.errors import ClarqueError, suggestion
from rasa_clarque.files import read_text
from rasa_clarque.memory.stored_facts import MOST_FACTS
from rasa_clarque.rasa_yaml import Template, parse_document

FILE = "clarque.yml"
_SWITCH = {"yes": True, "on": True, "no": False, "off": False}  # To YAML 1.2 these are words.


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
    same_users: dict[str, str] = field(default_factory=dict)  # for a connector, another whose sender ids it shares
    ensemble: bool = False
    documents: str | None = None  # a folder
    responders: tuple[str, ...] = ()  # by priority: names, and the owner's own as file.py:Class
    time_limits: dict[str, Annotated[float, msgspec.Meta(gt=0, le=300)]] = field(default_factory=dict)  # in seconds
    topics: dict[str, list[str]] = field(default_factory=dict)  # questions about what the user likes
    ranker: str | None = None  # a path
    shadow: bool | Annotated[float, msgspec.Meta(ge=0, le=1)] | None = None  # or the share of senders

    def shadow_share(self, trained: float) -> float:
        """`trained` is the policy's own `shadow`, which counts only while this one is not set."""
        return float(trained if self.shadow is None else self.shadow)

    @property
    def chats(self) -> bool:
        """Whether any of the ensemble is on."""
        return bool(self.ensemble or self.documents or self.responders)


def load_settings(path: Path | None = None) -> Settings:
    """From `path`, $CLARQUE_CONFIG or ./clarque.yml; only the last may be absent. Two variables override it."""
    named = path or os.environ.get("CLARQUE_CONFIG")
    file = Path(named or FILE)
    settings = _read(file) if named or file.exists() else Settings()
    if share := os.environ.get("CLARQUE_SHADOW"):
        settings = replace(settings, shadow=_setting("shadow", share, "CLARQUE_SHADOW"))
    return replace(settings, store=os.environ.get("CLARQUE_STORE") or settings.store)


def _read(file: Path) -> Settings:
    document = parse_document(read_text(file), file)
    given = {} if document.content is None else document.content
    if not isinstance(given, dict):
        raise ClarqueError(f"{file}:1: the settings must be lines of `key: value`.")
    values = {name: _setting(name, it, f"{file}:{document.lines.get(name, 1)}") for name, it in given.items()}
    settings = Settings(**values)
    return replace(
        settings,
        prior=settings.prior and str(file.parent / settings.prior),
        ontology=settings.ontology and str(file.parent / settings.ontology),
        documents=settings.documents and str(file.parent / settings.documents),
        responders=tuple(str(file.parent / it) if ":" in it else it for it in settings.responders),
        ranker=settings.ranker and str(file.parent / settings.ranker),
    )


def _setting(name: str, written: Any, place: str) -> Any:
    kinds = {setting.name: setting.type for setting in fields(Settings)}
    if name not in kinds:
        raise ClarqueError(f"{place}: there is no setting {name!r}.{suggestion(str(name), kinds)}")
    if name == "store" and os.environ.get("CLARQUE_STORE"):
        return Settings.store  # It is overridden, so its variables need not be set.
    value = _filled(written, place, name)
    if isinstance(value, str) and not value.isprintable():
        raise ClarqueError(f"{place}: `{name}` holds a control character.")
    if isinstance(value, str) and kinds[name] is bool:
        value = _SWITCH.get(value.lower(), value)
    try:
        return getattr(msgspec.convert({name: value}, Settings, strict=False), name)  # A variable gives text.
    except msgspec.ValidationError as error:
        raise ClarqueError(f"{place}: {str(error).replace('$.', '')}.") from error


def _filled(value: Any, place: str, name: str, path: tuple[Any, ...] = ()) -> Any:
    """With its variables replaced. No setting is more than two levels deep."""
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
            in_a_password = name == "store" and re.search(rf"://.*:.*{re.escape(found[0])}.*@", value)
            which = "a variable" if in_a_password else found[0]
            raise ClarqueError(f"{place}: {which} in `{name}` is not set. Set it, or put the text in quotes.")
        return os.environ[found[1]]

    return re.sub(r"\$\{(\w+)\}", fill, value)
