"""Every fixed phrase, by key. The defaults are in phrases/, and the owner can replace any of them."""

import re
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from pathlib import Path

from rasa_clarque.errors import ClarqueError, suggestion
from rasa_clarque.files import TextYaml, read_yaml

_FIELD = re.compile(r"\{([^\n{}]+)\}")  # as in Rasa's responses, where a slot may have any name


@cache
def default_phrases() -> dict[str, tuple[str, ...]]:
    files = sorted(Path(__file__).with_name("phrases").glob("*.yml"))
    loaded = (read_yaml(file, TextYaml) for file in files)
    return {key: _variants(texts) for phrases in loaded for key, texts in phrases.items()}


class Wording:
    def __init__(
        self, reworded: Mapping[str, str | Sequence[str]] | None = None, slots: Mapping[str, object] | None = None
    ) -> None:
        """A phrase may name any of the host's `slots`, beside its own fields."""
        self._phrases, self._slots = dict(default_phrases()), slots or {}
        for key, texts in (reworded or {}).items():
            self._phrases[key] = _checked(key, _variants(texts), self._slots)

    def say(self, key: str, variant: int = 0, /, **fields: object) -> str:
        """Fields are filled in one pass, so braces in a user's words stay text. Variants take turns."""
        texts, values = self._phrases[key], {**self._slots, **fields}
        return _FIELD.sub(
            lambda field: str(values[field[1]]) if _is_field(field[1], values) else field[0],
            texts[variant % len(texts)],
        )

    def either(self, labels: Sequence[str]) -> str:
        *first, last = labels
        return self.say("choice_or", first=", ".join(first), last=last) if first else last

    def joined(self, parts: Sequence[str], conjunction: str = "and") -> str:
        *others, last = parts or [""]
        return self.say(f"list_{conjunction}", others=", ".join(others), last=last) if others else last


def slots_named(key: str, text: str, slots: Collection[str]) -> set[str]:
    """The fields of the text that the phrase does not fill."""
    return {name for name in _FIELD.findall(text) if _is_field(name, slots)} - _fields(key)


def _is_field(name: str, known: Collection[str]) -> bool:
    return name in known or re.fullmatch(r"\w+", name) is not None


@cache
def _fields(key: str) -> frozenset[str]:
    return frozenset(_FIELD.findall(" ".join(default_phrases().get(key, ()))))


def _variants(texts: str | Sequence[str]) -> tuple[str, ...]:
    return (texts,) if isinstance(texts, str) else tuple(texts)


def _checked(key: str, texts: tuple[str, ...], slots: Collection[str]) -> tuple[str, ...]:
    defaults = default_phrases()
    if key not in defaults:
        raise ClarqueError(f"There is no phrase {key!r} to reword.{suggestion(key, defaults)}")
    if not texts or not all(text.strip() for text in texts):
        raise ClarqueError(f"The phrase {key!r} is empty, and the bot would go silent.")
    if unknown := min(slots_named(key, "\n".join(texts), slots).difference(slots), default=""):
        offered = ", ".join(f"{{{name}}}" for name in sorted(_fields(key))) or "none"
        raise ClarqueError(
            f"The phrase {key!r} has no field {{{unknown}}}. Its fields: {offered}.{suggestion(unknown, slots)}"
        )
    return texts
