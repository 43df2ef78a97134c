"""What Rasa's training cache must know of the plugin. It sees a component's class, and nothing that it calls."""

import hashlib
from functools import cache
from pathlib import Path

from rasa_clarque.language import vectors

PACKAGE = Path(__file__).parents[1]


def fingerprint(*more: str) -> str:
    """It changes with any file of the plugin, with the sentence model, and with `more`."""
    return hashlib.sha256(repr((_digest(PACKAGE), vectors.model_name(), more)).encode()).hexdigest()


@cache
def _digest(package: Path) -> str:
    digest = hashlib.sha256()
    for file in sorted(package.rglob("*")):
        if file.is_file() and "__pycache__" not in (name := file.relative_to(package)).parts:
            digest.update(name.as_posix().encode() + b"\0" + file.read_bytes())
    return digest.hexdigest()
