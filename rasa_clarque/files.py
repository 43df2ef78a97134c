"""Reading and writing a text or YAML file, with errors that name the place."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml

from rasa_clarque.errors import ClarqueError

OWNER_ONLY = 0o600
TextYaml = yaml.BaseLoader  # every scalar stays text
_FastYaml = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_bytes(path: Path, most_bytes: int | None = None) -> bytes:
    with _file_faults(path, most_bytes):
        return path.read_bytes()


def read_text(path: Path, most_bytes: int | None = None, *, as_saved: bool = False) -> str:
    """`as_saved` keeps the byte order mark and the line ends, for a file that will be written back."""
    with _file_faults(path, most_bytes):
        return path.read_bytes().decode() if as_saved else path.read_text(encoding="utf-8-sig")


def write_private(path: Path, text: str) -> None:
    """For users' words, which no other account on the machine may read. They may hold a lone surrogate."""
    try:
        descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, OWNER_ONLY)
        with os.fdopen(descriptor, "w", encoding="utf-8", errors="replace") as file:
            if path.is_file():  # It may have been there before, and /dev/stdout is not ours to change.
                path.chmod(OWNER_ONLY)
            file.write(text)
    except OSError as error:
        raise ClarqueError(f"Cannot write {path}: {error.strerror}.") from error


def read_yaml(path: Path, dialect: type[Any] = yaml.SafeLoader) -> Any:
    return parse_yaml(read_text(path), path, dialect)


def parse_yaml(text: str, path: Path, dialect: type[Any]) -> Any:
    with _yaml_faults(path, text):
        loader = dialect(text)
        try:
            return loader.get_single_data()
        except RecursionError:
            raise ClarqueError(f"{path}:{loader.line + 1}: this YAML is nested too deeply.") from None
        except (ValueError, LookupError, AttributeError, TypeError) as error:  # the 30th of February, or !!int x
            node = list(loader.recursive_objects)[-1] if loader.recursive_objects else None
            line = node.start_mark.line + 1 if node else 1
            raise ClarqueError(f"{path}:{line}: this value cannot be read. Put it in quotes.") from error


def yaml_events(path: Path, most_bytes: int) -> Iterator[yaml.Event]:
    """For a reader that must know the line of each value."""
    with _yaml_faults(path, text := read_text(path, most_bytes)):
        yield from yaml.parse(text, _FastYaml)


@contextmanager
def _yaml_faults(path: Path, text: str) -> Iterator[None]:
    try:
        yield
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise ClarqueError(f"{path}:{line}: this is not valid YAML: {error.problem}.") from error
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise ClarqueError(f"{path}:{line}: YAML does not allow control characters.") from error


@contextmanager
def _file_faults(path: Path, most_bytes: int | None) -> Iterator[None]:
    try:
        if most_bytes and path.stat().st_size > most_bytes:
            raise ClarqueError(f"{path} is larger than {most_bytes // 10**6} MB, the limit for one file. Split it.")
        yield
    except OSError as error:
        raise ClarqueError(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise ClarqueError(f"{path}:{line}: this is not UTF-8. Save the file as UTF-8.") from error
