"""The owner's functions: they check a value, supply the choices, list a user's results and commit one."""

from __future__ import annotations

import asyncio
import inspect
from collections.abc import Callable, Iterator, Mapping
from copy import deepcopy
from datetime import date, time
from functools import cache, lru_cache
from typing import Any, TypeVar
from uuid import UUID

from rasa_clarque.errors import ClarqueError, Refused, suggestion
from rasa_clarque.language.values.spans import Scalar
from rasa_clarque.logs import report
from rasa_clarque.ontology.model import Ontology
from rasa_clarque.responders.owners_code import Limit, module_at

SECONDS = 3.0
CALLER = ("user", "reference")  # what `check` and `choices` may take beside properties

T = TypeVar("T")


class LiveError(Exception):
    """A function raised, ran out of time or gave something of the wrong kind."""


class Function:
    def __init__(self, call: Callable[..., Any]) -> None:
        self._call, self._limit = call, Limit(SECONDS)
        parameters = inspect.signature(call).parameters.values()
        self.takes = [each.name for each in parameters]
        self.needs = [each.name for each in parameters if each.default is each.empty]

    def objection(self, known: Mapping[str, Any]) -> str | None:
        """`None` allows the value. An empty text refuses it, and gives no reason."""
        return self._run(known, _objection, lambda refusal: refusal.reason)

    def choices(self, known: Mapping[str, Any]) -> list[Scalar] | None:
        return self._run(known, lambda given: None if given is None else _choices(given))

    def commit(self, result: Mapping[str, Any], user: str) -> str | Refused:
        """The owner's own reference, which may be empty, or their refusal."""
        return self._run({"result": deepcopy(result), "user": user}, _reference, lambda refusal: refusal) or ""

    def results(self, user: str) -> list[dict[str, Any]]:
        return self._run({"user": user}, _results) or []

    def _run(
        self, known: Mapping[str, Any], read: Callable[[Any], T], refused: Callable[[Refused], T] | None = None
    ) -> T | None:
        def call() -> T:
            given = self._call(**{name: known[name] for name in self.takes if name in known})
            return read(asyncio.run(given) if inspect.iscoroutine(given) else given)

        try:
            return self._limit.run(call) if known.keys() >= {*self.needs} else None
        except Exception as error:
            if refused and isinstance(error, Refused):
                return refused(error)
            report("use live data", error)
            raise LiveError from error


def _objection(given: object) -> str | None:
    if not (given is None or isinstance(given, (bool, str))):
        raise ClarqueError(f"A `check` must return None, a boolean or a text, not a {type(given).__name__}.")
    return "" if given is False else given if isinstance(given, str) and given.strip() else None


def _reference(given: object) -> str | Refused:
    if given is False:
        return Refused()
    if not (given is None or isinstance(given, (str, int, UUID))):
        raise ClarqueError(f"A `commit` must return None or a reference, not a {type(given).__name__}.")
    return "" if given is None or given is True else str(given)


def _results(given: Any) -> list[dict[str, Any]]:
    results = [dict(each) for each in given or ()]
    if any(each.get("reference") in (None, "") for each in results):
        raise ClarqueError("Each result that a `lookup` returns needs a `reference`.")
    return results


def _choices(given: Any) -> list[Scalar]:
    plain = [
        it.strftime("%H:%M") if isinstance(it, time) else f"{it:%Y-%m-%d}" if isinstance(it, date) else it
        for it in given
    ]
    if isinstance(given, str) or not all(isinstance(it, (str, int, float)) for it in plain):
        raise ClarqueError("`choices` must return None, or a list of texts, numbers, dates or times.")
    return list(dict.fromkeys(plain))


@lru_cache(maxsize=8)
def functions(ontology: Ontology) -> dict[str, Function]:
    """By the entries that name them."""
    load, found = cache(module_at), {}
    for entry, known, what in _entries(ontology):
        file, _, name = entry.rpartition(":")
        try:
            found[entry] = Function(getattr(load(file), name))
        except Exception as error:
            raise ClarqueError(f"Cannot load {entry}: {type(error).__name__}: {error}") from error
        if unknown := [each for each in found[entry].needs if each not in known]:
            raise ClarqueError(f"{entry} takes {unknown[0]!r}, which is {what}.{suggestion(unknown[0], known)}")
    for task in ontology.tasks.values():
        if task.lookup and "user" not in found[task.lookup].takes:
            raise ClarqueError(f"{task.lookup} must take `user`, or everyone would be told the same results.")
    return found


def _entries(ontology: Ontology) -> Iterator[tuple[str, list[str], str]]:
    """Each with the parameters that it may take, and the words for any other."""
    for node in (node for node in ontology.nodes.values() if node.properties):
        known = [*(each.name for each in ontology.properties_under(node.id)), *CALLER]
        for entry in filter(None, (it for each in node.properties.values() for it in (each.check, each.choices))):
            yield entry, known, f"no property of {node.id!r}"
    for task in ontology.tasks.values():
        if task.commit:
            yield task.commit, ["result", "user"], "neither `result` nor `user`"
        if task.lookup:
            yield task.lookup, ["user"], "not `user`"
