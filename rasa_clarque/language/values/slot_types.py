"""The built-in types of a slot. Each is one record: how it is found, checked, compared and said."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, time
from decimal import Decimal

from rasa_clarque.language.values.numbers import tidy
from rasa_clarque.language.values.spans import Scalar, Sense


def _text(given: object) -> str:
    if not isinstance(given, (str, int)):
        raise TypeError
    return str(given)


def _number(given: object) -> Scalar:
    if not isinstance(given, (int, float, Decimal)):
        raise TypeError
    return tidy(float(given))


def _truth(given: object) -> bool:
    if given not in (True, False):  # SQLite has 1 and 0.
        raise ValueError
    return bool(given)


def _day(given: object) -> str:
    return f"{given if isinstance(given, date) else date.fromisoformat(str(given)):%Y-%m-%d}"


def _hour(given: object) -> str:
    clock = given if isinstance(given, (time, datetime)) else time.fromisoformat(str(given).zfill(len("09:00")))
    return f"{clock:%H:%M}"


def _days(day: Scalar) -> int:
    return date.fromisoformat(str(day)).toordinal()


def minutes(hour: Scalar) -> int:
    """Since midnight."""
    return int(str(hour)[:2]) * 60 + int(str(hour)[3:])


def _day_in_words(written: Scalar) -> str:
    """An instance's date may be any text, which stays as it is."""
    try:
        day = date.fromisoformat(str(written))
    except ValueError:
        return str(written)
    return f"{day:%A} {day.day} {day:%B} {day.year}"


@dataclass(frozen=True)
class SlotType:
    name: str
    # How it is found.
    sense: Sense | None = None  # of the spans that the rules for it give
    called: str = ""  # the class of everyday words for it, as in "wrong day"
    labelled: str = ""  # the class of words by which a text slot in a host's form is known to hold one
    is_free_text: bool = False
    is_a_moment: bool = False
    is_a_contact: bool = False  # it is kept as it was typed
    # How it is checked.
    limits: tuple[str, ...] = ()  # the keys with which an owner narrows it
    checked: Callable[[object], Scalar] = _text  # of a value from the owner's code; raises ValueError or TypeError
    # How it is compared.
    position: Callable[[Scalar], float] | None = None  # on its scale, if it has one
    # How it is said.
    said: Callable[[Scalar], str] | None = None  # where it is not said as it is held
    need: str = ""  # the key of the phrase that says what is needed
    lasts: bool = False  # a user's own is offered again next time


# Where the same words can be read as two of these, the earlier has them.
_BUILT_IN = (
    SlotType("text", is_free_text=True, limits=("pattern", "example")),
    SlotType("email", Sense.EMAIL, labelled="email_slots", is_a_contact=True, need="task_need_email", lasts=True),
    SlotType(
        "phone",
        Sense.PHONE,
        called="number_nouns",
        labelled="phone_slots",
        is_a_contact=True,
        need="task_need_phone",
        lasts=True,
    ),
    SlotType("name", called="asks_name", labelled="name_slots", is_free_text=True, lasts=True),
    SlotType(
        "date",
        Sense.DATE,
        called="days",
        is_a_moment=True,
        limits=("when", "days", "closed"),
        checked=_day,
        position=_days,
        said=_day_in_words,
        need="task_need_date",
    ),
    SlotType(
        "time", Sense.TIME, is_a_moment=True, limits=("hours",), checked=_hour, position=minutes, need="task_need_time"
    ),
    SlotType(
        "number",
        Sense.NUMBER,
        called="counts",
        limits=("min", "max", "unit", "equals"),
        checked=_number,
        position=float,
        need="task_need_number",
    ),
    SlotType("boolean", checked=_truth, need="task_need_truth"),
)
SLOT_TYPES = {it.name: it for it in _BUILT_IN}

MOMENTS = tuple(it.sense for it in _BUILT_IN if it.sense and it.is_a_moment)
CONTACTS = tuple(it.sense for it in _BUILT_IN if it.sense and it.is_a_contact)
FIGURES = tuple(it.sense for it in _BUILT_IN if it.sense and it.position)
# Their form tells them from any other value, as that of a bare number does not.
UNMISTAKABLE: tuple[Sense, ...] = tuple(it.sense for it in _BUILT_IN if it.sense and it.sense is not Sense.NUMBER)


def slot_type(name: str) -> SlotType:
    """A type of the owner's has none of these ways: its values are ids."""
    return SLOT_TYPES.get(name) or SlotType(name)
