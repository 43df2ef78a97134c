"""Requests that steer an open conversation: a topic, another topic, more, the news."""

import re
from dataclasses import dataclass
from functools import cache

from rasa_clarque.language.wordlists import patterns

STEERING = ("topic", "change", "chat")


@dataclass(frozen=True)
class Topic:
    name: str = ""  # as in data/topics.yml
    about: str = ""


def topic_in(text: str) -> Topic:
    bare = text.rstrip(" .!?").removesuffix("please").rstrip(" ,")
    for name, pattern in _patterns():
        if found := pattern.fullmatch(bare):
            return Topic(name, found.groupdict().get("rest") or "")
    return Topic()


@cache
def _patterns() -> list[tuple[str, re.Pattern[str]]]:
    parts = patterns("expression_parts")
    return [
        (
            name,
            re.compile(f"{parts['before a topic'][0]}(?:{pattern})".replace("{talk}", parts["talk"][0]), re.IGNORECASE),
        )
        for name, lines in patterns("topics").items()
        for pattern in lines
    ]
