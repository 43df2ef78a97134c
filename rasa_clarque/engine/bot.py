"""What the respond step works with, built once from the owner's settings."""

from dataclasses import dataclass
from pathlib import Path

from rasa_clarque.dialogue.wording import Wording
from rasa_clarque.engine.settings import Settings, read_text
from rasa_clarque.responders.base import Responder


@dataclass(frozen=True)
class Bot:
    settings: Settings
    wording: Wording
    responders: tuple[Responder, ...]  # by priority


def build_bot(settings: Settings, prior: str = "") -> Bot:
    """`prior` is text, for a caller that has no prior file."""
    prior = read_text(Path(settings.prior)) if settings.prior else prior
    return Bot(settings, Wording(settings.wording), ())
