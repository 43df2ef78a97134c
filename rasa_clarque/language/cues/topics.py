"""Requests that steer an open conversation: a topic, another topic, more, the news."""

import re
from dataclasses import dataclass
from functools import cache

from rasa_clarque.language.wordlists import patterns

STEERING = ("topic", "change", "chat")
_POLITE = r"(?:(?:please|ok|okay|yes|yeah|sure|no|now|so|and|well|hi|hello|hey|oh|anyway|can you|could you)[,! ]+)*"
_TALK = (
    r"(?:let'?s|(?:can|could|shall) we|i (?:just )?(?:want to|wanna)|i(?:'d| would) (?:like to|rather)) (?:talk|chat)"
)


@dataclass(frozen=True)
class Cue:
    name: str = ""  # as in data/cues.yml
    about: str = ""


def cue_in(text: str) -> Cue:
    bare = text.rstrip(" .!?").removesuffix("please").rstrip(" ,")
    for name, pattern in _patterns():
        if found := pattern.fullmatch(bare):
            return Cue(name, found.groupdict().get("rest") or "")
    return Cue()


@cache
def _patterns() -> list[tuple[str, re.Pattern[str]]]:
    return [
        (name, re.compile(f"{_POLITE}(?:{pattern})".replace("{talk}", _TALK), re.IGNORECASE))
        for name, lines in patterns("cues").items()
        for pattern in lines
    ]
