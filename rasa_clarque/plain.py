"""Frozen dataclasses to plain JSON and back, for the Rasa and SQL boundaries."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import fields, is_dataclass
from decimal import Decimal
from enum import Enum
from functools import cache
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")


def to_plain(value: Any) -> Any:
    """Fields at their default are left out: Rasa copies every event on every turn."""
    if isinstance(value, Enum):
        return value.value
    if value is None or isinstance(value, (str, int, float)):
        return value
    if is_dataclass(value):
        defaults = _defaults(value.__class__)
        return {name: to_plain(item) for name, default in defaults if (item := getattr(value, name)) != default}
    if isinstance(value, Mapping):
        return {key: to_plain(item) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [to_plain(item) for item in value]
    return value


@cache
def _defaults(kind: Any) -> tuple[tuple[str, object], ...]:
    return tuple((field.name, field.default) for field in fields(kind))


def from_plain(kind: type[T], plain: Any) -> T:
    """Raises `msgspec.ValidationError` where the JSON has another shape."""
    try:
        return msgspec.convert(plain, kind)
    except msgspec.ValidationError as error:
        # Only now: where whole numbers have come back whole, a host's 20.0 must stay a float.
        if "got `float" in str(error) or "got `decimal" in str(error):
            with suppress(RecursionError):  # YAML can hold itself.
                return msgspec.convert(with_integers(plain), kind)
        raise


def with_integers(plain: Any) -> Any:
    """DynamoDB and gRPC have one type of number, so 3 comes back from them as 3.0 or as a Decimal."""
    if isinstance(plain, (float, Decimal)):
        return int(plain) if float(plain).is_integer() else float(plain)
    if isinstance(plain, dict):
        return {key: with_integers(item) for key, item in plain.items()}
    return [with_integers(item) for item in plain] if isinstance(plain, (list, tuple)) else plain
