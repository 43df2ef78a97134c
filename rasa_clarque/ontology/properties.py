"""A property as the owner declares it: its type, and the limits that a business puts on its values."""

import re
from calendar import day_name
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any

from rasa_clarque.language.owners_words.vocabulary import as_code
from rasa_clarque.language.values.amounts import converted, measure_of, unit_named
from rasa_clarque.language.values.slot_types import SLOT_TYPES
from rasa_clarque.ontology.model import MEASURES, PLAIN_TYPES, WEEK, Property
from rasa_clarque.ontology.source import Source
from rasa_clarque.ontology.totals import fields_of

# Each key, with the types that it is for.
KEYS = {
    **dict.fromkeys(("type", "words", "ask", "many", "optional", "default", "check", "choices"), ()),
    **{key: (it.name,) for it in SLOT_TYPES.values() for key in it.limits},
}
_WHEN = ("future", "past", "any")
_AMOUNT = re.compile(r"([^\d\s.+-]*)\s*([-+]?[\d.,]+)\s*(\D*)")
_TIME = re.compile(r"([01]?\d|2[0-3]|24(?=:00)):([0-5]\d)")
_DAYS = [name.lower() for name in day_name]


def read_property(name: str, source: Source, own_types: Collection[str]) -> Property:
    """A type of the owner's that is called `money` or `weight` stays the owner's."""
    if name == "type" or "/" in name:
        raise source.fault(f"a property cannot be called {name!r}: `type` and the slash are reserved.")
    keys = {"type": source} if isinstance(source.content, str) else source.keyed(KEYS)
    if "type" not in keys:
        raise source.fault(f"the property {name!r} needs a type: {', '.join(PLAIN_TYPES)}, or one of yours.")
    written = keys["type"].text()
    measure = written if written in MEASURES and written not in own_types else ""
    kind = "number" if measure else written
    for key, value in keys.items():
        if KEYS[key] and kind not in KEYS[key]:
            raise value.fault(f"only a {KEYS[key][0]} can have {'min and max' if key in ('min', 'max') else key}.")
    declared = Property(name, kind, unit=_unit(keys, measure, source))
    declared = replace(declared, **{key: _read(key, keys[key], declared) for key in keys.keys() - {"type", "unit"}})
    if declared.min is not None and not declared.admits(declared.min):
        raise source.fault("min is greater than max.")
    if declared.example and not as_code(declared.example, declared.pattern or ".*"):
        raise keys["example"].fault("the example does not fit the pattern.")
    return declared


def _read(key: str, source: Source, declared: Property) -> Any:
    if key in ("min", "max"):
        return amount(source, declared)
    if key in ("many", "optional"):
        return source.truth()
    if key in ("words", "ask"):
        return source.texts()
    readers = {"default": _default, "pattern": _pattern, "when": _when, "hours": _hours, "equals": _equals}
    if key in readers:
        return readers[key](source, declared)
    if key in ("check", "choices"):
        return read_function(source)
    if key == "days":
        return tuple(sorted({day for item in source.listed() for day in _days(item.text(), item)}))
    return tuple(map(_date, source.listed())) if key == "closed" else source.text()


def _unit(keys: Any, measure: str, source: Source) -> str:
    if "unit" not in keys:
        if measure:
            raise source.fault(f"the type {measure} needs a `unit`, such as {MEASURES[measure]}.")
        return ""
    unit = unit_named(keys["unit"].text(), measure)
    if not unit or (measure and measure_of(unit) != measure):
        example = MEASURES.get(measure, "kg or USD")
        raise keys["unit"].fault(f"{keys['unit'].text()!r} is no unit of {measure or 'anything'}. Try {example}.")
    return unit


def amount(source: Source, declared: Property) -> int | float:
    """In the property's unit, whichever it is written in: `500 g`."""
    found = _AMOUNT.fullmatch(source.text()) if declared.unit else None
    if not found or not (found[1] or found[3]):
        return source.number()
    unit = unit_named(found[1] or found[3].strip(), measure_of(declared.unit))
    number = converted(replace(source, content=found[2]).number(), unit, declared.unit)
    if number is None:
        raise source.fault(f"{source.text()!r} cannot be put in the unit of {declared.name!r}.")
    return number


def _default(source: Source, declared: Property) -> tuple[Any, ...]:
    readers = {"boolean": Source.truth, "date": _date, "time": lambda item: _time(item.text(), item)}
    read = (lambda item: amount(item, declared)) if declared.type == "number" else readers.get(declared.type)
    return tuple(map(read or Source.text, source.listed()))


def _pattern(source: Source, _: Property) -> str:
    try:
        re.compile(f"(?:{source.text()})x")
    except re.error as error:
        raise source.fault(f"the pattern is no regular expression: {error.msg}.") from error
    return source.text().removeprefix("^").removesuffix("$")


def _when(source: Source, _: Property) -> str:
    side = source.text()
    if side not in _WHEN:
        raise source.fault(f"`when` must be one of {', '.join(_WHEN)}.")
    return side


def _equals(source: Source, _: Property) -> str:
    if not fields_of(source.text()):
        raise source.fault("`equals` takes properties, numbers, brackets and + - * /, as in item.price * quantity.")
    return source.text()


def read_function(source: Source) -> str:
    file, _, name = source.text().rpartition(":")
    if not (file.endswith(".py") and name.isidentifier() and (source.file.parent / file).is_file()):
        raise source.fault(f"name a function in a file beside the ontology, as in stock.py:left, not {source.text()}.")
    return f"{source.file.parent / file}:{name}"


def _date(source: Source) -> str:
    with suppress(ValueError):
        return date.fromisoformat(source.text()).isoformat()
    raise source.fault(f"{source.text()!r} is not a date. Write it like 2031-12-25.")


def _time(written: str, source: Source) -> str:
    if not (found := _TIME.fullmatch(written.strip())):
        raise source.fault(f"{written.strip()!r} is not a time. Write it like 17:30, and hours like 9:00-17:30.")
    return f"{int(found[1]):02}:{found[2]}"


def _days(written: str, source: Source) -> Iterator[int]:
    for run in written.lower().split(","):
        names = [name.strip() for name in run.split("-")]
        ends = [at for name in names for at, day in enumerate(_DAYS) if len(name) > 2 and day.startswith(name)]
        if not len(ends) == len(names) <= 2:
            raise source.fault(f"{written!r} names no days. Write them like sat or mon-fri.")
        yield from ((ends[0] + step) % WEEK for step in range((ends[-1] - ends[0]) % WEEK + 1))


def _hours(source: Source, _: Property) -> tuple[tuple[int, str, str], ...]:
    by_days = source.keyed() if isinstance(source.content, dict) else {"mon-sun": source}
    found = []
    for days, listed in by_days.items():
        for item in listed.listed():
            first, _dash, last = item.text().partition("-")
            opens, closes = _time(first, item), _time(last, item)
            spells = [(opens, closes)] if opens <= closes else [("00:00", closes), (opens, "24:00")]
            found += [(day, *spell) for day in _days(days, item) for spell in spells]
    return tuple(sorted(found))
