"""What the respond step works with, built once from the owner's settings."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone, tzinfo
from functools import partial
from pathlib import Path
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from rasa_clarque.dialogue.wording import Wording
from rasa_clarque.engine.ensemble import assemble
from rasa_clarque.engine.settings import Settings
from rasa_clarque.errors import ClarqueError
from rasa_clarque.memory.library import Library
from rasa_clarque.memory.store.prior import Text
from rasa_clarque.memory.texts.formats import prior_in, read_prior
from rasa_clarque.ontology.loader import load_ontology
from rasa_clarque.ontology.model import Ontology
from rasa_clarque.responders.base import Responder
from rasa_clarque.responders.ranker import Ranker


@dataclass(frozen=True)
class Bot:
    settings: Settings
    wording: Wording
    library: Library
    responders: tuple[Responder, ...]  # by priority
    clock: Callable[[], datetime]
    ontology: Ontology | None = None
    ranker: Ranker | None = None


def build_bot(settings: Settings, prior: str = "") -> Bot:
    """`prior` is text, for a caller that has no prior file."""
    wording, clock = Wording(settings.wording), partial(datetime.now, zone_named(settings.timezone))
    ontology = load_ontology(Path(settings.ontology)) if settings.ontology else None
    responders, documents = assemble(settings, ontology)
    ranker = Ranker.load(Path(settings.ranker)) if settings.ranker else None
    text = Text(read_prior(Path(settings.prior)) if settings.prior else prior_in(prior), documents)
    retention = timedelta(days=settings.retention_days) if settings.retention_days else None
    library = Library(
        settings.store,
        text,
        retention,
        settings.most_facts,
        settings.private_channels,
        passages=settings.passages,
        same_users=settings.same_users,
    )
    return Bot(settings, wording, library, responders, clock, ontology, ranker)


def zone_named(name: str) -> tzinfo:
    try:
        return timezone.utc if name == "UTC" else ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError) as error:
        raise ClarqueError(f"There is no time zone {name!r}. Name one such as Europe/Lisbon.") from error
