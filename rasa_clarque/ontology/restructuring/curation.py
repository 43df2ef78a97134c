"""A curator's work on one ontology file. Every answer is saved at once, so it can stop anywhere."""

import os
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import msgspec
import yaml

from rasa_clarque.errors import ClarqueError
from rasa_clarque.files import read_text
from rasa_clarque.ontology.loader import load_ontology
from rasa_clarque.ontology.model import Node, Ontology
from rasa_clarque.ontology.restructuring.proposals import Join, Refusals, Split, centroids, next_join, next_split
from rasa_clarque.ontology.restructuring.yaml_edits import add_nodes, set_parent
from rasa_clarque.ontology.tables import identifier

ROOT = "any_intent"
MOST_CLASSES = 2000


class Curation:
    def __init__(self, file: Path, examples: Mapping[str, Sequence[str]]) -> None:
        """`examples` are by node. A node that the file lacks is added, as an instance of the top type."""
        if not 3 <= len(examples) <= MOST_CLASSES:
            raise ClarqueError(
                f"Restructuring needs examples of 3 to {MOST_CLASSES:,} intents or answers, and found {len(examples)}."
            )
        self.file, self.refusals_file = file, file.with_suffix(".refused.json")
        self._refusals, self._vectors = self._read_refusals(), centroids(examples)
        known = [name for name in examples if name in self._read()]
        top = self._read().common(self._read()[name].is_a for name in known) if known else ""
        top = self._read().lineage(top)[-1] if top else ROOT
        if missing := [Node(name, top, instance=True) for name in examples if name not in known]:
            self._write([Node(top)] * (top not in self._read()) + missing, {})

    def propose(self, *, joins: bool = True) -> Join | Split | None:
        state = self._read(), self._vectors, self._refusals
        return (next_join(*state) if joins else None) or next_split(*state)

    def under(self, node: str) -> list[str]:
        """The labelled nodes at or below it."""
        ontology = self._read()
        return [name for name in self._vectors if ontology.is_a(name, node)]

    def label(self, node: str) -> str:
        return self._read()[node].label

    def is_group(self, node: str) -> bool:
        return node not in self._vectors

    def refuse(self, proposal: Join | Split) -> None:
        if isinstance(proposal, Join):
            refusals = replace(self._refusals, joins=(*self._refusals.joins, (proposal.larger, proposal.smaller)))
        else:
            refusals = replace(self._refusals, splits=(*self._refusals.splits, proposal.type))
        with _replacing(self.refusals_file) as draft:
            draft.write_bytes(msgspec.json.encode(refusals))
        self._refusals = refusals

    def join(self, proposal: Join, label: str) -> None:
        """Put both nodes under the group with this label: one of the two, another beside them, or a new one."""
        ontology, pair = self._read(), (proposal.larger, proposal.smaller)
        top = ontology[proposal.larger].is_a
        beside = (kind for kind in ontology.subtypes(top) if self.is_group(kind))
        if group := next((kind for kind in beside if ontology[kind].label.casefold() == label.strip().casefold()), ""):
            self._write([], {node: group for node in pair if node != group})
        else:
            (new,) = _new_types([label], top, ontology)
            self._write([new], dict.fromkeys(pair, new.id))

    def split(self, proposal: Split, labels: Sequence[str]) -> None:
        new = _new_types(labels, proposal.type, self._read())
        self._write(new, {node: kind.id for kind, half in zip(new, proposal.halves, strict=True) for node in half})

    def _read(self) -> Ontology:
        """From the file each time, because the curator may have it open in an editor."""
        return load_ontology(self.file) if self.file.exists() else Ontology(())

    def _read_refusals(self) -> Refusals:
        if not self.refusals_file.exists():
            return Refusals()
        try:
            return msgspec.json.decode(read_text(self.refusals_file), type=Refusals)
        except msgspec.DecodeError as error:
            raise ClarqueError(f"Cannot read {self.refusals_file}: {error}. Mend it, or delete it.") from error

    def _write(self, new: Sequence[Node], parents: Mapping[str, str]) -> None:
        """The file changes only if the edited text loads as exactly the ontology that was meant."""
        nodes = self._read().nodes
        meant = nodes | {it.id: it for it in new} | {it: replace(nodes[it], is_a=to) for it, to in parents.items()}
        text = read_text(self.file, as_saved=True) if self.file.exists() else ""
        with _replacing(self.file) as draft:
            try:
                for section, instance in (("types", False), ("instances", True)):
                    text = add_nodes(text, section, {it.id: _keys(it) for it in new if it.instance is instance})
                for name, parent in parents.items():
                    text = set_parent(text, "instances" if nodes[name].instance else "types", name, parent)
                draft.write_bytes(text.encode())
                written = load_ontology(draft).nodes
            except (ClarqueError, yaml.YAMLError) as error:
                cause = str(error).replace(str(draft), str(self.file))
                raise ClarqueError(f"{self.file} is unchanged, because this would break it: {cause}") from error
            if written != meant:
                raise ClarqueError(
                    f"{self.file} is unchanged. Write out the is_a of {' and '.join(parents)} there, "
                    "without a YAML anchor or a source file, and try again."
                )


def _new_types(labels: Sequence[str], parent: str, ontology: Ontology) -> list[Node]:
    types: list[Node] = []
    for label in (" ".join(label.split()) for label in labels):
        if not any(map(str.isalnum, label)) or not label.isprintable():
            raise ClarqueError(f"{label!r} is no name for a group. Use the words that a user would be offered.")
        beside = [*map(ontology.__getitem__, ontology.subtypes(parent)), *types]
        if any(kind.label.casefold() == label.casefold() for kind in beside):
            raise ClarqueError(f"There is already a group called {label!r} here.")
        name = identifier(label)
        while not name or name in ontology or any(kind.id == name for kind in types):
            name += "_group"
        types.append(Node(name, parent, title=label))
    return types


def _keys(node: Node) -> dict[str, str]:
    return {key: value for key, value in (("is_a", node.is_a), ("label", node.title)) if value}


@contextmanager
def _replacing(file: Path) -> Iterator[Path]:
    """A draft beside the file, which takes its place whole or not at all."""
    draft, target = file.with_name(f".{file.name}.{os.getpid()}"), file.resolve()
    try:
        yield draft
        if target.exists():
            shutil.copymode(target, draft)
        shutil.move(draft, target)
    except OSError as error:
        raise ClarqueError(f"Cannot write {file}: {error.strerror}.") from error
    finally:
        draft.unlink(missing_ok=True)
