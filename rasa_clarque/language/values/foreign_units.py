"""Whether a number's unit is one that a bot does not count in."""

from collections.abc import Sequence

from rasa_clarque.language.text.words import texts
from rasa_clarque.language.values.patterns import Unit, units
from rasa_clarque.language.values.spans import Measure, Span

_COUNTS = (Measure.PEOPLE, Measure.AGE, Measure.OTHER)


def is_foreign_unit(span: Span, usual: Sequence[str], asked: str, *, strictly: bool) -> bool:
    """The bot counts in the units of its question, or else in the `usual` ones.

    A unit of a measure that it has never met may well be right, unless the value is known `strictly` to have another.
    """
    by_name = {unit.name: unit for unit in units().values()}
    if not (own := by_name.get(span.unit)) or own.measure in _COUNTS:
        return False
    named = [units()[word] for word in texts(asked) if word in units() and (len(word) > 1 or not word.isalpha())]
    known = [it for it in named if it.measure is own.measure] or [by_name[it] for it in usual if it in by_name]
    if any(_is_same(own, it) for it in known):
        return False
    return strictly or own.measure is Measure.SHARE or any(it.measure is own.measure for it in known)


def _is_same(one: Unit, other: Unit) -> bool:
    """Days and nights are, and dollars and euros are not."""
    return one == other or (one.measure is other.measure is not Measure.MONEY and one.size == other.size)
