"""Brings a frame that release 0.1 wrote up to date, in the store and in an export alike."""

from typing import Any


def upgraded(frame: dict[str, Any]) -> dict[str, Any]:
    """That release told these kinds of clause only by the names of its rules."""
    fields = {"main clause": "main", "apposition": "appositive"}
    return frame | {fields[rule]: True for rule in frame.get("rules", ()) if rule in fields}
