"""The traffic file: labelled messages as Rasa training data, which `label` writes and `replay` reads."""

import re
from collections.abc import Iterator
from pathlib import Path

from rasa_clarque.evaluation.review.training_data import ANSWERER, Example
from rasa_clarque.ontology.source import Source, read_source

_ANNOTATION = re.compile(r"\[([^\[\]]+)\](?:\([^()]*\)|\{[^{}]*\}|\[\s*\{[^\[\]]*\])")


def read_traffic(path: Path) -> Iterator[tuple[int, Example]]:
    """Each example with its line, from any file of Rasa's NLU data."""
    keys = read_source(path).keyed()
    for block in keys["nlu"].listed() if "nlu" in keys else ():
        parts = block.keyed()
        if "intent" in parts and "examples" in parts:
            marks = parts["metadata"].keyed() if "metadata" in parts else {}
            label = str(marks.get(ANSWERER, parts["intent"]).content)
            for line, annotated in _examples(parts["examples"]):
                yield line, Example(unannotated(annotated), annotated, label)


def unannotated(example: str) -> str:
    return _ANNOTATION.sub(r"\1", example)


def _examples(source: Source) -> Iterator[tuple[int, str]]:
    if isinstance(source.content, str):
        for line, text in enumerate(source.content.splitlines(), source.line + 1):
            if text.strip():
                yield line, text.strip().removeprefix("-").strip()
    for item in source.content if isinstance(source.content, tuple) else ():
        if "text" not in item.keyed():
            raise item.fault("this example has no `text`.")
        yield item.line, item.keyed()["text"].text()
