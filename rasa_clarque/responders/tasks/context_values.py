"""Waksman's second pass: fill what a task expects, and the message left out, from the context."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rasa_clarque.dialogue.resolver import Resolution, mention, resolve
from rasa_clarque.dialogue.state import Mention
from rasa_clarque.language.frames import Role
from rasa_clarque.language.message import Message
from rasa_clarque.language.owners_words.surroundings import refers
from rasa_clarque.language.references import Pointer, Reference
from rasa_clarque.language.values.spans import Scalar, Sense
from rasa_clarque.ontology.episode import ROOT, Choice, Episode, Slot, Tree, Values
from rasa_clarque.ontology.expansion import Filled
from rasa_clarque.responders.node_names import Naming

_PLURAL = (Pointer.BOTH, Pointer.ALL)


@dataclass(frozen=True)
class Pointed:
    tree: Tree
    remark: str = ""  # why a reference could not be followed


def _kind(slot: Slot) -> str:
    return f"{slot.property.type}:{slot.property.name}"


def mentions_of(tree: Tree, before: Episode, filled: Filled, naming: Naming) -> list[Mention]:
    """What this turn settled. Numbers, dates and the like are known by their property."""
    prepositions = {match.slots[0].path: match.span.preposition for match in reversed(filled.matches)}
    mentions = []
    for slot in tree.slots[1:]:
        if (values := tree.held(slot)) != before.values.get(slot.path, ()):
            preposition = prepositions.get(slot.path, "")
            if not tree.plain_type(slot):
                mentions += naming.mentions(
                    [v for v in values if not tree.ontology.subtypes(str(v))], Role.OBJECT, preposition
                )
            elif slot.property.type == "number":
                turn = naming.turn.state.turn
                mentions += [
                    mention(str(v), str(v), _kind(slot), turn, Role.ADJUNCT, preposition=preposition) for v in values
                ]
    return mentions


def follow(filled: Filled, message: Message, naming: Naming, asked: str, finished: Episode | None) -> Pointed:
    """Slots that the message itself filled retrieve nothing."""
    tree, remark = filled.tree, ""
    done = {match.slots[0].path for match in filled.matches if not match.span.negated}
    matched = {index for match in filled.matches for index in match.span.indices}
    for reference in message.references:
        taken = not matched.isdisjoint(range(reference.start, reference.end))
        if (taken and reference.pointer is not Pointer.EXTREME) or not refers(message, reference):
            continue
        missing = [
            slot
            for slot in tree.slots
            if slot.path not in done and (not tree.held(slot) or tree.unsettled(slot) or message.corrects)
        ]
        named = _named(reference, message, tree)
        slots = [slot for slot in missing if slot in named] if named else missing
        if reference.pointer is Pointer.SAME and finished and (named or not reference.preposition):
            only = named or [slot for slot in slots if slot.path == asked != ROOT and not message.request]
            tree = _copied(tree, finished, [slot for slot in slots if slot in only] if only else None, done)
        elif pointed := _retrieved(tree, reference, slots, message, naming, asked):
            tree, remark = pointed.tree.settled(), pointed.remark or remark
    return Pointed(tree, remark)


def _named(reference: Reference, message: Message, tree: Tree) -> list[Slot]:
    """ "Both teeth", "the same material"."""
    nouns = [name for span in message.starting(reference.end, Sense.PROPERTY, Sense.NODE) for name in span.ids]
    return [slot for slot in tree.slots[1:] if slot.property.name in nouns or slot.property.type in nouns]


def _copied(tree: Tree, finished: Episode, only: Sequence[Slot] | None, done: set[str]) -> Tree:
    for path, values in sorted(finished.values.items()):
        wanted = only is None or any(path == slot.path or path.startswith(f"{slot.path}/") for slot in only)
        slot = tree.slot(path)
        is_open = slot and path not in done and (only or not tree.held(slot) or tree.unsettled(slot))
        if slot and wanted and is_open and all(tree.admits(slot, value) for value in values):
            tree = tree.put(path, values).settled()
    return tree


def _retrieved(
    tree: Tree, reference: Reference, slots: Sequence[Slot], message: Message, naming: Naming, asked: str
) -> Pointed | None:
    tries = []
    for slot in slots:
        among = [each for each in naming.turn.state.mentions if _fits(each, slot, reference, tree, asked)]
        resolution = resolve(reference, among, naming.measure(reference, among, message))
        if reference.pointer is Pointer.EXTREME and not resolution.among and not tree.plain_type(slot):
            stock = naming.best(reference, list(tree.ontology.instances(slot.property.type)), message)
            best = tuple(naming.mentions(stock, Role.OBJECT))
            resolution = Resolution(best if len(best) == 1 else (), best)
        if resolution.among and (slot.property.many or slot.path == asked or reference.pointer not in _PLURAL):
            tries.append((slot, resolution))
    if not tries:
        return None

    def likelihood(each: tuple[Slot, Resolution]) -> tuple[bool, bool, bool, int]:
        slot, resolution = each
        first = resolution.among[0]
        echoed = bool(reference.preposition) and first.value.preposition == reference.preposition
        return echoed, slot.path == asked, bool(resolution.picks), first.turn

    slot, resolution = max(tries, key=likelihood)
    picks = _values(resolution.picks, slot)
    if len(picks) > 1 and not slot.property.many:
        return Pointed(tree, naming.turn.say("task_only_one"))
    if picks:
        return Pointed((tree.without(slot.path) if message.corrects else tree).add(slot, picks))
    if reference.pointer is Pointer.NTH:
        return Pointed(tree, naming.too_few(resolution.among))
    if len(resolution.among) > 1 and reference.pointer not in _PLURAL and slot.path != asked:
        doubt = tuple(Choice(slot.path, (value,)) for value in _values(resolution.among, slot))
        return Pointed(tree.changed(doubts=(doubt, *tree.episode.doubts)))
    return None


def _fits(each: Mention, slot: Slot, reference: Reference, tree: Tree, asked: str) -> bool:
    if reference.pointer is Pointer.SAME and each.value.role is Role.COMPLEMENT:
        return False
    if tree.plain_type(slot):
        bare_it = reference.is_a_bare_it and (slot.path != asked or not slot.property.many)
        is_in_no_list = reference.pointer is Pointer.NTH and not slot.property.many  # "a second one"
        return each.type == _kind(slot) and not (bare_it or is_in_no_list)
    if tree.is_built(slot) and each.ref in tree.ontology and tree.ontology[each.ref].instance:
        return False
    return tree.ontology.is_a(each.ref, slot.property.type) and each.ref != slot.property.type


def _values(mentions: Sequence[Mention], slot: Slot) -> Values:
    return tuple(_number(each.ref) if slot.property.type == "number" else each.ref for each in mentions)


def _number(written: str) -> Scalar:
    return int(written) if written.lstrip("-").isdigit() else float(written)
