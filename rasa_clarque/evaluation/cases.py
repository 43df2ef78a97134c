"""Reads a file of conversation tests. Every fault in it names its line."""

import re
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from dateutil.parser import isoparse

from rasa_clarque.dialogue.reply import Kind
from rasa_clarque.errors import suggestion
from rasa_clarque.ontology.source import Source, read_source

_CASE_KEYS = ("name", "prior", "ontology", "now", "turns", "continuations")
_STEP_KEYS = ("say", "user", "kind", "has", "lacks", "values", "options", "result", "or_asks")


@dataclass(frozen=True)
class Step:
    """A message, and what the reply to it must hold."""

    say: str
    line: int = 0
    user: str = "a"
    kinds: tuple[Kind, ...] = ()
    has: tuple[re.Pattern[str], ...] = ()
    lacks: tuple[re.Pattern[str], ...] = ()
    values: tuple[str, ...] | None = None
    options: tuple[str, ...] | None = None
    result: dict[str, Any] | None = None
    or_asks: re.Pattern[str] | None = None  # a question that the breadth test takes as reasonable instead

    @property
    def expects(self) -> bool:
        given = (self.values, self.options, self.result)
        return bool(self.kinds or self.has or self.lacks) or any(it is not None for it in given)


@dataclass(frozen=True)
class Case:
    name: str
    file: Path
    line: int
    turns: tuple[Step, ...]
    prior: str | None = None
    ontology: Path | None = None
    continuations: tuple[tuple[Step, ...], ...] = ()
    now: datetime | None = None  # Without a zone, it is in the bot's.

    @property
    def has_own_world(self) -> bool:
        return self.prior is not None or self.ontology is not None


def read_cases(path: Path) -> list[Case]:
    source = read_source(path)
    if not (isinstance(source.content, tuple) and source.content):
        raise source.fault("expected a list of conversations, each starting with `- name:`.")
    return [_case(item) for item in source.content]


def _case(source: Source) -> Case:
    keys = source.keyed(_CASE_KEYS)
    for needed in ("name", "turns"):
        if needed not in keys:
            raise source.fault(f"this conversation has no `{needed}`.")
    continuations = keys["continuations"].listed() if "continuations" in keys else ()
    return Case(
        _text(keys["name"]),
        source.file,
        source.line,
        _steps(keys["turns"]),
        _text(keys["prior"]) if "prior" in keys else None,
        _ontology(keys["ontology"]) if "ontology" in keys else None,
        tuple(map(_continuation, continuations)),
        _moment(keys["now"]) if "now" in keys else None,
    )


def _moment(source: Source) -> datetime:
    try:
        moment: datetime = isoparse(source.text())
    except ValueError as error:
        raise source.fault(f"{source.text()!r} is not a time. Write it like 2031-12-25 17:30.") from error
    return moment


def _ontology(source: Source) -> Path:
    folder = source.file.parent
    places = [folder / source.text(), folder / "ontologies" / source.text()]
    if found := next(filter(Path.is_file, places), None):
        return found
    raise source.fault(f"there is no ontology at {places[0]} or {places[1]}.")


def _continuation(source: Source) -> tuple[Step, ...]:
    steps = _steps(source)
    if not steps[-1].expects:
        raise source.fault("this continuation expects nothing, so it could not be wrong. Add `kind` or `has`.")
    return steps


def _steps(source: Source) -> tuple[Step, ...]:
    if not source.listed():
        raise source.fault("expected at least one message here.")
    return tuple(map(_step, source.listed()))


def _step(source: Source) -> Step:
    if isinstance(source.content, str):
        return Step(source.content, source.line)
    keys = source.keyed(_STEP_KEYS)
    if "say" not in keys:
        raise source.fault("this turn has no `say`.")
    if empty := [key for key in source.keyed() if key not in keys]:
        raise source.fault(f"`{empty[0]}` has no value, so it would check nothing.")
    return Step(
        _text(keys["say"]),
        source.line,
        _text(keys["user"]) if "user" in keys else Step.user,
        _kinds(keys["kind"]) if "kind" in keys else (),
        tuple(map(_pattern, keys["has"].listed())) if "has" in keys else (),
        tuple(map(_pattern, keys["lacks"].listed())) if "lacks" in keys else (),
        tuple(map(_text, keys["values"].listed())) if "values" in keys else None,
        tuple(map(_text, keys["options"].listed())) if "options" in keys else None,
        {key: _plain(it) for key, it in keys["result"].keyed().items()} if "result" in keys else None,
        _pattern(keys["or_asks"]) if "or_asks" in keys else None,
    )


def _text(source: Source) -> str:
    """As written: in a conversation a bare `yes` is the word, and `007` keeps its zeros."""
    return source.content if isinstance(source.content, str) else source.text()


def _kinds(source: Source) -> tuple[Kind, ...]:
    known = [kind.value for kind in Kind]
    names = [name.strip() for item in source.texts() for name in item.split("|")]
    for name in names:
        if name not in known:
            hint = suggestion(name, known) or f" The kinds: {', '.join(known)}."
            raise source.fault(f"there is no kind {name!r}.{hint}")
    return tuple(map(Kind, names))


def _pattern(source: Source) -> re.Pattern[str]:
    text = _text(source)
    if "\b" in text:
        raise source.fault(r"in double quotes, \b is a backspace. Put the pattern in single quotes.")
    try:
        return re.compile(text, re.IGNORECASE)
    except re.error as error:
        raise source.fault(f"{text!r} is not a regular expression: {error.msg}.") from error


def _plain(source: Source) -> Any:
    if isinstance(source.content, tuple):
        return [_plain(item) for item in source.content]
    if source.content is None or isinstance(source.content, str):
        return source.truth() if source.bare_boolean else source.content
    return {key: _plain(item) for key, item in source.content.items()}
