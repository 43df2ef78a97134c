"""YAML as Rasa reads it: by ruamel.yaml, in version 1.2, where `yes` is a word, 10:30 is text and 030 is 30."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.constructor import SafeConstructor
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.events import CollectionEndEvent, CollectionStartEvent
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode
from ruamel.yaml.reader import ReaderError

from rasa_clarque.errors import ClarqueError

_DEEPEST = 100


class Template(str):
    """Text that holds a ${VARIABLE}. As in Rasa, quotes keep it as written."""


@dataclass(frozen=True)
class Document:
    content: Any
    lines: dict[str, int]  # of the top level's keys


def parse_document(text: str, path: Path) -> Document:
    """No error quotes a value, which may be a password."""
    parser = YAML(typ="safe", pure=True)
    parser.Constructor = _Constructor
    try:
        root = parser.compose(text)
        content = None if root is None else parser.constructor.construct_document(root)
    except _Fault as fault:
        raise ClarqueError(f"{path}:{fault.line}: {fault.cause}") from None
    except MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise ClarqueError(f"{path}:{line}: this is not valid YAML: {error.problem}.") from None
    except ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise ClarqueError(f"{path}:{line}: YAML does not allow control characters.") from None
    except RecursionError:
        raise ClarqueError(f"{path}:{_line_too_deep(text)}: this YAML is nested too deeply.") from None
    except (TypeError, AssertionError):  # a mapping as a key, or a %YAML directive of another version
        raise ClarqueError(f"{path}: this is not YAML that Rasa can read.") from None
    keys = [key for key, _ in root.value] if isinstance(root, MappingNode) else []
    return Document(content, {str(key.value): _line(key) for key in keys})


class _Fault(Exception):
    def __init__(self, node: Node, cause: str) -> None:
        self.line, self.cause = _line(node), cause


class _Constructor(SafeConstructor):
    def construct_object(self, node: Any, deep: bool = False) -> Any:
        """Rasa has the library expand variables for the whole process. Here they are only marked."""
        if isinstance(node, ScalarNode) and not node.style and "${" in node.value:
            return Template(node.value)
        if isinstance(node, MappingNode):
            _refuse_repeats(node)
        try:
            return super().construct_object(node, deep)
        except (ValueError, LookupError):  # the 30th of February, or !!int x
            raise _Fault(node, "this value cannot be read. Put it in quotes.") from None

    def check_mapping_key(self, node: Any, key_node: Any, mapping: Any, key: Any, value: Any) -> bool:
        if key in mapping:  # spelt in two ways, as 1 and 01
            raise _Fault(key_node, f"`{key}` is given twice. Keep one.")
        return True


def _refuse_repeats(mapping: MappingNode) -> None:
    """The library would miss one beside a `<<`."""
    lines: dict[tuple[str, str], int] = {}
    for key in (key for key, _ in mapping.value if isinstance(key, ScalarNode)):
        if first := lines.get((str(key.tag), key.value)):
            raise _Fault(key, f"`{key.value}` was already given on line {first}. Keep one.")
        lines[str(key.tag), key.value] = _line(key)


def _line_too_deep(text: str) -> int:
    depth = 0
    for event in YAML(typ="safe", pure=True).parse(text):
        depth += isinstance(event, CollectionStartEvent) - isinstance(event, CollectionEndEvent)
        if depth > _DEEPEST:
            return int(event.start_mark.line) + 1
    return 1


def _line(node: Node) -> int:
    return int(node.start_mark.line) + 1
