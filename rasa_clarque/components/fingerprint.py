"""What Rasa's training cache must know of the plugin. It sees a component's class, and nothing that it calls.

A trained model is a build product, so one of another format is refused and not converted.
"""

import hashlib
from functools import cache
from pathlib import Path

from rasa.shared.exceptions import InvalidConfigException

from rasa_clarque.language import vectors

PACKAGE = Path(__file__).parents[1]
MODEL_FORMAT = 2  # Raise it in a release that changes what a component stores.


def fingerprint(*more: str) -> str:
    """It changes with any file of the plugin, with the sentence model, and with `more`."""
    return hashlib.sha256(repr((_digest(PACKAGE), vectors.model_name(), more)).encode()).hexdigest()


def stamp_format(folder: Path) -> None:
    (folder / f"format-{MODEL_FORMAT}").touch()


def check_format(folder: Path) -> None:
    """Rasa shows the words of this exception, and hides those of most others."""
    if not (folder / f"format-{MODEL_FORMAT}").exists():
        raise InvalidConfigException(
            "This model was trained with another version of rasa_clarque. Train it again with `rasa train --force`."
        )


@cache
def _digest(package: Path) -> str:
    digest = hashlib.sha256()
    for file in sorted(package.rglob("*")):
        if file.is_file() and "__pycache__" not in (name := file.relative_to(package)).parts:
            digest.update(name.as_posix().encode() + b"\0" + file.read_bytes())
    return digest.hexdigest()
