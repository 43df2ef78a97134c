"""Hold a task's values against the owner's limits and live data. It is done on every step, and again on the yes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from rasa_clarque.errors import ClarqueError
from rasa_clarque.language.values.spans import Scalar
from rasa_clarque.logs import report
from rasa_clarque.ontology.episode import Choice, Episode, Slot, Tree
from rasa_clarque.ontology.limits import Breach, breach
from rasa_clarque.responders.tasks.live import Function, LiveError, functions
from rasa_clarque.responders.tasks.results import as_value


@dataclass(frozen=True)
class Refusal:
    slot: Slot
    value: Scalar
    breach: Breach
    typed: str = ""  # where the value cannot be said back
    because: str = ""  # in the owner's words


@dataclass(frozen=True)
class Checks:
    now: datetime
    live: bool = True
    booked: Episode | None = None  # what is being amended: the user's own slot is not free, and must not be refused
    user: str = ""
    reference: str = ""

    def vetted(self, tree: Tree, before: Episode) -> tuple[Tree, list[Refusal]]:
        """A refused value gives way to the one that it was to replace."""
        tree, refusals = self._resolved(tree), []
        for slot in sorted(tree.slots, key=lambda slot: slot.property.type == "time"):
            if tree.slot(slot.path) and (refusal := self._refusal(tree, slot)):
                refusals.append(refusal)
                old = tree.put(slot.path, before.values.get(slot.path, ()))
                kept = old.held(slot) and old.held(slot) != tree.held(slot) and self._stands(old, slot)
                tree = (old if kept else tree.cleared(slot.path)).settled()
        return tree, refusals

    def choices(self, tree: Tree, slot: Slot) -> list[Scalar] | None:
        """`None` where the owner's function sets no limit, or lacks a value that it needs."""
        function = self._function(tree, slot.property.choices)
        given = function.choices(self._given(tree, slot)) if function else None
        if given is None:
            return None
        try:
            values = [as_value(tree, slot, each) for each in given]
        except (ValueError, TypeError) as error:
            report("use live data", ClarqueError(f"{slot.property.choices} gave what is no {slot.property.type}."))
            raise LiveError from error
        return [each for each in values if not breach(tree, slot, each, self.now)]

    def depended_on(self, tree: Tree, slot: Slot) -> Slot | None:
        """The value to change when a slot has no choices left."""
        function = self._function(tree, slot.property.choices)
        named = [
            each
            for each in tree.children(slot.parent or slot, slot.index())
            if function and each.property.name in function.takes
        ]
        return max(reversed(named), key=lambda each: each.property.type == "date", default=None)

    def _given(self, tree: Tree, slot: Slot) -> dict[str, Any]:
        """A property that is called `user` or `reference` keeps its name."""
        own = {each.name for each in tree.ontology.properties_under(slot.owner)}
        caller = {"user": self.user, "reference": self.reference}
        return {name: value for name, value in caller.items() if name not in own} | _known(tree, slot)

    def _stands(self, tree: Tree, slot: Slot) -> bool:
        try:
            return not self._refusal(tree, slot)
        except LiveError:
            return False

    def _function(self, tree: Tree, entry: str) -> Function | None:
        return functions(tree.ontology)[entry] if entry and self.live else None

    def _resolved(self, tree: Tree) -> Tree:
        """ "At 8" needs no question where only one of its readings is allowed."""
        for doubt in tree.episode.doubts:
            slot = tree.slot(doubt[0].path)
            if slot and slot.property.slot_type.is_a_moment and len(doubt) > len({it.path for it in doubt}) == 1:
                left: list[Choice] = [it for it in doubt if not breach(tree, slot, it.values[0], self.now)]
                tree = tree.add(slot, (left or doubt)[0].values) if len(left) < 2 else tree
        return tree

    def _refusal(self, tree: Tree, slot: Slot) -> Refusal | None:
        if not (held := tree.held(slot)) or tree.unsettled(slot):
            return None
        limited = next((Refusal(slot, it, found) for it in held if (found := breach(tree, slot, it, self.now))), None)
        changed = slot.property.choices and self._is_new(tree, slot, slot.property.choices)
        if changed and (choices := self.choices(tree, slot)) is not None:
            spelt = {str(each).casefold() for each in choices}
            if missing := [each for each in held if str(each).casefold() not in spelt]:
                reason = limited.breach if limited else Breach("unavailable")
                return Refusal(
                    slot, missing[0], Breach(reason.reason, _nearest(slot, missing[0], choices), reason.hours)
                )
        check = self._function(tree, slot.property.check)
        if check and not limited and self._is_new(tree, slot, slot.property.check):
            because = check.objection(self._given(tree, slot))
            return None if because is None else Refusal(slot, held[0], Breach("unavailable"), because=because)
        return limited

    def _is_new(self, tree: Tree, slot: Slot, entry: str) -> bool:
        if not (self.booked and (function := self._function(tree, entry))):
            return True
        old, new = _known(Tree(tree.ontology, self.booked), slot), _known(tree, slot)
        return any(old.get(name) != new.get(name) for name in (slot.property.name, *function.takes))


def _known(tree: Tree, slot: Slot) -> dict[str, Any]:
    """The values beside a slot, as a result has them."""
    parent, tree = slot.parent or slot, tree.with_defaults()
    vague = {each.property.name for each in tree.children(parent, slot.index()) if tree.unsettled(each)}
    known = tree.record(parent, slot.index()) if len(tree.held(parent)) > slot.index() else {}
    return {name: value for name, value in known.items() if name not in vague}


def _nearest(slot: Slot, value: Scalar, choices: Sequence[Scalar]) -> Scalar | None:
    scale = slot.property.slot_type.position
    return min(choices, key=lambda it: abs(scale(it) - scale(value)), default=None) if scale else None
