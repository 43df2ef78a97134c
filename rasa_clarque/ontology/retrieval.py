"""A retrieval episode: narrow the instances down to one, by the questions that tell most."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import Any

from rasa_clarque.ambiguity.gain import information_gain
from rasa_clarque.language.message import Message
from rasa_clarque.language.values.spans import Scalar
from rasa_clarque.language.values.uses import side_of
from rasa_clarque.ontology.episode import ROOT, Slot, Tree, Values
from rasa_clarque.ontology.expansion import Filled
from rasa_clarque.ontology.model import Ontology
from rasa_clarque.ontology.slot_matches import Match, Matcher


def constrain(tree: Tree, message: Message, asked: str = "") -> Filled:
    """A slot's values are alternatives, and a later message replaces them."""
    matches = Matcher(tree, message, asked).match()
    for path in dict.fromkeys(match.slots[0].path for match in matches):
        own = [match for match in matches if match.slots[0].path == path]
        if denied := tuple(value for match in own if match.span.negated for value in match.readings):
            excluded = (*tree.episode.excluded.get(path, ()), *denied)
            tree = tree.without(path) if {*denied} & {*tree.episode.values.get(path, ())} else tree
            tree = tree.changed(excluded=tree.episode.excluded | {path: excluded})
        if given := [match for match in own if not match.span.negated]:
            bounds = {key: bound for key, bound in tree.episode.bounds.items() if key != path}
            if side := given[0].readings and side_of(given[0].span, message.plain_words):
                tree = tree.without(path).changed(bounds=bounds | {path: (side, float(given[0].readings[0]))})
            else:
                tree = tree.put(path, _alternatives(tree, path, given)).changed(bounds=bounds)
    return Filled(tree, tuple(matches))


def _alternatives(tree: Tree, path: str, matches: Sequence[Match]) -> list[Scalar]:
    """What all the words agree on ("lost" and "card"), and with what was said before if they can."""
    ontology, said = tree.ontology, list(dict.fromkeys(match.readings for match in matches))
    before = tree.episode.values.get(path, ())
    return ontology.agreed([*said, before]) or ontology.agreed(said) or ontology.most_specific(chain(*said))


def candidates(tree: Tree) -> list[str]:
    """The heaviest first. An instance that lacks a property stands in only when none has the value wanted."""
    left = list(tree.ontology.instances(tree.task.type))
    for slot in {slot.path: slot for slot in tree.slots}.values():
        excluded, wanted = tree.episode.excluded.get(slot.path), tree.held(slot)
        if excluded:
            left = [name for name in left if not _has(tree, name, slot, excluded)]
        if wanted:
            silent = (name for name in left if not _values(tree, name, slot) and _is_general(tree, name, wanted))
            left = [name for name in left if _has(tree, name, slot, wanted)] or list(silent)
        if bound := tree.episode.bounds.get(slot.path):
            sign = 1 if bound[0] == "at least" else -1
            left = [name for name in left if any(sign * (float(v) - bound[1]) >= 0 for v in _values(tree, name, slot))]
    return sorted(left, key=lambda name: -tree.ontology[name].weight)


def _is_general(tree: Tree, name: str, wanted: Values) -> bool:
    """A general answer may stand in for a special one, but an unknown feature is not one that it has."""
    return not tree.ontology[name].title and wanted != (True,)


def _values(tree: Tree, name: str, slot: Slot) -> Values:
    return (name,) if slot.path == ROOT else tree.ontology[name].values.get(slot.property.name, ())


def _has(tree: Tree, name: str, slot: Slot, wanted: Values) -> bool:
    is_a = tree.ontology.is_a
    return any(value == each or is_a(value, str(each)) for value in _values(tree, name, slot) for each in wanted)


def next_question(tree: Tree, left: Sequence[str]) -> tuple[Slot, list[Scalar]]:
    """The slot to ask about, and its answers, the likeliest first. Where no slot splits them, the instances."""
    weights = [tree.ontology[name].weight for name in left]
    priority, splits = tree.task.priority, []
    for slot in tree.slots:
        answers = _answers(tree, slot, left)
        declined = slot.path in tree.episode.values and not tree.held(slot)
        if not declined and len({frozenset(each) for each in answers if each}) > 1 and _is_askable(tree, slot):
            name = slot.property.name
            rank = priority.index(name) if name in priority else len(priority)
            splits.append((rank, -round(information_gain(weights, answers), 9), slot, answers))
    if not splits:
        return tree.slots[0], list(left)
    *_, slot, answers = min(splits, key=lambda split: split[:2])
    return slot, list(Counter(value for each in answers for value in each))


def _answers(tree: Tree, slot: Slot, left: Sequence[str]) -> list[Values]:
    if slot.path != ROOT:
        return [() if tree.held(slot) and slot.property.many else _values(tree, name, slot) for name in left]
    kinds = {tree.ontology[name].is_a for name in left}
    top = tree.ontology.common(kinds)
    lines = {kind: tree.ontology.lineage(kind) for kind in kinds}
    below = {kind: tuple(line[: line.index(top)][-1:]) for kind, line in lines.items()}
    return [below[tree.ontology[name].is_a] for name in left]


def _is_askable(tree: Tree, slot: Slot) -> bool:
    """Nobody knows the price or the phone number of what they are looking for: those are asked only on request."""
    declared = slot.property
    if not declared.plain or declared.type == "boolean" or declared.ask or declared.name in tree.task.priority:
        return True
    values = [values for name in tree.ontology.instances(tree.task.type) if (values := _values(tree, name, slot))]
    return len(set(values)) <= len(values) * (0.75 if declared.type == "text" else 0.5)


def found(name: str, ontology: Ontology) -> dict[str, Any]:
    node, declared = ontology[name], ontology.properties(name)
    values = {key: list(each) if declared[key].many else each[0] for key, each in node.values.items() if each}
    return {**values, "type": node.is_a, "id": name}
