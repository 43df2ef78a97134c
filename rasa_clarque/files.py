"""Reading a text or YAML file, with errors that name the place."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml

from rasa_clarque.errors import ClarqueError


class Template(str):
    """Text that holds a ${VARIABLE}. As in Rasa, quotes keep it as written."""


class RasaYaml(yaml.SafeLoader):
    """Rasa reads YAML 1.2, in which an intent called `yes` is a name, 10:30 is text and 1e3 is a number."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        tag = super().resolve(kind, value, implicit)  # type: ignore[no-untyped-call]
        if kind is not yaml.ScalarNode or not implicit[0]:
            return tag
        if "${" in value:
            return "!template"
        word = tag.endswith(":bool") and value.lower() not in ("true", "false")
        return self.DEFAULT_SCALAR_TAG if word or (tag.endswith((":int", ":float")) and ":" in value) else tag


RasaYaml.add_constructor("!template", lambda _, node: Template(node.value))
RasaYaml.add_implicit_resolver(
    "tag:yaml.org,2002:float", re.compile(r"[-+]?\d+(\.\d*)?[eE][-+]?\d+$"), list("-+0123456789")
)
TextYaml = yaml.BaseLoader  # every scalar stays text
_FastYaml = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_bytes(path: Path, most_bytes: int | None = None) -> bytes:
    with _file_faults(path, most_bytes):
        return path.read_bytes()


def read_text(path: Path, most_bytes: int | None = None, *, as_saved: bool = False) -> str:
    """`as_saved` keeps the byte order mark and the line ends, for a file that will be written back."""
    with _file_faults(path, most_bytes):
        return path.read_bytes().decode() if as_saved else path.read_text(encoding="utf-8-sig")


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


def key_lines(path: Path) -> list[tuple[tuple[str, ...], int]]:
    """Each key of the top two levels with its line, as often as it is given."""

    def keys(node: yaml.Node | None, above: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], int]]:
        for name, value in node.value if isinstance(node, yaml.MappingNode) and len(above) < 2 else ():
            yield (key := (*above, str(name.value))), name.start_mark.line + 1
            yield from keys(value, key)

    return list(keys(yaml.compose(read_text(path), TextYaml), ()))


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
