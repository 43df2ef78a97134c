"""The owner's settings: clarque.yml, which Rasa, the action server and the command all read."""

import os
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Annotated

import msgspec

from rasa_clarque.errors import ClarqueError, suggestion
from rasa_clarque.files import place_of, read_yaml
from rasa_clarque.memory.facts import MOST_FACTS
from rasa_clarque.plain import from_plain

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
    given = read_yaml(file)
    given = {} if given is None else given
    try:
        settings = from_plain(Settings, given)
    except msgspec.ValidationError as error:
        key = str(error).partition("`$.")[2].partition("[")[0].rstrip("`")
        raise ClarqueError(f"{place_of(key, file)}: {str(error).replace('$.', '')}.") from error
    known = [setting.name for setting in fields(Settings)]
    if unknown := [key for key in given if key not in known]:
        raise ClarqueError(
            f"{place_of(unknown[0], file)}: there is no setting {unknown[0]!r}.{suggestion(str(unknown[0]), known)}"
        )
    if odd := [key for key, value in given.items() if isinstance(value, str) and not value.isprintable()]:
        raise ClarqueError(f"{place_of(odd[0], file)}: `{odd[0]}` holds a control character.")
    return replace(
        settings,
        prior=settings.prior and str(file.parent / settings.prior),
        ontology=settings.ontology and str(file.parent / settings.ontology),
        documents=settings.documents and str(file.parent / settings.documents),
        responders=tuple(str(file.parent / it) if ":" in it else it for it in settings.responders),
        ranker=settings.ranker and str(file.parent / settings.ranker),
    )
