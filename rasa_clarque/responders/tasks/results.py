"""Results as the owner's code has them, read into trees."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from rasa_clarque.errors import ClarqueError
from rasa_clarque.language.values.spans import Scalar
from rasa_clarque.logs import report
from rasa_clarque.ontology.episode import ROOT, Episode, Slot, Tree, Values
from rasa_clarque.ontology.model import Ontology, Task


def tree_of(result: Mapping[str, Any], task: Task, ontology: Ontology) -> Tree:
    """A value that the ontology no longer has is logged and left out, so that its booking can still be cancelled."""
    blank = Tree(ontology, Episode(task.id))
    return blank.changed(values=dict(_values(blank, blank.slots[0], result))).settled()


def _values(tree: Tree, slot: Slot, given: Any) -> Iterator[tuple[str, Values]]:
    items = list(given) if isinstance(given, (list, tuple)) else [given]
    try:
        kinds = [it.get("type", slot.property.type) if isinstance(it, Mapping) else it for it in items]
        values = tuple(as_value(tree, slot, it) for it in kinds)
    except (ValueError, TypeError):
        name = "type" if slot.path == ROOT else slot.property.name
        report("use live data", ClarqueError(f"{tree.task.lookup} gave a {name!r} that is no {slot.property.type}."))
        return
    yield slot.path, values
    for index, item in enumerate(items):
        for name, declared in tree.ontology.properties(str(values[index])).items() if isinstance(item, Mapping) else ():
            if item.get(name) is not None:
                yield from _values(tree, Slot(f"{slot.path}/{index}/{name}", declared, parent=slot), item[name])


def as_value(tree: Tree, slot: Slot, given: Any) -> Scalar:
    """Raises a ValueError or a TypeError for what the slot cannot hold."""
    value = slot.property.slot_type.checked(given)
    if not tree.admits(slot, value):
        raise ValueError
    return value
