"""Frozen dataclasses to plain JSON and back, for the Rasa and SQL boundaries."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")


def to_plain(value: Any) -> Any:
    """Fields at their default are left out: Rasa copies every event on every turn, and drops nulls in a replay."""
    if isinstance(value, Enum):
        return value.value
    if is_dataclass(value):
        given = ((field, getattr(value, field.name)) for field in fields(value))
        return {field.name: to_plain(item) for field, item in given if item != field.default}
    if isinstance(value, Mapping):
        return {key: to_plain(item) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [to_plain(item) for item in value]
    return value


def from_plain(kind: type[T], plain: Any) -> T:
    """Raises `msgspec.ValidationError` where the JSON has another shape."""
    return msgspec.convert(plain, kind)
