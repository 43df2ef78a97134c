"""Every fixed phrase, by key. The defaults are in phrases/, and the owner can replace any of them."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from rasa_clarque.errors import ClarqueError, suggestion
from rasa_clarque.files import TextYaml, read_yaml

_FIELD = re.compile(r"\{(\w+)\}")


@cache
def default_phrases() -> dict[str, tuple[str, ...]]:
    files = sorted(Path(__file__).with_name("phrases").glob("*.yml"))
    loaded = (read_yaml(file, TextYaml) for file in files)
    return {key: _variants(texts) for phrases in loaded for key, texts in phrases.items()}


class Wording:
    def __init__(self, reworded: Mapping[str, str | Sequence[str]] | None = None) -> None:
        self._phrases = dict(default_phrases())
        for key, texts in (reworded or {}).items():
            self._phrases[key] = _checked(key, _variants(texts))

    def say(self, key: str, variant: int = 0, /, **fields: object) -> str:
        """Fields are filled in one pass, so braces in a user's words stay text. Variants take turns."""
        texts = self._phrases[key]
        return _FIELD.sub(lambda field: str(fields[field[1]]), texts[variant % len(texts)])

    def either(self, labels: Sequence[str]) -> str:
        *first, last = labels
        return self.say("choice_or", first=", ".join(first), last=last) if first else last

    def joined(self, parts: Sequence[str], conjunction: str = "and") -> str:
        *others, last = parts or [""]
        return self.say(f"list_{conjunction}", others=", ".join(others), last=last) if others else last


def _variants(texts: str | Sequence[str]) -> tuple[str, ...]:
    return (texts,) if isinstance(texts, str) else tuple(texts)


def _checked(key: str, texts: tuple[str, ...]) -> tuple[str, ...]:
    defaults = default_phrases()
    if key not in defaults:
        raise ClarqueError(f"There is no phrase {key!r} to reword.{suggestion(key, defaults)}")
    if not texts or not all(text.strip() for text in texts):
        raise ClarqueError(f"The phrase {key!r} is empty, and the bot would go silent.")
    known = set(_FIELD.findall(" ".join(defaults[key])))
    if unknown := set(_FIELD.findall(" ".join(texts))) - known:
        offered = ", ".join(f"{{{name}}}" for name in sorted(known)) or "none"
        raise ClarqueError(f"The phrase {key!r} has no field {{{min(unknown)}}}. Its fields: {offered}.")
    return texts
